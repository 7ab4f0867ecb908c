import random
import subprocess
import sys
import time

import pytest

from odio_desktop import Project
from odio_desktop.corpus.entries import Decision

# Works in the real window, and prints each decision once the status line has called it saved.
ADJUDICATOR = """
import itertools, sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from odio_desktop.corpus.entries import Decision
from odio_desktop.project.desk import View
from odio_desktop.ui.window import MainWindow

application = QApplication([])
window = MainWindow()
window.settings.set("name", "Adjudicator 1")
window.open_project(Path(sys.argv[1]))
window.show()
QTest.qWaitForWindowActive(window)
workspace = window.workspace
workspace.adjudicate.look(View(filter="all"))
for key in itertools.cycle("112"):
    workspace.state.clear()
    QTest.keyClick(window, key)
    if workspace.state.text() == "Saved":
        print(workspace.session.project.corpus.log.of_kind(Decision)[-1].id, flush=True)
"""


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_in_mid_work_loses_no_decision_that_was_shown_as_saved(demo, seed):
    with subprocess.Popen(
        [sys.executable, "-c", ADJUDICATOR, demo.path], stdout=subprocess.PIPE, text=True
    ) as child:
        shown = [child.stdout.readline() for _ in range(5)]
        time.sleep(random.Random(seed).uniform(0, 0.3))
        child.kill()
        shown += child.stdout.readlines()
    saved = {line.strip() for line in shown if line.endswith("\n")}
    with Project.open(demo.path) as reopened:
        assert len(saved) >= 5
        assert saved <= {entry.id for entry in reopened.corpus.log.live(Decision)}
