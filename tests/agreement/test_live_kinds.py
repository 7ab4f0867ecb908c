"""The live alphas of every kind of question, against their definition worked out pair by pair."""

import random
import re
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from odio_desktop.agreement.figures.report import report_html
from odio_desktop.agreement.figures.voters import plan_voter_aside
from odio_desktop.agreement.masi import ONE_SET
from odio_desktop.agreement.tallies import NO_SETS, ONE_MARK, tally
from odio_desktop.corpus.answers import resolve_answers
from odio_desktop.corpus.entries import ANONYMOUS, FIRST_ROUND, VoteBatch
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.tick_all import state_of
from odio_desktop.corpus.votes import single_vote
from tests.kinds import STRENGTH, TONE, WORDS, study

OPTIONS = TONE["labels"]
PLAIN = {"key": "plain", "labels": ["x", "y", "z"]}
TEXTS = {"a": "😡 vete ya, rata", "b": "qué día tan bonito", "c": "👀👀", "d": "uno dos tres", "e": "no"}


def masi(one, other):
    if one == other:
        return 0
    weight = 2 / 3 if one <= other or other <= one else 1 / 3
    return 1 - weight * len(one & other) / len(one | other)


def alpha(units, distance=lambda one, other: one != other):
    units = [unit for unit in units if len(unit) > 1]
    values = [value for unit in units for value in unit]
    if distance == "ordinal":
        seen = Counter(values)

        def distance(one, other):
            between = sum(n for value, n in seen.items() if min(one, other) <= value <= max(one, other))
            return (between - (seen[one] + seen[other]) / 2) ** 2

    expected = sum(distance(*pair) for pair in permutations(values, 2))
    observed = sum(distance(*pair) / (len(unit) - 1) for unit in units for pair in permutations(unit, 2))
    return pytest.approx(1 - (len(values) - 1) * observed / expected) if expected else None


def random_answer(chance, key, text):
    if key == "tone":
        return [option for option in OPTIONS if chance.random() < 0.4]
    if key == "words":
        starts = [chance.randrange(len(text)) for _ in range(chance.randrange(3))]
        return [(at, chance.randint(at + 1, len(text)), chance.choice(WORDS["labels"])) for at in starts]
    return chance.choice("12345" if key == "strength" else "xyz")


def vote(project, item, voter, given, round_name=FIRST_ROUND):
    action = project.corpus.begin("me")
    text = project.corpus.items.texts[project.corpus.items.rows[item]]
    for key, (label, spans) in resolve_answers(project.corpus.scheme, given, text).items():
        action.add(single_vote(round_name, item, voter, label, spans), item=item, question=key)
    project.commit(action.entries)


def brute_force(key, answers_by_item, label=None):
    if key == "words":
        return alpha(
            [
                any(s < w.end() and e > w.start() and label in (None, own) for s, e, own in spans)
                for spans in given
            ]
            for item, given in answers_by_item.items()
            for w in re.finditer(r"\w+", TEXTS[item])
        )
    if key == "tone":
        return alpha([[*map(frozenset, given)] for given in answers_by_item.values()], masi)
    return alpha(answers_by_item.values(), *["ordinal"] * (key == "strength"))


def expected_alphas(project, key, steps):
    """`steps` are all that was done and not undone."""
    votes, decided, excluded = {item: [] for item in TEXTS}, {item: {} for item in TEXTS}, set()
    for what, item, about, given in steps:
        if what == "exclude":
            excluded.add(item)
        elif about == key and what == "vote":
            votes[item].append(given)
        elif about == key:
            decided[item] |= given
    undecided, adjudicated = {}, {}
    for item, given in votes.items():
        own = decided[item]
        if key == "tone":  # decided once no option is left without gold
            ticks = {o: sum(o in each for each in given) for o in OPTIONS if f"tone.{o}" not in own}
            if any(given and abs(2 * n - len(given)) < 2 for n in ticks.values()):
                own = {}
        if item in excluded or None in own.values():
            continue
        if not own:
            undecided[item] = adjudicated[item] = given
        elif key == "tone":
            ruled = [{o for o in OPTIONS if own.get(f"tone.{o}", "01"[o in each]) == "1"} for each in given]
            adjudicated[item] = ruled
        else:
            adjudicated[item] = [own[key]] * len(given)
    found = {"crowd": votes, "undecided": undecided, "adjudicated": adjudicated}
    return {name: brute_force(key, each) for name, each in found.items()}, votes


@pytest.mark.parametrize("seed", range(4))
def test_each_live_figure_is_that_of_brute_force(tmp_path, seed):
    chance, steps, keys = random.Random(seed), [], ("tone", "strength", "words", "plain")
    with study(tmp_path / "p.odio", (TONE, STRENGTH, WORDS, PLAIN), TEXTS, {}) as project:
        for number in range(120):
            item, key, luck = chance.choice([*TEXTS]), chance.choice(keys), chance.random()
            given = random_answer(chance, key, TEXTS[item])
            is_excluded = project.corpus.excluded[project.corpus.items.rows[item]]
            if luck < 0.15 and steps:
                project.undo(by="me")
                steps.pop()
            elif luck < 0.75 or is_excluded:
                vote(project, item, f"voter {number}", {key: given})
                steps.append(("vote", item, key, given))
            elif luck < 0.76:
                project.exclude(item, by="me", reason="spam")
                steps.append(("exclude", item, key, None))
            else:
                some = chance.sample(OPTIONS, chance.randint(1, 3))
                own = {f"tone.{o}": "01"[o in given] for o in some} if key == "tone" else {key: given}
                own = dict.fromkeys(own) if luck > 0.96 else own
                project.decide(item, own, by="me")
                steps.append(("decide", item, key, own))
            for key in keys:
                live, (expected, votes) = project.alphas(key), expected_alphas(project, key, steps)
                assert {name: each.value for name, each in live.current.items()} == expected
                assert live.trend()[-1][1:] == (expected["undecided"], expected["adjudicated"])
                assert [each.value for each in live.by_round.values()] in ([], [expected["crowd"]])
                if key == "words":
                    for label, each in live.by_span_label.items():
                        assert each.value == brute_force(key, votes, label)
                elif key == "tone":
                    ticked = [["irony" in each for each in given] for given in votes.values()]
                    assert project.alphas("tone.irony").current["crowd"].value == alpha(ticked)


@pytest.mark.parametrize("may_be_empty", [False, True])
def test_alpha_over_sets_is_nltks(tmp_path, may_be_empty):
    metrics = pytest.importorskip("nltk.metrics")
    chance, options = random.Random(1), [*"abcdef"]
    votes = {
        f"i{item}": {
            f"v{voter}": {"tone": chance.sample(options[: 3 + item % 4], chance.randint(not may_be_empty, 3))}
            for voter in chance.sample(range(8), chance.randint(1, 5))
        }
        for item in range(40)
    }
    data = [(v, item, frozenset(given["tone"])) for item, own in votes.items() for v, given in own.items()]

    def distance(one, other):
        return metrics.masi_distance(one, other) if one or other else 0  # NLTK divides by zero

    expected = metrics.AnnotationTask(data, distance if may_be_empty else metrics.masi_distance).alpha()
    with study(
        tmp_path / "p.odio", [TONE | {"labels": options}], dict.fromkeys(votes, "x"), votes
    ) as project:
        assert project.alphas("tone").current["crowd"].value == pytest.approx(expected, abs=1e-12)
        low, high = tally(state_of(project.corpus, "tone")).interval()
        assert low < expected < high


def test_rounds_and_voters_set_aside_count_words_and_sets(tmp_path):
    with study(tmp_path / "p.odio") as project:
        first = {key: project.alphas(key).current["crowd"].value for key in ("tone", "words")}
        for voter in ("v8", "v9"):
            vote(project, "a", voter, {"tone": ["fear"], "words": [(2, 6)]}, "2")
            vote(project, "b", voter, {"tone": [], "words": []}, "2")
        pooled = {key: project.alphas(key).current["crowd"].value for key in first}
        for key, status in ((key, project.status()["questions"][key]) for key in first):
            assert status["alpha_by_round"] == {"1": pytest.approx(first[key]), "2": 1}
        project.commit(plan_voter_aside(project.corpus, "v9", "me", on=True, reason="a test"))
        for key, value in pooled.items():
            assert f"{value:.3f}" in project.status()["questions"][key]["warnings"][-1]


def test_why_alpha_is_undefined(tmp_path):
    same = {"b": {voter: {"tone": ["fear"], "words": []} for voter in "uv"}}
    with study(tmp_path / "same.odio", votes=same) as project:
        assert project.alphas("tone").current["crowd"].undefined_because == ONE_SET
        assert project.alphas("words").current["crowd"].undefined_because == ONE_MARK
    with study(tmp_path / "counts.odio", votes={}) as project:
        action, (item, label, count) = (
            project.corpus.begin("me"),
            np.array([[0, 0], [0, 1], [3, 1]], np.int32),
        )
        for option in OPTIONS:
            nobody = np.full(2, ANONYMOUS, np.int32)
            batch = VoteBatch(FIRST_ROUND, "f.csv", ["a"], [], ["1", "0"], item, nobody, label, count, {})
            action.add(batch, question=f"tone.{option}")
        project.commit(action.entries)
        assert {each.undefined_because for each in project.alphas("tone").current.values()} == {NO_SETS}
        assert project.alphas("tone.fear").current["crowd"].value is not None
        html = report_html(project.corpus, "Counts", lambda _: None)
        assert NO_SETS in html and "By option" in html and "do not say who cast them" in html


def test_a_tick_all_item_is_decided_once_its_disputed_options_are(tmp_path):
    with study(tmp_path / "p.odio") as project:
        whole = project.alphas("tone").answers
        project.decide("c", {"tone.fear": "1"}, by="me")
        assert whole.status.tolist() == [Status.AMBIGUOUS, Status.CROWD, Status.AMBIGUOUS]
        project.decide("c", {"tone.anger": "0"}, by="me")
        status = project.status()["questions"]["tone"]
        assert [status[name] for name in ("votes", "decided", "open", "gold", "unit")] == [8, 1, 1, 2, "set"]
