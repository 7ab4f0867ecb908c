import pytest

from odio_desktop import ExportOptions, OdioError, Project
from odio_desktop.agreement.releases import unfinished
from odio_desktop.corpus.scheme import Label, Question, Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.exporting import export, summarise_export
from odio_desktop.formats.writers import delimited
from odio_desktop.scheme.editing import plan_scheme
from tests.support import import_text, read_table, small_project

AWKWARD = ['a, "b"\r\nc\td\re\n 😀 <b>', "=1+1", "@usuario hola", "NA", " padded "]


def test_columns_and_privacy(small, tmp_path):
    small.decide("a", {"hate": "0"}, by="Secret Name", note="secret note")
    summary = small.export(tmp_path / "gold.csv")
    assert read_table(tmp_path / "gold.csv")[0] == {
        "id": "a",
        "text": "Qué pesado este árbitro",
        "hate": "0",
        "hate_source": "expert",
        "hate_mode": "assisted",
        "hate_votes": '{"1": 2, "0": 1}',
    }
    assert (summary.rows, summary.left_out) == (3, {"ambiguous": 3})
    small.export(tmp_path / "gold.csv", ExportOptions(private=True))
    assert read_table(tmp_path / "gold.csv")[0]["hate_note"] == "secret note"


def test_texts_are_exact_in_the_plain_csv_and_guarded_for_excel(tmp_path):
    items = [(f"129403047242783539{number}", text, 2, 0) for number, text in enumerate(AWKWARD)]
    with small_project(tmp_path, items) as project:
        plain = project.export(tmp_path / "plain.csv")
        project.export(tmp_path / "excel.csv", ExportOptions(for_excel=True))
    assert [row["text"] for row in read_table(tmp_path / "plain.csv")] == AWKWARD
    assert "2 texts for a formula" in plain.warnings[0]
    guarded = read_table(tmp_path / "excel.csv", "utf-8-sig")
    assert [row["text"] for row in guarded[1:3]] == ["'=1+1", "'@usuario hola"]
    assert guarded[0]["id"] == "'1294030472427835390"


def test_a_failed_export_leaves_the_old_file(small, tmp_path, monkeypatch):
    folder = tmp_path / "out"
    folder.mkdir()
    (folder / "gold.csv").write_text("old")

    def full_disk(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(delimited.csv, "writer", full_disk)
    with pytest.raises(OdioError, match="no space left"):
        small.export(folder / "gold.csv")
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


def test_an_export_never_replaces_a_project(small):
    with pytest.raises(OdioError, match="names a project file"):
        small.export(small.path)


def test_only_undecided_untied_items_are_filled(layered, exported):
    rows = exported(layered, fill_weak=True)
    names = ("hate", "hate_source", "hate_type", "hate_type_source")
    assert {row["id"]: [row[name] for name in names] for row in rows} == {
        "clear": ["1", "crowd", "misogyny", "crowd"],
        "clear-tied": ["1", "crowd", "", ""],
        "narrow": ["1", "crowd_weak", "racism", "crowd_weak"],
        "narrow-no": ["0", "crowd_weak", "", ""],
        "narrow-tied": ["1", "crowd_weak", "", ""],
        "narrow-dormant": ["1", "crowd_weak", "", ""],
    }
    summary = summarise_export(layered.corpus, ExportOptions(fill_weak=True))
    assert summary.questions["hate"] == {
        "expert": 0,
        "crowd": 2,
        "crowd_weak": 4,
        "open": 2,
        "undecidable": 1,
    }
    assert summary.left_out == dict.fromkeys(
        ["excluded", "in_conflict", "ambiguous", "undecidable", "unvoted"], 1
    )
    assert [row["id"] for row in exported(layered)] == ["clear", "clear-tied"]


def test_one_question_without_texts(layered, exported):
    (row,) = exported(layered, question="hate_type", no_text=True)
    assert list(row) == ["id", "hate_type", "hate_type_source", "hate_type_mode", "hate_type_votes"]
    summary = summarise_export(layered.corpus, ExportOptions(question="hate_type"))
    assert summary.left_out == {"excluded": 1, "ambiguous": 1, "not_asked": 8}


def test_soft_labels_are_vote_shares_that_no_decision_moves(layered, exported):
    layered.decide("narrow", {"hate": "0"}, by="Expert A")
    rows = {row["id"]: row for row in exported(layered, what="soft")}
    assert (float(rows["narrow"]["hate:1"]), float(rows["narrow"]["hate:0"])) == (2 / 3, 1 / 3)
    assert (rows["clear-tied"]["hate_type:other"], rows["conflict"]["hate_type:other"]) == ("0.5", "")
    every = {row["id"]: row for row in exported(layered, what="soft", all_items=True)}
    assert {item: every[item]["hate:1"] for item in every.keys() - rows} == {"excluded": "", "unvoted": ""}


@pytest.mark.parametrize("what", ["gold", "votes", "soft", "log"])
def test_the_same_state_gives_the_same_bytes(layered, tmp_path, what):
    options = ExportOptions(what=what, anonymise=True, splits=(50, 50) if what in ("gold", "soft") else ())
    layered.export(tmp_path / "first.csv", options)
    export(Corpus(reversed(list(layered.corpus.log))), tmp_path / "second.csv", options)
    assert (tmp_path / "first.csv").read_bytes() == (tmp_path / "second.csv").read_bytes()


@pytest.mark.parametrize("what", ["gold", "votes", "soft", "log"])
@pytest.mark.parametrize("ending", ["csv", "xlsx", "jsonl"])
def test_an_empty_project_exports_no_rows(empty, tmp_path, what, ending):
    assert empty.export(tmp_path / f"out.{ending}", ExportOptions(what=what, anonymise=True)).rows == 0


@pytest.mark.parametrize("mode", ["blind", "assisted", "bulk"])
@pytest.mark.parametrize("imported_first", [False, True])
def test_an_agreeing_import_does_not_change_a_decisions_mode(small, exported, tmp_path, mode, imported_first):
    small.save_copy(tmp_path / "copy.odio")
    small.decide("a", {"hate": "1"}, by="Expert A", mode=mode)
    with Project.open(tmp_path / "copy.odio") as copy:
        if not imported_first:
            copy.merge([small.path])
        import_text(copy, "id,hate\na,1\nd,0\n", role="decisions", by="Expert B")
        copy.merge([small.path])
        small.merge([copy.path])
        rows = exported(small, private=True)
        assert rows == exported(copy, private=True)
    assert [row["hate_mode"] for row in rows] == [mode, "", "", "imported"]
    assert sorted(rows[0]["hate_by"].split("; ")) == ["Expert A", "Expert B"]


def test_a_question_added_later_is_said_to_be_pending(small, tmp_path):
    added = Question("irony", (Label("yes"), Label("no")))
    small.commit(plan_scheme(small.corpus, Scheme((*small.corpus.scheme.questions, added)), "Expert A"))
    small.decide("a", {"irony": "no"}, by="Expert A")
    summary = small.export(tmp_path / "gold.csv")
    assert "0 open, 0 undecidable; 5 pending, with no votes or decisions." in summary.to_text()
    assert summary.to_json()["pending"] == {"irony": 5}
    warning = "“irony” has no votes, and is still pending for 5 tweets."
    assert summary.warnings == unfinished(small.corpus) == [warning]
    for item in "bcdef":
        small.decide(item, {"irony": "no"}, by="Expert A")
    summary = small.export(tmp_path / "gold.csv")
    assert (summary.pending, summary.warnings, unfinished(small.corpus)) == ({}, [], [])
