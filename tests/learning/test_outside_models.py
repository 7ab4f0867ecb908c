"""Outside models as evidence, and when a percentage is shown. All labels here are invented."""

import json
from dataclasses import replace

import numpy as np
import pytest

from odio_desktop import Project
from odio_desktop.adjudication.question_view import model_reasons, question_view, why_line
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import View
from odio_desktop.cli import main
from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.entries import BLIND, PredictionBatch
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.learning.evaluation.against_experts import plan_switching, score_blocks, scores
from odio_desktop.learning.learner import Learner
from odio_desktop.pages.blocks import Lines
from tests.kinds import study
from tests.learning.corpora import invented


def hard(labels=2):
    """Texts that say nothing of the answers, and a model that knows nine in ten."""
    corpus, random = invented(600, labels), np.random.default_rng(1)
    said = np.where(random.random(600) < 0.8, corpus.answers, random.integers(0, labels, 600))
    chances = np.eye(labels)[said] * 0.7 + 0.3 / labels
    return replace(corpus, texts=[*map(str, random.permutation(corpus.texts))]), chances


@pytest.mark.parametrize(("labels", "tolerance"), [(2, None), (3, None), (3, 0)])
@pytest.mark.parametrize("bare", [False, True])
def test_a_good_model_earns_a_weight_and_a_useless_one_none(labels, tolerance, bare):
    corpus, chances = hard(labels)
    given = {"good": chances, "noise": chances[::-1], "contrary": 1 - chances, "constant": chances[[0] * 600]}
    opinions = {name: Opinion(p.argmax(axis=1), p * (np.nan if bare else 1)) for name, p in given.items()}
    learner, start = Learner(corpus.texts), replace(corpus.snapshot(np.arange(150)), tolerance=tolerance)
    alone, helped = learner.train(start), learner.train(replace(start, opinions=opinions))
    assert {name for name, weight in helped.model_weights.items() if weight} == {"good"}
    right = [np.mean(each.suggestion.argmax(axis=1) == corpus.answers) for each in (alone, helped)]
    assert right[1] > right[0] + 0.03
    del opinions["good"]
    assert np.allclose(learner.train(replace(start, opinions=opinions)).suggestion, alone.suggestion)


def test_votes_alone_earn_a_weight_which_also_serves_unvoted_items():
    corpus, chances = hard()
    corpus.votes[:200] = 0
    result = Learner(corpus.texts).train(corpus.with_model(chances).snapshot())
    assert np.mean(result.suggestion[:200].argmax(axis=1) == corpus.answers[:200]) > 0.8
    assert not result.calibrated.any()


def test_with_a_model_no_suggestion_sees_its_own_decision():
    corpus, chances = hard()
    learner, snapshot = Learner(corpus.texts), corpus.with_model(chances).snapshot(np.arange(150))
    before = learner.train(snapshot).suggestion
    snapshot.gold[7] = 1 - snapshot.gold[7]
    after = learner.train(snapshot).suggestion
    assert np.array_equal(before[7], after[7])
    assert not np.array_equal(before, after)


def test_a_percentage_needs_decisions_on_items_like_it():
    corpus = invented()
    learner, close, wide = Learner(corpus.texts), corpus.candidates, np.flatnonzero(corpus.lead > 1)

    def calibrated(*rows):
        flags = learner.train(corpus.snapshot(np.concatenate(rows))).calibrated
        return flags[close].all(), flags[wide].all()

    assert calibrated(close[:49]) == (False, False)
    assert calibrated(close[:50]) == (True, False)
    assert calibrated(close[:50], wide[:10]) == (True, True)
    assert calibrated(close[corpus.answers[close] == 0]) == (False, False)  # as with a rare option


@pytest.fixture
def project(tmp_path):
    corpus, chances = hard()
    ids, labels = [f"t{row}" for row in range(600)], ["a", "b"]
    votes = {
        item: {f"v{n}": {"q": "ab"[label]} for n, label in enumerate(np.repeat([0, 1], counts))}
        for item, counts in zip(ids, corpus.votes, strict=True)
    }
    texts = dict(zip(ids, corpus.texts, strict=True))
    with study(tmp_path / "p.odio", [{"key": "q", "labels": labels}], texts, votes) as project:
        action, said = project.corpus.begin("setup"), chances.argmax(axis=1).tolist()
        action.add(PredictionBatch("m", ids, labels, said, chances.tolist(), ["<b>why"] * 600), question="q")
        project.commit(action.entries)
        project.truth = dict(zip(ids, ("ab"[each] for each in corpus.answers), strict=True))
        yield project


def test_the_screen_and_the_scores_follow_the_decisions(project):
    def on_screen():
        project.train()
        state = AdjudicationState(project, "A", View(filter="open"))
        badges = (badge for each in question_view(state, state.row, "q").labels for badge in each.badges)
        return " ".join([why_line(state, state.row)[1], *badges])

    assert "Suggested" in (text := on_screen())
    assert "%" not in text
    line = project.queue(limit=1)[0]
    assert (type(line["confidence"]), line["calibrated"]) == (float, False)
    for number in range(80):
        item = f"t{number}"
        project.decide(item, {"q": project.truth[item]}, by="A", **({"mode": BLIND} if number < 30 else {}))
    assert "% sure" in on_screen()
    found = scores(project.corpus, project.corpus.answers["q"], project.predictions.get("q"))
    said = project.corpus.answers["q"].opinions["m"].label[:30]
    right = sum("ab"[label] == project.truth[f"t{row}"] for row, label in enumerate(said))
    assert found["models"]["m"]["modes"]["blind"] == {"right": right, "total": 30}
    assert found["crowd"]["assisted"]["total"] == found["suggestion"]["assisted"]["total"] == 50
    assert isinstance(score_blocks(found)[-1], Lines)
    with Project.open(project.path) as again:
        assert again.queue(limit=1)[0]["calibrated"]


def test_a_reason_shows_unless_blind(project):
    assert "<b>why" in model_reasons(AdjudicationState(project, "A"), 0)
    assert not model_reasons(AdjudicationState(project, "A", View(blind=True)), 0)


def test_switching_a_model_off_is_saved_and_can_be_undone(project, capsys):
    gold = project.corpus.answers["q"].gold.copy()
    assert project.train()[0].model_weights["m"] > 0
    project.commit(plan_switching(project.corpus, "m", "A", on=False))
    assert project.train()[0].model_weights == {}
    assert not plan_switching(project.corpus, "m", "A", on=False)
    project.undo(by="A")
    assert project.train()[0].model_weights["m"] > 0
    assert np.array_equal(gold, project.corpus.answers["q"].gold)
    with pytest.raises(OdioError, match="no predictions by"):
        plan_switching(project.corpus, "other", "A", on=False)
    project.close()
    for flag, on in (("--off", False), ("--on", True), ("--on", True)):
        assert main(["scores", str(project.path), flag, "m", "--by", "A", "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["questions"]["q"]["models"]["m"]["on"] is on
