"""Two texts compared: where the spans of one lie in the other, and which words they share."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import takewhile
from operator import eq

from odio_desktop.corpus.spans import Span, Units
from odio_desktop.corpus.text import fold

Stretch = tuple[int, int]
_Block = tuple[str, int, int, int, int]  # as difflib gives them
_BETWEEN_SPACES = re.compile(r"\S+")
_LONG = 2000  # beyond this many, difflib may pass over the commonest elements, or it would take seconds


def moved_spans(spans: Iterable[Span], old: str, new: str) -> list[Span]:
    """On the same words in the new text. A span whose words are all gone is left out."""
    if old == new:
        return [*spans]
    places, moved = _places(old, new), []
    for span in spans:
        if kept := [*filter(None, places[span.start : span.end])]:
            start, end = min(start for start, _ in kept), max(end for _, end in kept)
            # A word that was marked whole stays so, though it has gained letters.
            while _is_in_word(new, start) and not _is_in_word(old, span.start):
                start -= 1
            while _is_in_word(new, end) and not _is_in_word(old, span.end):
                end += 1
            moved.append(Span(start, end, span.label))
    return moved


def shared_words(one: str, other: str) -> list[tuple[Stretch, Stretch]]:
    """The words and emoji that both have in the same order, whatever their case and accents."""
    first, second = words_of(one), words_of(other)
    blocks = _blocks([fold(one[a:b]) for a, b in first], [fold(other[a:b]) for a, b in second])
    return [
        pair
        for tag, start, end, their_start, their_end in blocks
        if tag == "equal"
        for pair in zip(first[start:end], second[their_start:their_end], strict=True)
    ]


def words_of(text: str) -> list[Stretch]:
    units = Units(text)
    return [*zip(units.start.tolist(), units.end.tolist(), strict=True)]


@lru_cache(maxsize=256)
def _places(old: str, new: str) -> list[Stretch | None]:
    """What each character has become. Spaces and deleted characters have no place."""
    places: list[Stretch | None] = [None] * len(old)
    for (start, end), (new_start, new_end) in _counterparts(old, new):
        for tag, first, last, low, high in _blocks(old[start:end], new[new_start:new_end]):
            for step, at in enumerate(range(start + first, start + last)):
                begins = new_start + low + (step if tag == "equal" else 0)
                written = new[begins : begins + 1 if tag == "equal" else new_start + high]
                if written.strip() and not old[at].isspace():
                    spaces = len(written) - len(written.lstrip())
                    places[at] = begins + spaces, begins + len(written.rstrip())
    return places


def _counterparts(old: str, new: str) -> Iterator[tuple[Stretch, Stretch]]:
    """Word for word where the two have as many, and otherwise stretch for stretch."""
    before, after = ([found.span() for found in _BETWEEN_SPACES.finditer(text)] for text in (old, new))
    ours, theirs = [old[a:b] for a, b in before], [new[a:b] for a, b in after]
    blocks = _blocks(ours, theirs)
    added = {theirs[at]: after[at] for tag, *_, a, b in blocks if tag == "insert" for at in range(a, b)}
    for tag, start, end, new_start, new_end in blocks:
        if tag == "delete":  # unless they have only changed places
            yield from ((before[at], added[ours[at]]) for at in range(start, end) if ours[at] in added)
        elif end - start == new_end - new_start:
            yield from zip(before[start:end], after[new_start:new_end], strict=True)
        elif tag == "replace":
            yield (before[start][0], before[end - 1][1]), (after[new_start][0], after[new_end - 1][1])


def _blocks(old: Sequence[str], new: Sequence[str]) -> list[_Block]:
    """What has kept its place is matched first, or difflib could take a repeated word for another."""
    head = len([*takewhile(bool, map(eq, old, new))])
    tail = len([*takewhile(bool, map(eq, old[head:][::-1], new[head:][::-1]))])
    end, new_end = len(old) - tail, len(new) - tail
    ours, theirs = old[head:end], new[head:new_end]
    middle: list[_Block] = [*SequenceMatcher(None, ours, theirs, autojunk=len(theirs) > _LONG).get_opcodes()]
    matched = sum(last - first for tag, first, last, *_ in middle if tag == "equal")
    if len(ours) == len(theirs) and sum(same := [*map(eq, ours, theirs)]) >= matched > 0:
        middle = [("equal" if each else "replace", at, at + 1, at, at + 1) for at, each in enumerate(same)]
    shifted = [(tag, a + head, b + head, c + head, d + head) for tag, a, b, c, d in middle]
    return [("equal", 0, head, 0, head), *shifted, ("equal", end, len(old), new_end, len(new))]


def _is_in_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and all(unicodedata.category(c)[0] in "LMN" for c in text[at - 1 : at + 1])
