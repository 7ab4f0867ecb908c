"""When the models beside the SVM train, and which results they keep. All texts are model-labelled."""

from dataclasses import replace

import numpy as np
import pytest

from odio_desktop.adjudication.question_view import question_view
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import View
from odio_desktop.common.folders import cache_folder
from odio_desktop.common.tasks import Task
from odio_desktop.corpus.model_choice import ModelChoice
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.learning import hub
from odio_desktop.learning.second_opinions import (
    BEHIND,
    REST_SECONDS,
    TRAINING,
    UP_TO_DATE,
    WAITING,
    OpinionResult,
    SecondOpinionSchedule,
)
from tests.support import import_text

BASELINE = ModelChoice("baseline")


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    monkeypatch.setattr(Task, "in_process", Task.run)


def opinions_of(project, choice=BASELINE):
    own = SecondOpinionSchedule(project, clock=lambda: 0)
    own.choose(choice)
    return own, AdjudicationState(project, "Eva", View(questions=("hate",)), own)


def settle(own):
    """Run all that is due, and name the questions that were trained."""
    trained = []
    while request := own.next_request(may_train=True):
        trained += [request.subject[1]] if request.snapshot else []
        own.receive(request, request.run(lambda *_: None))
    return trained


def test_it_trains_after_the_svm_and_then_only_once_gold_has_changed_and_rested(demo):
    own, state = opinions_of(demo)
    assert (settle(own), own.state("baseline", "hate")) == ([], WAITING)
    demo.train()
    assert own.next_request(may_train=False) is None
    assert (settle(own), own.state("baseline", "hate")) == (["hate"], UP_TO_DATE)
    own.clock = lambda: 1e6
    own.notice(state.toggle_set_aside())
    assert settle(own) == []
    own.notice(state.answer("1"))
    assert (settle(own), own.state("baseline", "hate")) == ([], BEHIND)
    own.clock = lambda: 1e6 + REST_SECONDS
    assert settle(own) == ["hate"]
    own.notice(state.answer("0"))
    own.retrain()
    assert settle(own) == ["hate"]


def test_the_cache_serves_only_the_same_texts_and_settings(demo):
    demo.train()
    assert settle(opinions_of(demo)[0]) == ["hate"]
    own, state = opinions_of(demo)
    assert settle(own) == [] and state.opinions("hate")["Baseline"] is not None
    (file,) = cache_folder().glob("opinion-*.npz")
    file.write_bytes(file.read_bytes()[:200])
    assert settle(opinions_of(demo)[0]) == ["hate"]
    import_text(demo, "id,text\nnew,Un texto más\n")
    demo.train()
    assert settle(opinions_of(demo)[0]) == ["hate"]
    assert settle(opinions_of(demo, replace(BASELINE, seed=1))[0]) == ["hate"]


@pytest.mark.parametrize("overtaken_by", ["rows", "settings", "hiding"])
def test_a_stale_result_never_lands(demo, overtaken_by):
    own, state = opinions_of(demo)
    settle(own)
    demo.train()
    request = own.next_request(may_train=True)
    assert own.state("baseline", "hate") == TRAINING
    if overtaken_by == "rows":
        import_text(demo, "id,text\nnew,Un texto más\n", by="Eva")
        own.notice(demo.undo(by="Eva"))
    elif overtaken_by == "settings":
        own.choose(replace(BASELINE, seed=1))
    else:
        own.drop("baseline")
        own.choose(BASELINE)
    own.receive(request, request.run(lambda *_: None))
    assert state.opinions("hate") == {"Baseline": None}


def test_a_column_keeps_its_place_and_its_figures_until_the_next_tweet(demo):
    own, state = opinions_of(demo)

    def arrives(chance):
        size = len(demo.corpus.items)
        own.retrain()
        opinion = Opinion(np.zeros(size, int), np.tile([chance, 1 - chance], (size, 1)))
        own.receive(own.next_request(may_train=True), OpinionResult(opinion))

    def cell():
        view = question_view(state, state.row, "hate")
        assert view.columns == ("Crowd", "SVM", "Baseline")
        return view.labels[0].cells[2].text

    demo.train()
    assert cell() == "–"
    arrives(0.25)
    assert cell() == "25%"
    arrives(0.75)
    assert cell() == "25%"
    state.advance()
    assert cell() == "75%"


def test_what_cannot_train_says_why_and_waits_to_be_asked_again(demo, monkeypatch):
    monkeypatch.setattr(hub, "has_neural", lambda: False)
    demo.train()
    own, state = opinions_of(demo, ModelChoice("cnn"))
    settle(own)
    own.notice(state.answer("1"))
    own.clock = lambda: 1e6
    assert own.next_request(may_train=True) is None
    assert "the extra “neural”" in own.state("cnn", "hate")
    own.retrain()
    assert own.next_request(may_train=True) is not None


def test_too_few_labels_start_no_training(small):
    small.train()
    own, _ = opinions_of(small)
    assert settle(own) == [] and "needs at least" in own.state("baseline", "hate")


def test_an_imported_model_keeps_its_name_and_takes_the_room_left(small):
    for name in ("beto", "FASTTEXT"):
        import_text(small, "id,hate\na,0\n", f"{name}.csv", role="predictions")
    own, state = opinions_of(small, ModelChoice("fasttext"))
    assert list(state.opinions("hate")) == ["Odio’s fastText", "FASTTEXT"]
    for model in ("svm", "baseline", "eigensent"):
        own.choose(ModelChoice(model))
    assert list(state.opinions("hate")) == ["Baseline", "EigenSent"]
