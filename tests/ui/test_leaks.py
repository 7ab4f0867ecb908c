"""Two projects that differ only in their evidence must read the same in every widget of a blind screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QProgressBar, QWidget

from odio_desktop.agreement.audit_sample import plan_audit
from tests.support import import_text, small_project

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
