"""A sync program, or a person, puts another file in a project's place."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from odio_desktop import Project, StorageError
from odio_desktop.cli import main
from odio_desktop.store.backups import RESCUE, all_backups
from odio_desktop.store.checking import check_project
from tests.support import gold, small_project


def by_renaming(source, target):
    try:
        shutil.copyfile(source, target.with_name("incoming")).replace(target)
    except PermissionError:
        pytest.skip("Windows does not let an open file go.")


both_ways = pytest.mark.parametrize("swap", [shutil.copyfile, by_renaming])


def copy_with_decision(project, item, name="theirs.odio"):
    path = shutil.copyfile(project.path, project.path.with_name(name))
    with Project.open(path) as copy:
        copy.decide(item, {"hate": "1"}, by="B")
    return path


def rescues():
    return [backup.path for backup in all_backups() if backup.occasion == RESCUE]


def decided(path, merging=()):
    assert check_project(path).problems == []
    with Project.open(path) as project:
        if merging:
            project.merge(merging)
        return "".join(item for item in "abcdef" if gold(project, item)[1] == "expert")


def crash(path, code):
    script = (
        f"import os, sqlite3, sys; from odio_desktop import Project; path = sys.argv[1]; {code}; os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, path], check=True)


def crash_in_mid_save(path):
    crash(
        path,
        "raw = sqlite3.connect(path, isolation_level=None); "
        "raw.execute('PRAGMA cache_size=1'); raw.execute('BEGIN');"
        "raw.executemany('INSERT INTO entries VALUES (NULL, ?, 1, 1, 1, 1, 1, 1, 1, 1, ?)',"
        " [(n, 'x' * 900) for n in range(500)])",
    )
    assert Path(f"{path}-journal").stat().st_size


@both_ways
def test_a_copy_saved_as_often_is_not_written_to_and_both_works_survive(small, swap, caplog):
    theirs = copy_with_decision(small, "d")
    small.decide("a", {"hate": "0"}, by="A")
    swap(theirs, small.path)
    with pytest.raises(StorageError, match="was replaced while open"):
        small.decide("e", {"hate": "0"}, by="A")
    assert (gold(small, "e")[1], small.path.read_bytes()) == ("ambiguous", theirs.read_bytes())
    small.close()
    assert str(rescues()[0]) in caplog.text
    assert decided(small.path, merging=rescues()) == "ad"


@both_ways
def test_a_copy_that_has_all_of_the_work_is_taken_up_however_it_is_ordered(small, swap):
    theirs = copy_with_decision(small, "d")
    small.decide("a", {"hate": "0"}, by="A")
    assert decided(theirs, merging=[small.path]) == "ad"
    swap(theirs, small.path)
    small.decide("e", {"hate": "0"}, by="A")
    assert (gold(small, "d"), decided(small.path)) == (("1", "expert"), "ade")


@both_ways
def test_the_same_file_put_back_is_not_called_moved(small, swap, tmp_path):
    swap(shutil.copy(small.path, tmp_path / "same.odio"), small.path)
    small.decide("a", {"hate": "0"}, by="A")
    assert decided(small.path) == "a"


def test_a_copy_that_ends_alike_but_lacks_earlier_work_is_noticed(small):
    theirs, third = copy_with_decision(small, "d"), copy_with_decision(small, "f", "third.odio")
    small.decide("a", {"hate": "0"}, by="A")
    small.merge([third])
    assert decided(theirs, merging=[third]) == "df"
    shutil.copyfile(theirs, small.path)
    with pytest.raises(StorageError, match="was replaced while open"):
        small.decide("e", {"hate": "0"}, by="A")


def test_a_copy_from_the_last_release_can_be_joined(tmp_path):
    older = Path(__file__).parents[1] / "fixtures" / "format-2.odio"
    with Project.open(shutil.copyfile(older, tmp_path / "p.odio")) as project:
        project.save_guide("# Newer", by="A")
        shutil.copyfile(older, project.path)
        project.rejoin()
        project.undo(by="A")
        with Project.open(project.path) as reopened:
            assert (len(reopened.corpus.log), reopened.guide) == (len(project.corpus.log), "# Our guide")


def test_another_project_in_its_place_is_left_alone(small, tmp_path):
    (tmp_path / "other").mkdir()
    with small_project(tmp_path / "other") as other:
        shutil.copyfile(other.path, small.path)
    with pytest.raises(StorageError, match="by another project"):
        small.decide("a", {"hate": "0"}, by="A")
    assert small.path.read_bytes() == other.path.read_bytes()


def test_a_crashs_journal_mends_its_own_file(small):
    small.decide("a", {"hate": "0"}, by="A")
    small.close()
    crash_in_mid_save(small.path)
    assert decided(small.path) == "a"


def test_a_crashs_journal_leaves_a_newer_copy_alone(small):
    theirs = copy_with_decision(small, "d")
    small.close()
    crash_in_mid_save(small.path)
    shutil.copyfile(theirs, small.path)
    assert decided(small.path) == "d" and not Path(f"{small.path}-journal").exists()


def test_a_journal_of_a_save_that_is_under_way_is_kept(small):
    with closing(sqlite3.connect(small.path, isolation_level=None)) as raw:
        raw.executescript("BEGIN; CREATE TABLE unfinished (x)")
        Project.open(small.path).close()
        assert Path(f"{small.path}-journal").exists()


@pytest.mark.parametrize("backed_up", [True, False])
def test_work_since_the_last_backup_survives_a_crash_and_then_a_swap(small, backed_up, capsys):
    theirs = copy_with_decision(small, "d")
    (small if backed_up else small._saved_log).close()
    crash(small.path, "Project.open(path).decide('a', {'hate': '0'}, by='A')")
    shutil.copyfile(theirs, small.path)
    assert main(["status", str(small.path)]) == 0
    assert str(rescues()[0]) in capsys.readouterr().err
    assert decided(small.path, merging=rescues()) == "ad"


def test_later_commands_do_not_thin_out_the_backup_of_lost_work(small):
    theirs = copy_with_decision(small, "d")
    small.decide("a", {"hate": "0"}, by="A")
    small.close()
    shutil.copyfile(theirs, small.path)
    for label in "01" * 5:
        assert main(["decide", str(small.path), "e", f"hate={label}", "--by", "A"]) == 0
    assert decided(small.path, merging=rescues()) == "ade"


def test_every_command_warns_once_until_the_lost_work_is_back(small, tmp_path, capsys):
    older, path = small.path.read_bytes(), str(small.path)
    small.close()
    assert main(["decide", path, "a", "hate=0", "--by", "Ana"]) == 0
    small.path.write_bytes(older)
    for words in (["export", path, str(tmp_path / "gold.csv")], ["status", path], ["check", path]):
        assert main(words) == 0
        warning = capsys.readouterr().err
        assert warning.count("has lost some of its work") == 1
    assert main(["merge", path, warning.partition("this backup: ")[2].strip()]) == 0
    capsys.readouterr()
    assert (main(["status", path]), capsys.readouterr().err) == (0, "")


def test_a_damaged_file_that_still_has_the_last_work_is_rescued_too(tmp_path, caplog):
    with small_project(tmp_path) as project:
        project.decide("a", {"hate": "1"}, by="A")
        with closing(sqlite3.connect(project.path)) as raw, raw:
            rest = "action, author, time, rank, kind, item, question, replaces, body"
            raw.execute(f"INSERT INTO entries SELECT 99, 'x', {rest} FROM entries WHERE item = 'a'")
        Project.open(project.path).close()
    assert "is damaged. Restore this backup" in caplog.text
    assert [check_project(path).problems for path in rescues()] == [[]]
    with Project.open(rescues()[0]) as rescued:
        assert gold(rescued, "a") == ("1", "expert")
