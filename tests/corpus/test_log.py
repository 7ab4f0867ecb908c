import numpy as np
import pytest

from odio_desktop.corpus.entries import ANONYMOUS, Decision, Exclusion, ItemBatch, Undo, VoteBatch
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.scheme import Label, Question, Scheme
from odio_desktop.corpus.state import Corpus

SCHEME = Scheme((Question("q", (Label("x"), Label("y"))),))


def act(corpus, author, body, **subject):
    action = corpus.begin(author)
    entry = action.add(body, **subject)
    corpus.apply(action.entries)
    return entry


@pytest.fixture
def corpus():
    made = Corpus()
    act(made, "Importer", SCHEME)
    act(made, "Importer", ItemBatch(["i", "j"], ["uno", "dos"], ["", ""]))
    return made


def decide(corpus, author, label, *replaces):
    return act(corpus, author, Decision(label, "assisted"), item="i", question="q", replaces=replaces)


def vote(corpus, label, *replaces, voter="v", round="1", source="f.csv", item="i", count=1):
    columns = [np.array([value]) for value in (0, 0 if voter else ANONYMOUS, 0, count)]
    batch = VoteBatch(round, source, [item], [voter] if voter else [], [label], *columns)
    return act(corpus, "Importer", batch, question="q", replaces=replaces)


def counts(corpus):
    return corpus.answers["q"].counts.tolist()


def union(*copies):
    return Corpus({entry.id: entry for copy in copies for entry in copy.log}.values())


def test_a_replacement_holds_through_an_undone_link(corpus):
    first = decide(corpus, "A", "x")
    second = decide(corpus, "B", "y", first)
    third = decide(corpus, "C", "y", second)
    act(corpus, "B", Undo(second.action))
    assert corpus.log.standing(Decision, "i", "q") == [third]
    act(corpus, "C", Undo(third.action))
    assert corpus.log.standing(Decision, "i", "q") == [first]


def test_concurrent_decisions_conflict_only_if_they_differ(corpus):
    same, other = Corpus(corpus.log), Corpus(corpus.log)
    for copy, author, label in ((corpus, "A", "x"), (same, "B", "x"), (other, "C", "y")):
        decide(copy, author, label)
    assert union(corpus, same).answers["q"].status[0] == Status.EXPERT
    assert union(corpus, other).answers["q"].status[0] == Status.CONFLICT


def test_an_exclusion_wins_over_a_concurrent_decision(corpus):
    other = Corpus(corpus.log)
    decide(corpus, "A", "x")
    act(other, "B", Exclusion(True, "spam"), item="i")
    assert union(corpus, other).answers["q"].status[0] == Status.EXCLUDED


def test_a_voters_new_vote_replaces_the_old_until_it_is_undone(corpus):
    newer = vote(corpus, "y", vote(corpus, "x"))
    assert counts(corpus)[0] == [0, 1]
    act(corpus, "Importer", Undo(newer.action))
    assert counts(corpus)[0] == [1, 0]


def test_anonymous_counts_replace_only_those_of_the_same_file_name_and_item(corpus):
    first = vote(corpus, "x", voter="", count=2)
    vote(corpus, "x", voter="", count=4, item="j")
    vote(corpus, "x", voter="", count=1, source="other.csv")
    vote(corpus, "y", first, voter="", count=3)
    assert counts(corpus) == [[1, 3], [4, 0]]


def test_gold_counts_a_voter_once_across_rounds_and_each_round_keeps_its_own(corpus):
    vote(corpus, "x")
    vote(corpus, "y", round="2")
    assert counts(corpus)[0] == [0, 1]
    assert len(corpus.answers["q"].votes.standing) == 2


def test_two_versions_of_one_vote_are_reported_and_not_counted(corpus):
    other = Corpus(corpus.log)
    vote(corpus, "x")
    vote(other, "y")
    merged = union(corpus, other)
    assert counts(merged)[0] == [0, 0]
    assert len(merged.answers["q"].votes.clashes) == 2


def test_the_same_vote_from_two_copies_counts_once(corpus):
    other = Corpus(corpus.log)
    vote(corpus, "x")
    vote(other, "x")
    assert counts(union(corpus, other))[0] == [1, 0]


def test_undoing_an_import_keeps_the_item_and_label_that_a_colleague_used(corpus):
    decide(corpus, "A", "x")
    for _ in range(2):
        act(corpus, "Importer", Undo(corpus.log.next_undo("Importer")))
    assert corpus.items.ids == ["i"]
    assert corpus.answers["q"].gold.tolist() == [0]
