"""The words arrive as a Windows shell hands them over: as typed."""

import os
import sys
from pathlib import Path

import pytest

from odio_desktop import Project
from odio_desktop.cli import main
from tests.support import gold, write_table


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def texts_in(*names):
    for name in names:
        Path(name).parent.mkdir(exist_ok=True)
        write_table(Path(name), ("id", "text"), [(name, f"El texto de {name}")])


def imported(*typed):
    assert main(["import", "new.odio", *typed, "--as", "items"]) == 0
    with Project.open(Path("new.odio")) as project:
        return list(project.corpus.items.ids)


def test_packets_are_merged_by_a_pattern(small):
    assert main(["split", "small.odio", "packets", "--among", "A", "B", "--overlap", "1"]) == 0
    for name, item in (("A", "a"), ("B", "d")):
        assert main(["decide", f"packets/small-{name}.odio", item, "hate=0", "--by", name]) == 0
    assert main(["merge", "small.odio", "packets/*.odio"]) == 0
    with Project.open(small.path) as merged:
        assert gold(merged, "a") == gold(merged, "d") == ("0", "expert")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        (["v*.csv"], ["v1.csv", "v2.csv", "v[1].csv"]),
        (["w.csv", "v?.csv"], ["w.csv", "v1.csv", "v2.csv"]),
        (["v[1].csv"], ["v[1].csv"]),
        (["[old]/*.csv"], ["[old]/x.csv"]),
        (["*/x.csv"], ["[old]/x.csv"]),
    ],
)
def test_files_are_imported_by_a_pattern_in_which_brackets_are_plain(typed, found):
    texts_in("v2.csv", "v1.csv", "v[1].csv", "w.csv", "[old]/x.csv", "[old]/._x.csv")
    assert imported(*typed) == found


@pytest.mark.parametrize("prefix", ["", "\\\\?\\"] if sys.platform == "win32" else [""])
def test_a_whole_path_may_be_a_pattern(tmp_path, prefix):
    texts_in("a.csv", "b.csv")
    assert imported(f"{prefix}{tmp_path}{os.sep}*.csv") == ["a.csv", "b.csv"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no question mark in a file's name.")
def test_a_file_whose_name_looks_like_a_pattern_is_that_file():
    texts_in("v?.csv", "v1.csv")
    assert imported("v?.csv") == ["v?.csv"]


def test_a_pattern_that_matches_nothing_is_an_error_and_changes_nothing(capsys):
    texts_in("a.csv")
    assert main(["import", "new.odio", "a.csv", "*.tsv"]) == 2
    assert capsys.readouterr().err == "odio: No file matches “*.tsv”.\n"
    assert not Path("new.odio").exists()


def test_a_note_and_a_tag_are_no_patterns(small):
    assert main(["decide", "small.odio", "a", "hate=1", "--by", "A", "--note", "*.csv", "--tag", "*"]) == 0
    with Project.open(small.path) as project:
        decision = project.corpus.answers["hate"].decisions[0][0].body
    assert (decision.note, list(decision.tags)) == ("*.csv", ["*"])
