import random
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.table.alphabetical import alphabetical
from odio_desktop.adjudication.table.state import CorpusState
from odio_desktop.adjudication.table.view import TableView
from odio_desktop.adjudication.view import View
from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.corpus.entries import Decision
from odio_desktop.corpus.text import fold
from tests.kinds import study
from tests.support import import_text, small_project

ITEMS = [("a", "rata uno", 2, 1), ("b", "Árbol", 3, 0), ("c", "rata dos", 0, 3), ("10", "zorro", 1, 1)]


@pytest.fixture
def project(tmp_path):
    with small_project(tmp_path, ITEMS) as made:
        yield made


def table(project, blind=False, **view):
    deciding = AdjudicationState(project, "Ana", View(blind=blind))
    deciding.visibility.leave_screen()
    state = CorpusState(deciding, TableView(**view))
    state.relist()
    return state


def ids(state, **view):
    state.look(replace(state.view, **view))
    return [state.corpus.items.ids[row] for row in state.rows]


def counts(state, column):
    return {each.title: each.tweets for each in state.counts(column)}


def decide_at(project, item, label, by, moment):
    entry = project.corpus.begin(by).add(Decision(label, "blind"), item=item, question="hate")
    project.commit([replace(entry, time=moment if isinstance(moment, str) else moment.isoformat())])


def answer(state, item, label):
    state.select(state.corpus.items.rows[item])
    change = state.act(partial(state.deciding.answer, label))
    state.notice(change)
    state.read()
    return change.entries[0]


def test_a_count_is_what_choosing_it_would_list_under_the_other_filters(project):
    project.decide("a", {"hate": "1"}, by="Ana", note="why", tags=["irony", "dialect"])
    project.decide("c", {"hate": None}, by="Luis")
    project.set_aside("10", by="Ana", on=True, reason="later")
    import_text(project, "id,text,country\na,rata uno,UY\nb,Árbol,AR\n")
    state = table(project)
    for query, others in (
        ("", {}),
        ("rata", {}),
        ("", {"gold": ("=1",), "by": ("me", "no"), "when": ("today",)}),
        ("", {"by": ("me",), "when": ("yesterday",)}),
    ):
        for column in (key for key, each in state.columns.items() if each.choices):
            ids(state, query=query, filters=others)
            for choice in state.counts(column):
                assert len(ids(state, filters={**others, column: (choice.key,)})) == choice.tweets
    ids(state, filters={})
    assert counts(state, "gold") == {"Hate": 2, "No gold label": 2}
    assert counts(state, "tags") == {"dialect": 1, "irony": 1, "No tags": 3}
    assert counts(state, "context:country") == {"AR": 1, "UY": 1, "Empty": 2}
    assert ids(state, filters={"note": ("yes",)}) == ["a", "10"]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The time zone cannot be set.")
def test_days_are_local_and_who_and_when_hold_of_one_decision(project, monkeypatch, request):
    request.addfinalizer(time.tzset)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "XXX-05:45")
        time.tzset()
        midnight = datetime.now().replace(hour=0, minute=0, second=0).astimezone(UTC)
        decide_at(project, "a", "1", "ana", midnight - timedelta(minutes=1))
        decide_at(project, "a", "1", "Luis", midnight)
        decide_at(project, "b", "1", "Ana", midnight - timedelta(days=6, minutes=1))
        decide_at(project, "c", "1", "Ana", "some day")
        state = table(project)
        assert [*counts(state, "when").values()] == [1, 1, 1, 1, 1, 1]
        assert ids(state, sort="when", descending=True) == ["a", "b", "c", "10"]
        assert state.cell("when", 1).endswith("23:59") and state.cell("when", 2) == ""
        assert ids(state, filters={"by": ("me",), "when": ("yesterday",)}) == ["a"]
        assert ids(state, filters={"by": ("me",), "when": ("today",)}) == []
        assert counts(state, "by")["Luis"] == 1


def test_what_is_empty_or_hidden_sorts_last_either_way(project):
    project.decide("10", {"hate": "0"}, by="Ana")
    state = table(project)
    assert ids(state, sort="text") == ["b", "c", "a", "10"]
    assert ids(state, sort="votes") == ["b", "a", "c", "10"]
    assert ids(state, sort="gold") == ["b", "c", "10", "a"]
    assert ids(state, descending=True) == ["c", "10", "b", "a"]
    assert ids(table(project, blind=True), sort="gold") == ["10", "a", "b", "c"]


def test_alphabetical_agrees_with_sorted():
    chance = random.Random(0)
    starts = ["", "RT @alguien: ", "á" * 40]
    texts = [
        chance.choice(starts) + "".join(chance.choices("aÁbБб ", k=chance.randrange(9))) for _ in range(5000)
    ]
    ranks = alphabetical(texts)
    assert sorted(range(5000), key=ranks.__getitem__) == sorted(range(5000), key=lambda at: fold(texts[at]))
    assert alphabetical(["o", "Ñu", None, "nz"]).argsort().tolist() == [2, 3, 1, 0]


def test_a_decision_in_place_leaves_both_lists_where_they_are(project):
    project.decide("b", {"hate": "1"}, by="Luis")
    project.decide("b", {"hate": "1"}, by="Ana", mode="blind", note="kept")
    state = table(project, filters={"gold": ("=1",)})
    queue = (state.deciding.row, state.deciding.cursor.rows.tolist(), state.deciding.picked_by)
    entry = answer(state, "b", "0")
    assert (entry.body.mode, entry.body.picked_by, entry.body.note) == ("assisted", "corpus", "kept")
    assert len(entry.replaces) == 2
    assert (state.deciding.row, state.deciding.cursor.rows.tolist(), state.deciding.picked_by) == queue
    assert (state.rows.tolist(), state.cell("gold", 1), state.listed.any()) == ([1], "Not hate", False)
    assert counts(state, "by") == {"Me": 0, "Nobody": 0}
    state.relist()
    assert (state.row, len(state.rows)) == (None, 0)


def test_a_row_that_was_read_is_no_longer_decided_blind(project):
    state = table(project, blind=True)
    assert state.cell("votes", 0) == "Hidden"
    state.visibility.switch = False
    state.read()
    assert state.cell("votes", 1) == "Hate 3–0"
    state.visibility.switch = True
    assert [answer(state, item, "1").body.mode for item in "ab"] == ["blind", "assisted"]
    assert [state.cell("votes", row) for row in (0, 2)] == ["Hate 2–1", "Hidden"]


@pytest.mark.parametrize("blind", [False, True])
def test_hidden_rows_are_those_that_visibility_hides(tmp_path, blind):
    with study(tmp_path / "kinds.odio") as made:
        made.decide("a", {"tone": ["anger"], "strength": "2"}, by="Ana")
        made.decide("c", {"tone.fear": "1"}, by="Ana")
        made.commit(plan_audit(made.corpus, "strength", 1, "Eva", hold_out=True, seed=0))
        seen = table(made, blind).visibility
        for key in made.corpus.scheme.keys:
            assert seen.hidden_rows(key).tolist() == [seen.hides(row, key) for row in range(3)]


@pytest.mark.parametrize(
    ("question", "votes", "gold", "found"),
    [
        (
            "tone",
            "irony 1/3, anger 3/3",
            "irony?, anger",
            {"anger": 1, "Nothing ticked": 1, "No gold label": 2},
        ),
        ("strength", "median 3 (1 of 3 near it)", "", {"1": 1, "No gold label": 2}),
        ("words", "2 words marked", "", {"Nothing marked": 1, "No gold label": 2}),
    ],
)
def test_each_kind_of_question(tmp_path, question, votes, gold, found):
    with study(tmp_path / "kinds.odio") as made:
        state = table(made, question=question)
        assert (state.cell("votes", 0), state.cell("gold", 0), counts(state, "gold")) == (votes, gold, found)
        made.train()
        for column in state.columns:
            assert sorted(ids(state, sort=column)) == ["a", "b", "c"]


def test_a_saved_view_survives_damage_and_shows_a_choice_that_is_gone(project):
    view = TableView("hate", "rata", {"gold": ("=gone",), "context:gone": ("yes",)}, "gone", True, ("id",))
    assert TableView.from_data(view.to_data()) == view
    assert TableView.from_data({"query": 3, "filters": {"by": 1}, "columns": "x", "new": ()}) == TableView()
    state = table(project, **vars(view))
    assert (len(state.rows), state.view.sort, state.shown_columns) == (0, "number", ["id", "text"])
    assert state.counts("gold")[-1] == ("=gone", "gone", 0, True)
    assert ids(state, filters=state.toggled("gold", "=gone").filters) == ["c", "a"]
