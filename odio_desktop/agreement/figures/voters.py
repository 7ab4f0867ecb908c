"""Each known voter against the others and the experts, and setting one's votes aside."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

import numpy as np

from odio_desktop.agreement.ballot_checks import ballot_work
from odio_desktop.agreement.figures.coefficients import (
    kappa_of,
    pair_columns,
    pair_facts,
    pair_row,
    plain,
    reading,
    steps,
)
from odio_desktop.agreement.figures.facts import PairFacts, Voter, VoterFacts
from odio_desktop.agreement.live import voters_set_aside
from odio_desktop.agreement.tallies import (
    Tally,
    ballots_on_lines,
    everyone,
    gold_of_lines,
    is_scale,
    tally,
    tolerance_of,
    voters_sets,
    with_decisions,
)
from odio_desktop.agreement.voters import (
    against_peers,
    alpha_without_each,
    pairs_in,
    set_alpha_without_each,
    sets_against_peers,
)
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.entries import ANONYMOUS, Entry, VoterAside
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.scheme import BY_MEDIAN, TICK_ALL, Question
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.tick_all import AnyState, TickAllState, parts_of
from odio_desktop.corpus.votes import voters_aside
from odio_desktop.learning.reliability import dawid_skene
from odio_desktop.pages.blocks import (
    NOTHING,
    Advice,
    Block,
    HeatMap,
    Paragraph,
    Pick,
    TableBlock,
    Tile,
    figure,
    part_of,
    share,
)

FEWEST_SHARED, MOST_PAIRS, _MOST_DRAWN = 5, 500, 14
VOTERS_TABLE = "voters"


def plan_voter_aside(corpus: Corpus, voter: str, by: str, *, on: bool, reason: str = "") -> list[Entry[Any]]:
    """It holds for all questions."""
    action, person = begin_as(corpus, by), person_key(voter)
    names = [
        a.votes.voters[n] for a in corpus.answers.values() if (n := a.votes.voter_index(voter)) is not None
    ]
    if not names:
        raise user_error("The project has no voter called “{voter}”.", voter=voter)
    if on and not reason.strip():
        raise user_error("Setting a voter’s votes aside needs a reason.")
    if not on and person not in voters_aside(corpus.log):
        raise user_error("The votes of “{voter}” are not set aside.", voter=names[0])
    earlier = [entry for entry in corpus.log.standing(VoterAside) if person_key(entry.body.voter) == person]
    action.add(VoterAside(on, names[0], reason.strip()), replaces=earlier)
    return action.entries


def voter_facts(
    corpus: Corpus, answers: AnyState, pseudonym: Callable[[str], str] | None = None
) -> VoterFacts:
    """Voters who are set aside are judged too, so every figure but α counts everyone's votes."""
    voters, pairs, overlapping = (
        (_by_sets(answers), [], 0) if isinstance(answers, TickAllState) else _by_labels(answers)
    )
    name_of, aside = pseudonym or str, voters_aside(corpus.log)
    on_pages = ballot_work(corpus, answers)
    for voter in voters:
        if work := on_pages.get(person_key(voter["name"])):
            voter["checks"], voter["checks_passed"] = len(work.passed), sum(work.passed.values())
            voter["seconds_per_item"] = float(np.median(work.seconds)) if work.seconds else None
        if entry := aside.get(person_key(voter["name"])):
            # A reason can name its voter, or another.
            voter["set_aside"] = tr_as("reason", "(withheld)") if pseudonym else entry.body.reason or NOTHING
        voter["name"] = name_of(voter["name"])
    for pair in pairs:
        pair["voters"] = [*map(name_of, pair["voters"])]
    voters.sort(key=lambda voter: voter["set_aside"] is None)
    return {"voters": voters, "pairs": pairs, "overlapping_pairs": overlapping}


def _by_labels(answers: QuestionState) -> tuple[list[Voter], list[PairFacts], int]:
    """On tweets or, for spans, on words."""
    names, question, known = answers.votes.voters, answers.question, answers.votes.everyone.voter
    ballots, votes, near = (
        ballots_on_lines(answers, everyone),
        tally(answers, everyone),
        tolerance_of(question),
    )
    if not len(ballots.row):
        return [], [], 0
    cast = np.bincount(known[known != ANONYMOUS], minlength=len(names))
    peers, leanings = against_peers(ballots, votes.table, near)
    gold, ruled = np.zeros(len(votes.rows), np.int64), answers.status[votes.rows] == Status.EXPERT
    gold[ruled] = gold_of_lines(answers, votes.rows[ruled])
    judged = ruled[ballots.row]
    matching = judged & (abs(gold[ballots.row] - ballots.label) <= near)
    compared, matched = (np.bincount(ballots.voter[f], minlength=len(names)) for f in (judged, matching))
    by_median = question.rule == BY_MEDIAN  # Dawid and Skene's model knows no near misses
    model = None if by_median else dawid_skene(ballots, votes.table)
    reliability = np.where(np.isnan(peers), np.nan, model.of_voters if model else np.nan)
    counted = (
        (ballots_on_lines(answers), tally(answers).table)
        if answers.votes.set_aside
        else (ballots, votes.table)
    )
    without = alpha_without_each(*counted, question.level, question.values)
    voters = []
    for n in np.argsort(peers if by_median else reliability, kind="stable").tolist():
        if cast[n]:
            voter = _voter(question, names[n], (cast[n], compared[n], matched[n]), peers[n], leanings[n])
            voters.append(voter | {"reliability": plain(reliability[n]), "alpha_without": without[n].value})
    pairs = pairs_in(ballots, votes)
    largest = np.lexsort((pairs.second, pairs.first, -pairs.items))[:MOST_PAIRS]
    listed: list[PairFacts] = [
        {"voters": [names[pairs.first[n]], names[pairs.second[n]]], **pair_facts(pairs, n)}
        for n in largest.tolist()
        if pairs.items[n] >= FEWEST_SHARED
    ]
    return voters, listed, int((pairs.items >= FEWEST_SHARED).sum())


def _by_sets(answers: TickAllState) -> list[Voter]:
    sets, counted = voters_sets(answers, everyone), tally(answers)
    peers, leanings = sets_against_peers(sets)
    judged = answers.status[sets.rows] == Status.EXPERT
    ruled = with_decisions(answers, Tally(answers.question, sets.rows, sets.ticks)).table
    matching = judged & (ruled == sets.ticks).all(axis=1)
    counts = [
        np.bincount(sets.person[f], minlength=len(sets.people)) for f in (slice(None), judged, matching)
    ]
    without, alpha = set_alpha_without_each(voters_sets(answers), counted), counted.alpha()
    return [
        _voter(answers.question, sets.people[n], [each[n] for each in counts], peers[n], leanings[n])
        | {"alpha_without": without.get(sets.people[n], alpha).value}
        for n in np.argsort(peers, kind="stable").tolist()
    ]


def _voter(question: Question, name: str, counts: Sequence[int], peers: float, leanings: Floats) -> Voter:
    votes, compared, matched = map(int, counts)
    voter: Voter = {
        "name": name,
        "votes": votes,
        "peer_agreement": plain(peers),
        "expert_items": compared,
        "expert_matches": matched,
        "bias": dict(zip(question.label_keys, map(plain, leanings), strict=True)),
        "reliability": None,
        "alpha_without": None,
        "set_aside": None,
    }
    if is_scale(question):
        voter["steps_above_peers"] = plain(float(leanings @ np.arange(len(leanings))))
    return voter


def voter_blocks(answers: AnyState, facts: VoterFacts) -> list[Block]:
    if not any(len(each.votes.everyone) for each in parts_of(answers)):
        return [Paragraph(tr("There are no votes on this question."))]
    if not facts["voters"]:
        return [
            Paragraph(
                tr("The votes on this question do not say who cast them, so voters cannot be compared.")
            )
        ]
    if isinstance(answers, TickAllState):
        return [_voters(answers, facts), Advice(tr("Reliability and Cohen’s κ are given for each option."))]
    if not facts["pairs"]:
        why = tr(
            "No two voters share {fewest_shared} tweets, so there is no Cohen’s κ.",
            fewest_shared=FEWEST_SHARED,
        )
        return [_voters(answers, facts), Paragraph(why)]
    return [_voters(answers, facts), _heat_map(answers, facts), _pairs(answers, facts)]


def _voted_by(answers: AnyState, title: str, *names: str) -> Pick:
    """The items that all of them voted on."""
    votes = parts_of(answers)[0].votes

    def rows() -> Ints:
        each = (votes.everyone.row[votes.everyone.voter == votes.voter_index(name)] for name in names)
        return reduce(np.intersect1d, each, np.arange(len(answers.status)))

    return Pick(title, parts_of(answers)[0].question.key, rows)


def _shared(answers: QuestionState, pair: PairFacts) -> Pick:
    first, second = pair["voters"]
    return _voted_by(answers, tr("Voted by {first} and {second}", first=first, second=second), first, second)


def _bias(question: Question, voter: Voter) -> str:
    if question.rule == BY_MEDIAN and "steps_above_peers" in voter:
        return NOTHING if (above := voter["steps_above_peers"]) is None else f"{round(above, 2) + 0:+.2f}"
    leanings = [(size or 0, key) for key, size in voter["bias"].items()]
    if question.takes_spans:
        return NOTHING if voter["peer_agreement"] is None else f"{round(leanings[0][0], 3) + 0:+.1%}"
    size, key = max(leanings, key=lambda each: abs(each[0])) if question.kind == TICK_ALL else max(leanings)
    title = question.label(key).title
    return tr("{size:+.0%} “{label}”", size=size, label=title) if abs(size) >= 0.005 else NOTHING


def _columns_explained(question: Question) -> str:
    if question.kind == TICK_ALL:
        return tr(
            "“With peers” is 1 less the MASI distance to the others’ sets, and “With decisions” counts the "
            "tweets on which no decided option differs. Bias is by how many points more or less often the "
            "voter ticks an option than the others do on the same tweets."
        )
    if question.rule == BY_MEDIAN:
        return tr(
            "An answer within {steps} counts as agreeing. Bias is how many steps above the others the voter "
            "is on the same tweets. Dawid and Skene’s reliability is left out, since it knows no near "
            "misses.",
            steps=steps(question.tolerance),
        )
    bias = (
        tr(
            "All but the votes are counted in words, and most words are unmarked, so agreement looks high. "
            "Bias is by how many points more of the words the voter marks than the others do."
        )
        if question.takes_spans
        else tr(
            "Bias is by how many points more often the voter chooses a label than the others do on "
            "the same tweets."
        )
    )
    return f"{bias} " + tr(
        "Reliability is Dawid and Skene’s chance of choosing the true label, from the votes alone; with few "
        "votes it stays near the average."
    )


def _voters(answers: AnyState, facts: VoterFacts) -> TableBlock:
    question = answers.question
    columns: dict[str, Callable[[Voter], str]] = {
        tr("Voter"): lambda voter: voter["name"],
        tr("Votes"): lambda voter: number(voter["votes"]),
        tr("With peers"): lambda voter: share(voter["peer_agreement"]),
        tr("With decisions"): lambda voter: part_of(voter["expert_matches"], voter["expert_items"]),
    }
    on_pages = []
    if any(voter.get("checks") for voter in facts["voters"]):
        columns[tr("Checks passed")] = lambda v: part_of(v.get("checks_passed", 0), v.get("checks", 0))
        on_pages.append(
            tr("Checks are decided tweets mixed into a voting page. They count in no other figure.")
        )
    if any(voter.get("seconds_per_item") is not None for voter in facts["voters"]):
        columns[tr("Seconds a tweet")] = lambda voter: figure(voter.get("seconds_per_item"), 1)
        on_pages.append(tr("The seconds are the median on the voting page, for all of a tweet’s questions."))
    columns[tr("Bias")] = partial(_bias, question)
    if question.kind != TICK_ALL and question.rule != BY_MEDIAN:
        columns[tr("Reliability")] = lambda voter: figure(voter["reliability"], 2)
    columns[tr("α without")] = lambda voter: figure(voter["alpha_without"])
    if voters_set_aside(answers):
        columns[tr("Set aside because")] = lambda voter: voter["set_aside"] or ""
    rows = [tuple(cell(voter) for cell in columns.values()) for voter in facts["voters"]]
    note = (
        tr("Those set aside come first, then the least reliable."),
        _columns_explained(question),
        *on_pages,
        tr("A voter who differs may have a view of their own, not be careless."),
    )
    names = [voter["name"] for voter in facts["voters"]]
    picks = [_voted_by(answers, tr("Voted by {name}", name=name), name) for name in names]
    return TableBlock(tr("Voters"), [*columns], rows, " ".join(note), picks, VOTERS_TABLE)


def _pair_reading(pair: PairFacts) -> str:
    kappa = kappa_of(pair)
    return tr("Both gave one label throughout") if kappa is None else reading(kappa, pair["items"])


def _pairs(answers: QuestionState, facts: VoterFacts) -> TableBlock:
    rows = [(*pair_row(pair["voters"], pair), _pair_reading(pair)) for pair in facts["pairs"]]
    note = tr(
        "Pairs that share at least {fewest_shared} tweets: {overlapping_pairs:,}. Those that share most come "
        "first, up to {most_pairs}. On a few dozen tweets, κ varies widely by chance.",
        fewest_shared=FEWEST_SHARED,
        overlapping_pairs=facts["overlapping_pairs"],
        most_pairs=MOST_PAIRS,
    )
    header = (tr("Voters"), *pair_columns(answers.question), tr_as("interpretation", "Reading"))
    return TableBlock(
        tr("Pairs of voters"), header, rows, note, [_shared(answers, pair) for pair in facts["pairs"]]
    )


def _heat_map(answers: QuestionState, facts: VoterFacts) -> HeatMap:
    names = list(dict.fromkeys(name for pair in facts["pairs"] for name in pair["voters"]))[:_MOST_DRAWN]
    tiles = {}
    for pair in facts["pairs"]:
        if set(pair["voters"]) <= set(names):
            first, second = map(names.index, pair["voters"])
            kappa = kappa_of(pair)
            hint = tr("κ {kappa} on {items:,} tweets", kappa=figure(kappa), items=pair["items"])
            tile = Tile(kappa or 0, figure(kappa, 2).replace("0.", "."), _shared(answers, pair), hint)
            tiles[first, second] = tiles[second, first] = tile
    note = tr("The voters who overlap most. A blank is a pair that shares too few tweets to be listed.")
    return HeatMap(
        tr("{kappa} between voters", kappa=pair_columns(answers.question)[-1]),
        (tr("Voter"), tr("Voter")),
        names,
        names,
        tiles,
        note,
        mirrored=True,
    )
