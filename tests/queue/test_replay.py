import numpy as np
import pytest

from odio_desktop.common.errors import OdioError
from odio_desktop.learning.learner import Learner
from odio_desktop.queue.rankings import rank
from odio_desktop.queue.replaying import replay
from tests.learning.corpora import invented

CORPUS = invented()


def run(order, budget, start=None, **options):
    start = start or CORPUS.snapshot()
    return replay(CORPUS.texts, start, CORPUS.answers, CORPUS.candidates, order, budget, **options)


def test_each_pick_is_the_head_of_the_queue_after_the_picks_before_it():
    start = CORPUS.snapshot()
    picks = run("corrections", 5, start).picks
    model = Learner(CORPUS.texts)
    for done, pick in enumerate(picks):
        suggestion = model.train(CORPUS.snapshot(picks[:done])).suggestion
        left = np.setdiff1d(CORPUS.candidates, picks[:done])
        assert rank("corrections", left, CORPUS.votes, suggestion)[0] == pick
    assert not start.by_expert.any()


def test_corrections_come_sooner_than_at_random():
    assert sum(run("corrections", 30, retrain_every=10).corrected) > 2 * sum(run("random", 30).corrected)


def test_a_large_budget_ends_with_the_candidates_and_needs_no_model(monkeypatch):
    monkeypatch.delattr(Learner, "train")
    heard = []
    result = run("file", 9999, progress=lambda *step: heard.append(step))
    rows = CORPUS.candidates
    assert result.picks == tuple(rows)
    assert result.corrected == tuple(CORPUS.votes[rows, CORPUS.answers[rows]] == 1)
    assert heard == [(done + 1, len(rows)) for done in range(len(rows))]


@pytest.mark.parametrize(("order", "budget", "every"), [("best", 1, 1), ("file", -1, 1), ("file", 1, 0)])
def test_bad_settings_are_refused(order, budget, every):
    with pytest.raises(OdioError):
        run(order, budget, retrain_every=every)
