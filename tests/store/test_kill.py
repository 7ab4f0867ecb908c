"""Kills at random moments. ODIO_KILLS sets how many there are in all."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from odio_desktop import Project
from odio_desktop.project.backups import all_backups
from odio_desktop.project.checking import check_project
from tests.store.victim import DECISIONS_A_COPY, TWEETS_A_FILE

WORKS = ("deciding", "importing", "merging")
KILLS = int(os.environ.get("ODIO_KILLS", 9))


def kill_at_work(work, path, chance):
    """Returns the entries that had been called saved."""
    command = [sys.executable, "-m", "tests.store.victim", work, path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as child:
        lines, times = [], []
        for _ in range(3):
            lines.append(child.stdout.readline())
            times.append(time.monotonic())
        assert all(lines), "The child ended by itself."
        # The first two lines timed a write, and the third began another.
        time.sleep(chance.uniform(0, 0.3 if work == "deciding" else times[1] - times[0]))
        child.kill()
        lines += child.stdout.readlines()
    return {word for line in lines if line.endswith("\n") for word in line.split()} - {"writing"}


@pytest.mark.parametrize(("work", "seed"), [(WORKS[seed % 3], seed) for seed in range(KILLS)])
def test_a_kill_loses_nothing_that_was_called_saved_and_damages_no_file(demo, work, seed, record_property):
    saved = kill_at_work(work, demo.path, random.Random(seed))
    record_property("in_transaction", Path(f"{demo.path}-journal").exists())
    for path in (demo.path, *(backup.path for backup in all_backups())):
        assert check_project(path).problems == []
    with Project.open(demo.path) as reopened:
        assert saved and saved <= {entry.id for entry in reopened.corpus.log}
        before, after = (each.status()["questions"]["hate"] for each in (demo, reopened))
        files, rest = divmod(len(reopened.corpus.items) - len(demo.corpus.items), TWEETS_A_FILE)
        assert (rest, after["votes"] - before["votes"]) == (0, 2 * TWEETS_A_FILE * files)
        if work == "merging":
            assert after["decided"] - before["decided"] == DECISIONS_A_COPY * files
        reopened.decide(reopened.corpus.items.ids[0], {"hate": "1"}, by="Afterwards")
