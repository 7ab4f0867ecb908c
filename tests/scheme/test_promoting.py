from dataclasses import replace

import pytest

from odio_desktop import Project
from odio_desktop.adjudication.history import describe_action
from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.entries import Decision, VoteBatch
from odio_desktop.scheme.effects import effects_of
from odio_desktop.scheme.promoting import free_texts, plan_promotion
from tests.free_texts import topic_project
from tests.support import contents, gold, import_text


@pytest.fixture
def topics(tmp_path):
    with topic_project(tmp_path) as project:
        yield project


def listed(project):
    return [(each.text, each.votes, each.decisions) for each in free_texts(project.corpus.answers["topic"])]


def promote(project, texts, to):
    return project.commit(plan_promotion(project.corpus, "topic", texts, to, "Adjudicator 1").entries)


def counts(project):
    return project.corpus.answers["topic"].counts.tolist()


def test_free_texts_are_grouped_and_only_those_of_free_text_labels_count(topics):
    assert listed(topics) == [("Música", 4, 1), ("comida", 2, 0), ("clima", 1, 0)]


def test_votes_move_and_the_rest_of_an_anonymous_count_stays(topics):
    change = promote(topics, ["MUSICA"], "music")
    assert counts(topics) == [[1, 0, 0, 2], [0, 1, 1, 0], [2, 0, 2, 2], [3, 0, 0, 0]]
    assert listed(topics) == [("comida", 2, 0), ("clima", 1, 0)]
    batches = [entry.body for entry in change.entries if isinstance(entry.body, VoteBatch)]
    assert [(b.round, b.source, b.voters) for b in batches] == [
        ("1", "named.csv", ["voter 1", "voter 2"]),
        ("2", "counts.csv", []),
    ]
    assert topics.corpus.scheme.require().find_label("musica") == "music"
    assert (
        describe_action(topics.corpus, change.entries) == "the promotion of free text to a label of “topic”"
    )
    with Project.open(topics.path) as reopened:
        assert (contents(reopened), listed(reopened)) == (contents(topics), listed(topics))


def test_a_decision_keeps_its_author_mode_and_remarks(topics):
    (before,) = topics.corpus.log.standing(Decision, "b", "topic")
    promote(topics, ["música"], "music")
    (after,) = topics.corpus.log.standing(Decision, "b", "topic")
    assert (after.author, after.body) == ("Adjudicator 2", replace(before.body, label="music", detail=""))
    assert gold(topics, "b", "topic") == ("music", "expert")


def test_undo_and_redo_take_one_step(topics):
    before = contents(topics), listed(topics), topics.status()
    promote(topics, ["música", "comida"], "leisure")
    after = contents(topics), listed(topics), topics.status()
    assert counts(topics)[2] == [2, 0, 0, 4]
    topics.undo(by="Adjudicator 1")
    assert (contents(topics), listed(topics), topics.status()) == before
    topics.redo(by="Adjudicator 1")
    assert (contents(topics), listed(topics), topics.status()) == after


def test_a_second_promotion_restates_the_first_without_a_clash(topics):
    promote(topics, ["música"], "music")
    promote(topics, ["comida"], "Sport")
    assert counts(topics)[2] == [4, 0, 0, 2]
    assert topics.corpus.scheme.require().label("sport").aliases == ("comida",)


def test_votes_that_two_copies_both_imported_do_not_clash(topics):
    before = counts(topics)
    action = topics.corpus.begin("Another copy")
    for entry in topics.corpus.log.live(VoteBatch):
        action.add(entry.body, question="topic")
    topics.commit(action.entries)
    promote(topics, ["música"], "music")
    assert [sum(line) for line in counts(topics)] == [sum(line) for line in before]
    assert not len(topics.corpus.answers["topic"].votes.clashes)


def test_a_vote_from_an_earlier_round_does_not_come_back(topics):
    import_text(topics, "id,voter,topic\na,voter 1,weather\n", round="2")
    promote(topics, ["música"], "music")
    assert counts(topics)[0] == [1, 1, 0, 1]


def test_a_spelling_that_means_another_label_is_not_made_an_alias(topics):
    promote(topics, ["clima"], "climate")
    assert topics.corpus.scheme.require().find_label("clima") == "weather"


def test_the_effect_warns_of_a_new_conflict(topics):
    topics.decide("b", {"topic": "other"}, by="Adjudicator 3", mode="blind", detail="radio")
    plan = plan_promotion(topics.corpus, "topic", ["música"], "music", "Adjudicator 1")
    (effect,) = effects_of(topics.corpus, plan.entries)
    assert (effect.gold, effect.open, effect.relabelled, effect.conflicts) == ((4, 2), (0, 2), 1, 1)


@pytest.mark.parametrize(
    ("texts", "to", "cause"),
    [
        (["cine"], "film", "cine"),
        ([], "x", "at least one"),
        (["clima"], " ", "key"),
        (["clima"], "other", "itself"),
    ],
)
def test_a_bad_promotion_is_refused(topics, texts, to, cause):
    with pytest.raises(OdioError, match=cause):
        promote(topics, texts, to)


def test_promoting_does_not_settle_rival_schemes_in_silence(topics):
    rival = topics.corpus.scheme.with_questions([replace(topics.corpus.scheme.require(), margin=7)])
    topics.commit([topics.corpus.begin("Another copy").add(rival)])
    with pytest.raises(OdioError, match="Save one version"):
        promote(topics, ["clima"], "weather")
