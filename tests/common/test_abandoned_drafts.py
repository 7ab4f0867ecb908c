import os
import subprocess
import sys
import time

from odio_desktop import Project
from odio_desktop.common.drafts import draft_beside

KILLED_WHILE_WRITING = """
import os, sys
from odio_desktop import Project
os.fsync = lambda _: os._exit(0)
Project.open(sys.argv[1]).export(sys.argv[2])
"""


def drafts(folder):
    return sorted(path.name for path in folder.glob("*.tmp"))


def test_what_a_killed_write_left_is_cleared_on_the_next_opening(small, tmp_path):
    subprocess.run(
        [sys.executable, "-c", KILLED_WHILE_WRITING, small.path, tmp_path / "gold.csv"], check=True
    )
    assert drafts(tmp_path) and not (tmp_path / "gold.csv").exists()
    Project.open(small.path).close()
    assert drafts(tmp_path) == []


def test_a_write_under_way_and_other_programs_files_are_left(small, tmp_path):
    (tmp_path / ".notes.tmp").touch()
    with draft_beside(tmp_path / "gold.csv") as draft:
        draft.touch()
        Project.open(small.path).close()
        assert drafts(tmp_path) == [".notes.tmp", draft.name]


def test_a_draft_of_unknown_origin_is_given_a_day(small, tmp_path):
    old, recent = tmp_path / f".{'a' * 32}.tmp", tmp_path / f".odio-00000000-1-{'b' * 32}.tmp"
    for draft, hours in ((old, 25), (recent, 23)):
        draft.touch()
        os.utime(draft, (time.time() - hours * 3600,) * 2)
    Project.open(small.path).close()
    assert drafts(tmp_path) == [recent.name]
