"""The methods paragraph says what the log holds, and a written report gives no advice."""

import re
from html import unescape

import numpy as np
import pytest

from odio_desktop.adjudication.bulk import plan_bulk, preview_bulk
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import View
from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.agreement.figures.question import TOPICS, QuestionFigures
from odio_desktop.agreement.figures.report import report_html
from odio_desktop.agreement.figures.voters import plan_voter_aside
from odio_desktop.agreement.releases import ReleaseOptions, freeze_release
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.pages import blocks
from odio_desktop.queue.orders import ORDERS
from odio_desktop.queue.selection import FILTERS
from tests.support import import_text

NO_ESTIMATE = "no estimate of the crowd’s error rate in the corpus"
ADVICE = re.compile(
    r"(?i)\b(click|press|button|menu|window|screen|ctrl|command line|odio train|share out|appear once"
    r"|report both|order “|you|yours?)\b|[▸…]"
)


def methods(project, key="hate"):
    return QuestionFigures(project.corpus, project.corpus.answers[key]).methods


def prediction(project, key="hate"):
    size, labels = len(project.corpus.items), project.corpus.scheme.require(key).label_keys
    chances = np.full((size, len(labels)), 1 / len(labels))
    return Prediction(key, labels, chances, chances, np.zeros(size, int), 0, 0)


def decide(project, item, label, picked_by="open/corrections", by="Ana", model=True, **options):
    shown = {"hate": prediction(project)} if model else {}
    project.decide(item, {"hate": label}, by=by, picked_by=picked_by, shown=shown, **options)


def words_of(html):
    return unescape(re.sub(r"<style>.*?</style>|<svg.*?</svg>|<[^>]+>", " ", html, flags=re.S))


def report(project, trained=False):
    return words_of(
        report_html(project.corpus, "T", lambda key: prediction(project, key) if trained else None)
    )


def assert_says(text, *phrases):
    assert [phrase for phrase in phrases if phrase not in text] == [], text


def test_one_person_on_tweets_that_a_model_picked(small):
    decide(small, "a", "0")
    decide(small, "e", "0", by=" ANA ")
    decide(small, "f", None)
    assert_says(
        methods(small),
        "One person adjudicated 3 tweets.",
        "picked from those that the crowd left unsettled, starting with those that a model ranked as",
        "All final decisions were made with the votes and a model’s suggestion in view.",
        "on 1 of the 2 tweets that it labelled",
        f"A model picked 2 of these in a search for errors, so the count is {NO_ESTIMATE}.",
        "No label was given to 2 tweets (1 ruled impossible to decide; 1 with votes that settle nothing",
    )
    assert report(small).count(NO_ESTIMATE) == 2 and "experts" not in report(small).lower()


def test_no_model_is_credited_before_one_is_trained(small):
    AdjudicationState(small, "Ana", View(order="corrections")).answer("1")
    assert_says(
        methods(small),
        "The tweet was picked from those that the crowd left unsettled, starting with the closest votes.",
        "The final decision was made with the votes in view, but no suggestion.",
    )


def test_mixed_ways_are_counted(small):
    decide(small, "a", "0")
    decide(small, "d", "0", "ties/random", mode="blind", softened=True)
    small.decide("e", {"hate": "0"}, by="Ana", shown={"hate": prediction(small)})
    small.commit(
        plan_bulk(small, preview_bulk(small.corpus, np.array([1]), "hate", "0"), "Ana", picked_by="all/file")
    )
    import_text(small, "id,hate\nc,1\na,0\n", role="decisions", by="Bruno")
    assert_says(
        methods(small),
        "In all, 2 people adjudicated 5 tweets. More than one of them answered on 1 of those.",
        "An imported name counts as one person",
        "1 from those that the crowd left unsettled, starting with those that a model",
        "1 from the crowd’s ties, in random order",
        "1 from the whole corpus, as a batch",
        "1 in a way that is not recorded",
        "1 outside Odio, in a way that is not recorded",
        "The 6 decisions in force on them were made as follows: 2 outside Odio,"
        " with no record of what was in view;",
        "1 blind to votes and suggestions",
        "1 by a command or a program",
        "1 in bulk, without blinding",
        "1 with the votes and a model’s suggestion in view",
        "softened or masked on 1 tweet",
        "A model picked 1 of these",
        "their agreement was not measured",
    )
    modes = QuestionFigures(small.corpus, small.corpus.answers_to()).blocks("derivation")[-1]
    assert [row[:3] for row in modes.rows] == [
        ("Blind", "1", "0"),
        ("Assisted", "2", "1"),
        ("In bulk", "1", "–"),
        ("Imported", "2", "–"),
    ]


def test_one_imported_name_is_not_taken_for_one_person(small):
    import_text(small, "id,hate\na,0\ne,0\n", role="decisions", by="The authors")
    assert_says(methods(small), "on 2 tweets were imported, credited to one adjudicator.", NO_ESTIMATE)


def test_a_tie_is_no_likely_error(small):
    decide(small, "d", "0", "ties/corrections")
    assert "ties, starting with those of which a model was least sure" in methods(small)


def test_a_second_look_does_not_hide_how_a_tweet_was_picked_but_an_undo_does(small):
    decide(small, "a", "0")
    decide(small, "a", "0", "decided/random", by="Bruno")
    assert_says(methods(small), "2 people adjudicated 1 tweet.", "A model picked 1 of these")
    small.undo(by="Ana")
    assert_says(
        methods(small), "One person adjudicated 1 tweet.", "in random order", f"count is {NO_ESTIMATE}"
    )


def test_conflicts_are_not_adjudicated_tweets(small):
    decide(small, "a", "0", "packet/corrections", mode="blind")
    decide(small, "a", "1", "packet/corrections", by="Bruno", mode="blind")
    assert "1 with conflicting decisions" in methods(small) and "people adjudicated" not in methods(small)
    decide(small, "a", "1", "conflicts/file", by="Carla")
    assert_says(
        methods(small),
        "3 people",
        "picked from packets dealt to the adjudicators, in random order.",
        "Among 2 experts’",
    )


def test_an_audit_is_a_random_pick_under_any_filter(small):
    small.commit(plan_audit(small.corpus, "hate", 6, "Ana", hold_out=True, seed=0))
    for item, person in zip("abcdef", ["Ana", "Bruno"] * 3, strict=True):
        decide(small, item, "1", "all/corrections", by=person, mode="blind")
    assert_says(
        methods(small),
        "Each tweet was decided by one of them alone. The tweets were picked at random, for an audit.",
        "Every tweet with a leading label was adjudicated.",
        "the blind answer differed from it on 1 of 2.",
        "the expert would change 0.0% of the final gold labels",
    )


def test_every_filter_and_order_has_its_words(small):
    for picked_by in (*(f"{name}/file" for name in FILTERS), *(f"all/{order}" for order in ORDERS)):
        decide(small, "a", "0", picked_by)
        assert re.search(r"was picked (from|at random)[^.]*, (starting|in )", methods(small)), picked_by
        small.undo(by="Ana")


def test_votes_that_came_later_were_not_in_view(empty):
    import_text(empty, "id,text\n1,uno\n2,dos\n")
    assert_says(methods(empty), "no gold labels", "2 tweets (with no votes and no decision)")
    assert_says(report(empty), "There are no votes on this question.", "no votes and no decision: 2.")
    assert "do not say who cast them" not in report(empty)
    decide(empty, "1", "1", "unvoted/file", model=False)
    import_text(empty, "id,voter,hate\n1,a,0\n")
    assert_says(methods(empty), "with no votes or suggestion to see", "One identified voter took part.")


def test_an_outside_model_may_have_been_seen(small):
    import_text(small, "id,hate\na,1\n", role="predictions", model="llm")
    decide(small, "a", "0", mode="blind")
    assert "outside model" not in methods(small)
    decide(small, "e", "0")
    assert "An outside model’s answers were at hand" in methods(small)


def test_anonymous_votes_rounds_and_exclusions(empty):
    import_text(empty, "id,text,hate,count\n1,uno,1,2\n1,uno,0,1\n2,dos,0,3\n")
    assert "Who voted, and how many people did, is not recorded." in methods(empty)
    import_text(empty, "id,voter,hate\n1,a,0\n", "second.csv", round="2")
    import_text(empty, "id,voter,hate\n1,a,1\n", "third.csv", round="3")
    empty.exclude("2", by="Ana", reason="Spam")
    assert_says(
        methods(empty),
        "One identified voter cast 1 of the votes; who cast the rest is not recorded.",
        "The votes came in 3 rounds.",
        "Where a voter answered on a tweet again, the latest round’s vote counts.",
        "2: undefined; 3: undefined.",
        "We excluded 1 tweet. The figures on the votes include 1 tweet thus left out",
    )


def test_the_demos_decisions_are_no_persons(demo):
    assert "The demo came with model-labelled decisions on" in methods(demo) and "person" not in methods(demo)
    decide(demo, demo.queue()[0]["id"], "1")
    assert "One person adjudicated 1 tweet." in methods(demo)
    assert "applies only where the gold label for “Is it hate speech?” is “Hate”" in methods(
        demo, "hate_type"
    )


def _many_voters(project):
    lines = [f"m{n},t{n},w{(n + v) % 40},{int(v < 2)}" for n in range(120) for v in range(3)]
    import_text(project, "\n".join(["id,text,voter,hate", *lines]))


def _two_people(project):
    decide(project, "a", "0")
    decide(project, "e", "0", by="Bruno")


STATES = {
    "untouched": lambda _: None,
    "many voters and open tweets": _many_voters,
    "two people": _two_people,
    "nothing open": lambda p: [decide(p, item, "1") for item in "adef"],
    "a conflict": lambda p: [decide(p, "a", label, by=label, mode="blind") for label in "01"],
    "an audit": lambda p: p.commit(plan_audit(p.corpus, "hate", 3, "Ana", hold_out=True, seed=0)),
    "a voter set aside": lambda p: p.commit(plan_voter_aside(p.corpus, "v2", "Ana", on=True, reason="Fast")),
}


@pytest.mark.parametrize("state", STATES)
def test_a_written_report_gives_no_advice(small, tmp_path, state):
    STATES[state](small)
    small.commit(freeze_release(small.corpus, ReleaseOptions("1"), tmp_path / "r", "Ana"))
    released = [
        words_of((tmp_path / "r" / n).read_text("utf-8")) for n in ("report.html", "data-statement.md")
    ]
    pages = [report(small), report(small, trained=True), *released]
    assert [found[0] for page in pages for found in ADVICE.finditer(page)] == []


def test_advice_stays_on_the_screen(small):
    figures = QuestionFigures(small.corpus, small.corpus.answers_to())
    advice = [b.text for topic in TOPICS for b in figures.blocks(topic) if isinstance(b, blocks.Advice)]
    assert len(advice) == 3 and not any(text in report(small) for text in advice)


def test_a_search_and_another_questions_queue_are_named_as_the_way_of_picking(small):
    AdjudicationState(small, "Ana", View(query="árbitro")).answer("0")
    assert_says(methods(small), "picked from those that a search found")
    import_text(
        small, "id,text,voter,irony\nb,Hoy llueve en Villa Bruma,x,yes\nb,Hoy llueve en Villa Bruma,y,no\n"
    )
    small.decide("d", {"irony": "no"}, by="Ana", picked_by="open/disagreement")
    assert_says(methods(small, "irony"), "that the crowd left unsettled on another question, starting with")
