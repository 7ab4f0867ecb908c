"""From key press to next tweet painted and decision on disk, and from launch to a usable window.

Run it on a real or virtual screen. The baselines are a bare SQLite commit and a bare Qt window.
"""

import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from odio_desktop import Project
from odio_desktop.ui.theme import apply_theme
from odio_desktop.ui.window import MainWindow
from tests.conftest import REAL_DATA

PRESSES = 200
# Reports once the event loop is idle with the window on screen.
LAUNCH = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMainWindow
def ready(application):
    window = next(w for w in application.topLevelWidgets() if isinstance(w, QMainWindow))
    QTest.qWaitForWindowExposed(window)
    while sys.argv[1:] and not window.workspace:
        application.processEvents()
    application.processEvents()
    application.processEvents()
    print(flush=True)
    os._exit(0)
QApplication.exec = ready
if sys.argv[1:]:
    from odio_desktop.cli import main
    main(sys.argv[1:])
application, window = QApplication([]), QMainWindow()
window.show()
application.exec()
"""


def report(name, seconds):
    median, p95, worst = np.percentile(seconds, [50, 95, 100]) * 1000
    print(f"{name}: median {median:.1f} ms, p95 {p95:.1f} ms, worst {worst:.1f} ms ({len(seconds)} runs)")


def bare_commits(folder):
    with closing(sqlite3.connect(folder / "bare.db", isolation_level=None)) as bare:
        bare.executescript("PRAGMA synchronous=EXTRA; PRAGMA fullfsync=ON; CREATE TABLE t (x)")
        for _ in range(PRESSES):
            start = time.perf_counter()
            bare.execute("INSERT INTO t VALUES (1)")
            yield time.perf_counter() - start


def run_events(application, until):
    while not until():
        application.processEvents()
        time.sleep(0.001)


def key_presses(application, window, while_training):
    trainer = window.workspace.session.trainer
    for number in range(PRESSES if while_training else PRESSES // 2):
        if while_training:
            trainer.retrain()
        resume = time.perf_counter() + 0.06
        run_events(
            application, lambda resume=resume: time.perf_counter() > resume and trainer.busy == while_training
        )
        start = time.perf_counter()
        QTest.keyClick(window.focusWidget(), "12"[number % 2])
        # The first pass lays out, and the second paints what that moved.
        application.processEvents()
        application.processEvents()
        yield time.perf_counter() - start


def launches(*arguments):
    for _ in range(5):
        start = time.perf_counter()
        with subprocess.Popen([sys.executable, "-c", LAUNCH, *arguments], stdout=subprocess.PIPE) as child:
            assert child.stdout.readline()
            yield time.perf_counter() - start


def main(folder):
    os.environ["ODIO_HOME"] = str(folder)
    with Project.create(folder / "idors.odio") as project:
        project.import_files([REAL_DATA / "idors" / "countedVotes.tsv"])
    application = QApplication([])
    apply_theme(application)
    window = MainWindow()
    window.settings.set("name", "Benchmark")
    window.settings.set("welcomed", True)
    window.open_project(project.path)
    window.show()
    assert QTest.qWaitForWindowActive(window)
    print(f"Qt platform: {application.platformName()}")
    report("Bare SQLite commit", list(bare_commits(folder)))
    report("Key press, model idle", list(key_presses(application, window, False)))
    report("Key press, while training", list(key_presses(application, window, True)))
    assert window.workspace.session.project.status()["questions"]["hate"]["decided"] == PRESSES * 3 // 2
    window.close()
    report("Launch, bare Qt window", list(launches()))
    report("Launch, Odio on the project", list(launches(project.path)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
