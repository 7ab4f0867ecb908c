"""The replays that docs/methods/learning.md quotes. `pytest -s` prints the figures."""

import numpy as np
import pytest

from odio_desktop.learning.learner import Learner
from odio_desktop.queue.replaying import replay
from odio_desktop.queue.suspects import draw
from tests.learning import corpora


def picks_and_corrections(corpus, candidates, budget):
    checks = draw(corpus.votes.any(axis=1)) & (corpus.lead >= corpora.MARGIN)
    start = corpus.snapshot()
    result = replay(corpus.texts, start, corpus.answers, candidates, "corrections", budget, checks=checks)
    print(f"\n{sum(result.corrected)} corrections in {budget} picks")
    return result.picks, sum(result.corrected)


def confidence_gap(corpus, decided, among):
    """Between mean confidence and accuracy, on the items whose answers are still hidden."""
    rows = np.setdiff1d(among, decided)
    prediction = Learner(corpus.texts).train(corpus.snapshot(decided))
    chances = prediction.suggestion[rows]
    stated, right = chances.max(axis=1).mean(), np.mean(chances.argmax(axis=1) == corpus.answers[rows])
    print(f"After {len(decided)} decisions, on {len(rows)} items: stated {stated:.3f}, right {right:.3f}")
    assert prediction.calibrated[rows].any()
    return abs(stated - right)


@pytest.mark.parametrize(
    ("model", "least", "agreement"), [("none", 178, 0.69), ("llm", 210, 0.75), ("shuffled", 175, 0.69)]
)
def test_idors(real_data, model, least, agreement):
    corpus = corpora.idors(real_data)
    if model != "none":
        corpus = corpus.with_model(corpora.idors_llm(real_data, corpus), shuffled=model == "shuffled")
    assert (len(corpus.candidates), len(corpus.answered_ambiguous)) == (1031, 1096)
    picks, corrections = picks_and_corrections(corpus, corpus.candidates, 275)
    held_out = corpus.held_out_agreement(Learner(corpus.texts), corpus.answered_ambiguous)
    print(f"Held-out agreement {held_out:.3f}")
    assert confidence_gap(corpus, picks[:100], corpus.answered_ambiguous) <= 0.07
    assert corrections >= least
    assert held_out >= agreement


def test_babe_under_suspect(real_data):
    corpus = corpora.babe(real_data)
    answered = np.flatnonzero(corpus.answers >= 0)
    assert len(answered) == 1544
    picks, corrections = picks_and_corrections(corpus, answered[corpus.lead[answered] > 0], 200)
    assert confidence_gap(corpus, picks[:100], corpus.answered_ambiguous) <= 0.07
    assert confidence_gap(corpus, picks[:100], answered) <= 0.07
    assert corrections >= 100
