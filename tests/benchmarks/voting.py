"""From key press to next tweet painted and vote on disk, on the Vote screen.

Run it on a real or virtual screen. The baselines are a bare SQLite commit, and reading the log afresh,
which a vote would cost if it were not taken in by itself.
"""

import os
import random
import tempfile
import time
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from odio_desktop import Project
from odio_desktop.corpus.state import Corpus
from odio_desktop.ui.theme import apply_theme
from odio_desktop.ui.window import MainWindow
from tests.benchmarks.invented import invented_texts
from tests.benchmarks.window import PRESSES, bare_commits, report, run_events
from tests.support import write_table

VOTES_EACH = 3


def invented_project(folder, size):
    chance = random.Random(0)
    rows = [
        (f"t{number}", text, f"v{voter}", int(chance.random() < (0.8 if telling else 0.2)))
        for number, (text, telling) in enumerate(invented_texts(size))
        for voter in chance.sample(range(800), VOTES_EACH)
    ]
    with Project.create(folder / f"{size}.odio") as project:
        project.import_files([write_table(folder / "votes.csv", ("id", "text", "voter", "hate"), rows)])
    return project.path


def key_presses(application, window):
    voting = window.workspace.current.voting
    for number in range(PRESSES):
        resume, row = time.perf_counter() + 0.06, voting.row
        run_events(application, lambda resume=resume: time.perf_counter() > resume)
        start = time.perf_counter()
        QTest.keyClick(window.focusWidget(), "12"[number % 2])
        # The first pass lays out, and the second paints what that moved.
        application.processEvents()
        application.processEvents()
        yield time.perf_counter() - start
        assert voting.row != row


def rebuilds(corpus):
    for _ in range(10):
        start = time.perf_counter()
        Corpus(list(corpus.log))
        yield time.perf_counter() - start


def main(folder):
    os.environ["ODIO_HOME"] = str(folder)
    application = QApplication([])
    apply_theme(application)
    print(f"Qt platform: {application.platformName()}")
    report("Bare SQLite commit", list(bare_commits(folder)))
    for size in (5_000, 50_000):
        window = MainWindow()
        window.settings.set("name", "Benchmark")
        window.settings.set("welcomed", True)
        window.open_project(invented_project(folder, size))
        window.show()
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        window.run_command("show_vote")
        window.run_command("start_voting")
        report(f"Key press, {size:,} tweets", list(key_presses(application, window)))
        corpus = window.workspace.session.project.corpus
        assert corpus.answers_to().counts.sum() == size * VOTES_EACH + PRESSES
        window.close()
        report(f"Reading the log afresh, {size:,} tweets", list(rebuilds(corpus)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
