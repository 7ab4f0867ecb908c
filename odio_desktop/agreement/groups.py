"""How groups of voters answer: each label's share, and the items on which two groups differ."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from odio_desktop.agreement.intervals import clustered_share_interval
from odio_desktop.agreement.tallies import is_scale, marked_texts, tally, voters_sets, word_ballots
from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.scheme import MARKED_OR_NOT, TICK_ALL, Label, Question
from odio_desktop.corpus.tick_all import AnyState, TickAllState

FEWEST_VOTES = 2  # of each group on an item, so that no single vote makes a difference


@dataclass(frozen=True)
class Choices:
    """What known voters chose: a line for each vote or, on spans, for each word of each vote."""

    labels: tuple[Label, ...]
    people: list[str]
    row: Ints
    unit: Ints  # the item again, or the word
    person: Ints
    chosen: Flags  # lines by labels

    def by(self, people: Flags) -> "Choices":
        own = people[self.person]
        return replace(
            self, row=self.row[own], unit=self.unit[own], person=self.person[own], chosen=self.chosen[own]
        )

    def share(self, label: int) -> tuple[float, tuple[float, float]]:
        hits = self.chosen[:, label]
        return float(hits.mean()), clustered_share_interval(hits, self.person, self.row)


def choices_on(answers: AnyState) -> Choices:
    labels = answers.question.declared.labels
    if isinstance(answers, TickAllState):
        sets = voters_sets(answers)
        return Choices(labels, sets.people, sets.rows, sets.rows, sets.person, sets.ticks > 0)
    names = answers.votes.voters
    if answers.spans:
        texts = marked_texts(answers)
        cast = [word_ballots(texts, len(names), key) for key in (None, *(label.key for label in labels))]
        chosen, words = np.column_stack([each.label == 0 for each in cast]), cast[0].row
        anything = replace(MARKED_OR_NOT[0], key="")  # no span label can have this key
        return Choices((anything, *labels), names, tally(answers).rows[words], words, cast[0].voter, chosen)
    ballots, labels = answers.votes.ballots, answers.question.labels
    chosen = ballots.label[:, None] == np.arange(len(labels))
    return Choices(labels, names, ballots.row, ballots.row, ballots.voter, chosen)


class Difference(NamedTuple):
    """Where two groups are furthest apart on one item."""

    row: int
    groups: tuple[str, str]  # the higher first
    votes: tuple[int, int]
    means: tuple[float, float]  # of choosing the label; on a scale, of the steps from its first label
    label: Label | None  # None on a scale


class _Means(NamedTuple):
    unit: Ints
    row: Ints
    votes: Ints
    mean: Floats  # units by labels


def _means(question: Question, choices: Choices) -> _Means:
    values = choices.chosen
    if is_scale(question):
        values = values.argmax(axis=1)[:, None]
    elif question.takes_spans or (question.kind != TICK_ALL and len(choices.labels) == 2):
        values = values[:, :1]
    units, first, which, votes = np.unique(choices.unit, True, True, True)
    mean = np.column_stack([np.bincount(which, column) / votes for column in values.T])
    enough = votes >= FEWEST_VOTES
    return _Means(units[enough], choices.row[first][enough], votes[enough], mean[enough])


def differences(
    question: Question, groups: Mapping[str, Choices], among: Flags, most: int
) -> list[Difference]:
    """The largest first. A gap is weighed as in a test of two means, so that more votes count for more."""
    means, found = {name: _means(question, own) for name, own in groups.items()}, []
    for pair in combinations(groups, 2):
        one, other = (means[name] for name in pair)
        _, here, there = np.intersect1d(one.unit, other.unit, return_indices=True)
        gaps, rows = abs(one.mean[here] - other.mean[there]), one.row[here]
        weight = gaps.max(axis=1) / np.sqrt(1 / one.votes[here] + 1 / other.votes[there]) * among[rows]
        ranked = np.argsort(-weight.round(9), kind="stable")[: np.count_nonzero(weight > 1e-9)]
        for at in ranked[np.sort(np.unique(rows[ranked], return_index=True)[1])][:most]:
            label = gaps[at].argmax()
            sides = [
                (float(own.mean[n, label]), name, int(own.votes[n]))
                for name, own, n in zip(pair, (one, other), (here[at], there[at]), strict=True)
            ]
            mean, names, votes = zip(*sorted(sides, reverse=True), strict=True)
            about = None if is_scale(question) else groups[pair[0]].labels[label]
            found.append((-round(weight[at], 9), Difference(int(rows[at]), names, votes, mean, about)))
    largest: dict[int, Difference] = {}
    for _, each in sorted(found, key=lambda weighed: (weighed[0], weighed[1].row)):
        largest.setdefault(each.row, each)
    return [*largest.values()][:most]
