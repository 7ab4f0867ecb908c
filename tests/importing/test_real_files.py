"""Every real file that holds votes or labels, against the figures that come with it."""

import json
import shlex

import pytest

from odio_desktop import ExportOptions, Project
from odio_desktop.cli import main
from odio_desktop.corpus.span_votes import word_counts
from odio_desktop.corpus.voter_attributes import voter_attributes
from tests.support import import_text, read_table

DOCCANO = "--as decisions --by A --match text " + " ".join(
    f"--map {number}={label}"
    for number, label in enumerate(
        [
            *("hate:1", "hate:0", "offensive:1", "offensive:0"),
            *(f"hate_type:{kind}" for kind in ("racism", "misogyny", "political", "homophobia")),
            *("", ""),
        ],
        1,
    )
)


@pytest.fixture
def run(real_data, tmp_path, capsys):
    def import_file(name, flags=""):
        path = tmp_path / "real.odio"
        status = main(["import", str(path), str(real_data / name), "--json", *shlex.split(flags)])
        output = capsys.readouterr()
        assert status == 0, output.err
        summary = json.loads(output.out)
        assert summary["rows_read"] == summary["rows_taken"] + sum(summary["left_out"].values())
        with Project.open(path) as project:
            return summary, project.status()

    return import_file


@pytest.mark.parametrize(
    ("name", "flags", "items", "votes", "voters", "alpha"),
    [
        ("rte/votes.csv", "", 800, 8000, 164, 0.24148),
        ("multipico/MP_es_dev_test.json", "--question irony", 1709, 8786, 122, 0.24826),
        ("exports/prodigy_choice.jsonl", "", 593, 1776, 3, 0.68256),
        ("hatecheck/hatecheck_cases_final_spanish.csv", "", 3745, 11235, 0, None),
        ("hatecheck/hatecheck_annotations_spanish.csv", "", 3745, 11235, 0, None),
        ("agreement/kripp2011_4x12.csv", "", 12, 41, 4, 0.74342),
    ],
)
def test_votes(run, name, flags, items, votes, voters, alpha):
    _, status = run(name, flags)
    question = next(iter(status["questions"].values()))
    assert (status["items"], question["votes"], question["voters"]) == (items, votes, voters)
    assert alpha is None or question["alpha"]["crowd"] == pytest.approx(alpha, abs=5e-6)


def test_the_thesis_adjudications_join_by_text(run):
    run("idors/countedVotes.tsv")
    summary, status = run("idors/desambiguados.csv", DOCCANO)
    assert (list(status["questions"]), status["items"]) == (["hate", "offensive", "hate_type"], 4529)
    assert status["questions"]["hate"]["decided"] == 1118
    for reason, texts in (("matches no item", 15), ("matches several items", 3)):
        assert len({row["item"].strip() for row in summary["listed"] if row["reason"] == reason}) == texts


@pytest.mark.parametrize(
    ("name", "flags", "decided"),
    [
        ("idors/idors.tsv", "--map A= --map N/A=", 3999),
        ("haternet/haternet.tsv", "", 6000),
        ("hatecheck/hatecheck_cases_final_spanish.csv", "--label hate=label_gold", 3745),
    ],
)
def test_labels_only(run, name, flags, decided):
    assert run(name, f"--as decisions --by A {flags}")[1]["questions"]["hate"]["gold"] == decided


def test_experts_on_the_crowds_items(run):
    run("rte/votes.csv")
    assert run("rte/expert.csv", "--as decisions --by A")[1]["questions"]["entailment"]["decided"] == 800


def test_texts_only(run):
    summary, status = run("idors/ambiguous.json")
    assert (status["items"], len(status["questions"])) == (summary["rows_taken"], 3)


def test_a_binary_prodigy_export(run):
    summary, _ = run("exports/prodigy_binary.jsonl")
    assert (summary["rows_read"], summary["votes"] + summary["votes_repeated"]) == (500, 90 + 352)


@pytest.mark.parametrize("name", ["appen_binary.csv", "appen_multichoice.csv", "labelstudio_taxonomy.json"])
def test_other_tools(run, tmp_path, name):
    summary, status = run(f"exports/{name}")
    assert summary["votes"] == sum(status["questions"][key]["votes"] for key in summary["new_questions"]) > 0
    assert all(question["voters"] > 1 for question in status["questions"].values())
    assert b"_city" not in (tmp_path / "real.odio").read_bytes()


def test_a_conversation_with_a_scale_and_ticks(run, real_data, tmp_path):
    turns, file = ("prev_agent", "prev_user", "agent"), "convabuse/ConvAbuseEMNLPfull.csv"
    rows = read_table(real_data / file)
    summary, status = run(file, "--level ordinal")
    assert (status["items"], summary["votes_by_question"]["is_abuse"]) == (4185, 12411)
    alphas = [
        status["questions"][key]["alpha"]["crowd"] for key in ("is_abuse", "type.sexist", "type.racist")
    ]
    assert alphas == pytest.approx([0.65916, 0.65133, 0.7402], abs=5e-6)
    with Project.open(tmp_path / "real.odio") as project:
        corpus = project.corpus
        assert corpus.items.turns(0, corpus.scheme.context) == [(key, rows[0][key]) for key in turns]


def test_toxic_spans_go_out_and_come_back(run, tmp_path):
    summary, status = run("toxic_spans/spans.csv")
    assert (summary["spans"], summary["spans_clipped"]) == (5602, 6)
    assert status["questions"]["spans"]["alpha"]["crowd"] == pytest.approx(0.40312, abs=5e-6)

    def gold(project):
        answers, rows = project.corpus.answers["spans"], project.corpus.items.rows
        return {item: answers.gold_spans(row) for item, row in rows.items() if answers.gold[row] >= 0}

    with Project.open(tmp_path / "real.odio") as project:
        answers = project.corpus.answers["spans"]
        assert len(word_counts(answers.spans.voted.values())) == 52820
        # Few are settled, so the first voter's spans stand in for decisions, overlaps and all.
        for row, item in enumerate(project.corpus.items.ids[:100]):
            project.decide(item, {"spans": answers.spans[row].markings[0].spans}, by="A")
        for form in ("csv", "jsonl", "spans"):
            project.export(
                out := tmp_path / f"{form}.{form.replace('spans', 'csv')}", ExportOptions(format=form)
            )
            with Project.create(tmp_path / f"{form}.odio") as again:
                assert import_text(again, out.read_bytes(), f"in-{out.name}", by="A").warnings == []
                assert gold(again) == gold(project)


def test_marked_words_and_who_marked_them(run, tmp_path):
    run("babe/items.csv")
    summary, status = run("babe/crowd.csv", "--column words=spans")
    assert (summary["votes_by_question"], summary["words_not_found"]) == ({"bias": 17775, "words": 17775}, 4)
    assert status["questions"]["bias"]["alpha"]["crowd"] == pytest.approx(0.20587, abs=5e-6)
    summary, _ = run("babe/voters.csv", "--as voters")
    assert (summary["voters_matched"], summary["voters_unmatched"]) == (888, [])
    with Project.open(tmp_path / "real.odio") as project:
        assert [*voter_attributes(project.corpus.log)] == ["gender", "politics"]


def test_the_post_that_a_reply_answers(run):
    file = "multipico/MP_es_dev_test.json"
    assert '--context "text.post"' in " ".join(run(file, "--question irony")[0]["warnings"])
    assert run(file, "--question irony --context post")[0]["context"] == ["text.post"]
