"""The Agreement screen's figures on scales, tick-all questions and spans."""

import json
import random

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from odio_desktop import OdioError
from odio_desktop.agreement.audit_sample import NOT_ON_SPANS, audit_frame, plan_audit
from odio_desktop.agreement.figures.derivation import corpus_blocks
from odio_desktop.agreement.figures.question import TOPICS, QuestionFigures
from odio_desktop.agreement.figures.report import report_html
from odio_desktop.agreement.figures.voters import plan_voter_aside
from odio_desktop.cli import main
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.pages.text import text_page
from tests.agreement.test_live_kinds import alpha, masi, random_answer
from tests.kinds import STRENGTH, TEXTS, study

KEYS = ("tone", "strength", "words")


def figures(project, key):
    return QuestionFigures.of(project.corpus, key, lambda _: None)


def page(project, key):
    own = figures(project, key)
    return " ".join(text_page([*map(own.section, TOPICS)]).split())


def random_votes(items=30, voters=4):
    chance, text = random.Random(0), TEXTS["a"]
    return {
        f"i{item}": {f"v{n}": {key: random_answer(chance, key, text) for key in KEYS} for n in range(voters)}
        for item in range(items)
    }


@pytest.fixture
def kinds(tmp_path):
    with study(tmp_path / "p.odio") as project:
        yield project


@pytest.fixture
def larger(tmp_path):
    votes = random_votes()
    with study(tmp_path / "p.odio", texts=dict.fromkeys(votes, TEXTS["a"]), votes=votes) as project:
        yield project


def test_the_figures_are_the_live_ones_and_name_their_unit(larger):
    for key, unit in zip(KEYS, ("sets, MASI distance", "ordinal", "words, marked or not"), strict=True):
        own, live = figures(larger, key), larger.alphas(key).current["crowd"].value
        found = own.coefficients["alpha"]
        assert found["interval"][0] < found["value"] == pytest.approx(live)
        assert (found["items"], own.coefficients["votes"]) == (30, 120)
        assert f"α ({unit}) was {live:.3f}" in own.methods
        assert "Something marked" not in page(larger, key) and "Fleiss’ κ 0" not in page(larger, key)
    assert figures(larger, "words").coefficients["alpha"]["words"] == 120
    assert "lower median" in figures(larger, "strength").methods
    html = report_html(larger.corpus, "A study", lambda _: None)
    assert html.count("tone: Coefficients") == 1 and "tone.irony" not in html and "Something" not in html


def test_an_interval_on_spans_resamples_whole_tweets(tmp_path):
    """All words of a tweet go together here, so their number must not narrow the interval."""
    found = []
    for words in (1, 20):
        text, chance = " ".join("x" * words), random.Random(0)
        votes = {
            f"i{n}": {voter: {"words": [(0, len(text))] * (chance.random() < n / 40)} for voter in "uvw"}
            for n in range(40)
        }
        with study(tmp_path / f"{words}.odio", texts=dict.fromkeys(votes, text), votes=votes) as project:
            found.append(figures(project, "words").coefficients["alpha"]["interval"])
    assert found[0] == pytest.approx(found[1], abs=0.01)


@pytest.mark.parametrize("votes", [{}, {"a": {"v1": {"tone": [], "strength": "1", "words": []}}}])
def test_without_votes_to_compare_every_page_says_so(tmp_path, votes):
    with study(tmp_path / "p.odio", votes=votes) as project:
        project.decide("b", {"tone": ["fear"], "strength": "2", "words": [(0, 3)]}, by="me")
        for key in KEYS:
            assert "No item has two votes" in page(project, key)
            json.dumps(figures(project, key).to_json(), allow_nan=False)


def test_voters_on_a_scale_are_weighted(larger):
    votes, facts = random_votes(), figures(larger, "strength").voters
    given = {v: np.array([int(own[v]["strength"]) for own in votes.values()]) for v in votes["i0"]}
    for pair in facts["pairs"]:
        one, other = map(given.get, pair["voters"])
        assert pair["weighted_kappa"] == pytest.approx(cohen_kappa_score(one, other, weights="quadratic"))
    for voter in facts["voters"]:
        gaps = np.array([given[voter["name"]] - own for name, own in given.items() if name != voter["name"]])
        assert voter["peer_agreement"] == pytest.approx((abs(gaps) <= 1).mean())
        assert voter["steps_above_peers"] == pytest.approx(gaps.mean())
    assert len(facts["pairs"]) == 6 and "Weighted κ" in page(larger, "strength")


@pytest.mark.parametrize("key", ["tone", "words"])
def test_alpha_without_a_voter_is_that_after_setting_them_aside(larger, key):
    voter = figures(larger, key).voters["voters"][1]
    larger.commit(plan_voter_aside(larger.corpus, voter["name"], "me", on=True, reason="a test"))
    assert voter["alpha_without"] == pytest.approx(larger.alphas(key).current["crowd"].value)
    first = figures(larger, key).voters["voters"][0]
    assert (first["name"], first["votes"], first["set_aside"]) == (voter["name"], 30, "a test")
    assert first["alpha_without"] == pytest.approx(voter["alpha_without"])


def test_voters_against_peers_and_decisions_in_sets_and_words(kinds, tmp_path):
    kinds.decide("a", {"tone.irony": "0", "words": [(11, 15)]}, by="me")
    sets, words = ({v["name"]: v for v in figures(kinds, key).voters["voters"]} for key in ("tone", "words"))
    assert sets["v2"]["peer_agreement"] == pytest.approx((1 / 3 + 1 + 0) / 3)
    assert [(sets[v]["expert_matches"], sets[v]["expert_items"]) for v in ("v1", "v2")] == [(1, 1), (0, 1)]
    assert [(words[v]["expert_matches"], words[v]["expert_items"]) for v in ("v1", "v2")] == [(3, 4), (4, 4)]
    assert "overruled the crowd on 1 of the 1 tweet" in figures(kinds, "words").methods
    assert "overruled the crowd on 0 of the 1 tweet" in figures(kinds, "tone").methods
    tone, _, marked = corpus_blocks(kinds.corpus)
    assert tone.rows[1] == ("anger", "4", "50.0%", "1", "0", "1", "50.0% (1 of 2)")
    assert marked.rows[0] == ("Marked words", "11", "32.4%", "0", "1", "1", "12.5%")


def test_pairs_on_spans_share_tweets_and_agree_on_words(larger):
    assert {(pair["items"], pair["words"]) for pair in figures(larger, "words").voters["pairs"]} == {
        (30, 120)
    }


def test_experts_are_compared_on_sets_and_words(kinds):
    given = {
        "Ana": {"a": (["anger"], [(11, 23)]), "b": ([], [(0, 3)]), "c": (["fear"], [])},
        "Bo": {"a": (["anger", "fear"], [(11, 15)]), "b": ([], [(0, 2)]), "c": (None, None)},
    }
    for expert, own in given.items():
        for item, (tone, words) in own.items():
            kinds.decide(item, {"tone": tone, "words": words}, by=expert, mode="blind")
    sets, words = (figures(kinds, key).experts for key in ("tone", "words"))
    assert sets["alpha"]["value"] == alpha([[{"anger"}, {"anger", "fear"}], [set(), set()]], masi)
    assert words["alpha"]["value"] == alpha([[1, 1], [1, 0], [1, 1], *[[0, 0]] * 5])
    for key, facts, agreement in (("tone", sets, 1 / 2), ("words", words, 7 / 8)):
        assert (facts["differing_ids"], facts["undecidable"], facts["experts"]) == (["a"], 1, 2)
        assert (facts["pairs"][0]["items"], facts["pairs"][0]["agreement"]) == (2, agreement)
        assert "Blind answers differ 1 Blind answers agree 1" in page(kinds, key)


def audit(project, key):
    project.commit(plan_audit(project.corpus, key, 9, "me", hold_out=True, seed=0))


@pytest.mark.parametrize("key", ["tone", "tone.fear"])
def test_an_audit_draws_for_the_whole_tick_all_question(kinds, key):
    kinds.decide("c", {"tone.anger": "0"}, by="me")
    assert audit_frame(kinds.corpus, key).tolist() == [0, 1]
    audit(kinds, key)
    assert all(each.awaiting_audit.sum() == 2 for each in kinds.corpus.answered_with("tone.fear"))
    kinds.decide("a", {"tone": ["anger"]}, by="me", mode="blind")
    kinds.decide("b", {"tone": ["irony"]}, by="me", mode="blind")
    (whole,), (fear,) = figures(kinds, "tone").audits, figures(kinds, "tone.fear").audits
    assert (whole["gold_error"]["ids"], whole["narrow_lead_error"]["value"]) == (["b"], 0)
    assert (fear["gold_error"]["items"], fear["gold_error"]["ids"]) == (2, [])
    assert "only if every option is" in page(kinds, "tone") and not kinds.corpus.awaiting_audit.any()
    assert "adjudicated 2 tweets" in (methods := figures(kinds, "tone").methods) and "on 1 of 1" in methods


def test_a_span_question_is_not_audited(kinds):
    with pytest.raises(OdioError, match="cannot be audited"):
        audit(kinds, "words")
    assert NOT_ON_SPANS in page(kinds, "words")


def test_a_scale_goes_by_its_median_and_knows_near_misses(tmp_path):
    given = {"a": "345", "b": "345", "c": "11455"}
    votes = {
        item: {f"v{n}": {"strength": label} for n, label in enumerate(own)} for item, own in given.items()
    }
    with study(tmp_path / "p.odio", [STRENGTH | {"margin": 2}], votes=votes) as project:
        chances = np.tile([0.1, 0.1, 0.3, 0.2, 0.3], (3, 1))
        predicted = Prediction("strength", tuple("12345"), chances, chances, np.zeros(3, int), 0, 0)
        outlook = QuestionFigures(project.corpus, project.corpus.answers_to(), predicted).outlook
        assert outlook["expected_corrections"] == pytest.approx(0.2)
        audit(project, "strength")
        for item, label in zip("abc", "514", strict=True):
            project.decide(item, {"strength": label}, by="me", mode="blind")
        own = figures(project, "strength")
        wrong = [sorted(own.audits[0][name]["ids"]) for name in ("gold_error", "gold_far_error")]
        assert wrong == [["a", "b"], ["b"]] and own.audits[0]["narrow_lead_error"]["value"] == 0
        assert "overruled the crowd on 2 of the 3" in own.methods and "On 1 of these" in own.methods
        assert set(own.coefficients["alpha_by_level"]) == {"nominal", "ordinal", "interval", "ratio"}


def test_the_commands_show_a_tick_all_question_once_with_its_options(kinds, capsys):
    for command in ("status", "agreement"):
        assert not main([command, str(kinds.path)])
        text = capsys.readouterr().out
        assert "MASI" in text and "irony" in text and "\ntone.irony" not in text
        assert not main([command, str(kinds.path), "--json"])
        questions = json.loads(capsys.readouterr().out)["questions"]
        assert [*questions] == ["tone", *questions["tone"]["options"], "strength", "words"]
        assert [questions[key]["unit"] for key in ("tone", "tone.fear", "words")] == ["set", "item", "word"]
        assert questions["tone.fear"]["option_of"] == "tone"
