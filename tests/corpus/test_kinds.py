import numpy as np
import pytest

from odio_desktop import OdioError, Project
from odio_desktop.corpus.gold import Crowd, Status
from odio_desktop.corpus.scheme_data import scheme_from_data, scheme_to_data
from odio_desktop.corpus.spans import Span, Units
from tests.kinds import STRENGTH, TONE, WORDS, study


@pytest.fixture
def project(tmp_path):
    with study(tmp_path / "kinds.odio") as opened:
        yield opened


def statuses(project, key):
    return [Status(status).name for status in project.corpus.answers[key].status]


def test_each_option_is_settled_by_itself(project):
    assert project.corpus.scheme.keys == ("tone.irony", "tone.anger", "tone.fear", "strength", "words")
    assert statuses(project, "tone.anger") == ["CROWD", "CROWD", "AMBIGUOUS"]
    assert statuses(project, "tone.irony") == ["AMBIGUOUS", "CROWD", "CROWD"]


def test_a_set_is_one_undo_step_and_ticking_nothing_is_an_answer(project):
    project.decide("a", {"tone": []}, by="Ana")
    assert [project.corpus.answers[key].gold[0] for key in project.corpus.scheme.keys[:3]] == [1, 1, 1]
    project.undo(by="Ana")
    assert not any(answers.decisions for answers in project.corpus.answers.values())


@pytest.mark.parametrize(
    ("margin", "votes", "label"),
    [
        (2, [4, 5, 5], "5"),
        (2, [1, 5, 5], None),
        (1, [1, 5, 5], "5"),
        (2, [4, 5], "4"),
        (1, [5], None),
        (1, [1, 3, 5], None),
    ],
)
def test_a_scale_is_settled_where_the_votes_lie_near_their_median(margin, votes, label):
    question = scheme_from_data({"questions": [STRENGTH | {"margin": margin}]}).require()
    crowd = Crowd.of(question, np.bincount(np.array(votes) - 1, minlength=5)[None])
    assert (question.label_keys[crowd.label[0]] if crowd.settled[0] else None) == label


def test_spans_are_settled_word_by_word_and_neighbours_join(project):
    words = project.corpus.answers["words"]
    assert statuses(project, "words") == ["AMBIGUOUS", "CROWD", "AMBIGUOUS"]
    assert words.spans[0].majority == [Span(11, 23, "insult")]
    assert words.spans[0].disputed(words.question).tolist() == [False, False, False, False, True]
    assert [words.gold_spans(row) for row in range(3)] == [None, [], None]


def test_a_decision_keeps_its_exact_offsets_across_a_reopening(project):
    project.decide("a", {"words": [(0, 1), (12, 15, "insult")]}, by="Ana")
    with Project.open(project.path) as again:
        assert again.corpus.answers["words"].gold_spans(0) == [Span(0, 1), Span(12, 15, "insult")]


def test_experts_who_mark_other_words_are_in_conflict(project):
    project.decide("a", {"words": "11-15"}, by="Ana", mode="blind")
    project.decide("a", {"words": "11-23"}, by="Bea", mode="blind")
    assert statuses(project, "words")[0] == "CONFLICT"


@pytest.mark.parametrize("given", ["5-5", "0-99", "rata", [(3, 9, "praise")]])
def test_a_wrong_span_is_refused(project, given):
    with pytest.raises(OdioError):
        project.decide("a", {"words": given}, by="Ana")
    assert not project.corpus.answers["words"].decisions


def test_units_are_words_and_whole_emoji_in_code_points():
    units = Units("👩‍👩‍👧 año, 🇪🇸x")
    assert [*zip(units.start, units.end, units.is_word, strict=True)] == [
        (0, 5, False),
        (6, 9, True),
        (11, 13, False),
        (13, 14, True),
    ]


def test_a_scheme_is_saved_as_it_was_declared():
    scheme = scheme_from_data({"questions": [TONE, STRENGTH, WORDS], "context": ["post"]})
    assert scheme_from_data(scheme_to_data(scheme.expanded)) == scheme


def test_spans_on_an_item_without_its_text_are_not_settled(tmp_path):
    votes = {"a": {voter: {"words": []} for voter in "xyz"}}
    with study(tmp_path / "bare.odio", [WORDS], {"a": None}, votes) as project:
        assert statuses(project, "words") == ["AMBIGUOUS"]
