"""What an option takes over from the one that it was split off: the noes, and nothing of a yes.

It is worked out on reading, so work from a copy that never saw the split counts too.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import ANONYMOUS, Entry, OptionSplit, VoteBatch
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import NO, Scheme
from odio_desktop.corpus.votes import Votes, VoteTable


class Origin(NamedTuple):
    """The option that another was split off, and the rank of that split."""

    key: str
    rank: int


def origins_of(log: Log, scheme: Scheme) -> dict[str, Origin]:
    """By the new option's key. An origin that is itself new comes before what was split off it."""
    found: dict[str, Origin] = {}
    wholes = {each.key: each.declared.key for each in scheme.questions if each.is_option}
    for entry in log.live(OptionSplit):
        for key in map(log.renames.question, entry.body.into):
            taken = {entry.question, *found, *(origin.key for origin in found.values())}
            if key in wholes and wholes[key] == wholes.get(entry.question) and key not in taken:
                found[key] = Origin(entry.question, entry.rank)
    return found


def split_off(origins: Mapping[str, Origin], key: str) -> list[str]:
    return [new for new, origin in origins.items() if origin.key == key]


def inherited_votes(origin: Votes, own: Votes, items: int) -> list[Entry[VoteBatch]]:
    """The origin's standing noes, but for voters who have since ticked it or answered the new option."""

    def pairs(voter: Ints, row: Ints) -> Ints:
        return (voter.astype(np.int64) + 1) * items + row

    def known(votes: VoteTable) -> VoteTable:
        return votes.select(votes.voter != ANONYMOUS)

    noes = origin.standing.select(origin.standing.label != 0)
    ticks, answered = known(origin.everyone.select(origin.everyone.label == 0)), known(own.standing)
    same = np.array([-1 if (n := origin.voter_index(name)) is None else n for name in own.voters], np.int64)
    later = np.append(pairs(ticks.voter, ticks.row), pairs(same[answered.voter], answered.row))
    # Anonymous counts are the same people's only if they came in together.
    actions = {entry.action for entry in own.batches}
    together = np.array([entry.action in actions for entry in origin.batches], bool)[noes.batch]
    superseded = np.where(
        noes.voter == ANONYMOUS,
        together & np.isin(noes.row, own.standing.row),
        np.isin(pairs(noes.voter, noes.row), later),
    )
    noes = noes.select(~superseded)
    numbers, starts = np.unique(noes.batch, return_index=True)
    positions = np.split(noes.position, starts)[1:]
    return [_noes_at(origin.batches[n], at) for n, at in zip(numbers.tolist(), positions, strict=True)]


def _noes_at(entry: Entry[VoteBatch], at: Ints) -> Entry[VoteBatch]:
    batch, label = entry.body, np.zeros(len(at), np.int32)
    item, voter, count = batch.item[at], batch.voter[at], batch.count[at]
    body = replace(batch, labels=[NO], item=item, voter=voter, label=label, count=count, details={})
    return replace(entry, body=body)
