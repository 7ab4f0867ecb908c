"""Span questions, from tables and from tools. Texts are invented and model-labelled."""

import json

import pytest

from odio_desktop import ExportOptions, OdioError
from odio_desktop.importing import ColumnRole, Kind, ValueMap
from tests.formats.files import json_lines, zipped
from tests.kinds import study
from tests.support import import_text

TEXT = "😡😡 vete ya, rata inmunda"
RAT = (12, 16, "insult")  # 14 to 18 in UTF-16
HEAD = "id,text,voter,start,end,type\n"


def marked(project, key=None, row=0):
    answers = project.corpus.answers_to(key)
    return {answers.votes.voters[each.voter]: each.spans for each in answers.spans[row].markings}


def test_a_row_per_span(empty):
    rows = ["p,12,16,insult", "q,,,", "p,1,5.0,", "r,17,99,insult", "s,50,60,insult"]
    summary = import_text(empty, HEAD + "".join(f'1,"{TEXT}",{row}\n' for row in rows))
    assert marked(empty, "spans") == {"p": [(1, 5, ""), RAT], "q": [], "r": [(17, 24, "insult")], "s": []}
    assert (summary.rows_taken, summary.votes, summary.spans, summary.spans_clipped) == (5, 4, 4, 2)
    assert "line 5, line 6: 2 spans run past the end" in summary.warnings[0]
    assert import_text(empty, "id,voter,start,end\n1,p,3,7\n", "new.csv").votes_replaced == 1
    assert marked(empty)["p"] == [(3, 7, "")]


@pytest.mark.parametrize("offsets", ["4,", "5,2", "3,3", "-1,4", "x,4"])
def test_what_is_no_span_names_its_line(empty, offsets):
    with pytest.raises(OdioError, match=r"line 3.*is not a span"):
        import_text(empty, f"{HEAD}1,abcdefg,p,0,2,\n1,abcdefg,q,{offsets},\n")


def test_offsets_that_r_left_empty(empty):
    import_text(empty, HEAD + "1,abc,p,0,2,x\n1,abc,q,NA,NA,NA\n1,abc,r,NA,NA,NA\n")
    assert marked(empty) == {"p": [(0, 2, "x")], "q": [], "r": []}


def test_years_are_no_spans(empty):
    import_text(empty, "id,text,start,end\n1,a reign,1516,1556\n")
    assert empty.corpus.items.context(0) == {"start": "1516", "end": "1556"}


def test_offsets_follow_the_stored_copy_of_the_text(empty):
    import_text(empty, "id,text\n1,ya ya rata\n")
    import_text(empty, HEAD + '1,"  ya  ya rata",p,9,13,\n')
    assert marked(empty, "spans") == {"p": [(6, 10, "")]}


def test_marked_words(empty):
    words = {"columns": {"words": ColumnRole(Kind.SPANS)}}
    content = 'id,voter,bias,words\n1,p,yes,"rata, Vete  ya,perro"\n1,q,no,\n1,r,yes,rata;rata\n'
    with pytest.raises(OdioError, match="Import the texts first"):
        import_text(empty, content, **words)
    import_text(empty, 'id,text\n1,"😡 pirata, vete ya, rata rata"\n')
    summary = import_text(empty, content, **words)
    first, second = (19, 23, ""), (24, 28, "")
    assert marked(empty, "words") == {"p": [(10, 17, ""), first], "q": [], "r": [first, second]}
    assert (summary.words_not_found, summary.votes_by_question) == (1, {"bias": 3, "words": 3})


def test_decisions_replace_their_adjudicators_spans_whole(tmp_path):
    with study(tmp_path / "s.odio") as project:
        for content, by in (("a,2,6,threat\na,11,15,\n", "A"), ("a,11,15,\nb,,,\n", "A")):
            import_text(project, "id,start,end,label\n" + content, role="decisions", by=by)
        words = project.corpus.answers["words"]
        assert [words.gold_spans(row) for row in (0, 1)] == [[(11, 15, "")], []]
        summary = import_text(project, "id,start,end\na,2,6\n", role="decisions", by="B")
        assert "adjudicators disagree on words for 1 item" in summary.warnings[0]
        with pytest.raises(OdioError, match="line 2: “slur”"):
            import_text(project, "id,start,end,label\na,2,6,slur\n", role="decisions", by="B")


def label_studio(start, end, text="rata"):
    value = {"start": start, "end": end, "text": text, "labels": ["insult"]}
    done = [{"completed_by": "p", "result": [{"from_name": "words", "type": "labels", "value": value}]}]
    return json.dumps([{"data": {"text": TEXT}, "annotations": [*done, {"completed_by": "q", "result": []}]}])


PRODIGY = {"text": TEXT, "_input_hash": 1, "_view_id": "spans_manual", "answer": "accept", "tokens": []}
FLAT = {"id": 1, "text": TEXT, "annotation_id": 1, "lead_time": 2}
SPAN = {"start": 12, "end": 16, "label": "insult"}
DOCCANO = {"id": 1, "text": TEXT}
OTHER = {"id": 2, "text": "otro", "entities": [], "relations": []}
ENTITY = {"id": 7, "start_offset": 14, "end_offset": 18, "label": "insult"}
TOOLS = {
    "Label Studio": ("t.json", label_studio(12, 16)),
    "Label Studio, in UTF-16": ("t.json", label_studio(14, 18)),
    "Label Studio, shifted": ("t.json", label_studio(11, 15)),
    "Label Studio, flat": (
        "t.json",
        json.dumps(
            [
                FLAT | {"annotator": "p", "words": [{"start": 12, "end": 16, "labels": ["insult"]}]},
                FLAT | {"annotator": "q"},
            ]
        ),
    ),
    "Prodigy": (
        "t.jsonl",
        json_lines(
            PRODIGY | {"_annotator_id": "p", "spans": [SPAN]},
            PRODIGY | {"_annotator_id": "q"},
            PRODIGY | {"_annotator_id": "r", "spans": [SPAN], "answer": "reject"},
        ),
    ),
    "doccano": (
        "t.zip",
        zipped(
            {
                "p.jsonl": json_lines(DOCCANO | {"label": [[14, 18, "insult"]]}),
                "q.jsonl": json_lines(DOCCANO | {"label": []}),
            }
        ),
    ),
    "doccano, with relations": (
        "t.zip",
        zipped(
            {
                "p.jsonl": json_lines(DOCCANO | {"entities": [ENTITY], "relations": []}, OTHER),
                "q.jsonl": json_lines(DOCCANO | {"entities": [], "relations": []}, OTHER),
            }
        ),
    ),
    "Argilla": (
        "t.json",
        json_lines(
            {
                "id": "1",
                "fields": {"text": TEXT},
                "responses": {"words": [{"value": [SPAN], "user_id": "p"}, {"value": [], "user_id": "q"}]},
            }
        ),
    ),
}


@pytest.mark.parametrize("tool", TOOLS)
def test_a_tools_spans_count_code_points(empty, tool):
    name, content = TOOLS[tool]
    assert import_text(empty, content, name).warnings == []
    assert marked(empty) == {"p": [RAT], "q": []}


def test_old_doccanos_spans(empty):
    given = [ENTITY | {"label": 3, "user": 1}, {"start_offset": 0, "end_offset": 3, "label": 3, "user": 1}]
    content = json_lines(DOCCANO | {"annotations": given, "annotation_approver": None})
    import_text(empty, content, "t.jsonl", role="votes", maps=[ValueMap("3", "insult")])
    assert marked(empty) == {"1": [(0, 2, "insult"), RAT]}


def test_spans_that_prodigy_only_showed_are_no_votes(empty):
    task = PRODIGY | {"_view_id": "classification", "label": "rude", "spans": [SPAN]}
    import_text(empty, json_lines(task), "t.jsonl")
    assert empty.corpus.scheme.keys == ("rude",)


def test_a_round_in_label_studio_comes_back(tmp_path):
    data = {"odio_id": "a", "text": "😡 vete ya, rata inmunda", "odio_round": "2", "odio_context": []}
    data |= {"odio_questions": "tone words", "odio_lists": "tone=multiple,words=spans=tone=anger"}
    span = {"start": 11, "end": 15, "text": "rata", "labels": ["%"]}
    anger = {"from_name": "tone", "value": {"choices": ["anger"]}}
    results = {"p": [anger, {"from_name": "words", "value": span}], "q": [anger], "r": []}
    done = [{"completed_by": voter, "result": result} for voter, result in results.items()]
    with study(tmp_path / "s.odio", votes={}) as project:
        import_text(project, json.dumps([{"id": 1, "data": data, "annotations": done}]), "t.json")
        assert marked(project, "words") == {"p": [(11, 15, "")], "q": []}
        assert project.corpus.answers["tone.anger"].counts[0].tolist() == [2, 1]
        assert project.corpus.items.context(0) == {}


def test_a_row_for_each_gold_span_comes_back(empty, tmp_path):
    with study(tmp_path / "s.odio") as project:
        project.decide("a", {"words": [(0, 1), (11, 15, "insult")]}, by="A")
        project.export(tmp_path / "out.csv", ExportOptions(format="spans"))
    import_text(empty, (tmp_path / "out.csv").read_bytes(), by="A")
    words = empty.corpus.answers["words"]
    assert [words.gold_spans(row) for row in (0, 1)] == [[(0, 1, ""), (11, 15, "insult")], []]
