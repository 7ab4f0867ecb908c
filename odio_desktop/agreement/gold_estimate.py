"""What all the audits of a question together say of its gold as it stands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from odio_desktop.agreement.audit_sample import Frame, frames_of
from odio_desktop.agreement.estimation import Count, Sample, count_hits, forecast, read_sample, usable_length
from odio_desktop.common.errors import user_error
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.arrays import NO_LABEL, Flags, Floats, Ints
from odio_desktop.corpus.checks import blind_answer
from odio_desktop.corpus.entries import BULK, AcceptedError, Entry
from odio_desktop.corpus.gold import RULED_UNDECIDABLE, UNDECIDED, has_gold, is_asked
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.tick_all import AnyState, parts_of


class GoldEstimate:
    """Counts of wrong labels and of each label. Labels come in arrays of the question's parts by items."""

    def __init__(self, corpus: Corpus, answers: AnyState) -> None:
        self._parts = parts = parts_of(answers)
        self.asked, self.has_gold = is_asked(answers.status), has_gold(answers.status)
        self._gold = np.stack([part.gold for part in parts])
        self._rulings = np.stack([_rulings(part) for part in parts])
        self.unchecked: Flags = self.asked & (self._rulings == UNDECIDED).any(axis=0)
        self._undrawable = self.unchecked & np.any([part.verdict != UNDECIDED for part in parts], axis=0)
        self.audits: list[tuple[Frame, Ints]] = []  # each cut to its usable length, with its blind answers
        for frame in frames_of(corpus, parts):
            given = np.array([_blind_labels(corpus, part, frame.rows[frame.drawn]) for part in parts])
            if size := usable_length((given != UNDECIDED).all(axis=0)):
                self.audits.append((frame._replace(drawn=frame.drawn[:size]), given[:, :size]))

    @property
    def answered(self) -> int:
        return sum(int((given != UNDECIDED).all(axis=0).sum()) for _, given in self.audits)

    @property
    def beyond_audits(self) -> int:
        return int(self.unchecked.sum() - self.unchecked[self.audits[-1][0].rows].sum()) if self.audits else 0

    def wrong(self, tolerance: int = 0) -> Count:
        return count_hits(self._errors(tolerance)[0], int((self.unchecked & self.has_gold).sum()))

    def more_decisions(self, allowed: int) -> tuple[Ints, int]:
        """The rows to decide, the likeliest errors first, and the size of a further audit after them."""
        (samples, chances), doubted = self._errors(0), self.unchecked & self.has_gold
        rows = np.flatnonzero(doubted)
        # The votes break ties, since a small audit gives every item the same chance.
        backing = [
            (p.counts[rows, p.gold[rows]] + 0.5) / (p.counts[rows].sum(axis=1) + 1) for p in self._parts
        ]
        rows = rows[np.lexsort((np.prod(backing, axis=0), -chances[rows]))]
        if not allowed:  # no sample can show that none is wrong
            return rows, 0
        picks, size = forecast(samples, chances[doubted], allowed, int((doubted & self._undrawable).sum()))
        # An audit also draws items that have no gold label, so picks alone may be less work after all.
        drawable = self.unchecked & ~self._undrawable
        size = round(size * (drawable.sum() - picks) / max((drawable & doubted).sum() - picks, 1))
        alone, _ = forecast(samples, chances[doubted], allowed, undrawable=len(rows))
        return (rows[:alone], 0) if alone <= picks + size else (rows[:picks], size)

    def label_counts(self, part: int) -> list[Count]:
        """Each label is estimated apart, so together they may claim more items than there are."""
        rulings = self._rulings[part, self.asked]
        counts = [self._labelled(part, at) for at in range(len(self._parts[part].question.labels))]
        estimates, room = np.array([each.estimate for each in counts]), (rulings != RULED_UNDECIDABLE).sum()
        if estimates.sum() <= room:
            return counts
        least = np.array([each.low for each in counts])
        if least.sum() > room:
            least = np.bincount(rulings[rulings >= 0], minlength=len(counts))
        fitted = least + (estimates - least) * (room - least.sum()) / (estimates - least).sum()
        return [each._replace(estimate=own) for each, own in zip(counts, fitted.tolist(), strict=True)]

    def _labelled(self, part: int, label: int) -> Count:
        """How many of the items that are asked the expert would give this label."""
        unchecked, samples = self.asked & (self._rulings[part] == UNDECIDED), []
        for frame, given in self.audits:
            predictors = [frame.gold[part] == label, *(own[:, label] for own in frame.chances[part].values())]
            hits, known = (
                np.where(labels[part] == UNDECIDED, np.nan, labels[part] == label)
                for labels in (given, self._rulings[:, frame.rows])
            )
            samples.append(_read(frame, predictors, hits, known, unchecked[frame.rows], unchecked)[0])
        rest = count_hits(samples, int(unchecked.sum()))
        decided = int((self.asked & (self._rulings[part] == label)).sum())
        return Count(rest.estimate + decided, rest.low + decided, rest.high + decided)

    def _errors(self, tolerance: int) -> tuple[list[Sample], Floats]:
        """With each item's chance of an error, by the last audit that could have drawn it."""
        doubted, samples = self.unchecked & self.has_gold, []
        chances = np.full(len(doubted), 0.5)
        for whole, given in self.audits:
            settled = (whole.gold != NO_LABEL).all(axis=0)
            frame, given = _within(whole, settled), given[:, settled[whole.drawn]]
            hits = _differ(given, frame.gold[:, frame.drawn], tolerance)
            if np.isnan(hits).all():
                continue
            known = _differ(self._rulings[:, frame.rows], frame.gold, tolerance)
            counted = doubted[frame.rows] & (self._gold[:, frame.rows] == frame.gold).all(axis=0)
            sample, chances[frame.rows] = _read(frame, _doubts(frame), hits, known, counted, doubted)
            samples.append(sample)
        return samples, chances


def _rulings(part: QuestionState) -> Ints:
    """As `verdict`, but a conflict settles nothing, and nobody has checked a label that was given in bulk."""
    rulings = np.where((part.verdict >= 0) | (part.verdict == RULED_UNDECIDABLE), part.verdict, UNDECIDED)
    rulings[[row for row, own in part.decisions.items() if all(e.body.mode == BULK for e in own)]] = UNDECIDED
    return rulings


def _blind_labels(corpus: Corpus, part: QuestionState, rows: Ints) -> list[int]:
    places: dict[str | None, int] = {key: at for at, key in enumerate(part.question.label_keys)}
    places[None] = RULED_UNDECIDABLE
    given = (blind_answer(corpus.log, corpus.items.ids[r], part.question.key, corpus.format) for r in rows)
    return [places.get(answer.label, UNDECIDED) if answer else UNDECIDED for answer in given]


def _differ(labels: Ints, gold: Ints, tolerance: int) -> Floats:
    """NaN where a part has no answer. To rule an item undecidable takes its label away, and so changes it."""
    differs = ((abs(labels - gold) > tolerance) | (labels == RULED_UNDECIDABLE)).any(axis=0)
    return np.where((labels == UNDECIDED).any(axis=0), np.nan, differs)


def _within(frame: Frame, kept: Flags) -> Frame:
    drawn = (kept.cumsum() - 1)[frame.drawn[kept[frame.drawn]]]
    chances = [{source: own[kept] for source, own in each.items()} for each in frame.chances]
    return Frame(frame.rows[kept], drawn, frame.gold[:, kept], chances, frame.misplaced)


def _doubts(frame: Frame) -> list[Floats | Flags]:
    """Each source's chance that the gold is wrong, and whether it is the usual label: crowds err one way."""
    items, found = np.arange(len(frame.rows)), list[Floats | Flags]()
    for source in dict.fromkeys(source for each in frame.chances for source in each):
        by_part = zip(frame.chances, frame.gold, strict=True)
        right = [own[source][items, gold] for own, gold in by_part if source in own]
        found.append(1 - np.prod(right, axis=0))
    return [*found, np.all([gold == np.bincount(gold).argmax() for gold in frame.gold], axis=0)]


def _read(
    frame: Frame,
    predictors: Sequence[Floats | Flags],
    hits: Floats,
    known: Floats,
    counted: Flags,
    unchecked: Flags,
) -> tuple[Sample, Floats]:
    columns = np.column_stack(predictors).astype(float)
    sample, chances = read_sample(columns, frame.drawn, hits, known, counted, int(unchecked.sum()))
    return replace(sample, low=sample.low - frame.misplaced, high=sample.high + frame.misplaced), chances


def accepted_error(corpus: Corpus, answers: AnyState) -> float | None:
    """The strictest, if colleagues have named different ones."""
    key = answers.question.declared.key
    return min((e.body.share for e in corpus.log.standing(AcceptedError, "", key)), default=None)


def require_share(share: float) -> float:
    if not 0 <= share < 1:
        raise user_error("The error that you accept is a share from 0 to below 1, such as 0.05 or 5%.")
    return share


def plan_accepting(corpus: Corpus, answers: AnyState, share: float, by: str) -> list[Entry[Any]]:
    action, key = begin_as(corpus, by), answers.question.declared.key
    standing = corpus.log.standing(AcceptedError, "", key)
    action.add(AcceptedError(require_share(share)), question=key, replaces=standing)
    return action.entries
