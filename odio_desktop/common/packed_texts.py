"""Many texts for another process, which keeps them as UTF-8: a quarter of the memory if one has an emoji."""

import time
from array import array
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, overload

_AT_ONCE = 1000


class TextsToSend(tuple[str | None, ...]):
    """Arrives as `PackedTexts`. Pickling the strings would leave a second copy inside each, for good."""

    def __reduce__(self) -> tuple[Any, ...]:
        return PackedTexts, ([_pack(self[at : at + _AT_ONCE]) for at in range(0, len(self), _AT_ONCE)],)


class PackedTexts(Sequence[str]):
    """An absent text is empty here."""

    def __init__(self, packs: "list[tuple[bytes, array[int]]]") -> None:
        self._packs, self._rows = packs, range(sum(len(ends) - 1 for _, ends in packs))

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, row: int) -> str: ...

    @overload
    def __getitem__(self, row: slice) -> list[str]: ...

    def __getitem__(self, row: int | slice) -> str | list[str]:
        if isinstance(row, slice):
            return [self[each] for each in self._rows[row]]
        pack, at = divmod(self._rows[row], _AT_ONCE)
        joined, ends = self._packs[pack]
        return joined[ends[at] : ends[at + 1]].decode(errors="surrogatepass")


def _pack(texts: Sequence[str | None]) -> "tuple[bytes, array[int]]":
    time.sleep(0)  # lets a key press have Python's lock now, not in 5 ms
    encoded = [(text or "").encode(errors="surrogatepass") for text in texts]
    return b"".join(encoded), array("q", accumulate(map(len, encoded), initial=0))
