"""Runs a user's regular expression over texts, within a time limit."""

import time
import unicodedata
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate

import numpy as np
import regex

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.arrays import Ints

SECONDS, _TEXTS_A_SECOND = 2.0, 50_000  # a large project gets longer


def matches_of(
    pattern: "regex.Pattern[str]", texts: Iterable[str | None], size: int, progress: Progress
) -> Ints:
    """Three rows: each match's text, start and end."""
    found, seconds = array("i"), SECONDS + size // _TEXTS_A_SECOND
    deadline = time.monotonic() + seconds
    try:
        for number, text in enumerate(texts):
            if not number % 1000:
                progress(number, size)
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            for span in _spans(pattern, text, left) if text else ():
                found.extend((number, *span))
    except (TimeoutError, MemoryError):
        raise user_error(
            "/{pattern}/ was stopped after {seconds:.0f} seconds; try a simpler expression.",
            pattern=pattern.pattern,
            seconds=seconds,
        ) from None
    return np.array(found).reshape(-1, 3).T


def _spans(pattern: "regex.Pattern[str]", text: str, seconds: float) -> Iterator[tuple[int, int]]:
    """It reads the text composed, so that ñ is one letter however it is stored."""
    composed = unicodedata.normalize("NFC", text)
    spans = map(regex.Match.span, pattern.finditer(composed, timeout=seconds, concurrent=True))
    if composed == text:
        return spans
    letters = regex.findall(r"\X", text)
    stored = [0, *accumulate(map(len, letters))]
    read = [0, *accumulate(len(unicodedata.normalize("NFC", letter)) for letter in letters)]
    return ((stored[bisect_right(read, start) - 1], stored[bisect_left(read, end)]) for start, end in spans)
