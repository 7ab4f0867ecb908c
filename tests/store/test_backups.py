import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from odio_desktop import OdioError, Project, StorageError
from odio_desktop.cli import main
from odio_desktop.corpus.state import Corpus
from odio_desktop.store.backups import AUTOMATIC, UPGRADE, Backup, all_backups, back_up, surplus
from odio_desktop.store.checking import check_project
from tests.support import write_votes

FIXTURES = Path(__file__).parents[1] / "fixtures"
START = datetime(2030, 1, 1, tzinfo=UTC)


def thinned(minutes, size=1, entries=lambda number: number):
    """What is left, newest first, after thinning at each of these times."""
    kept = []
    for number, minute in enumerate(minutes):
        time = START + timedelta(minutes=minute)
        kept.insert(0, Backup(Path(str(number)), time, AUTOMATIC, "", "", size, entries(number), 0))
        gone = surplus(kept)
        kept = [backup for backup in kept if backup not in gone]
    return kept


def test_months_of_work_leave_a_few_dozen_backups_denser_towards_today():
    kept = thinned(day * 1440 + step * 10 for day in range(120) for step in range(12))
    ages = [kept[0].time - backup.time for backup in kept]
    assert len(kept) < 30 and ages[:6] == [timedelta(minutes=10 * n) for n in range(6)]
    assert {age.days for age in ages} >= set(range(7)) and ages[-1].days > 80


def test_a_long_break_thins_nothing():
    assert len(thinned([0, 1440, 2880, 10**6])) == 4


def test_large_backups_are_fewer_but_never_fewer_than_three():
    assert len(thinned(range(0, 200, 10), size=1024**3)) == 3


def test_the_fullest_backup_outlives_an_older_copy_put_in_the_files_place():
    kept = thinned(range(50), entries=lambda number: 1000 if number == 0 else number)
    assert kept[-1].entries == 1000


def test_a_copy_does_not_thin_the_backups_of_its_original(small, tmp_path):
    first = back_up(small._saved_log.file, AUTOMATIC)
    (tmp_path / "other").mkdir()
    with Project.open(shutil.copy(small.path, tmp_path / "other")) as copy:
        for _ in range(12):
            back_up(copy._saved_log.file, AUTOMATIC)
    assert first.exists() and len(all_backups()) < 12


def test_an_old_format_is_backed_up_as_it_was_and_checking_does_not_upgrade_it(tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-1.odio", tmp_path))
    assert (check_project(path).problems, path.read_bytes()) == (
        [],
        (FIXTURES / "format-1.odio").read_bytes(),
    )
    Project.open(path).close()
    (backup,) = all_backups()
    assert (backup.occasion, check_project(backup.path).format, check_project(path).format) == (
        UPGRADE,
        "1",
        "3",
    )


def scribble(path):
    with path.open("r+b") as stream:
        stream.seek(-4096, 2)
        stream.write(b"\xff" * 4096)


def test_a_damaged_file_does_not_push_out_sound_backups(small):
    good = back_up(small._saved_log.file, AUTOMATIC)
    scribble(small.path)
    with pytest.raises(StorageError, match="damaged"):
        back_up(small._saved_log.file, AUTOMATIC)
    assert sorted(good.parent.iterdir()) == [good.with_suffix(".json"), good]


def test_check_passes_a_sound_project_and_a_packet(small, capsys):
    small.decide("a", {"hate": "1"}, by="A")
    assert main(["split", str(small.path), str(small.path.parent / "out"), "--among", "A", "B"]) == 0
    for packet in (small.path.parent / "out").iterdir():
        assert check_project(packet).problems == []
    capsys.readouterr()
    assert main(["check", str(small.path), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["ok"], facts["items"], facts["decisions"], facts["problems"]) == (True, 6, 1, [])


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        (scribble, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "cannot be read"),
        ("DELETE FROM entries WHERE kind = 'votes'", "1 entry is missing"),
        ("UPDATE entries SET body = '{' WHERE kind = 'decision'", "cannot be read"),
        (
            "UPDATE entries SET body = json_set(body, '$.mode', 7) WHERE kind = 'decision'",
            "not as Odio wrote",
        ),
        ("UPDATE entries SET item = 'gone' WHERE kind = 'decision'", "lost its tweet"),
    ],
)
def test_check_names_the_damage_and_the_newest_backup(small, capsys, harm, said):
    small.decide("a", {"hate": "1"}, by="A")
    small.close()
    backup = all_backups()[0].path
    if isinstance(harm, str):
        with closing(sqlite3.connect(small.path)) as raw:
            raw.executescript(f"DROP TRIGGER entries_no_update; DROP TRIGGER entries_no_delete; {harm}")
    else:
        harm(small.path)
    before = small.path.read_bytes()
    assert main(["check", str(small.path), "--json"]) == 2
    out, err = capsys.readouterr()
    assert json.loads(out)["ok"] is False and said in err and str(backup) in err
    assert small.path.read_bytes() == before


def test_a_command_that_writes_takes_a_backup_and_one_that_reads_does_not(tmp_path):
    path = str(tmp_path / "new.odio")
    assert main(["import", path, str(write_votes(tmp_path / "votes.csv"))]) == 0
    assert main(["decide", path, "a", "hate=1", "--by", "A"]) == 0
    assert main(["status", path]) == 0
    assert [(backup.occasion, backup.decisions) for backup in all_backups()] == [
        (AUTOMATIC, 1),
        (AUTOMATIC, 0),
    ]
    assert {file.suffix for file in all_backups()[0].path.parent.iterdir()} == {".odio", ".json"}


def test_a_command_says_that_its_backup_failed_and_still_saves(small, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("ODIO_HOME", str(write_votes(tmp_path / "a file.csv")))
    assert main(["decide", str(small.path), "a", "hate=1", "--by", "A"]) == 0
    assert "warning: The backup failed." in capsys.readouterr().err
    assert check_project(small.path).decisions == 1


def test_nothing_is_decided_on_a_state_that_memory_ran_out_for(small, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(Corpus, "_apply_gold_rule", exhausted)
        small.decide("a", {"hate": "1"}, by="A")
    with pytest.raises(OdioError, match="Open the project again"):
        small.decide("d", {"hate": "1"}, by="A")
    assert check_project(small.path).decisions == 1
