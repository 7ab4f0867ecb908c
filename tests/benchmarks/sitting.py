"""One sitting at the real window, with its real worker. `scale` runs it in a process for each project."""

import argparse
import json
import random
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from odio_desktop.corpus.text import fold
from odio_desktop.queue.orders import ORDERS
from odio_desktop.queue.selection import FILTERS
from odio_desktop.ui.theme import apply_theme
from odio_desktop.ui.window import MainWindow
from odio_desktop.ui.workspace import SCREENS
from tests.benchmarks.large_project import AUTHOR, word

PAUSE_SECONDS = (0.1, 0.5)
LEAST_TWEETS, LEAST_RESULTS = 80, 2
QUERIES = {"common word": word(0), "rare word": word(30_000), "one letter": "a", "no match": "dazkw"}


def now():
    """The wall clock, and the process's own, which other programs hardly move."""
    return np.array([time.perf_counter(), time.process_time()])


def show(name, times):
    (median, cpu_median), (p95, cpu_p95), (worst, cpu_worst) = np.percentile(times, [50, 95, 100], 0) * 1000
    if len(times) == 1:
        print(f"  {name}: {worst:,.0f} ms (CPU {cpu_worst:,.0f})", flush=True)
    else:
        wall = f"median {median:,.0f}, p95 {p95:,.0f}, worst {worst:,.0f} ms of {len(times)}"
        print(f"  {name}: {wall} (CPU {cpu_median:,.0f}, {cpu_p95:,.0f}, {cpu_worst:,.0f})", flush=True)


class Sitting:
    def __init__(self, path):
        self.application = QApplication([])
        apply_theme(self.application)
        self.window, self.chance = MainWindow(), random.Random(0)
        self.window.settings.set("name", AUTHOR)
        self.window.settings.set("welcomed", True)
        self.window.show()
        assert QTest.qWaitForWindowActive(self.window)
        self.opened = time.perf_counter()
        self.opening = self.timed(partial(self.window.open_project, path))
        self.workspace = self.window.workspace
        self.session, self.screen = self.workspace.session, self.workspace.adjudicate
        self.results, self.stall, self.first_suggestions = 0, np.zeros(2), None
        self.session.news.connect(self._count)
        assert self.screen.state.row is not None and self.screen.tweet.isVisible()

    def _count(self, news):
        self.results += news.predictions
        if news.predictions and not self.first_suggestions and self.suggestions:
            self.first_suggestions = time.perf_counter() - self.opened

    @property
    def suggestions(self):
        """Those of the question that heads the queue."""
        return self.session.project.predictions.get(self.screen.state.selection.questions[0])

    def new_suggestions(self):
        """From a decision on that question, with nothing else under way, until its model has learnt it."""
        times, state = [], self.screen.state
        while len(times) < 3:
            self.wait(600, lambda: not (self.session.trainer.busy or self.session.swearing.busy))
            while state.question != state.selection.questions[0]:
                self.window.run_command("forward")
            before, start = self.suggestions, time.perf_counter()
            QTest.keyClick(self.window.focusWidget(), "2")
            self.wait(600, lambda before=before: self.suggestions is not before)
            times.append(time.perf_counter() - start)
        print(
            f"  New suggestions after a decision: {', '.join(f'{each:.2f}' for each in times)} s", flush=True
        )

    def timed(self, action):
        start = now()
        action()
        # The first pass lays out, and the second paints what that moved.
        self.application.processEvents()
        self.application.processEvents()
        return now() - start

    def wait(self, seconds, until=lambda: False):
        """Run the event loop. Returns how late it was free again, which a key pressed then would wait."""
        last = now()
        due, turn = last[0] + seconds, np.zeros(2)
        while last[0] < due and not until():
            time.sleep(0.001)
            self.application.processEvents()
            turn, last = now() - last, now()
            self.stall = np.maximum(self.stall, turn)
        return np.clip(last[0] - due, 0, turn)

    def press(self, key):
        late = self.wait(self.chance.uniform(*PAUSE_SECONDS))
        return late + self.timed(partial(QTest.keyClick, self.window.focusWidget(), key))

    def show_stall(self, name="longest stall of the event loop"):
        show(f"  {name}", [self.stall])
        self.stall = np.zeros(2)

    def decide(self, name, tweets, results):
        """Answer until so many tweets have gone by and so many trainings have landed."""
        times, self.results, self.stall, start = [], 0, np.zeros(2), time.perf_counter()
        while len(times) < tweets or self.results < results:
            row, entries = self.screen.state.row, len(self.session.project.corpus.log)
            taken = self.press(self.chance.choice("12"))
            assert len(self.session.project.corpus.log) > entries and not self.session.trainer.failure
            # A key that only moves to the tweet's next question has less to do.
            if self.screen.state.row != row:
                times.append(taken)
        show(f"Key to next tweet, {name}", times)
        print(f"    {self.results} trainings landed in {time.perf_counter() - start:.0f} s")
        self.show_stall()
        return float(np.percentile(times, 95, 0)[0])

    def look(self, **choice):
        return self.timed(partial(self.screen.look, replace(self.screen.state.view, **choice)))

    def search(self, query):
        field = self.screen.queue.search
        field.setText(query)
        taken = self.timed(field.returnPressed.emit)
        assert self.screen.state.view.query == query
        return taken

    def searches(self):
        for name in ("open", "all"):
            self.look(filter=name)
            for kind, query in QUERIES.items():
                taken = self.search(query)
                show(f"Search under “{name}”, {kind} ({len(self.screen.state.cursor.rows):,} found)", [taken])
            self.search("")
        texts, start = self.screen.state.corpus.items.texts, now()
        assert not [text for text in texts if QUERIES["no match"] in fold(text)]
        show("Baseline: folding and scanning each text", [now() - start])
        self.look(filter="open")

    def other_work(self):
        for name in ("undo", "redo"):
            show(name.capitalize(), [self.timed(partial(self.window.run_command, name)) for _ in range(10)])
        show("Counting every filter", [self.timed(self.screen.queue.filter.about_to_open.emit)])
        filters = [name for name in FILTERS if name not in ("packet", "picked", "open")]
        show("Changing filter", [self.look(filter=name) for name in [*filters, "open"]])
        show("Changing order", [self.look(order=order) for order in reversed(ORDERS)])
        for name in [*SCREENS][1:]:
            self.stall = np.zeros(2)
            show(f"Opening {name}", [self.timed(partial(self.workspace.show_screen, name))])
            self.wait(2)
            self.show_stall("longest stall in the next 2 s")
            if name == "vote":
                self.window.run_command("start_voting")
                assert not self.workspace.current.shows_guide
                show("  a vote", [self.press("2") for _ in range(10)])
            show("  back to adjudicate", [self.timed(partial(self.workspace.show_screen, "adjudicate"))])

    def rest(self, seconds):
        """The scan for swearing and the second opinion get their turn, so that their memory counts."""
        session, self.stall = self.session, np.zeros(2)

        def done():
            return not (
                session.trainer.busy or session.swearing.busy or session.second_opinions.opinions.request
            )

        self.wait(seconds, done)
        self.show_stall(f"longest stall at rest ({'all' if done() else 'not all'} background work ended)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("figures", type=Path, help="a file for the figures that `scale` compares")
    parser.add_argument("rest", type=float)
    arguments = parser.parse_args()
    sitting = Sitting(arguments.project)
    show("Open to first tweet painted, nothing cached", [sitting.opening])
    figures = {
        "during the first training": sitting.decide("during the first training", 20, 1),
        "while retraining": sitting.decide("while retraining", LEAST_TWEETS, LEAST_RESULTS),
    }
    print(f"  First suggestions, from the start of opening: {sitting.first_suggestions:.1f} s", flush=True)
    sitting.new_suggestions()
    sitting.searches()
    sitting.rest(arguments.rest)
    sitting.other_work()
    show("Closing", [sitting.timed(sitting.window.close)])
    arguments.figures.write_text(json.dumps(figures))
