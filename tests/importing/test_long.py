"""The long layouts, and the rows of "a file as users save it". Texts are invented and model-labelled."""

import json

import pytest

from odio_desktop import ImportOptions, OdioError, Project
from odio_desktop.cli import main
from odio_desktop.importing import ValueMap
from tests.support import SMALL, contents, gold, import_text, read_table, write_table, write_votes

CLEAN = "id,text,voter,hate\n" + "".join(
    f"{item},{text},v{voter},{int(voter < yes)}\n"
    for item, text, yes, no in SMALL
    for voter in range(yes + no)
)


def test_long_ids_and_leading_zeros_stay_exact(empty):
    import_text(empty, "id,text\n1294030472427835393,a\n1294030472427835394,b\n007,c\n7,d\n")
    assert empty.corpus.items.ids == ["1294030472427835393", "1294030472427835394", "007", "7"]


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("id,text\n5,a\n1.29403E+18,b\n", ["line 3", "spreadsheet probably rounded"]),
        ("id,text\n5,a\n6,b\n5,c\n", ["line 2 and line 4", "spreadsheet probably rounded"]),
        ("id,text,hate\n5,a,1\n6,b,maybe\n", ["line 3", "“maybe”", "1 (Hate), 0 (Not hate)", "--map"]),
        ("id,text,hate\n" + "1,a,1\n" * 4998 + "2,b,c,1\n" + "3,d,0\n", ["line 5000", "4 cells"]),
        ('id,text\n1,"open\n2,b\n', ["line 2", "quotation mark"]),
        ("id,text,hate,count\n1,a,1,many\n", ["line 2", "“many”"]),
        ("", ["is empty"]),
        ("id,text\n", ["no rows"]),
        ("id,text,voter,label,created_at\n", ["no rows"]),
    ],
    ids=range(9),
)
def test_bad_input_names_its_cause_and_changes_nothing(empty, content, named):
    with pytest.raises(OdioError) as refusal:
        import_text(empty, content)
    assert [part for part in named if part not in str(refusal.value)] == []
    assert len(empty.corpus.log) == 0


def test_a_decision_on_an_unknown_id_is_refused(small):
    with pytest.raises(OdioError, match=r"line 3.*“zz”"):
        import_text(small, "id,hate\na,1\nzz,0\n", role="decisions", by="A")
    assert gold(small, "a") == (None, "ambiguous")


def test_a_known_id_keeps_its_text(small):
    summary = import_text(small, "id,text,voter,hate\na,Otro texto,z,1\n")
    assert small.corpus.items.texts[0] == SMALL[0][1]
    assert "The stored text stays" in summary.warnings[0]


def test_an_unquoted_tsv_keeps_every_row_and_quote(empty):
    import_text(empty, 'id\ttext\n1\t"Hola, dijo\n2\tadiós" y se fue\n3\t"todo"\n', "t.tsv")
    assert empty.corpus.items.texts == ['"Hola, dijo', 'adiós" y se fue', '"todo"']


@pytest.mark.parametrize(("switch", "text"), [(None, "a\nb"), (False, "a\\nb")])
def test_a_spelt_line_break(empty, switch, text):
    import_text(empty, "id,text\n1,a\\nb\n", line_breaks=switch)
    assert empty.corpus.items.texts == [text]


def test_words_for_nothing_are_kept_as_typed(empty):
    import_text(empty, "id,text,voter,label\n1,NA,p,None\n2,None,p,null\n3,null,p,NA\n")
    assert empty.corpus.items.texts == ["NA", "None", "null"]
    assert set(empty.corpus.scheme.require().label_keys) == {"NA", "None", "null"}


def test_aliases(empty):
    rows = "".join(
        f"1,a,v{n},{yes},misoginy\n" for n, yes in enumerate(["Sí", "si", "TRUE", "yes", "1", "1.0"])
    )
    import_text(empty, "id,text,voter,hate,hate_type\n" + rows)
    assert empty.corpus.answers["hate"].counts.tolist() == [[6, 0]]
    assert gold(empty, "1", "hate_type") == ("misogyny", "crowd")


def test_maps_and_empty_labels(empty):
    maps = [ValueMap("A"), ValueMap("claro", "1")]
    summary = import_text(empty, "id,text,hate\n1,a,A\n2,b,\n3,c,claro\n", maps=maps)
    assert empty.corpus.answers["hate"].counts.tolist() == [[0, 0], [0, 0], [1, 0]]
    assert (summary.rows_read, summary.rows_taken, summary.left_out) == (3, 1, {"no label": 2})


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").encode(),
        CLEAN.replace(",", "\t").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        ("Votos de marzo\n\n" + CLEAN).encode(),
        ("Votos de marzo,,,\n" + CLEAN).encode(),
        CLEAN.replace("\n", "\n,,,\n\n").encode(),
        CLEAN.replace("id,text,voter,hate", "ID,Text,VOTER,Hate").encode(),
    ],
    ids=range(10),
)
def test_a_file_saved_another_way_gives_the_same_project(empty, tmp_path, saved):
    import_text(empty, saved)
    with Project.create(tmp_path / "clean.odio") as clean:
        import_text(clean, CLEAN)
        assert contents(empty) == contents(clean)


def test_a_guessed_code_page_is_named_and_can_be_overruled(empty):
    tiny = "id,text\n1,¿Mañana?\n".encode("cp1252")
    assert "Check the accents" in import_text(empty, tiny).warnings[0]
    empty.undo(by="Import")
    assert import_text(empty, tiny, encoding="cp1252").warnings == []
    assert empty.corpus.items.texts == ["¿Mañana?"]


def test_the_same_file_twice_adds_nothing(empty):
    counts = "id,text,hate,count\n1,a,1,2\n1,a,0,1\n"
    import_text(empty, counts)
    entries = len(empty.corpus.log)
    assert not import_text(empty, counts, "copy.csv").changed
    assert len(empty.corpus.log) == entries


@pytest.mark.parametrize("column", ["voter", "count"])
def test_a_newer_export_replaces_votes_and_keeps_decisions(empty, column):
    import_text(empty, f"id,text,hate,{column}\n1,a,1,1\n1,a,0,2\n")
    empty.decide("1", {"hate": "1"}, by="A")
    summary = import_text(empty, f"id,text,hate,{column}\n1,a,0,1\n1,a,0,2\n")
    assert summary.votes_replaced == summary.votes == empty.corpus.answers["hate"].counts[0, 1]
    assert (empty.corpus.answers["hate"].counts[0, 0], gold(empty, "1")) == (0, ("1", "expert"))


def test_a_second_round_has_its_own_alpha(small):
    first = small.status()["questions"]["hate"]["alpha"]["crowd"]
    import_text(small, "id,voter,hate\na,x,1\na,y,1\nd,x,0\nd,y,0\n", round="2")
    status = small.status()["questions"]["hate"]
    assert (status["votes"], status["alpha_by_round"]) == (19, {"1": first, "2": 1.0})
    assert "pools several rounds" in status["warnings"][0]


def test_a_voters_last_vote_counts(empty):
    summary = import_text(empty, "id,text,voter,hate\n1,a,p,1\n1,a,P ,0\n")
    assert (empty.corpus.answers["hate"].counts.tolist(), summary.votes_repeated) == ([[0, 1]], 1)


def test_two_spellings_of_an_adjudicator_are_one_person(small):
    import_text(small, "id,hate\na,1\n", role="decisions", by="Ana")
    import_text(small, "id,hate\na,0\n", role="decisions", by="ana ")
    assert gold(small, "a") == ("0", "expert")


def test_voters_with_no_item_in_common_have_no_alpha(empty):
    import_text(empty, "id,text,voter,hate\n1,a,p,1\n2,b,q,0\n")
    assert empty.status()["questions"]["hate"]["alpha"]["crowd"] is None


def test_awkward_texts_survive_export_and_import(empty, tmp_path):
    texts = ['a, "b"', "c\rd", "e\nf", "g\r\nh", "i\tj", "😀 <b>k</b>", " l\\nm "]
    empty.import_files([write_votes(tmp_path / "in.csv", [(n, t, 2, 0) for n, t in enumerate(texts)])])
    empty.export(tmp_path / "out.csv")
    with Project.create(tmp_path / "again.odio") as again:
        again.import_files([tmp_path / "out.csv"], ImportOptions(role="decisions", by="A"))
        assert again.corpus.items.texts == texts


def test_one_question_decided_and_another_settled_are_both_exported(empty, tmp_path):
    import_text(empty, "id,text,voter,hate,offensive\n1,a,p,1,1\n1,a,q,0,1\n")
    empty.decide("1", {"hate": "0"}, by="A")
    empty.export(tmp_path / "gold.csv")
    [row] = read_table(tmp_path / "gold.csv")
    assert [row[k] for k in ("hate", "hate_source", "offensive", "offensive_source")] == [
        "0",
        "expert",
        "1",
        "crowd",
    ]


def test_a_failed_command_leaves_no_project(tmp_path, capsys):
    file = write_table(tmp_path / "v.csv", ("id", "text", "hate"), [("1", "a", "perhaps")])
    assert main(["import", str(tmp_path / "x.odio"), str(file), "--json"]) == 2
    assert (capsys.readouterr().out, (tmp_path / "x.odio").exists()) == ("", False)
    assert main(["import", str(tmp_path / "x.odio"), str(file), "--json", "--map", "perhaps=hate:0"]) == 0
    assert json.loads(capsys.readouterr().out)["votes"] == 1
