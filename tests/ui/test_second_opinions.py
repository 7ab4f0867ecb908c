"""The models beside the SVM, in the real window and with real processes."""

import multiprocessing

import numpy as np
import pytest

from odio_desktop import Project
from odio_desktop.corpus.model_choice import DEFAULT_ENCODER, ModelChoice
from odio_desktop.learning import hub
from odio_desktop.learning.second_opinions import BEHIND, UP_TO_DATE
from odio_desktop.learning.vector_cache import cached_vectors
from odio_desktop.ui.learning.second_opinions import SETTING
from tests.support import import_text
from tests.ui.test_batches import audit_only


def own(user):
    return user.window.workspace.session.second_opinions


def card(user):
    return user.screen.questions["hate"].view


def work_on_hate(user, project):
    user.window.settings.set(f"{project.uuid}/questions", ["hate"])
    return user.open(project.path)


def toggle(user, title):
    menu = user.screen.model.others_menu
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == title).trigger()


def test_a_large_project_starts_no_other_model_unasked(user, demo, monkeypatch):
    monkeypatch.setattr("odio_desktop.ui.learning.second_opinions._MOST_BY_DEFAULT", 100)
    user.window.settings.set(SETTING, None)
    work_on_hate(user, demo)
    assert card(user).columns == ("Crowd", "SVM") and not own(user).choices


def test_fasttext_is_on_show_by_default_and_hidden_like_the_svm(user, demo):
    user.window.settings.set(SETTING, None)
    work_on_hate(user, demo)
    assert card(user).columns == ("Crowd", "SVM", "fastText")
    user.wait(lambda: user.screen.model.others_state.text() == f"fastText: {UP_TO_DATE}")
    assert sum(label.cells[2].share for label in card(user).labels) == pytest.approx(1)
    user.press("1")
    assert own(user).state("fasttext", "hate") == BEHIND
    user.press("R")
    user.wait(lambda: own(user).state("fasttext", "hate") == UP_TO_DATE)
    user.press("B")
    assert not card(user).columns and not any(label.cells for label in card(user).labels)
    user.press("B")
    audit_only(demo, [demo.corpus.items.ids[row] for row in user.state.cursor.rows[:20]])
    user.window.workspace.session.refresh()
    user.screen.go_to(int(np.flatnonzero(user.project.corpus.awaiting_audit)[0]))
    assert not card(user).columns and not any(label.cells for label in card(user).labels)


def test_the_menu_shares_two_columns_and_the_choice_is_remembered(user, small):
    import_text(small, "id,hate\na,0\n", "beto.csv", role="predictions")
    user.open(small.path)
    own(user).show(ModelChoice("eigensent", "thesis"))
    toggle(user, "fastText")
    assert card(user).columns[2:] == ("EigenSent", "fastText")
    toggle(user, "beto")
    assert card(user).columns[2:] == ("fastText", "beto")
    user.window.run_command("close")
    user.open(small.path)
    assert card(user).columns[2:] == ("fastText", "beto")
    toggle(user, "fastText")
    toggle(user, "EigenSent")
    assert own(user).choices == {"eigensent": ModelChoice("eigensent", "thesis")}


def test_closing_the_project_ends_the_training(user, demo):
    work_on_hate(user, demo).wait_for_model()
    # The scan for swearing has a process too, which must not be taken for the training's.
    user.wait(lambda: user.window.workspace.session.swearing.finds is not None)
    before = set(multiprocessing.active_children())
    own(user).show(ModelChoice("eigensent"))
    user.wait(lambda: set(multiprocessing.active_children()) - before)
    user.window.run_command("close")
    assert not set(multiprocessing.active_children()) - before


def test_the_queue_command_sees_the_open_windows_predictions(user, demo):
    def suggestion():
        with Project.open(demo.path) as other:
            return other.queue(limit=1)[0]["suggestion"]

    assert suggestion() is None
    user.open(demo.path).wait_for_model()
    user.wait(suggestion)


def test_an_encoders_vectors_serve_the_precedents(user, demo):
    if not hub.has_neural():
        pytest.skip("The extra “neural” is not installed.")
    try:
        hub.local_folder(DEFAULT_ENCODER)
    except hub.NotDownloaded:
        pytest.skip("The encoder has not been downloaded.")
    work_on_hate(user, demo).press(*"121212")
    trainer, row = user.window.workspace.session.trainer, user.state.row
    own(user).show(ModelChoice("encoder"))
    user.qtbot.waitUntil(lambda: own(user).state("encoder", "hate") == UP_TO_DATE, timeout=180_000)

    def goes_by_the_encoder():
        explanation = trainer.explanation("hate", row)
        assert explanation
        (nearest, similarity), texts = explanation.similar[0], demo.corpus.items.texts
        vectors = cached_vectors(own(user).opinions.vector_file, [texts[row], texts[nearest]])
        assert similarity == pytest.approx(vectors[texts[row]] @ vectors[texts[nearest]], abs=1e-4)

    # An answer by shared words may still be on its way.
    user.qtbot.waitUntil(goes_by_the_encoder, timeout=30_000)
