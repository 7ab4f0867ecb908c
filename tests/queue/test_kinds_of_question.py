"""The queue on scales, tick-all questions, spans and context. The votes are invented and model-labelled."""

import json

import numpy as np
import pytest

from odio_desktop.cli import main
from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.snapshot import ByWord, Prediction
from odio_desktop.learning.near_duplicates import find_near_duplicates
from odio_desktop.queue import rankings
from odio_desktop.queue.listing import Listing
from odio_desktop.queue.orders import ORDERS
from odio_desktop.queue.reasons import reason_for
from odio_desktop.queue.search import Search
from odio_desktop.queue.selection import Selection, added_later, members
from odio_desktop.queue.voter_record import VoterRecord
from tests.kinds import STRENGTH, TONE, WORDS, study

RATINGS = np.array([np.bincount(votes, minlength=6)[1:] for votes in ([4, 5, 5], [1, 5, 5], [3, 5, 5], [0])])


@pytest.fixture
def project(tmp_path):
    with study(tmp_path / "study.odio") as project:
        yield project


def by_voter(key, **items):
    return {item: {f"v{n}": {key: each} for n, each in enumerate(given)} for item, given in items.items()}


def predicted(key, first, labels=("1", "0"), **more):
    chances = np.column_stack([first, 1 - np.array(first)])
    return Prediction(key, labels, chances, chances, chances.argmax(axis=1), 0, 0, **more)


def ids(project, *order, **options):
    return "".join(line["id"] for line in project.queue(*order, **options))


def test_on_a_scale_disagreement_is_spread():
    assert rankings.rank("disagreement", np.arange(4), RATINGS, None, 1).tolist() == [1, 2, 0, 3]


@pytest.mark.parametrize("order", ["corrections", "uncertain"])
def test_on_a_scale_doubt_between_neighbours_is_no_doubt(order):
    suggestion = np.array([[0, 0, 0, 0.6, 0.4], [0.3, 0, 0, 0, 0.7], [0, 0, 0.1, 0, 0.9]])
    assert rankings.rank(order, np.arange(3), RATINGS, suggestion, 1).tolist() == [1, 2, 0]
    assert rankings.rank(order, np.arange(3), RATINGS, suggestion).tolist() == [0, 1, 2]


def test_on_a_scale_a_near_miss_is_neither_a_correction_nor_a_disagreement(project):
    chances = np.array([[0.1, 0.1, 0.4, 0.2, 0.2], [0, 1, 0, 0, 0], [0.45, 0, 0, 0.1, 0.45]])
    labels = tuple("12345")
    found = ("strength", labels, chances, chances, np.array([2, 1, 0]), 0, 0)
    project.predictions.adopt([Prediction(*found, tolerance=1, calibrated=np.ones(3, bool))])
    first, second = project.queue(question="strength")
    assert (first["id"], first["suggestion"]) == ("c", "4")
    assert "55% likely off" in first["reason"]
    assert first["reason"].endswith("The suggestion, 4, is the middle of split evidence.")
    assert "middle" not in second["reason"]
    assert "median 3" in second["reason"]
    assert "30% likely off" in second["reason"]
    project.decide("a", {"strength": "4"}, by="Ana")
    project.decide("c", {"strength": "5"}, by="Ana")
    disagreeing = Selection(("strength",), "model_disagrees")
    assert members(project.corpus, project.predictions, disagreeing)[0].tolist() == [False, False, True]
    assert project.replay("file", 9, question="strength")["curve"] == [0, 1]


def test_a_tick_all_question_lists_an_item_once_by_its_most_disputed_option(project, capsys):
    assert main(["queue", str(project.path), "--question", "tone", "--json"]) == 0
    tied, leaning = lines = json.loads(capsys.readouterr().out)
    assert lines == project.queue()
    assert (tied["id"], tied["disputed"], leaning["disputed"]) == ("c", ["anger", "fear"], ["irony"])
    assert tied["reason"] == "anger: The crowd is tied 1–1. Also disputed: fear."
    assert leaning["votes"] == {"irony": 1, "anger": 3, "fear": 0}
    assert ids(project, question="tone.irony") == "a"
    assert added_later(project.corpus) == []
    project.decide("c", {"tone": ["fear"]}, by="Ana")
    answers = project.corpus.answers["tone.irony"]
    assert [reason_for(project.corpus, answers, {}, row, "file") for row in (1, 2)] == [
        "The crowd settled on Nothing ticked.",
        "Decided by Ana: fear.",
    ]


def test_an_option_without_a_model_is_ranked_among_those_with_one(tmp_path):
    votes = by_voter("tone", a=[["irony"], [], []], b=[["fear"], [], []], c=[["irony"], [], []])
    with study(tmp_path / "study.odio", [TONE], votes=votes) as project:
        project.predictions.adopt([predicted("tone.irony", [0.1, 0.1, 0.9])])
        assert ids(project) == "cba"
        assert [line["suggestion"] for line in project.queue()] == [["irony"], [], []]


@pytest.mark.parametrize("few", [0, rankings.FEW])
def test_spans_are_ranked_by_their_words(tmp_path, monkeypatch, few):
    monkeypatch.setattr(rankings, "FEW", few)
    texts = dict.fromkeys("abcd", "uno dos tres")
    one, two, all_three = [(0, 3)], [(0, 7)], [(0, 12)]
    votes = by_voter("words", a=[one, two], b=[one, all_three], d=[one, one])
    with study(tmp_path / "study.odio", [WORDS], texts, votes) as project:
        assert ids(project, "disagreement") == "ba"
        assert project.queue()[0]["reason"] == "Disputed: “dos tres”."
        words = ByWord(np.arange(0, 13, 3), np.array([1, 0.9, 0, 1, 0.2, 0.3, *[0] * 6]))
        project.predictions.adopt([predicted("words", [1, 1, 0, 0], ("marked", "unmarked"), words=words)])
        assert (ids(project, "corrections"), ids(project, "uncertain")) == ("ab", "ba")
        line = project.queue()[0]
        assert (line["suggestion"], line["disputed"]) == ([[0, 7]], [[4, 7]])
        assert line["reason"] == "Disputed: “dos”. The suggestion departs from the majority on “dos”."
        with pytest.raises(OdioError, match="span question"):
            project.replay("file", 1)


def test_a_conflict_on_spans_quotes_each_side(project):
    for name, span in (("Ana", (11, 15)), ("Eva", (16, 23))):
        project.decide("a", {"words": [span]}, by=name, mode="blind")
    reason = next(line["reason"] for line in project.queue(question="words") if line["id"] == "a")
    assert reason == "The adjudicators disagree: Ana says “rata”; Eva says “inmunda”."


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("key", ["tone", "strength", "words"])
def test_every_order_lists_the_open_items_of_every_kind(project, order, key):
    assert sorted(ids(project, order, question=key)) == ["a", "c"]


def test_a_voter_has_finished_an_item_after_answering_each_kind(project):
    assert VoterRecord(project.corpus, "v1", "1").left().size == 0
    record = VoterRecord(project.corpus, "v3", project.corpus.rounds[0])
    assert record.left().tolist() == [2]
    assert record.votes_in_round.tolist() == [3, 3, 2]


def test_context_is_searched_and_tells_duplicates_apart(tmp_path):
    texts = dict.fromkeys("abcd", "claro que sí")
    posts = {"a": "¿Llueve en Cádiz?", "b": "Ganamos", "c": "llueve en cadiz"}
    votes = by_voter("strength", a="11", b="55", c="55", d="33")
    with study(tmp_path / "study.odio", [STRENGTH], texts, votes, posts) as project:
        assert Search(project.corpus).matches("claro CADIZ").tolist() == [True, False, True, False]
        assert not Search(project.corpus).matches("post").any()
        listing = Listing(project)
        listing.duplicates = find_near_duplicates(listing.texts)
        assert listing.arranged(Selection(("strength",), "inconsistent")).tolist() == [0, 2]
        assert len(VoterRecord(project.corpus, "New", "1").left()) == 4
