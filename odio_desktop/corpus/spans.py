"""Stretches of a text that somebody marked, and the words and emoji by which they are compared."""

import json
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.tokens import WORD_OR_EMOJI


class Span(NamedTuple):
    """Offsets count code points, and the end is the first one left out."""

    start: int
    end: int
    label: str = ""


def pack_spans(spans: Iterable[Span]) -> str:
    """As the log holds them. The same spans in any order give the same text, and none give no text."""
    ordered = sorted(set(spans))
    return json.dumps(ordered, ensure_ascii=False, separators=(",", ":")) if ordered else ""


def unpack_spans(packed: str) -> list[Span]:
    return [Span(*each) for each in json.loads(packed)] if packed else []


def are_sound(packed: str) -> bool:
    try:
        spans = unpack_spans(packed)
    except (ValueError, TypeError):
        return False
    return all([*map(type, span)] == [int, int, str] and 0 <= span.start < span.end for span in spans)


class Units:
    """A text's words and emoji."""

    def __init__(self, text: str) -> None:
        self.text, found = text, [*WORD_OR_EMOJI.finditer(text)]
        self.start: Ints = np.array([match.start() for match in found], np.int64)
        self.end: Ints = np.array([match.end() for match in found], np.int64)
        self.is_word: Flags = np.array([match.lastgroup == "word" for match in found], bool)

    def __len__(self) -> int:
        return len(self.start)

    def under(self, spans: Iterable[Span], label: str | None = None) -> Flags:
        """Those that a span overlaps; with `label`, a span of that label."""
        marked = np.zeros(len(self), bool)
        for span in spans:
            if label in (None, span.label):
                marked |= (self.start < span.end) & (self.end > span.start)
        return marked

    @staticmethod
    def runs(marked: Flags) -> list[tuple[int, int]]:
        """The first and the last unit of each run of marked neighbours."""
        edges = np.flatnonzero(np.diff(marked, prepend=False, append=False)).tolist()
        return [(first, after - 1) for first, after in zip(edges[::2], edges[1::2], strict=True)]

    def span(self, first: int, last: int, label: str = "") -> Span:
        return Span(int(self.start[first]), int(self.end[last]), label)
