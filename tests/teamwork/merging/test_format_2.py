"""The fixture was merged and released in format 2, which doubled its counts and put `mid` last."""

import shutil
from pathlib import Path

from odio_desktop import Project
from odio_desktop.agreement.releases import find_release, rewrite_release
from tests.support import gold, read_table

FIXTURE = Path(__file__).parents[2] / "fixtures" / "merged-format-2.odio"


def test_an_old_merge_is_read_rightly_and_its_release_comes_out_as_it_was(tmp_path):
    with Project.open(shutil.copy(FIXTURE, tmp_path)) as project:
        assert project.corpus.scheme.require().label_keys == ("low", "mid", "high", "extreme")
        assert [gold(project, item, "tone")[0] for item in "abc"] == [None, "extreme", "mid"]
        release = find_release(project.corpus, "First")
        assert "gold.csv" in release.checksums
        assert rewrite_release(project.corpus, release, tmp_path / "again") == []
    assert [row["tone"] for row in read_table(tmp_path / "again" / "gold.csv")] == ["low", "extreme", "mid"]
