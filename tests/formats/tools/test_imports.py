"""What a tool's export becomes in a project."""

import json

import pytest

from odio_desktop import ImportOptions
from odio_desktop.common.errors import OdioError
from tests.formats.files import FIXTURES, columns, json_lines, kinds, read, read_fixture, zipped
from tests.support import import_text


def bring(project, name, **options):
    return project.import_files([FIXTURES / name], ImportOptions(**options))


def votes(project):
    return {key: int(answers.counts.sum()) for key, answers in project.corpus.answers.items()}


@pytest.mark.parametrize(
    ("name", "items", "counted", "left_out"),
    [
        ("toloka_control_tasks.tsv", 5, [15], {"control task": 3}),
        ("appen_test_questions.csv", 5, [15], {"control task": 3}),
        ("toloka_text_under_another_name.tsv", 6, [18], {}),
        ("prodigy_review.jsonl", 6, [18], {}),
        ("doccano_with_own_ids.zip", 6, [18, 18, 18], {}),
        ("label_studio_storage.zip", 6, [18], {}),
    ],
)
def test_three_voters_on_one_question(empty, name, items, counted, left_out):
    summary, corpus = bring(empty, name), empty.corpus
    assert (len(corpus.items), [*votes(empty).values()], summary.left_out) == (items, counted, left_out)
    assert all(corpus.items.texts) and len(summary.new_questions) == 1 and summary.warnings == []
    assert {len(answers.votes.voters) for answers in corpus.answers.values()} == {3}
    assert not bring(empty, name).changed


@pytest.mark.parametrize(
    "content",
    [
        "INPUT:tweet_id,INPUT:input,OUTPUT:q,GOLDEN:q,ASSIGNMENT:task_id,ASSIGNMENT:worker_id\n"
        "7,a b,1,,k1,v\n7,a b,0,,k1,w\n,c d,1,true,k2,v\n",
        "tweet_id,text,q,_golden,_unit_id,_worker_id\n7,a b,1,,1,v\n7,a b,0,,1,w\n,c d,1,true,2,v\n",
        "tweet_id,text,q,_golden,_unit_id,_id\n7,a b,1,,1,v\n7,a b,0,,1,w\n,c d,1,true,2,v\n",
    ],
    ids=["Toloka", "Appen", "Appen without workers"],
)
def test_a_file_once_imported_with_its_control_tasks_is_not_counted_twice(empty, content):
    assert import_text(empty, content.replace("true", "")).votes == 3
    assert (import_text(empty, content).votes, votes(empty), len(empty.corpus.items)) == (0, {"q": 3}, 2)


def test_texts_that_an_earlier_reading_missed_are_added_to_its_items(empty):
    bring(empty, "toloka_text_under_another_name.tsv", text="")
    summary = bring(empty, "toloka_text_under_another_name.tsv")
    assert (summary.items_added, summary.items_completed, votes(empty)) == (0, 6, {"label": 18})


def test_a_file_of_control_tasks_alone_is_refused(tmp_path):
    with pytest.raises(OdioError, match="only control tasks"):
        read(tmp_path, "exam.tsv", "INPUT:text\tOUTPUT:q\tGOLDEN:q\na\t1\t1\n")


@pytest.mark.parametrize("role", [None, "votes"])
def test_a_reviewer_decides_and_is_no_voter(empty, role):
    assert (bring(empty, "prodigy_review.jsonl", role=role).decisions, votes(empty)) == (6, {"label": 18})


def test_a_review_of_spans_that_names_no_reviewer(empty):
    task = {"text": "a rat", "_input_hash": 1, "answer": "accept", "_view_id": "ner_manual"}
    rat = {"spans": [{"start": 2, "end": 5, "label": "X"}]}
    versions = [task | rat | {"sessions": ["p", "q"]}, task | {"sessions": ["r"]}]
    seen = task | rat | {"_view_id": "review", "view_id": "ner_manual", "versions": versions}
    unseen = task | {"text": "b", "_input_hash": 2, "versions": [task | {"sessions": ["p", "q"]}]}
    with pytest.raises(OdioError, match="--by"):
        import_text(empty, json_lines(seen, unseen), "r.jsonl")
    summary = import_text(empty, json_lines(seen, unseen), "r.jsonl", by="Ana")
    assert (summary.votes, summary.decisions, summary.new_kinds) == (5, 1, {"spans": "spans"})


def test_a_review_of_yes_or_no_and_of_ticks(tmp_path):
    task = {"text": "a", "_input_hash": 1, "answer": "accept"}
    binary = task | {"label": "RUDE"}
    ticked = task | {"options": [{"id": "x"}, {"id": "y"}], "accept": ["x", "y"]}
    content = json_lines(
        binary | {"answer": "reject", "versions": [binary | {"sessions": ["p"]}]},
        ticked | {"accept": [], "versions": [ticked | {"sessions": ["p"]}]},
    )
    assert [
        (table.columns["RUDE"][0], table.columns["label"][1]) for table in read(tmp_path, "r", content)
    ] == [
        ("yes", '["x", "y"]'),
        ("no", "[]"),
    ]


def test_a_storages_files_are_read_as_one_export(tmp_path):
    def stored(number, user, *results):
        task = {"id": 1, "data": {"text": "a rat"}}
        return json.dumps({"id": number, "completed_by": {"id": user}, "task": task, "result": results})

    span = {"from_name": "words", "value": {"start": 2, "end": 5, "labels": ["X"]}}
    ranking = {"from_name": "order", "value": {"ranker": {"order": ["1", "2"]}}}
    (table,) = read(tmp_path, "s.zip", zipped({"10": stored(10, 5), "9": stored(9, 4, span, ranking)}))
    assert (table.columns["annotator"], table.columns["words"][1]) == (["4", "5"], "[]")
    assert [each.endswith("“order”.") for each in table.warnings] == [True]
    assert kinds(read(tmp_path, "9", stored(9, 4, span))[0])["words"] == "spans"


def test_doccano_keeps_the_users_ids():
    assert not any(table.foreign_ids for table in read_fixture("doccano_with_own_ids.zip"))


@pytest.mark.parametrize("name", ["argilla_kinds.json", "argilla_kinds_flat.json"])
def test_argillas_kinds(empty, name):
    summary = bring(empty, name)
    ticks = {"topics": "multiple", "single": "multiple"}
    assert summary.new_kinds == {"stars": "one", "tone": "one", "marks": "spans"} | ticks
    assert (summary.new_levels["stars"], summary.new_levels["tone"]) == ("ordinal", "nominal")
    left_out, about_the_model = summary.warnings
    assert left_out.endswith("“order”.") and "has seen its answers" in about_the_model
    assert {each.spans[0] for each in empty.corpus.answers["marks"].spans[0].markings} == {(6, 10, "X")}


def test_argillas_ratings_can_stay_unrelated_labels(empty):
    assert bring(empty, "argilla_kinds.json", levels={"stars": "nominal"}).new_levels["stars"] == "nominal"


@pytest.mark.parametrize(
    "head",
    [
        "id,annotation_id,lead_time,annotator,text,order",
        "HITId,AssignmentId,Title,WorkerId,Input.text,Answer.order",
        "ASSIGNMENT:task_id,A,B,ASSIGNMENT:worker_id,INPUT:text,OUTPUT:order",
    ],
)
def test_an_answer_that_is_an_object_is_named_and_left_out(tmp_path, head):
    rows = "".join(f'\n1,{n},9,{n},a,"[{{""rank"": {n}}}]"' for n in (1, 2))
    (table,) = read(tmp_path, "t.csv", head + rows)
    assert "order" not in table.columns and table.warnings[0].endswith("“order”.")


@pytest.mark.parametrize("start", [6, 7], ids=["by a script", "on the page"])
def test_argillas_offsets_after_an_emoji(tmp_path, start):
    given = [{"value": [{"start": start, "end": start + 4, "label": "X"}], "user_id": "p"}]
    content = json_lines({"id": "1", "fields": {"text": "😀 Qué buen día"}, "responses": {"q": given}})
    assert read(tmp_path, "a.json", content)[0].columns["q"][0].startswith('[{"start": 6, "end": 10,')


@pytest.mark.parametrize("name", ["potato_1.jsonl", "potato_1.tsv", "potato_2.jsonl", "potato_2.csv"])
def test_potato(empty, name):
    (table,) = read_fixture(name)
    assert {header: cells[1] for header, cells in columns(table).items() if header != "text"} == {
        "instance_id": "t1" if "_1" in name else "t0",
        "annotator": "north" if "_1" in name else "south",
        "tone": "rude" if "_1" in name else "kind",
        "topics": '["mood", "weather"]',
        "stars": "1" if "_1" in name else "2",
        "heat": "0" if "_1" in name else "10",
        "rate fun": "high" if "_1" in name else "low",
        "rate clear": "high",
    } | (
        {"spans": "[]"}
        if "_1" in name
        else {"marks": '[{"start": 6, "end": 10, "label": "X", "text": "buen"}]'}
    )
    assert table.left_out == ({"survey page": 3, "control task": 3} if "_1" in name else {})
    assert table.warnings[0].endswith(": “why”." if "_1" in name else ": “order”, “why”.")
    summary = bring(empty, name)
    assert ([*summary.votes_by_question.values()], summary.spans) == ([9] * 7, 2)


def test_potatos_file_for_each_user_takes_its_folders_name(empty, tmp_path):
    line = {
        "id": "1",
        "displayed_text": "a",
        "label_annotations": {"q": {"x": "true"}},
        "span_annotations": [],
    }
    members = {f"{user}/annotated_instances.jsonl": json_lines(line) for user in ("north", "south")}
    for member, content in members.items():
        (path := tmp_path / member).parent.mkdir()
        path.write_text(content)
        empty.import_files([path], ImportOptions())
    assert [*empty.corpus.answers["q"].votes.voters] == ["north", "south"]
    assert not import_text(empty, zipped(members | {"north/annotation_order.txt": "1\n2\n"}), "o.zip").changed


def test_potatos_saved_state_and_its_models(tmp_path):
    state = {
        "user_id": "north",
        "instance_id_ordering": ["1", "2"],
        "current_phase_and_page": ["annotation", None],
        "instance_id_to_label_to_value": {"1": [[{"schema": "q", "name": "Not sure."}, "Not sure."]]},
        "instance_id_to_span_to_value": {},
    }
    (table,) = read(tmp_path, "user_state.json", json.dumps(state))
    assert columns(table) == {"instance_id": ["1"], "annotator": ["north"], "q": ["Not sure."]}
    rows = "instance_id,user_id,annotator_origin,q.Not sure.\n1,north,human,Not sure.\n1,m,llm,Not sure.\n"
    (flat,) = read(tmp_path, "annotations.csv", rows)
    assert (columns(flat), flat.left_out) == (columns(table), {"by a model": 1})


def test_potatos_table_after_a_spreadsheet(tmp_path):
    (table,) = read(tmp_path, "a.csv", "INSTANCE_ID,USER_ID,Q.X,Q.Y,N.SLIDER,text\n1,p,x,,5,a\n1,q,,y.,6,a\n")
    assert [table.columns[each] for each in ("Q", "N", "text")] == [["x", "Y"], ["5", "6"], ["a", "a"]]


@pytest.mark.parametrize("rest", ["text,q\n1,a,b,c", "q.0,q.1\n1,a,0,1\n1,b,1,0"])
def test_a_table_with_potatos_ids_alone_is_not_its(tmp_path, rest):
    assert read(tmp_path, "own.csv", "instance_id,user_id," + rest)[0].roles == {}


def test_a_hit_with_several_texts(empty):
    (table,) = read_fixture("mechanical_turk_several.csv")
    assert columns(table) == {
        "id": ["a", "b", "c", "a", "b", "c", "d"],
        "line": [*["Qué buen día", "Otra vez tarde", "Hay partido"] * 2, "Cerró el café"],
        "topic": [*["barrio"] * 6, "café"],
        "annotator": ["W1"] * 3 + ["W2"] * 3 + ["W1"],
        "tone": ["kind", "rude", "kind", "kind", "kind", "rude", "rude"],
    }
    summary = bring(empty, "mechanical_turk_several.csv")
    assert (summary.votes, summary.left_out, empty.corpus.items.texts[3]) == (
        7,
        {"rejected": 3},
        "Cerró el café",
    )
    assert "read as 3 items" in summary.warnings[0] and summary.warnings[1].endswith("“age”.")


@pytest.mark.parametrize(
    ("answers", "rows"),
    [
        ("Answer.q1,Answer.q2\nH,W,a,b,x,x", 2),
        ("Answer.q1,Answer.q2\nH,W,a,b,x,5", 1),
        ("Answer.q1,Answer.q2,Answer.best\nH,W,a,b,x,x,1", 1),
        ("Answer.same\nH,W,a,b,x", 1),
    ],
)
def test_a_pair_that_is_judged_together_stays_one_item(tmp_path, answers, rows):
    assert len(read(tmp_path, "m.csv", "HITId,WorkerId,Input.s1,Input.s2," + answers)[0]) == rows
