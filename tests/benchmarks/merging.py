"""Merging 50,000 decisions, each its own action. The baseline copies the same rows with SQL alone."""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from odio_desktop import Project
from odio_desktop.corpus.entries import Action, Decision
from tests.benchmarks.files import write_votes

DECISIONS = 50_000


def main(folder):
    ours, theirs, bare = (folder / f"{name}.odio" for name in ("ours", "theirs", "bare"))
    with Project.create(ours) as project:
        project.import_files([write_votes(folder / "votes.csv", DECISIONS)])
    shutil.copy(ours, bare)
    with Project.open(shutil.copy(ours, theirs)) as project:
        top, decision = project.corpus.log.top_rank, Decision("1", "assisted", "A short note")
        items = enumerate(project.corpus.items.ids)
        project.commit([Action("A", top + n).add(decision, item=item, question="hate") for n, item in items])

    start = time.perf_counter()
    with Project.open(ours) as project:
        assert project.merge([theirs]).files[0]["decisions"] == DECISIONS
    print(f"open, check, back up and merge: {time.perf_counter() - start:.2f} s")
    start = time.perf_counter()
    with closing(sqlite3.connect(bare)) as database, database:
        database.execute("ATTACH ? AS other", [str(theirs)])
        database.execute("INSERT OR IGNORE INTO entries SELECT * FROM other.entries")
    print(f"SQL alone: {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, pytest.MonkeyPatch.context() as patch:
        patch.setenv("ODIO_HOME", temporary)
        main(Path(temporary))
