import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from odio_desktop import OdioError, Project, StorageError
from odio_desktop.corpus.entries import Removal, Rename, VoterBatch
from odio_desktop.corpus.spans import Span
from odio_desktop.corpus.voter_attributes import voter_attributes
from odio_desktop.learning.evaluation.runs import kept_runs
from odio_desktop.softening.lexicon.pairs import training_pairs
from odio_desktop.store import connection, tables
from odio_desktop.store.bodies import kind_name
from odio_desktop.store.checking import check_project
from odio_desktop.store.migrate import alembic_config
from odio_desktop.store.validation import is_sound
from tests.compatibility.earlier import unpack_format_2
from tests.support import gold, read_table


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as raw, raw:
        return raw.execute(statement).fetchall()


def test_the_migrations_make_the_tables_that_the_code_uses(small):
    assert ScriptDirectory.from_config(alembic_config()).get_current_head() == tables.FORMAT_VERSION
    with connection.connect(small.path) as opened:
        assert compare_metadata(MigrationContext.configure(opened), tables.metadata) == []


def test_a_file_of_format_1_opens_whole(tmp_path):
    copy = shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-1.odio", tmp_path)
    with Project.open(copy) as project:
        assert [gold(project, item) for item in "abcdef"] == [
            ("0", "expert"),
            ("0", "crowd"),
            ("1", "crowd"),
            (None, "undecidable"),
            (None, "ambiguous"),
            (None, "excluded"),
        ]
        decision = project.corpus.answers["hate"].decisions[0][0].body
        assert (decision.note, decision.tags, project.guide) == ("One person", ("irony",), "# Our guide")
        project.redo(by="Adjudicator 1")
        assert gold(project, "e") == ("1", "expert")


def test_a_file_of_format_2_opens_whole(tmp_path):
    copy = shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-2.odio", tmp_path)
    with Project.open(copy) as project:
        corpus, hate = project.corpus, project.corpus.answers["hate"]
        assert len({kind_name(entry.body) for entry in corpus.log}) == 22
        assert [gold(project, item) for item in "abf"] == [
            ("0", "expert"),
            ("0", "crowd"),
            (None, "excluded"),
        ]
        assert (hate.svm.cost, list(hate.opinions), project.guide) == (0.5, ["other"], "# Our guide")
        assert [run.facts["accuracy"] > 0 for run in kept_runs(corpus, "hate")] == [True]
        assert corpus.packet.assignment.owner == "Adjudicator 2"
        assert hate.awaiting_audit.sum() == 2
        assert training_pairs(corpus) == [("Qué mierda de día", "Qué asco de día")]


def test_an_upgraded_file_has_the_gold_that_format_2_exported(tmp_path):
    folder = unpack_format_2(tmp_path)
    exported = read_table(folder / "gold.csv", "utf-8-sig")
    with Project.open(folder / "p.odio") as project:
        assert [row["id"] for row in exported] == project.corpus.items.ids
        for key in project.corpus.scheme.keys:
            assert [gold(project, row["id"], key)[0] or "" for row in exported] == [
                row[key] for row in exported
            ]
    assert run_sql(folder / "p.odio", "SELECT * FROM alembic_version") == [(tables.FORMAT_VERSION,)]


def test_a_file_of_format_3_with_every_kind_opens_whole(tmp_path):
    copy = Path(shutil.copy(Path(__file__).parents[1] / "fixtures" / "format-3-kinds.odio", tmp_path))
    assert check_project(copy).problems == []
    with Project.open(copy) as project:
        corpus, words = project.corpus, project.corpus.answers["words"]
        assert corpus.scheme.declared.keys == ("tone", "strength", "words", "manner")
        assert {key: [gold(project, item, key)[0] for item in "abc"] for key in corpus.scheme.keys} == {
            "tone.irony": [None, "0", "0"],
            "tone.rage": ["1", "0", "1"],
            "tone.fear": ["0", "0", "1"],
            "strength": [None, "1", "4"],
            "words": [None, "unmarked", "marked"],
            "manner": [None, "kind", "rude"],
        }
        assert words.spans[0].majority == [Span(11, 23, "slur")]
        assert words.gold_spans(2) == [Span(0, 18, "threat"), Span(21, 27, "slur")]
        assert corpus.items.turns(0, corpus.scheme.context) == [
            ("post", "¿quién ha dejado la puerta abierta?")
        ]
        assert voter_attributes(corpus.log) == {"region": {"v1": "north", "v2": "south", "v3": "north"}}
        project.save_copy(tmp_path / "again.odio")
    rows = "SELECT id, kind, item, question, body FROM entries ORDER BY rank"
    assert run_sql(tmp_path / "again.odio", rows) == run_sql(copy, rows)


@pytest.mark.parametrize(
    "body",
    [
        Rename("a", " "),
        Rename("", "b", merges=True),
        Rename("a", 1),
        Removal([]),
        Removal(["a"], {"b": "c"}),
        VoterBatch(["v1"], {"age": ["20", "30"]}),
    ],
)
def test_a_malformed_renaming_removal_or_list_of_voters_is_not_sound(small, body):
    assert not is_sound(small.corpus.begin("A").add(body, question="hate"))


def test_a_plain_copy_of_an_open_file_has_every_decision(small, tmp_path):
    small.decide("a", {"hate": "0"}, by="A")
    with Project.open(shutil.copy(small.path, tmp_path / "copy.odio")) as copy:
        assert gold(copy, "a") == ("0", "expert")


def test_the_log_cannot_be_rewritten(small):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        run_sql(small.path, "DELETE FROM entries")


@pytest.mark.parametrize("content", [b"", b"id,text\n1,hola\n" * 100])
def test_a_file_that_is_no_project_is_refused_untouched(tmp_path, content):
    path = tmp_path / "votes.odio"
    path.write_bytes(content)
    with pytest.raises(OdioError, match="is not an Odio project"):
        Project.open(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (content, [path])


def test_a_truncated_file_is_called_damaged(small, tmp_path):
    path = tmp_path / "cut.odio"
    path.write_bytes(small.path.read_bytes()[:9000])
    with pytest.raises(StorageError, match="damaged"):
        Project.open(path)


def test_a_newer_format_is_refused_untouched(small):
    run_sql(small.path, "UPDATE alembic_version SET version_num = '999'")
    before = small.path.read_bytes()
    with pytest.raises(OdioError, match="newer version"):
        Project.open(small.path)
    assert small.path.read_bytes() == before


def test_creating_never_overwrites(small):
    with pytest.raises(OdioError, match="already exists"):
        Project.create(small.path)


def test_odd_characters_in_the_path(tmp_path):
    folder = tmp_path / "año 50% #1"
    folder.mkdir()
    Project.create(folder / "żółć & más.odio").close()
    assert [path.name for path in folder.iterdir()] == ["żółć & más.odio"]


def test_a_commit_blocked_by_a_reader_changes_nothing_and_can_be_tried_again(small, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_WAIT_SECONDS", 0.05)
    with Project.open(small.path) as project, closing(sqlite3.connect(small.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM entries").fetchone()
        with pytest.raises(StorageError, match="in use by another program"):
            project.decide("a", {"hate": "0"}, by="A")
        assert gold(project, "a") == (None, "ambiguous")
        reader.rollback()
        project.decide("a", {"hate": "1"}, by="A")
    assert len(run_sql(small.path, "SELECT * FROM entries WHERE kind = 'decision'")) == 1


def test_a_full_disk_is_named_and_the_decision_does_not_show(small):
    small._saved_log.file._connection.exec_driver_sql("PRAGMA max_page_count=1")
    with pytest.raises(StorageError, match="disk is full"):
        small.decide("a", {"hate": "0"}, by="A", note="x" * 100_000)
    assert gold(small, "a") == (None, "ambiguous")


def test_two_programs_on_one_file_lose_nothing_and_overrule_nothing_unseen(small):
    with Project.open(small.path) as other:
        other.decide("a", {"hate": "1"}, by="B")
        other.decide("d", {"hate": "1"}, by="B")
        small.decide("a", {"hate": "0"}, by="A")
        other.refresh()
        for project in (small, other):
            assert (gold(project, "a"), gold(project, "d")) == ((None, "conflict"), ("1", "expert"))
