"""The columns about one question. Whatever `hidden` covers reaches no cell, order or choice."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cached_property

import numpy as np

from odio_desktop.adjudication.standing import votes_in_words
from odio_desktop.adjudication.table.alphabetical import alphabetical
from odio_desktop.adjudication.table.column import Choice, Choices, TableColumn, yes_or_no
from odio_desktop.adjudication.table.decisions import DecisionIndex, DecisionRecords
from odio_desktop.common.language import built_in_caption, tr, tr_as
from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.gold import Status, has_gold, is_asked, turnout
from odio_desktop.corpus.scheme import TICK_ALL
from odio_desktop.corpus.snapshot import Prediction, best_labels
from odio_desktop.corpus.text import fold
from odio_desktop.corpus.titles import percent, spans_title
from odio_desktop.exporting.in_words import HEADINGS, HIDDEN, SOURCES, QuestionInWords, listed
from odio_desktop.learning.predictions import PredictionsByKey

ME = "me"
ABOUT_LABELS = ("votes", "gold", "suggestion")  # their choices mean nothing on another question
WHO_AND_WHEN = ("by", "when")  # they must hold of one decision, so each one's choices obey the other's filter
RECENT = {  # with the fewest and the most days ago
    "today": (tr("Today"), 0, 0),
    "yesterday": (tr("Yesterday"), 1, 1),
    "week": (tr("Last 7 days"), 0, 6),
}
_STEPS = 1000  # of a share, in an order


class QuestionColumns:
    """Made anew after each change, so that what it works out may be kept."""

    def __init__(
        self,
        words: QuestionInWords,
        predictions: PredictionsByKey,
        index: DecisionIndex,
        filters: Mapping[str, Sequence[str]],
    ) -> None:
        self._words, self._index, self._filters = words, index, filters
        self._parts, self._first, self._size = words.parts, words.parts[0], len(words.hidden)
        self._ticks = words.question.kind == TICK_ALL
        self._labels = words.question.labels if self._ticks else self._first.question.labels
        self._predicted = [predictions.get(each.question.key) for each in words.parts]

    @property
    def columns(self) -> dict[str, TableColumn]:
        words, evidence, titles = self._words, self._evidence, HEADINGS
        wide = 30 * bool(self._ticks or self._first.spans)
        return {
            "votes": evidence(tr("Votes"), 115 + wide, self._votes, self._vote_order, self._vote_choices),
            "gold": evidence(titles["gold"], 105 + wide, words.gold, self._gold_order, self._gold_choices),
            "source": evidence(titles["source"], 100, words.source, self._source_order, self._source_choices),
            "by": TableColumn(
                titles["by"], 100, lambda row: listed(words.deciders(row)), self._by_order, self._by_choices
            ),
            "when": TableColumn(titles["when"], 140, words.when, self._when_order, self._when_choices),
            "tags": TableColumn(titles["tags"], 100, words.tags, self._tag_order, self._tag_choices),
            "note": TableColumn(titles["note"], 140, words.note, self._note_order, self._note_choices),
            "suggestion": evidence(
                tr("Suggestion"), 120 + wide, self._suggestion, self._suggested_order, self._suggested_choices
            ),
        }

    def _evidence(
        self,
        title: str,
        width: int,
        cell: Callable[[int], str],
        order: Callable[[], Ints],
        choices: Callable[[], Choices],
    ) -> TableColumn:
        hidden = self._words.hidden

        def visible_choices() -> Choices:
            shown = ~hidden
            found = {key: Choice(each.title, each.items & shown) for key, each in choices().items()}
            return found | {"hidden": Choice(HIDDEN, hidden)}

        return TableColumn(
            title,
            width,
            lambda row: HIDDEN if hidden[row] else cell(row),
            lambda: np.where(hidden, -1, order()),
            visible_choices,
        )

    def _by_label(self, flags: Sequence[Flags], wording: Callable[[str], str] = str) -> Choices:
        pairs = zip(self._labels, flags, strict=True)
        return {f"={label.key}": Choice(wording(label.title), each) for label, each in pairs}

    def _each_label(self, labels: Ints) -> list[Flags]:
        return [labels == index for index in range(len(self._labels))]

    # Votes

    def _votes(self, row: int) -> str:
        if self._ticks and self._voted[row]:
            # Not only the majority's, which would hide why an option is open.
            counts = ((each.question.option.title, *each.counts[row].tolist()) for each in self._parts)
            ticked = [f"{title} {yes}/{yes + no}" for title, yes, no in counts if yes]
            return ", ".join(ticked) or tr("Nothing ticked")
        return votes_in_words(self._words.corpus, self._first.question.key, row)

    @cached_property
    def _voted(self) -> Flags:
        return _any([turnout(each.counts) > 0 for each in self._parts])

    @property
    def _majorities(self) -> list[Flags]:
        if self._ticks:
            return [each.counts[:, 0] > each.counts[:, 1] for each in self._parts]
        # Words can be tied while others are marked.
        has_lead = self._voted if self._first.spans else self._voted & ~self._first.tied
        return self._each_label(np.where(has_lead, self._first.leading, -1))

    def _vote_order(self) -> Ints:
        if words := self._first.word_votes:
            order = np.diff(np.append(0, np.cumsum(words.values[:, 0] > words.values[:, 1]))[words.starts])
        elif self._ticks:
            order = _first_of([each.counts[:, 0] > 0 for each in self._parts])
        else:
            counts, leading = self._first.counts, self._first.leading
            share = counts[np.arange(self._size), leading] / turnout(counts).clip(1)
            order = _surest_first(np.where(self._first.tied, len(self._labels), leading), share)
        return np.where(self._voted, order, -1)

    def _vote_choices(self) -> Choices:
        return self._by_label(self._majorities, lambda label: tr("Votes favour {label}", label=label)) | {
            "tied": Choice(tr("Tied"), _any([each.tied for each in self._parts])),
            "no": Choice(tr("No votes"), ~self._voted),
        }

    # Gold and its source

    @property
    def _gold(self) -> list[Flags]:
        return [each.gold == 0 for each in self._parts] if self._ticks else self._each_label(self._first.gold)

    def _gold_order(self) -> Ints:
        if not self._ticks:
            return self._first.gold
        return np.where(_any([has_gold(self._words.status), *self._gold]), _first_of(self._gold), -1)

    def _gold_choices(self) -> Choices:
        found, has = self._by_label(gold := self._gold), has_gold(self._words.status)
        if self._ticks:
            found["nothing"] = Choice(tr("Nothing ticked"), has & ~_any(gold))
        return found | {"no": Choice(tr("No gold label"), ~has)}

    def _source_order(self) -> Ints:
        return np.argsort([*SOURCES])[self._words.status]

    def _source_choices(self) -> Choices:
        status = self._words.status
        found = {each.name.lower(): Choice(title, status == each.value) for each, title in SOURCES.items()}
        aside = self._words.corpus.set_aside & (status != Status.EXCLUDED.value)
        return found | {"set_aside": Choice(tr_as("filter", "Set aside"), aside)}

    # The suggestion

    def _suggestion(self, row: int) -> str:
        if not self._suggests[row]:
            return ""
        if self._ticks:
            pairs = zip(self._labels, self._predicted, strict=True)
            ticked = (label.title for label, each in pairs if each and each.suggested_label(row) == 0)
            return ", ".join(ticked) or tr("Nothing ticked")
        prediction = self._predicted[0]
        assert prediction
        if self._first.spans:
            text = self._words.corpus.items.texts[row] or ""
            return spans_title(self._first.question, prediction.suggested_spans(row, text), text)
        best = prediction.suggested_label(row)
        sure = f" {percent(prediction.suggestion[row, best])}" * prediction.is_calibrated(row)
        return self._labels[best].title + sure

    @cached_property
    def _suggests(self) -> Flags:
        return is_asked(self._words.status) & any(self._predicted)

    def _best(self, prediction: Prediction | None) -> Ints:
        if prediction is None:
            return np.full(self._size, -1)
        if words := prediction.words:
            best = (np.diff(np.append(0, np.cumsum(words.values > 0.5))[words.starts]) == 0).astype(np.int64)
        else:
            best = best_labels(prediction.suggestion, prediction.tolerance)
        return np.where(self._suggests, best, -1)

    def _suggested_order(self) -> Ints:
        if self._ticks:
            order = _first_of([self._best(each) == 0 for each in self._predicted])
        elif (prediction := self._predicted[0]) is None or self._first.spans:
            order = self._best(prediction)
        else:
            order = _surest_first(
                best := self._best(prediction), prediction.suggestion[np.arange(self._size), best]
            )
        return np.where(self._suggests, order, -1)

    def _suggested_choices(self) -> Choices:
        best = [*map(self._best, self._predicted)]
        pairs = zip(best, self._parts, strict=True)
        differs = _any([(own >= 0) & (each.gold >= 0) & (own != each.gold) for own, each in pairs])
        return self._by_label([each == 0 for each in best] if self._ticks else self._each_label(best[0])) | {
            "differs": Choice(tr("Differs from gold"), differs),
            "no": Choice(tr("No suggestion"), ~self._suggests),
        }

    # Who and when

    @cached_property
    def _records(self) -> DecisionRecords:
        return self._index.visible(self._words)

    @cached_property
    def _decisions(self) -> DecisionRecords:
        return self._records.only(self._records.is_decision > 0)

    @cached_property
    def _people(self) -> Choices:
        """Here and in `_periods`, a choice has places among the decisions."""
        person, reader, index = self._decisions.person, self._words.reader, self._index
        found = {ME: Choice(tr("Me"), np.flatnonzero(person == index.people.get(reader, -1)))}
        for key, code in sorted(index.people.items()):
            if key != reader and len(own := np.flatnonzero(person == code)):
                found[f"={key}"] = Choice(index.names[code], own)
        return found

    @cached_property
    def _periods(self) -> Choices:
        days, today = self._decisions.local_days(), date.today().toordinal()
        periods = {key: (title, today - most, today - least) for key, (title, least, most) in RECENT.items()}
        for day in filter(None, np.unique(days)[::-1].tolist()):
            periods[f"={date.fromordinal(day)}"] = (date.fromordinal(day).isoformat(), day, day)
        return {
            key: Choice(title, np.flatnonzero((first <= days) & (days <= last)))
            for key, (title, first, last) in periods.items()
        }

    def _crossed(self, own: Choices, other: Choices, chosen: Sequence[str]) -> Choices:
        rows = self._decisions.row
        allowed = np.full(len(rows), not chosen)
        for key in other.keys() & chosen:
            allowed[other[key].items] = True
        return {
            key: Choice(title, _once(rows[places[allowed[places]]])) for key, (title, places) in own.items()
        }

    def _by_choices(self) -> Choices:
        found = self._crossed(self._people, self._periods, self._filters.get("when", ()))
        undecided = ~self._flags(self._decisions.row) & ("when" not in self._filters)
        hidden = self._words.hidden
        return found | {
            "no": Choice(tr("Nobody"), undecided & ~hidden),
            "hidden": Choice(HIDDEN, undecided & hidden),
        }

    def _when_choices(self) -> Choices:
        return self._crossed(self._periods, self._people, self._filters.get("by", ()))

    def _by_order(self) -> Ints:
        decisions = self._decisions
        return self._highest(decisions.row, alphabetical([*self._index.names.values()])[decisions.person])

    def _when_order(self) -> Ints:
        return self._highest(self._decisions.row, self._decisions.seconds)

    # Tags and notes

    def _tag_choices(self) -> Choices:
        records, sets = self._records.only(self._records.tags > 0), [*self._index.tag_sets]
        titles = {tag: built_in_caption("tag", tag) for code in np.unique(records.tags) for tag in sets[code]}
        found = {}
        for tag in sorted(titles, key=lambda tag: fold(titles[tag])):
            has = np.array([tag in each for each in sets])[records.tags]
            found[f"={tag}"] = Choice(titles[tag], _once(records.row[has]))
        return found | {"no": Choice(tr("No tags"), ~self._flags(records.row))}

    def _tag_order(self) -> Ints:
        return self._by_cell(self._words.tags, self._records.row[self._records.tags > 0])

    def _note_choices(self) -> Choices:
        noted = self._flags(self._records.row[self._records.has_note > 0])
        return yes_or_no(noted, tr("Has a note"), tr("No note"))

    def _note_order(self) -> Ints:
        return self._by_cell(self._words.note, self._records.row[self._records.has_note > 0])

    def _by_cell(self, cell: Callable[[int], str], rows: Ints) -> Ints:
        return self._highest(rows, alphabetical([*map(cell, rows.tolist())]))

    def _highest(self, rows: Ints, values: Ints) -> Ints:
        order = np.full(self._size, -1)
        np.maximum.at(order, rows, values)
        return order

    def _flags(self, rows: Ints) -> Flags:
        flags = np.zeros(self._size, bool)
        flags[rows] = True
        return flags


def _any(flags: Sequence[Flags]) -> Flags:
    return np.asarray(np.logical_or.reduce(flags))


def _once(rows: Ints) -> Ints:
    """Of rows in order."""
    return np.asarray(rows[np.diff(rows, prepend=-1) > 0])


def _first_of(flags: Sequence[Flags]) -> Ints:
    return np.asarray(np.select(flags, [*range(len(flags))], len(flags)))


def _surest_first(labels: Ints, shares: Floats) -> Ints:
    """By label, and within it by share."""
    return np.asarray(labels.astype(np.int64) * (_STEPS + 1) + ((1 - shares) * _STEPS).astype(np.int64))
