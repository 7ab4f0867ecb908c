import pytest

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import View
from odio_desktop.corpus.scheme import Label, Question, Scheme


def add_question(project, key="irony"):
    corpus, action = project.corpus, project.corpus.begin("Lead")
    scheme = corpus.scheme.with_questions([Question(key, (Label("yes"), Label("no")))])
    action.add(scheme, replaces=corpus.log.standing(Scheme))
    return project.commit(action.entries)


def test_a_later_question_is_asked_on_every_tweet_and_counted_until_then(user, small):
    user.open(small.path).window.workspace.session.perform(lambda: add_question(user.project))
    pending = user.screen.queue.pending
    assert pending.isVisible() and pending.text() == "“irony” is pending for 6 tweets."
    user.press("1")
    assert user.state.question == "irony"
    user.press(*"1111111")
    assert (user.screen.empty.title.text(), pending.text()) == (
        "A new question is waiting",
        "“irony” is pending for 2 tweets.",
    )
    user.click(user.screen.empty.button)
    user.press("1")
    user.open(small.path).press("1")
    assert (
        user.screen.empty.title.text() == "The queue is empty" and not user.screen.queue.pending.isVisible()
    )
    assert user.project.status()["questions"]["irony"]["decided"] == 6


@pytest.mark.parametrize(
    ("chosen_from", "asked"), [(["hate"], ("hate", "irony")), (["hate", "irony"], ("hate",))]
)
def test_it_joins_an_earlier_choice_of_questions_until_it_is_unticked(small, chosen_from, asked):
    add_question(small)
    view = View(questions=("hate",), chosen_from=tuple(chosen_from))
    assert AdjudicationState(small, "A", view).selection.questions == asked
