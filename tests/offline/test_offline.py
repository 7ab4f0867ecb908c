import os
import subprocess
import sys
from pathlib import Path

import pytest

from odio_desktop.common.folders import resource
from tests.support import read_table

JOB = """
import sys, time
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from odio_desktop import Project
from odio_desktop.cli import main
from odio_desktop.ui.commands import SCREENS
from odio_desktop.ui.window import MainWindow

def odio(line, *more):
    assert main([*line.split(), *more]) == 0, line

odio("import work.odio", sys.argv[1])
application, window = QApplication([]), MainWindow()
window.settings.set("name", "Adjudicator 1")
window.open_project(Path("work.odio"))
window.show()
QTest.qWaitForWindowActive(window)
QTest.keyClicks(window, "121")
for screen in SCREENS:
    window.run_command(f"show_{screen}")
session = window.workspace.session
while session.trainer.busy or session.swearing.finds is None:
    application.processEvents()
    time.sleep(0.01)
assert not session.trainer.failure
window.close()
odio("train work.odio")
odio("split work.odio packets --among A B")
with Project.open("packets/work-A.odio") as packet:
    packet.decide(packet.queue()[0]["id"], {"hate": "1"}, by="A")
odio("merge work.odio packets/work-A.odio")
odio("evaluate work.odio --model fasttext")
odio("report work.odio report.html")
odio("soften --language es --method substitute", sys.argv[1])
odio("check work.odio")
odio("export work.odio gold.csv")
assert "openai" not in sys.modules
"""


@pytest.fixture
def guarded(tmp_path):
    log = tmp_path / "sockets.log"
    guard = {"PYTHONPATH": str(Path(__file__).parent), "ODIO_SOCKET_LOG": str(log)}

    def run(script, *arguments):
        command = [sys.executable, "-c", script, *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | guard, capture_output=True, encoding="utf-8", timeout=300
        )
        return done, log.read_text().split()

    return run


def test_the_guard_stops_a_socket_from_being_made(guarded):
    done, log = guarded("import socket; socket.socket()")
    assert "Sockets are forbidden" in done.stderr and log == ["guarded", "socket.__new__"]


def test_the_whole_job_needs_no_socket(guarded, tmp_path):
    done, log = guarded(JOB, resource("demo", "votes.csv"))
    assert done.returncode == 0, done.stderr
    assert set(log) == {"guarded"} and len(log) >= 3  # the window, its worker and a task
    assert "expert" in {line["hate_source"] for line in read_table(tmp_path / "gold.csv")}
