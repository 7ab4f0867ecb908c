import gc

import pytest

from odio_desktop import OdioError, Project
from odio_desktop.adjudication.history import item_history
from odio_desktop.adjudication.progress import suggestion_hits
from odio_desktop.store import saved_log
from tests.support import gold


def test_two_spellings_of_a_name_are_one_person(small):
    small.decide("a", {"hate": "1"}, by="Ana", mode="blind")
    small.decide("a", {"hate": "0"}, by="ana ", mode="blind")
    assert gold(small, "a") == ("0", "expert")
    small.undo(by=" ANA")
    assert gold(small, "a") == ("1", "expert")


def test_a_dependent_decision_lies_dormant_and_wakes(demo):
    item = demo.queue(limit=1)[0]["id"]
    demo.decide(item, {"hate_type": "racism", "hate": "1"}, by="A")
    demo.decide(item, {"hate": "0"}, by="A")
    assert gold(demo, item, "hate_type") == (None, "not_asked")
    demo.decide(item, {"hate": "1"}, by="A")
    assert gold(demo, item, "hate_type") == ("racism", "expert")


def test_a_later_note_keeps_the_mode_and_settles_no_conflict(small):
    small.decide("a", {"hate": "1"}, by="B")
    small.decide("a", {"hate": "0"}, by="A", mode="blind")
    small.annotate("a", "hate", by="A", note="one person", tags=["irony"])
    own = small.corpus.answers["hate"].own_decision(0, "A").body
    assert (own.mode, own.note, own.tags) == ("blind", "one person", ("irony",))
    assert gold(small, "a") == (None, "conflict")


def test_a_tweet_set_aside_stays_open_comes_last_and_is_released_by_a_decision(small):
    small.set_aside("a", by="A")
    assert [item["id"] for item in small.queue("file")] == ["d", "e", "f", "a"]
    small.decide("a", {"hate": "0"}, by="A")
    assert small.status()["set_aside"] == 0
    small.undo(by="A")
    assert small.status()["set_aside"] == 1


def test_the_history_keeps_what_was_replaced_and_undone(small):
    for label in ("1", "0", None):
        small.decide("a", {"hate": label}, by="A")
    small.undo(by="A")
    assert [(event.what, event.fate) for event in item_history(small.corpus, 0)] == [
        ("Undecidable in place of Not hate", "undone"),
        ("Not hate in place of Hate", ""),
        ("Hate", "replaced"),
    ]


def test_a_decision_records_the_guides_version(small):
    version = small.save_guide("# New", by="A").entries[0]
    assert small.decide("a", {"hate": "0"}, by="A").entries[0].body.guide == version.id


def test_foresight_is_counted_by_mode_against_the_suggestion_of_the_time(demo):
    demo.train()
    first, second, third = demo.queue(limit=3)
    demo.decide(first["id"], {"hate": first["suggestion"]}, by="A")
    demo.decide(second["id"], {"hate": "1" if second["suggestion"] == "0" else "0"}, by="A")
    demo.decide(third["id"], {"hate": third["suggestion"]}, by="A", mode="blind")
    assert suggestion_hits(demo.corpus.answers["hate"], "a") == {"assisted": (1, 2), "blind": (1, 1)}


def test_the_last_training_outlasts_a_restart_and_a_broken_cache_does_no_harm(demo, private_home):
    demo.train()
    with Project.open(demo.path) as again:
        assert again.queue() == demo.queue()
    for cached in (private_home / "cache").iterdir():
        cached.write_bytes(cached.read_bytes()[:100])
    with Project.open(demo.path) as again:
        assert [line["id"] for line in again.queue()] == [line["id"] for line in again.queue("disagreement")]
        assert again.queue()[0]["suggestion"] is None


@pytest.mark.parametrize(
    ("item", "answers", "by", "cause"),
    [
        ("zz", {"hate": "1"}, "A", "no item with the id “zz”"),
        ("a", {"hate": "maybe"}, "A", r"“maybe” is not a label of hate\. Its labels are 1 \(Hate\), 0"),
        ("a", {"hate": "1", "tone": "1"}, "A", "no question “tone”"),
        ("a", {"hate": "1"}, " ", "needs a name"),
    ],
)
def test_a_bad_decision_changes_nothing(small, item, answers, by, cause):
    before = small.path.read_bytes()
    with pytest.raises(OdioError, match=cause):
        small.decide(item, answers, by=by)
    assert small.path.read_bytes() == before


def test_a_large_project_is_kept_from_the_cycle_collector_only_while_it_is_open(small, monkeypatch):
    monkeypatch.setattr(saved_log, "_LARGE", 1)
    with Project.open(small.path) as large:
        assert gc.isenabled() and gc.get_freeze_count() and large.status() == small.status()
    assert not gc.get_freeze_count()
