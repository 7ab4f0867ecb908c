import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

import numpy as np

from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.text import fold

_BLOCK = 10_000  # texts: many, since each call of NumPy may have to wait for another thread
_FOLDED_AT_ONCE = 500  # few enough to stay in the processor's cache
_END = b"\xff"  # no UTF-8 has this byte
_IRREGULAR = 1
_FIRST_BYTES = 3


class TextIndex:
    """Many texts, folded and packed as bytes, in which NumPy finds a word far sooner than a loop would."""

    def __init__(self, ids: Sequence[str], texts: Sequence[str | None]) -> None:
        self._size = len(ids)
        both = (f"{text or ''} {item}" for item, text in zip(ids, texts, strict=True))
        self._blocks = [_Block(islice(both, _BLOCK)) for _ in range(0, len(ids), _BLOCK)]

    def holding(self, word: str, among: Flags | None = None) -> Flags:
        """The items whose folded text or id has this folded word. Outside `among`, it may miss some."""
        found, wanted = np.zeros(self._size, bool), _encoded(word)
        for start, block in zip(range(0, self._size, _BLOCK), self._blocks, strict=True):
            if among is None or among[start : start + _BLOCK].any():
                found[start : start + _BLOCK] = block.holding(wanted)
        return found


class _Block:
    def __init__(self, texts: Iterator[str]) -> None:
        parts = iter(lambda: [*islice(texts, _FOLDED_AT_ONCE)], [])
        self._bytes = np.frombuffer(b"".join(map(_packed, parts)), np.uint8)
        self._starts = np.append(0, np.flatnonzero(self._bytes == _END[0])[:-1] + 1)

    def holding(self, word: bytes) -> Flags:
        # The first bytes are compared everywhere, and the others only where those match.
        hits = self._bytes == word[0]
        for offset, byte in enumerate(word[1:_FIRST_BYTES], 1):
            hits[:-offset] &= self._bytes[offset:] == byte
        if len(word) <= _FIRST_BYTES:
            return np.logical_or.reduceat(hits, self._starts)
        found, places = np.zeros(len(self._starts), bool), np.flatnonzero(hits[: -len(word)])
        for offset, byte in enumerate(word[_FIRST_BYTES:], _FIRST_BYTES):
            if not len(places := places[self._bytes[places + offset] == byte]):
                break
        found[self._starts.searchsorted(places, "right") - 1] = True
        return found


def _packed(texts: list[str]) -> bytes:
    """Each text as `fold` gives it, followed by the end mark. Most characters fold alone, so by a table."""
    joined = "\0".join([*texts, ""]).replace("…", "...")  # the commonest of those that do not
    codes = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), np.uint32).copy()
    ends, places = np.flatnonzero(codes == 0), np.flatnonzero(codes > 0x7F)
    if len(ends) != len(texts):
        return b"".join(_encoded(fold(text)) + _END for text in texts)
    distinct, which = np.unique(codes[places], return_inverse=True)
    folded = np.array([*map(_folded_alone, distinct.tolist())], np.uint32)[which]
    codes[places] = folded
    packed = _encoded(str(codes.data, "utf-32-le")).lower().replace(b"\0", _END)
    irregular = np.unique(ends.searchsorted(places[folded == _IRREGULAR])).tolist()
    if not irregular:
        return packed
    parts = packed.split(_END)
    for row in irregular:
        parts[row] = _encoded(fold(texts[row]))
    return _END.join(parts)


@cache
def _folded_alone(code: int) -> int:
    folded = fold(chr(code))
    # Marks may change places with their neighbours, and half of a surrogate pair cannot be decoded.
    # not translated: Unicode’s category of surrogates
    awkward = any(unicodedata.combining(c) or unicodedata.category(c) == "Cs" for c in chr(code) + folded)
    return ord(folded) if len(folded) == 1 and not awkward else _IRREGULAR


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
