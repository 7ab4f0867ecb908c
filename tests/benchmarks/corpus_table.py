"""The Corpus screen on a large project, beside a plain list of rows that Python sorts and filters (Linux)."""

import argparse
import os
import shutil
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtTest import QTest

from tests.benchmarks.large_project import large_project
from tests.benchmarks.sitting import QUERIES, Sitting, now, show

DECISIONS = {45_000: 2_000, 450_000: 20_000}
FILTERS = [
    ("gold", "=1"),
    ("by", "me"),
    ("when", "week"),
    ("note", "yes"),
    ("votes", "tied"),
    ("source", "crowd"),
]


def memory():
    """What the window holds now, and the most since this was last called, in MB."""
    status = Path("/proc/self/status").read_text()
    Path("/proc/self/clear_refs").write_text("5")
    return [int(status.split(f"{name}:")[1].split()[0]) / 1000 for name in ("VmRSS", "VmHWM")]


def keys(sitting, name):
    def press(key):
        sitting.wait(0.05)
        return sitting.timed(partial(QTest.keyClick, sitting.window.focusWidget(), key))

    sitting.window.activateWindow()  # with no window manager, a closed dialog keeps the focus
    entries = len(sitting.session.project.corpus.log)
    show(name, [press("12"[number % 2]) for number in range(60)])
    assert len(sitting.session.project.corpus.log) >= entries + 60


def table(sitting):
    show("Opening, the first time", [sitting.timed(partial(sitting.workspace.show_screen, "corpus"))])
    screen = sitting.workspace.current
    state, bar = screen.state, screen.view.table.verticalScrollBar()
    whole = state.view
    for column in state.columns:
        show(f"Sorting by {column}, the first time", [sitting.timed(partial(screen.sort_by, column))])
    show("Sorting again", [sitting.timed(partial(screen.sort_by, column)) for column in state.columns])
    screen.look(whole)
    # Each is added to those before it, and then each is taken off.
    show("Filtering", [sitting.timed(partial(screen.facets.toggled.emit, *each)) for each in FILTERS * 2])
    for name, query in QUERIES.items():
        taken = sitting.timed(partial(screen.search_for, query))
        show(f"Searching, {name} ({len(state.rows):,} found)", [taken])
    screen.look(replace(whole, sort="votes"))
    places = [sitting.chance.randrange(bar.maximum()) for _ in range(100)]
    show("Scrolling to anywhere", [sitting.timed(partial(bar.setValue, place)) for place in places])
    keys(sitting, "A key that decides in the table")
    sitting.timed(partial(sitting.workspace.show_screen, "adjudicate"))
    show("Opening again", [sitting.timed(partial(sitting.workspace.show_screen, "corpus"))])
    sitting.timed(partial(sitting.workspace.show_screen, "adjudicate"))


def baseline(corpus):
    def timed(name, work):
        start, result = now(), work()
        show(f"Baseline: {name}", [now() - start])
        return result

    answers, before = corpus.answers["hate"], memory()[0]
    columns = (corpus.items.texts, answers.counts, answers.gold)
    rows = timed(
        "a tuple for each row", lambda: [(t, f"{v[0]}–{v[1]}", g) for t, v, g in zip(*columns, strict=True)]
    )
    print(f"  Baseline: those tuples take {memory()[0] - before:,.0f} MB")
    timed("sorting them by text", lambda: sorted(rows, key=lambda row: row[0].casefold()))
    timed("sorting them by votes", lambda: sorted(rows, key=lambda row: row[1]))
    timed("filtering them by gold", lambda: [row for row in rows if row[2] == 0])
    timed("searching them", lambda: [row for row in rows if QUERIES["rare word"] in row[0].casefold()])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, choices=DECISIONS, default=450_000)
    parser.add_argument("--projects", type=Path, default=Path(tempfile.gettempdir(), "odio-scale"))
    arguments = parser.parse_args()
    arguments.projects.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["ODIO_HOME"] = home
        original = large_project(arguments.projects, arguments.size, DECISIONS[arguments.size])
        sitting = Sitting(Path(shutil.copy(original, home)))
        state = sitting.screen.state
        sitting.wait(900, lambda: state.search.is_indexed and state.project.predictions.get("hate"))
        keys(sitting, "A key on Decide, before the Corpus screen exists")
        before, _ = memory()
        table(sitting)
        after, peak = memory()
        print(f"  Memory: {before:,.0f} MB, then {after / before - 1:+.1%}, at most {peak / before - 1:+.1%}")
        keys(sitting, "A key on Decide, afterwards")
        baseline(state.corpus)
        sitting.window.close()


if __name__ == "__main__":
    main()
