import zipfile

from odio_desktop import ExportOptions
from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.cli import main
from odio_desktop.exporting import write_rows
from tests.kinds import study
from tests.support import import_text, read_table, read_workbook, small_project

ITEMS = [("0012", "=1+1 @alguien", 2, 1), ("b", "Hoy llueve", 0, 3)]


def test_the_command_writes_every_tweet_with_captions_filters_and_no_formula(tmp_path):
    with small_project(tmp_path, ITEMS) as made:
        import_text(made, "id,text,Source\nb,Hoy llueve,its own\n")
        made.decide("b", {"hate": "1"}, by="Secretina", note="secret")
    out = tmp_path / "all.xlsx"
    assert main(["export", str(made.path), str(out), "--what", "readable"]) == 0
    gold = f"{made.corpus.scheme.questions[0].title} – Gold"
    assert read_workbook(out) == [
        ["Id", "Text", gold, "Source", "Votes for Hate", "Votes for Not hate", "Source (2)"],
        ["0012", "=1+1 @alguien", "", "Open", 2, 1, ""],
        ["b", "Hoy llueve", "Hate", "Expert", 0, 3, "its own"],
    ]
    with zipfile.ZipFile(out) as book:
        sheet = book.read("xl/worksheets/sheet1.xml").decode()
    assert '<autoFilter ref="A1:G3"/>' in sheet and 'state="frozen"' in sheet and "<f>" not in sheet


def test_names_and_notes_come_on_request_and_can_be_anonymised(tmp_path):
    with small_project(tmp_path, ITEMS) as made:
        made.decide("0012", {"hate": "1"}, by="Secretina", note="see @alguien", tags=["irony"])
        made.export(out := tmp_path / "all.csv", ExportOptions(what="readable", private=True, anonymise=True))
    row = read_table(out)[0]
    assert [row[name] for name in ("Text", "Decided by", "Tags", "Note")] == [
        "=1+1 @user1",
        "adjudicator 2",
        "irony",
        "see @user1",
    ]


def test_given_rows_keep_their_order_and_an_audit_stays_blind(tmp_path):
    with small_project(tmp_path, ITEMS) as made:
        made.commit(plan_audit(made.corpus, "hate", 2, "Eva", hold_out=True, seed=0))
        summary = write_rows(made.corpus, out := tmp_path / "some.xlsx", [1, 0])
        assert write_rows(made.corpus, tmp_path / "none.xlsx", []).rows == 0
    assert [[row[0], *row[2:]] for row in read_workbook(out)[1:]] == [
        [item, "Hidden", "Hidden", "", ""] for item in ("b", "0012")
    ]
    assert "2 tweets are to be decided blind" in summary.warnings[0]


def test_each_kind_of_question_with_the_turns_beside_the_text(tmp_path):
    with study(tmp_path / "kinds.odio", posts={"c": "Hola"}) as made:
        made.decide("c", {"tone": ["fear", "anger"], "words": [(21, 27, "insult")]}, by="Ana")
        write_rows(made.corpus, out := tmp_path / "c.csv", [2])
    (row,) = read_table(out)
    assert [*row][:4] == ["Id", "Text", "post", "Tone – Gold"]
    expected = {
        "Tone – Gold": "anger, fear",
        "Tone – Voters": "2",
        "Tone – Votes for fear": "1",
        "strength – Votes for 5": "1",
        "Which words? – Gold": "“idiota” (insult)",
        "Which words? – Votes for insult": "2",
        "Which words? – Votes for threat": "1",
    }
    assert {name: row[name] for name in expected} == expected
