"""The exports are model-made, in Label Studio's shapes, from the tasks and configuration that Odio wrote."""

import json
from xml.etree import ElementTree

import pytest

from odio_desktop import ImportOptions
from odio_desktop.cli import main
from odio_desktop.corpus.entries import VoteBatch
from tests.kinds import STRENGTH, TONE, WORDS, study
from tests.support import gold, import_text, write_table


def send_out(project, *flags):
    path = project.path.with_name("tasks.json")
    assert main(["tasks", str(project.path), str(path), *flags]) == 0
    return [task["data"] for task in json.loads(path.read_bytes())], ElementTree.parse(
        path.with_suffix(".xml")
    )


def choices(view):
    """By tag, what Label Studio stores for each caption."""
    return {tag.get("name"): {c.get("value"): c.get("alias") for c in tag} for tag in view.iter("Choices")}


def as_json(path, tasks, answers):
    def results(answer):
        return [
            {"from_name": name, "to_name": "text", "type": "textarea", "value": {"text": [value]}}
            if name.endswith("_detail")
            else {"from_name": name, "to_name": "text", "type": "choices", "value": {"choices": [value]}}
            for name, value in answer.items()
        ]

    done = [{"completed_by": user, "result": results(answer)} for user, answer in enumerate(answers, 1)]
    path = path.with_suffix(".json")
    path.write_text(
        json.dumps([{"id": n, "data": data, "annotations": done} for n, data in enumerate(tasks, 1)])
    )
    return path


def as_csv(path, tasks, answers):
    rows = [
        {"id": n, "annotator": user, "annotation_id": 10 * n + user, "lead_time": 2.5, **data, **answer}
        for n, data in enumerate(tasks, 1)
        for user, answer in enumerate(answers, 1)
    ]
    header = sorted(set().union(*rows))
    return write_table(
        path.with_suffix(".csv"), header, [[row.get(key, "") for key in header] for row in rows]
    )


@pytest.mark.parametrize("export", [as_json, as_csv])
def test_the_votes_come_back_onto_the_same_items_as_a_new_round(small, tmp_path, export):
    ids, texts, rounds = (
        list(each) for each in (small.corpus.items.ids, small.corpus.items.texts, small.corpus.rounds)
    )
    tasks, view = send_out(small)
    assert [task["odio_id"] for task in tasks] == ["a", "d", "e", "f"]
    assert set(tasks[0]) == {"odio_id", "text", "odio_round", "odio_questions"}
    back = export(tmp_path / "export", tasks, [{"hate": choices(view)["hate"]["Hate"]}] * 2)
    for _ in range(2):
        small.import_files([back])
        corpus = small.corpus
        assert (list(corpus.items.ids), list(corpus.items.texts)) == (ids, texts)
        assert list(corpus.rounds) == [*rounds, tasks[0]["odio_round"]]
        assert corpus.answers["hate"].counts.tolist() == [[4, 1], [0, 3], [3, 0], [3, 1], [3, 2], [3, 0]]
    assert gold(small, "d") == ("1", "crowd")


@pytest.mark.parametrize("export", [as_json, as_csv])
def test_conditions_free_text_and_exact_ids_survive(empty, tmp_path, export):
    items = [("007", " <b>$text</b>\n😡"), ("1234567890123456789", '["a"]')]
    empty.import_files([write_table(tmp_path / "texts.csv", ("id", "text"), items)])
    tasks, view = send_out(empty, "--round", "Pilot")
    kinds = view.find(".//Choices[@name='hate_type']")
    assert (kinds.get("whenTagName"), kinds.get("whenChoiceValue")) == ("hate", "1")
    box = view.find(".//TextArea").get("name")
    answers = [
        {"hate": "1", "offensive": "1", "hate_type": "other", box: "age"},
        {"hate": "0", "offensive": "1"},
    ]
    empty.import_files([export(tmp_path / "export", tasks, answers)])
    corpus = empty.corpus
    assert [*zip(corpus.items.ids, corpus.items.texts, strict=True)] == items and list(corpus.rounds) == [
        "Pilot"
    ]
    counts = {key: each.counts[0].tolist() for key, each in corpus.answers.items()}
    assert counts == {"hate": [1, 1], "offensive": [2, 0], "hate_type": [0, 0, 0, 0, 1]}
    assert [text for entry in corpus.log.live(VoteBatch) for text in entry.body.details.values()] == [
        "age"
    ] * 2


@pytest.mark.parametrize("export", [as_json, as_csv])
def test_keys_that_mean_something_to_label_studio_survive(empty, tmp_path, export):
    import_text(empty, 'id,text,voter,x\na,Hola,v,"a, b"\na,Hola,w,$5\n', labels=[("agreement", "x")])
    before = empty.corpus.scheme
    tasks, view = send_out(empty)
    [(name, aliases)] = choices(view).items()
    empty.import_files([export(tmp_path / "export", tasks, [{name: alias} for alias in aliases.values()])])
    assert empty.corpus.scheme == before and empty.corpus.answers["agreement"].counts.tolist() == [[2, 2]]


def test_a_round_named_on_import_wins(small, tmp_path):
    tasks, _ = send_out(small, "--filter", "ties")
    small.import_files([as_json(tmp_path / "export", tasks, [{"hate": "0"}])], ImportOptions(round="Mine"))
    assert [task["odio_id"] for task in tasks] == ["d"] and list(small.corpus.rounds)[1:] == ["Mine"]


@pytest.mark.parametrize(
    ("name", "flags", "fault"),
    [("t.csv", [], ".json"), ("t.json", ["--filter", "conflicts"], "nothing to send")],
)
def test_a_refusal_writes_nothing(small, tmp_path, capsys, name, flags, fault):
    assert main(["tasks", str(small.path), str(tmp_path / name), *flags]) == 2
    assert fault in capsys.readouterr().err and not [*tmp_path.glob("t.*")]


def test_sets_scales_spans_and_turns_go_out_and_come_back(tmp_path):
    tone = TONE | {"labels": ["irony, dry", "anger"]}
    words = WORDS | {"labels": [], "when": {"question": "tone", "label": "anger"}}
    with study(tmp_path / "p.odio", [tone, STRENGTH, words], votes={}, posts={"a": "antes"}) as project:
        for _ in range(2):  # it knows its own configuration, and writes over it
            tasks, view = send_out(project, "--question", "tone")
        assert [task["odio_context"] for task in tasks] == [[{"author": "post", "text": "antes"}], [], []]
        assert view.find("Paragraphs").get("value") == "$odio_context"
        ticks, scale = view.iter("Choices")
        assert (ticks.get("choice"), ticks.get("required"), scale.get("required")) == (
            "multiple",
            None,
            "true",
        )
        assert view.find(".//View[@whenChoiceValue='anger']/Labels").get("name") == "words"
        span = {"start": 11, "end": 15, "text": "rata", "labels": [view.find(".//Label").get("alias")]}
        answers = [
            {"tone": {"choices": [*choices(view)["tone"].values()]}, "words": span},
            {"tone": {"choices": ["anger"]}, "strength": {"choices": ["4"]}},
            {"strength": {"choices": ["5"]}},
        ]
        done = [
            {"completed_by": user, "result": [{"from_name": name, "value": own[name]} for name in own]}
            for user, own in enumerate(answers, 1)
        ]
        (back := tmp_path / "back.json").write_text(json.dumps([{"data": tasks[0], "annotations": done}]))
        before = project.corpus.scheme
        project.import_files([back])
        corpus = project.corpus
        assert (corpus.scheme, corpus.items.context(0)) == (before, {"post": "antes"})
        assert [each.counts[0].tolist() for each in corpus.answers.values()] == [
            *([1, 2], [2, 1], [0, 0, 0, 1, 1], [1, 1])
        ]
        assert [each.spans for each in corpus.answers["words"].spans[0].markings] == [[(11, 15, "")], []]
