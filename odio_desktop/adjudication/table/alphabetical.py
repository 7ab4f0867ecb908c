"""Alphabetical order for half a million texts, several times sooner than `sorted` would give it."""

from collections.abc import Sequence

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.text_index import exact, unaccented

# The more texts there are, the fewer letters of each count.
_LETTERS_IN_ALL, _FEWEST, _MOST = 7_000_000, 16, 280
_BLOCK = 4096  # texts: few enough to stay in the processor's cache


def alphabetical(texts: Sequence[str | None]) -> Ints:
    """A number for each text that puts them in order, whatever their case or accents. -1 for an empty one."""
    letters, alphabet = _numbered_letters(texts)
    ranks, tied, at = np.zeros(len(texts), np.int64), np.arange(len(texts)), 0
    # Each round sorts the texts that are still tied, by as many more letters as fit in one number.
    while len(tied) and at < len(letters):
        keys, top = ranks[tied], len(texts) if at else 1
        while at < len(letters) and (top := top * alphabet) < 2**63:
            keys *= alphabet
            keys += letters[at].take(tied) if len(tied) < len(texts) else letters[at]
            at += 1
        order, places = keys.argsort(), np.arange(len(tied))
        sorted_keys, rows = keys[order], tied[order]
        opens_tie, before = _opens_run(sorted_keys), ranks[rows]
        first_of_tie = np.maximum.accumulate(places * opens_tie)
        ranks[rows] = before + first_of_tie - np.maximum.accumulate(places * _opens_run(before))
        tied = np.sort(rows[~(opens_tie & np.append(opens_tie[1:], True))])
    return np.where(letters[0] == 0, -1, ranks)


def _opens_run(values: Ints) -> Flags:
    return np.append(True, values[1:] != values[:-1])


def _numbered_letters(texts: Sequence[str | None]) -> tuple[Ints, int]:
    """Letters by texts, each as its place in the alphabet of those that occur, with 0 after the end."""
    length = min(max(_LETTERS_IN_ALL // max(len(texts), 1), _FEWEST), _MOST)
    codes, occurs = np.empty((length, len(texts)), np.uint16), np.zeros(2**16, bool)
    for start in range(0, len(texts), _BLOCK):
        cut = np.array([text or "" for text in texts[start : start + _BLOCK]], f"U{length}").view(np.uint32)
        block = np.minimum(cut, 0xFFFF).astype(np.uint16)  # emoji count as one, last letter
        occurs[block[block > 0x7F]] = True
        codes[:, start : start + _BLOCK] = block.reshape(-1, length).T
    occurs[:0x80] = True
    folded = [_folded(chr(code)) for code in np.flatnonzero(occurs).tolist()]
    places = {letter: place for place, letter in enumerate(sorted(set(folded)))}
    table = np.zeros(2**16, np.uint16)
    table[occurs] = [places[letter] for letter in folded]
    for letters in codes:
        letters[:] = table.take(letters)
    return codes, len(places)


def _folded(letter: str) -> str:
    return (unaccented(exact(letter)) or letter).replace("ñ", "n~")
