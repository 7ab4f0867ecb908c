"""Two projects that differ only in their evidence must read the same in every widget of a blind screen."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QFileDialog, QProgressBar, QWidget

from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.teamwork.packets import SplitOptions, plan_split, to_share, write_packets
from tests.support import import_text, read_workbook, small_project

PROPERTIES = (
    "text",
    "plainText",
    "toolTip",
    "statusTip",
    "whatsThis",
    "accessibleName",
    "accessibleDescription",
)
ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole)
# Each is the other with its labels exchanged, so that the figures of the whole corpus agree.
EVIDENCE = {"one": ((2, 1), "1"), "two": ((1, 2), "0")}


def everything_said(window):
    """Also by widgets that are hidden, since a screen reader or a later repaint could bring them out."""
    said = [each.text() for each in window.findChildren(QAction)]
    for widget in window.findChildren(QWidget):
        said += [f"{name}: {value}" for name in PROPERTIES if (value := widget.property(name))]
        if isinstance(widget, QProgressBar):
            said.append(f"{widget.value()}/{widget.maximum()}")
        if isinstance(widget, QAbstractItemView) and (model := widget.model()):
            said += [str(model.index(row, 0).data(role)) for row in range(model.rowCount()) for role in ROLES]
    return sorted(said)


def readings(user, folder, name, way):
    (yes, no), ruling = EVIDENCE[name]
    folder.mkdir()
    with small_project(folder, [("a", "Qué pesado", yes, no), ("b", "Qué pesado él", yes, no)]) as made:
        question = "hate"
        if way == "audit":
            question = "offensive"  # a decision on the audited question would answer the audit
            import_text(made, "id,voter,offensive\na,v0,1\nb,v0,1\n")
            made.commit(plan_audit(made.corpus, "hate", 2, "Eva", hold_out=True, seed=0))
        for item in "ab":
            made.decide(item, {question: ruling}, by=f"Colleague {name}", note=f"secret{name}")
    user.window.settings.set(f"{made.uuid}/blind", way == "switch")
    user.open(made.path).press("H")
    user.choose(user.screen.queue.filter, "all")
    user.wait_for_model()
    user.wait(lambda: "plainText: Looking…" not in everything_said(user.screen.side))
    user.screen.queue.filter.about_to_open.emit()
    found = everything_said(user.window.workspace)
    user.screen.queue.search.setText("secretone")
    user.screen.queue.search.textEdited.emit("secretone")
    user.wait(lambda: user.state.view.query)
    return found, len(user.state.cursor.rows)


@pytest.mark.parametrize("way", ["switch", "audit", "not blind"])
def test_no_widget_and_no_search_gives_the_evidence_away(user, tmp_path, way):
    one, two = (readings(user, tmp_path / name, name, way) for name in EVIDENCE)
    assert any("Qué pesado" in line for line in one[0])
    if way == "not blind":
        assert one[0] != two[0] and (one[1], two[1]) == (2, 0)
    else:
        assert set(one[0]) ^ set(two[0]) == set()
        assert (one[1], two[1]) == (0, 0)


def table_readings(user, folder, name, way, monkeypatch):
    """Every cell, count, order and filter of the Corpus screen, and its export."""
    items = [("a", "Qué pesado", 2, 1), ("b", "Qué bien", 0, 3), ("c", "Qué más", 1, 1)]
    if name == "two":
        items = [("a", "Qué pesado", 0, 1), ("b", "Qué bien", 2, 2), ("c", "Qué más", 4, 0)]
    folder.mkdir()
    with small_project(folder, items) as made:
        import_text(made, "id,voter,offensive\na,v0,1\nb,v0,1\nc,v0,0\n")
        if way == "audit":
            made.commit(plan_audit(made.corpus, "offensive", 3, "Eva", hold_out=True, seed=0))
        item, path = "a" if name == "one" else "c", made.path
        made.decide(item, {"hate": EVIDENCE[name][1]}, by=f"Colleague {name}", note=name, tags=[f"tag{name}"])
        if way == "packet":
            wanted = to_share(made, "all", "adjudicating")
            split = plan_split(
                made.corpus, wanted, SplitOptions([user.window.settings.get("name", ""), "Eva"], 1)
            )
            write_packets(made, split, folder / "packets", lambda *_: None)
            path = min((folder / "packets").glob("*.odio"))
    user.window.settings.set(f"{made.uuid}/blind", way == "switch")
    user.open(path).wait_for_model()
    counts = user.project.corpus.answers["hate"].counts
    chances = (counts + 1) / (counts + 1).sum(axis=1, keepdims=True)  # three tweets train no model
    user.project.predictions.adopt(
        [Prediction("hate", ("1", "0"), chances, chances, chances.argmax(1), 1, 3)]
    )
    user.window.run_command("show_corpus")
    screen = user.window.workspace.current
    state, cells, found = screen.state, screen.view.table.cells, []
    screen.look(whole := replace(state.view, question="hate", columns=tuple(state.columns)))
    found += [
        cells.index(row, at).data(role) for row in range(3) for at in range(len(cells.keys)) for role in ROLES
    ]
    found += everything_said(screen)
    views = [replace(whole, sort=key, descending=down) for key in state.columns for down in (False, True)]
    for key in (key for key, column in state.columns.items() if column.choices):
        found.append(choices := state.counts(key))
        views += [
            replace(whole, filters={key: (choice,)})
            for choice in (*(each.key for each in choices), "=1", "yes")
        ]
    for view in (*views, replace(whole, query="tagone OR one"), whole):
        screen.look(view)
        found.append((state.rows.tolist(), screen.count.text()))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(folder / "out.xlsx"), ""))
    user.click(screen.export)
    return found, read_workbook(folder / "out.xlsx")


@pytest.mark.parametrize("way", ["switch", "audit", "packet", "not blind"])
def test_no_cell_count_order_or_export_of_the_table_gives_it_away(user, tmp_path, monkeypatch, way):
    one, two = (table_readings(user, tmp_path / name, name, way, monkeypatch) for name in EVIDENCE)
    assert "Qué pesado" in one[0] and "Qué pesado" in one[1][1]
    if way == "not blind":
        assert one[0] != two[0] and one[1] != two[1]
    else:
        assert one == two
