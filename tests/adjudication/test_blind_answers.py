"""An answer given again after an undo is blind only if nothing can have been revealed in between."""

import pytest

from odio_desktop import Project
from odio_desktop.adjudication.question_view import why_line
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import View
from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.agreement.figures.audit import audit_facts
from odio_desktop.agreement.figures.experts import expert_facts
from odio_desktop.corpus.state import Corpus
from odio_desktop.teamwork.packets import SplitOptions, plan_split, to_share, write_packets


def undo(state):
    state.follow(state.project.undo(by=state.author), show=True)


def mode_of(change):
    return change.entries[0].body.mode


def errors(corpus):
    (facts,) = audit_facts(corpus, corpus.answers["hate"], None)
    return facts["answered"], facts["gold_error"]["ids"]


@pytest.fixture
def auditor(small):
    """Has answered Hate on the one tweet drawn, which the crowd found not to be."""
    small.commit(plan_audit(small.corpus, "hate", 1, "A", hold_out=True, seed=0, avoid=[0, 2, 3, 4, 5]))
    state = AdjudicationState(small, "A", View(filter="audit"))
    assert mode_of(state.answer("1")) == "blind"
    return state


def test_a_slip_in_an_audit_can_be_undone(auditor):
    undo(auditor)
    assert mode_of(auditor.answer("0")) == "blind" and errors(auditor.corpus) == (1, [])


@pytest.mark.parametrize("reveal", ["going back", "the list", "another screen", "reopening"])
def test_after_a_reveal_the_audit_keeps_the_first_answer(auditor, reveal):
    if reveal == "going back":
        auditor.go_to(1)
    elif reveal == "the list":
        auditor.visibility.note_listed(1, "hate")
    elif reveal == "another screen":
        auditor.visibility.leave_screen()
    undo(auditor)
    state = (
        AdjudicationState(auditor.project, "A", View(filter="audit")) if reveal == "reopening" else auditor
    )
    assert "count as assisted" in why_line(state, 1)[1]
    assert mode_of(state.answer("0")) == "assisted" and errors(state.corpus) == (1, ["b"])
    assert errors(Corpus(state.corpus.log, format=2)) == (0, [])


def test_the_last_tweet_of_a_list_stays_on_screen_and_so_is_revealed(auditor):
    undo(auditor)
    auditor.look(View(filter="all"))
    auditor.go_to(1)
    auditor.answer("1")
    assert auditor.row == 1
    undo(auditor)
    assert auditor.mode == "assisted"


def test_blind_mode_remembers_an_undone_answer_after_reopening(small):
    view = View(order="file", blind=True)
    assert mode_of(AdjudicationState(small, "A", view).answer("1")) == "blind"
    small.undo(by="A")
    assert (AdjudicationState(small, "A", view).mode, AdjudicationState(small, "B", view).mode) == (
        "assisted",
        "blind",
    )


def test_an_overlap_is_blind_until_a_colleagues_answer_has_been_there(small, tmp_path):
    split = plan_split(small.corpus, to_share(small, "ties", "adjudicating"), SplitOptions("AB", 1))
    paths = write_packets(small, split, tmp_path / "packets")
    with Project.open(paths[0]) as own, Project.open(paths[1]) as other:
        AdjudicationState(own, "A").answer("0")
        own.undo(by="A")
        assert (
            mode_of(AdjudicationState(own, "A").answer("1"))
            == mode_of(AdjudicationState(other, "B").answer("0"))
            == "blind"
        )
        own.merge([other.path])
        own.undo(by="A")
        assert mode_of(AdjudicationState(own, "A").answer("0")) == "assisted"
        assert expert_facts(own.corpus, own.corpus.answers["hate"], True)["differing_ids"] == ["d"]
