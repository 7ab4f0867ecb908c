"""One question in words, as the Corpus screen and the export for reading both give it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from itertools import compress
from typing import TypeAlias

import numpy as np

from odio_desktop.common.language import built_in_caption, tr, tr_as
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import Decision, Entry, SetAside
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.scheme import TICK_ALL, Question
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.tick_all import state_of
from odio_desktop.corpus.titles import label_title, spans_title

Written: TypeAlias = Entry[Decision] | Entry[SetAside]
HIDDEN = tr("Hidden")
SOURCES = {
    Status.EXPERT: tr_as("source", "Expert"),
    Status.CROWD: tr_as("source", "Crowd"),
    Status.AMBIGUOUS: tr_as("source", "Open"),
    Status.CONFLICT: tr_as("source", "In conflict"),
    Status.UNDECIDABLE: tr("Undecidable"),
    Status.UNVOTED: tr("No votes"),
    Status.NOT_ASKED: tr_as("source", "Not asked"),
    Status.EXCLUDED: tr("Excluded"),
}
HEADINGS = {
    "gold": tr("Gold"),
    "source": tr("Source"),
    "by": tr("Decided by"),
    "when": tr("When"),
    "tags": tr("Tags"),
    "note": tr("Note"),
}


class QuestionInWords:
    """What a reader may be told of each item. On a `hidden` one, that is only what they wrote themselves."""

    def __init__(self, corpus: Corpus, question: Question, hidden: Flags, reader: str = "") -> None:
        self.corpus, self.question, self.hidden, self.reader = corpus, question, hidden, person_key(reader)
        self.parts = [corpus.answers[part.key] for part in question.parts]

    @cached_property
    def status(self) -> Ints:
        return state_of(self.corpus, self.question.key).status

    def gold(self, row: int) -> str:
        if self.hidden[row]:
            return HIDDEN
        answers = self.parts[0]
        if self.question.kind == TICK_ALL:
            return self._ticks(row)
        if (gold := answers.gold[row]) < 0:
            return ""
        if (spans := answers.gold_spans(row)) is not None:
            return spans_title(answers.question, spans, self.corpus.items.texts[row] or "", length=None)
        return label_title(self.corpus.scheme, answers.question.key, answers.question.label_keys[gold], "")

    def source(self, row: int) -> str:
        return HIDDEN if self.hidden[row] else SOURCES[Status(self.status[row])]

    @property
    def written_on(self) -> set[int]:
        """The rows that have anything `standing`."""
        return set(np.flatnonzero(self.corpus.set_aside).tolist()).union(
            *(each.decisions for each in self.parts)
        )

    def standing(self, rows: Sequence[int]) -> Iterator[tuple[int, Written]]:
        """The decisions, and the entries that keep an item set aside. Some may have to stay hidden."""
        for decisions in (each.decisions for each in self.parts):
            yield from [(row, entry) for row in rows for entry in decisions.get(row, ())]
        for row in compress(rows, self.corpus.set_aside.take(rows).tolist()):
            aside = self.corpus.log.standing(SetAside, self.corpus.items.ids[row])
            yield from ((row, entry) for entry in aside if entry.body.on)

    def written(self, row: int) -> list[Written]:
        standing = [entry for _, entry in self.standing([row])]
        return [e for e in standing if person_key(e.author) == self.reader] if self.hidden[row] else standing

    def deciders(self, row: int) -> list[str]:
        return [entry.author for entry in self.written(row) if isinstance(entry.body, Decision)]

    def when(self, row: int) -> str:
        """Of the latest decision, in local time."""
        times = [seconds_of(entry) for entry in self.written(row) if isinstance(entry.body, Decision)]
        return f"{datetime.fromtimestamp(max(times)):%Y-%m-%d %H:%M}" if any(times) else ""

    def tags(self, row: int) -> str:
        return listed(built_in_caption("tag", tag) for entry in self.written(row) for tag in entry.body.tags)

    def note(self, row: int) -> str:
        return listed(map(note_of, self.written(row)))

    def _ticks(self, row: int) -> str:
        """An option that is still open has a question mark."""
        if not is_asked(self.status[row]) or self.status[row] == Status.UNVOTED:
            return ""
        doubts = (Status.AMBIGUOUS, Status.CONFLICT)
        told = [
            each.question.option.title + "?" * bool(each.gold[row])
            for each in self.parts
            if each.gold[row] == 0 or each.status[row] in doubts
        ]
        return ", ".join(told) or tr("Nothing ticked") * all(each.gold[row] >= 0 for each in self.parts)


def listed(texts: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(filter(None, texts)))


def note_of(entry: Written) -> str:
    """With the free text of a label such as “other”."""
    body = entry.body
    if isinstance(body, SetAside):
        return body.reason
    return f"({body.detail}) {body.note}".strip() if body.detail else body.note


def seconds_of(entry: Written) -> int:
    """0 for a time that cannot be read, or that no system could show."""
    try:
        seconds = int(datetime.fromisoformat(entry.time).timestamp())
    except (ValueError, OverflowError, OSError):
        return 0
    return seconds if 10**6 < seconds < 10**10 else 0
