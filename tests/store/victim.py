"""Works without end, and sends the entries of each step once that step has been called saved."""

import itertools
import os
from contextlib import suppress

from odio_desktop import ImportOptions, OdioError, Project
from tests.support import write_votes

TWEETS_A_FILE, DECISIONS_A_COPY = 1500, 40
SLOW_TO_IMPORT = [__name__, "odio_desktop.store.migrate", "odio_desktop.ui.window"]


def run(work, path, pipe, environment):
    os.environ.update(environment)
    work(path, pipe.send)


def deciding(path, say):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from odio_desktop.adjudication.view import View
    from odio_desktop.ui.window import MainWindow

    _application = QApplication([])
    window = MainWindow()
    window.settings.set("name", "Adjudicator 1")
    window.open_project(path)
    window.show()
    QTest.qWaitForWindowActive(window)
    workspace = window.workspace
    workspace.adjudicate.look(View(filter="all"))
    for key in itertools.cycle("112"):
        workspace.state.clear()
        QTest.keyClick(window, key)
        if workspace.state.text() == "Saved":
            say([workspace.session.project.corpus.log.last_id])
        else:
            QTest.qWait(1)


def persisting(path, say):
    """Decides, and opens the file again whenever a step is refused."""
    while True:
        with suppress(OdioError), Project.open(path) as project:
            for item in itertools.cycle(project.corpus.items.ids):
                project.decide(item, {"hate": "1"}, by="Adjudicator 1")
                say([project.corpus.log.last_id])


def votes_file(path, name):
    items = [(f"{name}-{n}", f"{'palabra ' * 30}{name} {n}", 1, 1) for n in range(TWEETS_A_FILE)]
    return write_votes(path.with_name(f"{name}.csv"), items)


def repeat(project, prepare, say):
    """Most of the time goes into preparing, so it says when it is about to write."""
    for number in itertools.count():
        write = prepare(f"{os.getpid()}-{number}")
        known = {entry.id for entry in project.corpus.log}
        say([])
        write()
        say([entry.id for entry in project.corpus.log if entry.id not in known])


def importing(path, say):
    from odio_desktop.importing import plan_import

    def prepare(name):
        plan = plan_import(project.corpus, [votes_file(path, name)], ImportOptions(by="Importer"))
        return lambda: project.commit(plan.entries)

    repeat(project := Project.open(path), prepare, say)


def merging(path, say):
    def prepare(name):
        project.save_copy(other := path.with_name(f"{name}.odio"))
        with Project.open(other) as copy:
            copy.import_files([votes_file(path, name)], ImportOptions(by="Colleague"))
            for n in range(DECISIONS_A_COPY):
                copy.decide(f"{name}-{n}", {"hate": "1"}, by="Colleague")
        plan = project.plan_merge([other])
        return lambda: project.commit_merge(plan)

    repeat(project := Project.open(path), prepare, say)
