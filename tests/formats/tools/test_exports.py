"""Each tool's export, invented from its documented shape."""

import json

import pytest

from odio_desktop.common.errors import OdioError
from tests.formats.files import FIXTURES, columns, json_lines, kinds, read, read_fixture, zipped

BOTH = '["weather", "mood"]'


def test_label_studio():
    votes, predictions = read_fixture("label_studio.json")
    assert (votes.form.startswith("Label Studio"), votes.holds, votes.foreign_ids) == (True, "votes", False)
    assert columns(votes) == {
        "odio_id": ["007", "008", "009"],
        "id": ["1", "2", "3"],
        "text": ["Qué buen día", "Otra vez tarde", "Sin votos"],
        "tone (input)": ["old guess", "", ""],
        "annotator": ["4", "", ""],
        "tone": ["kind", "", ""],
        "topics": [BOTH, "", ""],
    }
    shared = {"odio_id": "id", "text": "text", "tone (input)": "ignored", "tone": "label"}
    assert kinds(votes) == shared | {"annotator": "annotator", "topics": "choices"}
    assert votes.left_out == {"cancelled": 1, "draft": 1}
    assert kinds(predictions) == shared | {"model": "annotator", "confidence": "confidence"}
    assert predictions.holds == "predictions"
    assert [predictions.columns[each] for each in ("odio_id", "model", "tone", "confidence")] == [
        ["007", "008"],
        ["v2", "v2"],
        ["kind", "rude"],
        ["0.91", ""],
    ]


def test_label_studio_completions(tmp_path):
    result = [{"from_name": "tone", "value": {"choices": ["kind"]}}]
    task = {"id": 3, "data": {"text": "a"}, "completions": [{"result": result}]}
    (table,) = read(tmp_path, "3.json", json.dumps(task))
    assert (columns(table), table.foreign_ids) == ({"task id": ["3"], "text": ["a"], "tone": ["kind"]}, True)


@pytest.mark.parametrize("name", ["label_studio.csv", "label_studio_min.json"])
def test_label_studio_flat(name):
    (table,) = read_fixture(name)
    assert columns(table) == {
        "ID": ["a1", "a1", "a2"],
        "text": ["Qué buen día", "Qué buen día", "Sin votos"],
        "annotator": ["4", "5", ""],
        "tone": ["kind", "rude", ""],
        "topics": [BOTH, '["weather"]', ""],
    }
    assert [kinds(table)[each] for each in ("ID", "tone", "topics")] == ["id", "label", "choices"]


def test_a_misshapen_task_is_named(tmp_path):
    tasks = [{"data": {"text": "a"}, "annotations": [{"result": []}]}, {"data": {}, "annotations": [5]}]
    with pytest.raises(OdioError, match="record 2: “annotations”"):
        read(tmp_path, "t.json", json.dumps(tasks))


@pytest.mark.parametrize("name", ["argilla.json", "argilla_flat.jsonl"])
def test_argilla(name):
    votes, predictions = read_fixture(name)
    assert columns(votes) == {
        "id": ["t1", "t1", "t2"],
        "lang": ["es"] * 3,
        "text": ["Qué buen día", "Qué buen día", "Sin votos"],
        "annotator": ["voter 1", "voter 2", ""],
        "tone": ["kind", "rude", ""],
        "topics": [BOTH, "[]", ""],
    }
    assert (votes.left_out, votes.foreign_ids, kinds(votes)["id"]) == ({"draft": 1}, False, "id")
    assert [predictions.columns[each] for each in ("model", "tone", "confidence")] == [
        ["v2"],
        ["kind"],
        ["0.8"],
    ]


def test_argilla_lists_that_are_not_json_are_refused(tmp_path):
    with pytest.raises(OdioError, match=r"line 2: “q\.responses”"):
        read(tmp_path, "a.csv", "id,text,q.responses,q.responses.users\n1,a,['x' 'y'],['u' 'v']\n")


def test_mechanical_turk():
    (table,) = read_fixture("mechanical_turk.csv")
    assert columns(table) == {
        "tweet_id": ["1294030472427835393", "1294030472427835393", "1294030472427835394"],
        "text": ["Qué buen día", "Qué buen día", "Otra vez tarde"],
        "annotator": ["W1", "W2", ""],
        "topics": ['["mood", "weather"]', "[]", ""],
        "tone": ["kind", "rude", ""],
        "style": ['["short", "plain"]', '["short"]', ""],
        "comments": ["thanks", "", ""],
    }
    assert (table.left_out, table.options) == ({"rejected": 1}, {"topics": ["mood", "weather"]})
    assert (kinds(table)["tweet_id"], kinds(table)["comments"]) == ("id", "ignored")


def test_mechanical_turk_answers_in_one_cell(tmp_path):
    form = '"[{""tone"": {""kind"": true, ""rude"": false}}]"'
    (table,) = read(tmp_path, "m.csv", f"HITId,WorkerId,Input.text,Answer.taskAnswers\nH,W,a,{form}\n")
    assert (table.columns["tone"], kinds(table)["tone"], table.foreign_ids) == (["kind"], "label", True)


def test_toloka():
    (table,) = read_fixture("toloka.tsv")
    assert columns(table) == {
        "task id": ["t1", "t1"],
        "text": ["Qué buen día", "Qué buen día"],
        "annotator": ["w1", "w2"],
        "tone": ["kind", "kind"],
    }
    assert table.left_out == {"control task": 2, "expired": 1, "skipped": 1}
    assert table.place(1) == "line 5"


@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_appen(tmp_path, case):
    header, rows = (FIXTURES / "appen.csv").read_text("utf-8").split("\n", 1)
    (table,) = read(tmp_path, "a.csv", f"{case(header)}\n{rows}")
    assert [each.lower() for each in table.columns] == [
        "_unit_id",
        "author_id",
        "text",
        "annotator",
        "tone",
        "why",
    ]
    assert kinds(table) == {
        "_unit_id": "id",
        "annotator": "annotator",
        case("tone"): "label",
        case("why"): "ignored",
    }
    assert (len(table), table.left_out, table.foreign_ids) == (3, {"tainted": 1}, True)


def test_prodigy_multiple_choice(tmp_path):
    options = [{"id": 1, "text": "weather"}, {"id": "mood", "text": "Mood"}, {"id": "food"}]
    task = {"text": "a", "_input_hash": 5, "options": options, "config": {"choice_style": "multiple"}}
    content = json_lines(
        task | {"id": "x", "_annotator_id": "v1", "accept": [1, "mood"], "answer": "accept"},
        task | {"id": "y", "_annotator_id": "v2", "accept": [], "answer": "accept"},
        task | {"id": "x", "_annotator_id": "v3", "accept": [1], "answer": "ignore"},
    )
    (table,) = read(tmp_path, "p.jsonl", content)
    assert (table.columns["label"], table.left_out) == ([BOTH, "[]"], {"skipped": 1})
    assert (table.options, kinds(table)["_input_hash"]) == ({"label": ["weather", "mood", "food"]}, "id")


def test_doccano_archive(tmp_path):
    members = {
        "all.csv": "id,text,label\n1,a,mood\n2,b,\n",
        "voter 1.csv": "id,text,label\n1,a,weather#mood\n2,b,\n",
        "voter 2.jsonl": json_lines(
            {"id": 1, "data": "a", "label": ["mood"]}, {"id": 2, "data": "b", "label": []}
        ),
    }
    tables = read(tmp_path, "d.zip", zipped(members))
    assert [(table.person, table.columns["label"]) for table in tables] == [
        ("", ['["mood"]', ""]),
        ("voter 1", [BOTH, ""]),
        ("voter 2", ['["mood"]', ""]),
    ]
    assert all(table.form.startswith("doccano") and table.foreign_ids for table in tables)


def test_doccano_single_file(tmp_path):
    content = json_lines({"id": 1, "text": "a", "label": ["kind"], "Comments": []})
    (table,) = read(tmp_path, "voter 1.jsonl", content)
    assert (table.person, columns(table)) == ("voter 1", {"id": ["1"], "text": ["a"], "label": ["kind"]})


def test_old_doccano_json(tmp_path):
    given = [{"label": 3, "user": 1}, {"label": 4, "user": 2}]
    content = json_lines(
        {"id": 1, "text": "a", "annotations": given, "annotation_approver": None},
        {"id": 2, "text": "b", "annotations": [], "annotation_approver": None},
    )
    (table,) = read(tmp_path, "d.json", content)
    assert (table.columns["annotator"], table.columns["label"]) == (["1", "2", ""], ["3", "4", ""])


@pytest.mark.parametrize(
    "content",
    [
        "id,text,label\n1,a,x#y\n",
        "id,text,label,Comments\n1294030472427835393,a,x,\n",
        json_lines({"data": {"text": "a"}, "annotations": [{"voter": "v", "label": "x"}]}),
    ],
    ids=range(3),
)
def test_a_users_own_table_is_no_tools(tmp_path, content):
    (table,) = read(tmp_path, "own.dat", content)
    assert (table.roles, table.foreign_ids, table.person) == ({}, False, "")
