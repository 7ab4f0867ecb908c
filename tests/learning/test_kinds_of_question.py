"""Models on scales, tick-all questions, spans and context. The votes are invented and model-labelled."""

import time
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from odio_desktop import Project
from odio_desktop.adjudication.progress import suggestion_hits
from odio_desktop.cli import main
from odio_desktop.corpus.items import BEFORE_CONTEXT
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.spans import Span
from odio_desktop.learning import word_model
from odio_desktop.learning.evaluation.scores import score
from odio_desktop.learning.learner import Learner
from odio_desktop.learning.models.training_set import TrainingSet
from odio_desktop.learning.trainer import Trainer
from odio_desktop.queue.rankings import model_rankings
from tests.kinds import STRENGTH, TONE, WORDS, study
from tests.learning.corpora import CUES, invented
from tests.learning.lessons import decided, quiet, recipe_of

CORPUS = invented(60)
TEXTS = {str(row): f"😡 {text}" for row, text in enumerate(CORPUS.texts)}
STORMY = [row for row, answer in enumerate(CORPUS.answers) if answer == 0]


def storm_words(text):
    found = [(at, at + len(cue)) for cue in CUES[0] for at in range(len(text)) if text.startswith(cue, at)]
    return sorted(found)


def answers_on(text):
    spans = storm_words(text)
    return {"tone": ["anger"] * bool(spans), "strength": "5" if spans else "1", "words": spans}


def covered(spans):
    return {at for start, end, *_ in spans for at in range(start, end)}


@pytest.fixture
def project(tmp_path):
    """The first text about a storm has no votes."""
    voted = {item: text for item, text in TEXTS.items() if item != str(STORMY[0])}
    votes = {item: dict.fromkeys(("v1", "v2"), answers_on(text)) for item, text in voted.items()}
    with study(tmp_path / "study.odio", (TONE, STRENGTH, WORDS), TEXTS, votes) as project:
        yield project


def test_the_word_model_marks_an_unvoted_text_and_is_cached(project):
    project.train()
    row, text = STORMY[0], TEXTS[str(STORMY[0])]
    with Project.open(project.path) as again:
        prediction = again.predictions.get("words")
        assert again.predictions.get("strength").tolerance == 1
    letters = {at for at in covered(prediction.suggested_spans(row, text)) if text[at] != " "}
    assert letters == covered(storm_words(text))
    assert prediction.f1 > 0.95
    assert prediction.suggested_spans(row, "another text") == []


def test_no_word_sees_the_decision_on_its_text_or_on_a_duplicate(project):
    texts = [*TEXTS.values()]
    texts[1] = texts[0].upper()
    snapshot, learner = project.corpus.answers["words"].snapshot(), Learner(texts)
    snapshot = replace(
        snapshot, words=type(snapshot.words).of_votes(60, {r: snapshot.words[r] for r in range(2, 60)})
    )
    before = learner.train(snapshot).words
    ruled = replace(snapshot, by_expert=np.arange(60) == 0, spans={0: '[[0,30,""]]'})
    after, other = (learner.train(each).words for each in (ruled, replace(ruled, spans={0: ""})))
    for row in (0, 1):
        np.testing.assert_array_equal(after[row], other[row])
    assert not np.array_equal(after.values, other.values)
    assert not np.array_equal(before.values, after.values)


def test_a_large_project_keeps_its_word_model_for_the_voted_texts(project, monkeypatch):
    monkeypatch.setattr(word_model, "MOST_TEXTS", 58)
    project.train()
    sizes = project.predictions.get("words").words.sizes(np.arange(60))
    assert np.flatnonzero(sizes == 0).tolist() == [STORMY[0], 59]


def test_a_suggestion_of_spans_matches_only_the_same_spans(project):
    project.train()
    for row, right in zip(STORMY[:2], (True, False), strict=True):
        spans = project.predictions.get("words").suggested_spans(row, TEXTS[str(row)])
        given = [span._replace(label="insult") for span in spans] if right else [Span(0, 1)]
        project.decide(str(row), {"words": given}, by="Ana")
    project.decide(str(CORPUS.answers.argmax()), {"words": []}, by="Ana")
    assert suggestion_hits(project.corpus.answers["words"], "Ana") == {"assisted": (2, 3)}


def test_the_worker_trains_again_when_only_the_spans_change(project):
    def trained():
        deadline = time.monotonic() + 120
        while not trainer.poll().predictions or trainer.busy:
            assert time.monotonic() < deadline
            assert trainer.busy
            time.sleep(0.01)
        return project.predictions.get("words").words.values

    project.decide("0", {"words": [(0, 1)]}, by="Ana")
    with closing(Trainer(project, model_rankings)) as trainer:
        before = trained()
        trainer.notice(project.decide("0", {"words": [(0, 30)]}, by="Ana"))
        assert not np.array_equal(before, trained())


def test_the_commands_name_each_kind(project, capsys):
    assert main(["train", str(project.path)]) == 0
    anger, strength, words, rare = capsys.readouterr().out.splitlines()
    assert anger.startswith("tone.anger: Held-out F1 1.00 for anger")
    assert "0.00 steps off" in strength
    assert words.endswith("for marked words")
    assert rare == "tone: too few examples to train irony, fear."
    assert main(["evaluate", str(project.path), "--question", "strength"]) == 0
    assert "Weighted kappa" in capsys.readouterr().out
    for key, told in (("words", "span question"), ("tone", "tone.anger")):
        assert main(["evaluate", str(project.path), "--question", key]) == 2
        assert told in capsys.readouterr().err


@pytest.mark.parametrize(("ticked", "has_model"), [(9, False), (10, True)])
def test_a_rare_option_has_no_model(ticked, has_model):
    snapshot = replace(decided((np.arange(60) >= ticked).astype(int)), option="Irony")
    result = Learner(CORPUS.texts).train(snapshot)
    assert isinstance(result, Prediction) == has_model
    assert has_model or "“Irony” has 9 and 51." in result.reason


def test_scores_on_a_scale_tell_a_near_miss_from_a_far_one():
    gold, chances = np.array([0, 1, 3, 4]), np.full((4, 5), 0.2)
    close, far = (
        score(gold, np.array(said), chances, on_scale=True) for said in ([0, 1, 3, 3], [0, 1, 3, 0])
    )
    assert close["f1"] == pytest.approx(far["f1"])
    assert (close["steps_off"], far["steps_off"]) == (0.25, 1)
    assert close["weighted_kappa"] == pytest.approx(1 - 0.25 / 4.25)
    assert "steps_off" not in score(gold, gold, chances)


def test_a_suggestion_on_a_scale_spreads_to_the_votes_neighbours():
    texts, snapshot = [*CORPUS.texts, "", ""], decided([*CORPUS.answers * 4, -1, -1], 5)
    snapshot.votes[-2:] = [[0, 0, 0, 1, 2], [1, 0, 0, 0, 2]]
    snapshot.by_expert[-2:] = False
    close, far = Learner(texts).train(replace(snapshot, tolerance=1)).suggestion[-2:]
    assert close[3:].sum() > 0.9 > far[3:].sum()
    assert close[2] > close[1] > close[0]


def test_the_models_read_context_only_if_the_scheme_says_so(tmp_path):
    replies = {str(row): f"vale {text}" for row, text in enumerate(invented(120).texts[60:])}
    posts = dict(zip(replies, CORPUS.texts, strict=True))
    replies = {
        item: " ".join(w for w in text.split() if w not in sum(CUES, ())) for item, text in replies.items()
    }
    votes = {item: dict.fromkeys(("v1", "v2"), answers_on(post)) for item, post in posts.items()}
    with study(tmp_path / "study.odio", [STRENGTH], replies, votes, posts) as project:
        assert project.train()[0].f1 < 0.7
        assert "context" not in project.evaluate()
        action, corpus = project.corpus.begin("Ana"), project.corpus
        action.add(
            replace(corpus.scheme.declared, model_reads_context=True), replaces=corpus.log.standing(Scheme)
        )
        project.commit(action.entries)
        assert project.predictions.get("strength") is None
        assert project.train()[0].f1 > 0.8
        facts = project.evaluate()
        assert facts["context"] == ["post"]
        assert facts["f1"] > 0.8


def test_marked_words_lie_in_the_text_and_one_text_keeps_one_fold_under_any_context():
    texts = [f"{text}{BEFORE_CONTEXT}{text} tormenta" for text in CORPUS.texts]
    texts[1] = f"{CORPUS.texts[0]}{BEFORE_CONTEXT}otra cosa"
    learner, snapshot = Learner(texts), decided(CORPUS.answers)
    before = learner.train(snapshot)
    evidence = learner.explain("q", 0, np.arange(0)).evidence
    strongest = max(evidence, key=lambda each: each.strength)
    assert CORPUS.texts[0][strongest.start : strongest.end] in CUES[CORPUS.answers[0]]
    assert max(each.end for each in evidence) <= len(CORPUS.texts[0])
    after = learner.train(replace(snapshot, gold=snapshot.gold ^ (np.arange(60) == 1)))
    np.testing.assert_array_equal(before.model[0], after.model[0])
    assert len({*TrainingSet(recipe_of(), texts, snapshot, quiet).examples.group[:2]}) == 1
