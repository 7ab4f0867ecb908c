"""Each known voter against the others and the experts, and setting one's votes aside."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from odio_desktop.agreement.figures.coefficients import pair_facts, pair_row, plain, reading
from odio_desktop.agreement.figures.facts import PairFacts, Voter, VoterFacts
from odio_desktop.agreement.voters import against_peers, alpha_without_each, voter_pairs
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import Entry, VoterAside
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.votes import voters_aside
from odio_desktop.learning.reliability import dawid_skene
from odio_desktop.pages.blocks import (
    NOTHING,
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
    corpus: Corpus, answers: QuestionState, pseudonym: Callable[[str], str] | None = None
) -> VoterFacts:
    """Voters who are set aside are judged too, so every figure but α counts everyone's votes."""
    votes, question = answers.votes, answers.question
    ballots, counts = votes.ballots_of(votes.everyone), votes.everyone.tally(*answers.counts.shape)
    if not len(ballots.row):
        return {"voters": [], "pairs": [], "overlapping_pairs": 0}
    cast = np.bincount(ballots.voter, minlength=ballots.voters)
    peers, leanings = against_peers(ballots, counts)
    judged = answers.status[ballots.row] == Status.EXPERT
    matching = judged & (answers.gold[ballots.row] == ballots.label)
    compared, matched = (np.bincount(ballots.voter[f], minlength=ballots.voters) for f in (judged, matching))
    model = dawid_skene(ballots, counts)
    reliability = np.where(np.isnan(peers), np.nan, model.of_voters if model else np.nan)
    without = alpha_without_each(votes.ballots, answers.counts, question.level, question.values)
    name_of = pseudonym or str
    # A reason can name its voter, or another.
    aside = {
        key: tr_as("reason", "(withheld)") if pseudonym else e.body.reason or NOTHING
        for key, e in voters_aside(corpus.log).items()
    }
    voters: list[Voter] = [
        {
            "name": name_of(name),
            "votes": int(cast[n]),
            "peer_agreement": plain(peers[n]),
            "expert_items": int(compared[n]),
            "expert_matches": int(matched[n]),
            "bias": dict(zip(question.label_keys, map(plain, leanings[n]), strict=True)),
            "reliability": plain(reliability[n]),
            "alpha_without": without[n].value,
            "set_aside": aside.get(person_key(name)),
        }
        for n in np.argsort(reliability, kind="stable").tolist()
        for name in [votes.voters[n]]
        if cast[n]
    ]
    voters.sort(key=lambda voter: voter["set_aside"] is None)
    pairs = voter_pairs(ballots, *counts.shape)
    largest = np.lexsort((pairs.second, pairs.first, -pairs.items))[:MOST_PAIRS]
    listed: list[PairFacts] = [
        {
            "voters": [name_of(votes.voters[at[n]]) for at in (pairs.first, pairs.second)],
            **pair_facts(pairs, n),
        }
        for n in largest.tolist()
        if pairs.items[n] >= FEWEST_SHARED
    ]
    return {"voters": voters, "pairs": listed, "overlapping_pairs": int((pairs.items >= FEWEST_SHARED).sum())}


def voter_blocks(answers: QuestionState, facts: VoterFacts) -> list[Block]:
    if not len(answers.votes.everyone):
        return [Paragraph(tr("There are no votes on this question."))]
    if not facts["voters"]:
        return [
            Paragraph(
                tr("The votes on this question do not say who cast them, so voters cannot be compared.")
            )
        ]
    if not facts["pairs"]:
        why = tr(
            "No two voters share {fewest_shared} tweets, so there is no Cohen’s κ.",
            fewest_shared=FEWEST_SHARED,
        )
        return [_voters(answers, facts), Paragraph(why)]
    return [_voters(answers, facts), _heat_map(answers, facts), _pairs(answers, facts)]


def _voted_by(answers: QuestionState, title: str, *names: str) -> Pick:
    """The items that all of them voted on."""

    def rows() -> Ints:
        everyone = answers.votes.everyone
        each = (everyone.row[everyone.voter == answers.votes.voter_index(name)] for name in names)
        return reduce(np.intersect1d, each, np.arange(len(answers.gold)))

    return Pick(title, answers.question.key, rows)


def _shared(answers: QuestionState, pair: PairFacts) -> Pick:
    first, second = pair["voters"]
    return _voted_by(answers, tr("Voted by {first} and {second}", first=first, second=second), first, second)


def _voters(answers: QuestionState, facts: VoterFacts) -> TableBlock:
    def bias(voter: Voter) -> str:
        size, key = max((size or 0, key) for key, size in voter["bias"].items())
        return (
            tr("{size:+.0%} “{label}”", size=size, label=answers.question.label(key).title)
            if size >= 0.005
            else NOTHING
        )

    header = [
        tr("Voter"),
        tr("Votes"),
        tr("With peers"),
        tr("With decisions"),
        tr("Bias"),
        tr("Reliability"),
        tr("α without"),
    ]
    rows = [
        (
            voter["name"],
            number(voter["votes"]),
            share(voter["peer_agreement"]),
            part_of(voter["expert_matches"], voter["expert_items"]),
            bias(voter),
            figure(voter["reliability"], 2),
            figure(voter["alpha_without"]),
            *([voter["set_aside"] or ""] if answers.votes.set_aside else []),
        )
        for voter in facts["voters"]
    ]
    note = tr(
        "Those set aside come first, then the least reliable. Bias is by how many points more often the "
        "voter chooses a label than the others do on the same tweets. Reliability is Dawid and Skene’s "
        "chance of choosing the true label, from the votes alone; with few votes it stays near the average. "
        "A voter who differs may have a view of their own, not be careless."
    )
    header += [tr("Set aside because")] if answers.votes.set_aside else []
    names = [voter["name"] for voter in facts["voters"]]
    picks = [_voted_by(answers, tr("Voted by {name}", name=name), name) for name in names]
    return TableBlock(tr("Voters"), header, rows, note, picks, VOTERS_TABLE)


def _pair_reading(pair: PairFacts) -> str:
    kappa = pair["cohen_kappa"]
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
    header = (
        tr("Voters"),
        tr("Shared tweets"),
        tr("Agreement"),
        tr("Cohen’s κ"),
        tr_as("interpretation", "Reading"),
    )
    return TableBlock(
        tr("Pairs of voters"), header, rows, note, [_shared(answers, pair) for pair in facts["pairs"]]
    )


def _heat_map(answers: QuestionState, facts: VoterFacts) -> HeatMap:
    names = list(dict.fromkeys(name for pair in facts["pairs"] for name in pair["voters"]))[:_MOST_DRAWN]
    tiles = {}
    for pair in facts["pairs"]:
        if set(pair["voters"]) <= set(names):
            first, second = map(names.index, pair["voters"])
            kappa = pair["cohen_kappa"]
            hint = tr("κ {kappa} on {items:,} tweets", kappa=figure(kappa), items=pair["items"])
            tile = Tile(kappa or 0, figure(kappa, 2).replace("0.", "."), _shared(answers, pair), hint)
            tiles[first, second] = tiles[second, first] = tile
    note = tr("The voters who overlap most. A blank is a pair that shares too few tweets to be listed.")
    return HeatMap(
        tr("Cohen’s κ between voters"), (tr("Voter"), tr("Voter")), names, names, tiles, note, mirrored=True
    )
