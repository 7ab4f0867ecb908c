"""Files that are easy to take for something else, or to count twice."""

import pytest

from odio_desktop import ImportOptions, OdioError
from odio_desktop.cli import main
from odio_desktop.importing import ColumnRole, Kind, ValueMap
from tests.support import contents, import_text

ANA, LUIS = "id,text,hate\n1,a,1\n2,b,0\n", "id,text,hate\n1,a,0\n2,b,0\n"
CORRECTED = "id,text,hate\n1,a,1\n2,b,1\n"
COUNTS = "id,text,hate,not hate\n101,a,2,1\n102,b,0,3\n"
NEWER = COUNTS.replace("a,2", "a,3")


def counts(project):
    return project.corpus.answers_to().counts.tolist()


def together(project, ana=ANA, **options):
    paths = [project.path.with_name(name) for name in ("ana.csv", "luis.csv")]
    for path, content in zip(paths, (ana, LUIS), strict=True):
        path.write_text(content)
    return project.import_files(paths, ImportOptions(**options))


@pytest.fixture
def counted(empty):
    import_text(empty, COUNTS, "counts.csv")
    return empty


@pytest.mark.parametrize(
    ("name", "options"), [("ana.csv", {}), ("Ana.txt", {}), ("ana (1).csv", {"replaces": "ana.csv"})]
)
def test_a_voters_file_alone_replaces_their_votes(empty, name, options):
    together(empty)
    assert not import_text(empty, ANA, name).changed
    assert import_text(empty, CORRECTED, name, **options).votes_replaced == 2
    assert (counts(empty), empty.corpus.answers["hate"].votes.voters) == ([[1, 1], [1, 1]], ["ana", "luis"])


def test_a_voters_file_under_another_name_is_pointed_out(empty):
    together(empty)
    assert '--replaces "ana.csv"' in import_text(empty, CORRECTED, "ana (1).csv").warnings[0]


@pytest.mark.parametrize("per_file", [None, True])
def test_files_one_by_one_and_then_together_count_once(empty, per_file):
    import_text(empty, ANA, "ana.csv")
    import_text(empty, LUIS, "luis.csv")
    assert not together(empty, voter_per_file=per_file).changed
    summary = together(empty, CORRECTED, voter_per_file=per_file)
    assert counts(empty) == [[1, 1], [1, 1]]
    assert "stay anonymous" in summary.warnings[0]


def test_counts_replace_those_of_the_file_named_in_its_round(counted):
    import_text(counted, "id,voter,hate\n102,p,1\n", round="2")
    summary = import_text(counted, NEWER, "counts (1).csv", replaces="old/counts.csv")
    assert (counts(counted), summary.votes_replaced, summary.round) == ([[3, 1], [1, 3]], 6, "1")


def test_counts_under_a_new_name_add_up_and_say_how_to_replace(counted):
    assert '--replaces "counts.csv"' in import_text(counted, NEWER, "counts (1).csv").warnings[0]
    assert counts(counted) == [[5, 2], [0, 6]]
    with pytest.raises(OdioError, match="odio undo"):
        import_text(counted, NEWER, "counts (1).csv", replaces="counts.csv")


def test_only_a_known_file_can_be_replaced(counted):
    with pytest.raises(OdioError, match=r"It has those of “counts\.csv”"):
        import_text(counted, NEWER, replaces="cuonts.csv")
    with pytest.raises(OdioError, match="name no voters"):
        import_text(counted, "id,voter,hate\n101,p,1\n", replaces="counts.csv")


def test_the_same_votes_for_another_round_say_to_undo(counted):
    summary = import_text(counted, COUNTS, "counts.csv", round="2")
    assert not summary.changed
    assert "already in round 1" in summary.warnings[0]
    assert not import_text(counted, COUNTS, "counts.csv", round="1").warnings


@pytest.mark.parametrize(
    "content",
    [
        "id,prediction,confidence\n101,0,0.9\n",
        "id,p_0,p_1\n101,0.8,0.2\n",
        "id,prob_hate\n101,0.2\n",
        "id,text,y_pred\n101,a,0\n",
    ],
)
def test_a_models_headers_select_predictions(counted, content):
    before = contents(counted)
    assert (import_text(counted, content).predictions, contents(counted)) == (1, before)


@pytest.mark.parametrize(
    "content", ["id,label,score\n101,1,0.9\n", "id,hate,prediction\n101,1,0\n", "id,hate\n101,0.25\n"]
)
def test_what_may_be_predictions_is_asked_about(counted, content):
    with pytest.raises(OdioError, match="--as predictions"):
        import_text(counted, content)


def test_a_voters_confidence_leaves_votes_as_votes(counted):
    assert import_text(counted, "id,voter,hate,confidence,prediction\n101,p,1,0.9,0\n").votes == 1


@pytest.mark.parametrize(
    ("users", "options", "credited"),
    [
        ("11", {}, ["Ana"]),
        ("12", {}, ["1", "2"]),
        ("pp", {}, ["p"]),
        ("11", {"annotator": "annotator"}, ["1"]),
    ],
)
def test_a_name_wins_over_a_tools_only_user_number(counted, users, options, credited):
    content = f"annotation_approver,id,label,text,user\n,1,5,a,{users[0]}\n,2,5,b,{users[1]}\n"
    maps = [ValueMap("5", "1", "hate")]
    summary = import_text(counted, content, role="decisions", by="Ana", match="text", maps=maps, **options)
    decisions = counted.corpus.answers["hate"].decisions.values()
    assert sorted({entry.author for standing in decisions for entry in standing}) == credited
    assert f"credited to “{credited[0]}”" in summary.to_text()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,text,voter,hate\n101.0,a,z,0\n", "added a decimal.*--match text"),
        ("id,prediction\n101.0,0\n", "added a decimal"),
        ("id,text,voter,hate\n0101,a,z,0\n", "leading zeros"),
    ],
)
def test_a_known_id_spelt_another_way_is_refused(counted, content, cause):
    with pytest.raises(OdioError, match=cause):
        import_text(counted, content)


def test_a_like_id_with_its_own_text_is_another_item(counted):
    summary = import_text(counted, "id,text\n0101,c\n")
    assert (summary.items_added, "different items" in summary.warnings[0]) == (1, True)


@pytest.mark.parametrize("last", [",Total,2,4", "TOTAL:,,2,4", "103,Suma,2,4", ",,2,4"])
def test_a_row_of_totals_is_left_out(empty, last):
    summary = import_text(empty, f"{COUNTS}{last}\n")
    assert (counts(empty), summary.rows_read, summary.left_out) == ([[2, 1], [0, 3]], 3, {"row of totals": 1})
    assert "line 4 holds the sums" in summary.warnings[0]


@pytest.mark.parametrize("last", ["103,Total,1,2", "103,c,2,4"])
def test_a_row_that_only_resembles_totals_is_an_item(empty, last):
    assert import_text(empty, f"{COUNTS}{last}\n").items_added == 3


def test_questions_that_add_up_may_be_counts(empty):
    content = "id,text,likes,hate,offensive,neither\n1,a,7,1,1,1\n2,b,0,0,1,2\n3,c,2,0,0,3\n"
    with pytest.raises(OdioError, match=r"(?s)add up to 3.*--counts"):
        import_text(empty, content)
    role = ColumnRole(Kind.LABEL_COUNTS, "kind")
    import_text(empty, content, columns=dict.fromkeys(["hate", "offensive", "neither"], role))
    assert counts(empty) == [[1, 1, 1], [0, 2, 1], [0, 3, 0]]


@pytest.mark.parametrize("header", ["hate,not hate", "votes_good,votes_bad"])
def test_a_stray_cell_among_counts_is_named(empty, header):
    with pytest.raises(OdioError, match=r"line 3: the count “n/a”.*empty it"):
        import_text(empty, f"id,text,{header}\n1,a,2,1\n2,b,n/a,3\n3,c,0,4\n")


@pytest.mark.parametrize("content", ["labels\n1,a,yes;no;yes\n2,b,no", 'hate\n1,a,"1,0,1"\n2,b,0'])
def test_votes_joined_in_a_cell(empty, content):
    import_text(empty, f"id,text,{content}\n")
    assert counts(empty) == [[2, 1], [0, 1]]


@pytest.mark.parametrize(
    ("content", "flag"),
    [("labels\n1,a,x;y", "labels=choices"), ("hate\n1,a,1;0", "hate=nested"), ("labels\n1,a,x", "--label")],
)
def test_unclear_labels_name_the_flag_that_reads_them(empty, content, flag):
    with pytest.raises(OdioError, match=flag):
        import_text(empty, f"id,text,{content}\n")


@pytest.mark.parametrize("role", ["decisions", "votes", "predictions"])
def test_a_row_with_another_items_text_is_left_out(counted, role):
    content = "id,text,hate\n101,b,1\n102,b,0\n"
    summary = import_text(counted, content, role=role, by="A")
    assert [(row.place, row.reason) for row in summary.listed] == [("line 2", "has the text of another item")]
    assert (summary.rows_taken, "--match text" in summary.warnings[0]) == (1, True)


def test_votes_and_decisions_are_summed_up_apart(empty, tmp_path):
    (tmp_path / "v.csv").write_text("id,text,voter,hate,offensive\n1,a,p,1,0\n")
    (tmp_path / "d.csv").write_text("id,adjudicator,hate\n1,A,0\n")
    details = empty.import_files([tmp_path / "v.csv", tmp_path / "d.csv"]).details()
    assert details[:2] == ["Votes by question: hate 1, offensive 1.", "Decisions by question: hate 1."]


def test_a_long_list_says_where_the_rest_is(counted):
    content = "id,prediction\n" + "".join(f"x{number},1\n" for number in range(52))
    assert "2 more. The same command with --json" in import_text(counted, content).to_text()


def test_infinity_is_a_value_and_nan_a_gap(empty):
    with pytest.raises(OdioError, match="“Infinity”"):
        import_text(empty, '[{"id": 1, "text": "a", "hate": Infinity}]')
    assert import_text(empty, '[{"id": 1, "hate": NaN}, {"id": 2, "hate": 1}]').votes == 1


@pytest.mark.parametrize("name", ["g.json", "g.ods", "g.XLS"])
def test_an_export_is_not_passed_off_as_another_format(counted, tmp_path, name):
    command = ["export", str(counted.path), str(tmp_path / name)]
    assert (main(command), (tmp_path / name).exists()) == (2, False)
    assert main([*command, "--format", "jsonl"]) == 0
