"""Audits, reviews and bulk decisions, without the window."""

import json
from collections import Counter

import numpy as np
import pytest

from odio_desktop import OdioError, Project
from odio_desktop.adjudication.bulk import plan_bulk, preview_bulk
from odio_desktop.adjudication.history import describe_action
from odio_desktop.adjudication.reviewing import plan_review
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import View
from odio_desktop.agreement.audit_sample import audit_frame, plan_audit
from odio_desktop.cli import main
from odio_desktop.corpus.entries import Decision, Release, VoterAside
from odio_desktop.queue.selection import FILTERS
from tests.support import gold

EVERY_ROW = np.arange(6)


def audit(project, size, seed=0, question="hate", avoid=()):
    return plan_audit(project.corpus, question, size, "Ana", hold_out=True, seed=seed, avoid=avoid)


def test_each_vote_split_gets_its_share_of_an_audit(demo):
    counts, rows = demo.corpus.answers["hate"].counts, demo.corpus.items.rows
    frame, drawn = audit_frame(demo.corpus, "hate"), audit(demo, 50)[0].body
    sampled = Counter(tuple(counts[rows[item]]) for item in drawn.items)
    assert (len(set(drawn.items)), drawn.population) == (50, len(frame))
    for split, size in Counter(map(tuple, counts[frame])).items():
        assert abs(sampled[split] - 50 * size / len(frame)) < 1
    assert abs(sum(drawn.settled) - 50 * drawn.population_settled / len(frame)) < 1
    assert drawn.items == audit(demo, 50)[0].body.items != audit(demo, 50, seed=1)[0].body.items


def test_every_item_is_as_likely_to_be_audited(small):
    times = Counter(item for seed in range(900) for item in audit(small, 4, seed)[0].body.items)
    assert len(times) == 6
    assert all(abs(count - 600) < 50 for count in times.values())


def test_an_audit_draws_only_what_is_untouched(small):
    small.decide("a", {"hate": "1"}, by="Eva")
    small.undo(by="Eva")
    small.exclude("e", by="Eva", reason="Spam")
    entries = audit(small, 99, avoid=[5])
    drawn = entries[0].body
    assert sorted(zip(drawn.items, drawn.splits, drawn.leads, drawn.settled, strict=True)) == [
        ("b", "0–3", "0", True),
        ("c", "3–0", "1", True),
        ("d", "1–1", None, False),
    ]
    assert (drawn.population, drawn.population_settled) == (3, 2)
    small.commit(entries)
    with pytest.raises(OdioError, match="No tweet can be drawn"):
        audit(small, 1, avoid=[5])
    with pytest.raises(OdioError, match="at least one"):
        audit(small, 0)


def test_an_audits_rows_show_only_under_audit_and_all_and_in_no_telling_order(demo):
    demo.train()
    entries = audit(demo, 60)
    demo.commit(entries)
    drawn = [demo.corpus.items.rows[item] for item in entries[0].body.items]
    demo.set_aside(entries[0].body.items[-1], by="Ana")
    for name in FILTERS:
        listed = AdjudicationState(demo, "Ana", View(filter=name)).cursor.rows.tolist()
        if name in ("audit", "all"):
            assert listed[-60:] == drawn
        else:
            assert set(listed).isdisjoint(drawn)
    assert not demo.corpus.answers["hate"].snapshot().asked[drawn].any()


def test_the_queue_command_leaves_an_audit_out_and_says_so(small, capsys):
    small.commit(audit(small, 2, avoid=[2, 3, 4, 5]))
    assert main(["queue", str(small.path), "--json"]) == 0
    printed = capsys.readouterr()
    assert {item["id"] for item in json.loads(printed.out)} == {"d", "e", "f"}
    assert "2 items waiting for an audit" in printed.err


def test_a_review_waits_until_a_decision_answers_it_and_exports_say_so(small, tmp_path):
    def pending():
        with Project.open(small.path) as reopened:
            return [text for text in reopened.export(tmp_path / "gold.csv").warnings if "review" in text]

    small.decide("a", {"hate": "1"}, by="Eva")
    (review,) = plan_review(small.corpus, "hate", EVERY_ROW, "New guide", "Ana")
    small.commit([review])
    assert review.body.items == ["a", "b", "c"]
    small.annotate("a", "hate", by="Eva", note="A note answers no review")
    assert "3 labels" in pending()[0]
    for item in "abc":
        assert main(["decide", str(small.path), item, "hate=0", "--by", "Ana"]) == 0
    assert not pending()
    small.refresh()
    assert small.corpus.log.live(Decision)[-1].body.review == review.id
    small.undo(by="Ana")
    assert "1 label " in pending()[0]


def test_a_review_needs_a_reason_and_a_label(small):
    with pytest.raises(OdioError, match="reason"):
        plan_review(small.corpus, "hate", EVERY_ROW, " ", "Ana")
    with pytest.raises(OdioError, match="None of these"):
        plan_review(small.corpus, "hate", np.array([0]), "Why", "Ana")


def test_a_bulk_decision_skips_what_it_must_not_touch(small):
    small.decide("a", {"hate": "0"}, by="Eva")
    small.exclude("e", by="Eva", reason="Spam")
    small.commit(audit(small, 1, avoid=[1, 2, 3]))
    preview = preview_bulk(small.corpus, EVERY_ROW, "hate", "1")
    assert preview.skipped == {"waiting for the audit": 1, "excluded": 1, "already decided": 1}
    assert (preview.rows.tolist(), preview.overruled) == ([1, 2, 3], 1)
    change = small.commit(plan_bulk(small, preview, "Ana", note="Rule 3"))
    assert {(entry.body.mode, entry.body.note) for entry in change.entries} == {("bulk", "Rule 3")}
    assert (
        describe_action(small.corpus, small.undo(by="Ana").entries) == "the bulk decision Hate for 3 tweets"
    )
    assert (gold(small, "a"), gold(small, "b")) == (("0", "expert"), ("0", "crowd"))


def test_a_bulk_decision_replaces_the_previewed_decisions_and_no_later_one(small):
    small.decide("a", {"hate": "0"}, by="Eva")
    preview = preview_bulk(small.corpus, EVERY_ROW, "hate", "1", replace=True)
    small.decide("d", {"hate": "0"}, by="Eva")
    small.commit(plan_bulk(small, preview, "Ana"))
    assert (gold(small, "a"), gold(small, "d")) == (("1", "expert"), (None, "conflict"))


def test_checks_and_voters_set_aside_are_named_and_keep_the_predictions(demo):
    def saved(body):
        action = demo.corpus.begin("Ana")
        action.add(body)
        return action.entries

    demo.train()
    prediction = demo.predictions.get("hate")
    settled = np.flatnonzero(demo.corpus.answers["hate"].gold >= 0)[:2]
    for plan, words in [
        (
            lambda: plan_review(demo.corpus, "hate", settled, "Why", "Ana"),
            "the reopening of 2 tweets for review on “Is it hate speech?”",
        ),
        (lambda: audit(demo, 5), "the audit sample of 5 tweets on “Is it hate speech?”"),
        (lambda: saved(VoterAside(True, "v1", "Spam")), "setting aside the votes of “v1”"),
        (lambda: saved(Release("1.0", [], [], 0, False, False, "", {})), "the release “1.0”"),
    ]:
        assert describe_action(demo.corpus, demo.commit(plan()).entries) == words
        assert demo.predictions.get("hate") is prediction
