"""Kills at random moments, some with another copy put in the file's place. ODIO_KILLS sets how many."""

import multiprocessing
import os
import random
import shutil
import time
from contextlib import suppress
from pathlib import Path

import pytest

from odio_desktop import Project
from odio_desktop.store.backups import RESCUE, all_backups, rescue_all_recent_work
from odio_desktop.store.checking import check_project
from tests.store import victim
from tests.store.victim import DECISIONS_A_COPY, TWEETS_A_FILE

KILLS = int(os.environ.get("ODIO_KILLS", 10))
WORKS = (victim.deciding, victim.importing, victim.merging)
SWAPS = ("at work", "after the kill")


def cases(kinds, first):
    """Of every five kills, three are plain and two have a swap."""
    return [(kinds[n], seed) for seed in range(KILLS) if 0 <= (n := seed % 5 - first) < len(kinds)]


def kill_at_work(work, path, chance, meanwhile=lambda: None):
    """Returns the entries that had been called saved."""
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    context.set_forkserver_preload(victim.SLOW_TO_IMPORT)
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=victim.run, args=(work, path, theirs, dict(os.environ)))
    child.start()
    theirs.close()
    lines, times = [], []
    try:
        for _ in range(3):
            assert ours.poll(60), "The child is stuck."
            lines.append(ours.recv())
            times.append(time.monotonic())
        meanwhile()
        # The first two lines timed a write, and the third began another.
        is_bulk = work in (victim.importing, victim.merging)
        time.sleep(chance.uniform(0, times[1] - times[0] if is_bulk else 0.3))
        assert child.is_alive(), "The child ended by itself."
    finally:
        child.kill()
        child.join()
    with ours, suppress(EOFError, OSError):
        while True:
            lines.append(ours.recv())
    return {entry_id for line in lines for entry_id in line}


def ids(project):
    return {entry.id for entry in project.corpus.log}


@pytest.mark.parametrize(("work", "seed"), cases(WORKS, 0))
def test_a_kill_loses_nothing_that_was_called_saved_and_damages_no_file(demo, work, seed, record_property):
    saved = kill_at_work(work, demo.path, random.Random(seed))
    record_property("in_transaction", Path(f"{demo.path}-journal").exists())
    for path in (demo.path, *(backup.path for backup in all_backups())):
        assert check_project(path).problems == []
    with Project.open(demo.path) as reopened:
        assert saved and saved <= ids(reopened)
        before, after = (each.status()["questions"]["hate"] for each in (demo, reopened))
        files, rest = divmod(len(reopened.corpus.items) - len(demo.corpus.items), TWEETS_A_FILE)
        assert (rest, after["votes"] - before["votes"]) == (0, 2 * TWEETS_A_FILE * files)
        if work is victim.merging:
            assert after["decided"] - before["decided"] == DECISIONS_A_COPY * files
        reopened.decide(reopened.corpus.items.ids[0], {"hate": "1"}, by="Afterwards")


@pytest.mark.parametrize(("when", "seed"), cases(SWAPS, len(WORKS)))
def test_a_kill_and_a_swap_lose_the_work_of_neither_copy(demo, when, seed, tmp_path, record_property):
    chance, path = random.Random(seed), demo.path
    demo.close()
    with Project.open(copy := shutil.copyfile(path, tmp_path / "theirs.odio")) as theirs:
        for item in theirs.corpus.items.ids[: chance.randint(1, 8)]:
            theirs.decide(item, {"hate": "0"}, by="Colleague")
    in_place = chance.random() < 0.5 or os.name == "nt"  # Windows does not let an open file go

    def swap():
        time.sleep(chance.uniform(0, 0.02))
        if in_place:
            with suppress(PermissionError):  # Windows, while SQLite has a part of it locked
                shutil.copyfile(copy, path)
        else:
            shutil.copyfile(copy, tmp_path / "incoming").replace(path)

    saved = kill_at_work(victim.persisting, path, chance, swap if when == "at work" else lambda: None)
    record_property("in_transaction", Path(f"{path}-journal").exists())
    if when == "after the kill":
        swap()
    # A program that writes into the file during a commit, past SQLite's locks, can spoil either copy there.
    collided = when == "at work" and in_place and not holds(path, ids(theirs))
    record_property("collided", collided)
    rescue_all_recent_work()
    with Project.open(copy if collided else path) as reopened:
        reopened.merge([backup.path for backup in all_backups() if backup.occasion == RESCUE or collided])
        assert saved and saved | ids(theirs) <= ids(reopened)
        assert check_project(reopened.path).problems == []


def holds(path, wanted):
    if check_project(path).problems:
        return False
    with Project.open(path) as project:
        return wanted <= ids(project)
