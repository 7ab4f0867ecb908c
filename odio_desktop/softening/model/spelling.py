"""Texts as a tokenizer can carry them there and back: nothing unknown to it, and nothing too long."""

import re
import sys
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from odio_desktop.common.errors import user_error

_CODE = re.compile(r"&#([0-9]{1,7});")
_SURROGATES = range(0xD800, 0xE000)
_SEAMS = (re.compile(r"(?<=[.!?…])\s+|\s*\n\s*"), re.compile(r"\s+"))


def _code(character: str) -> str:
    return f"&#{ord(character)};"


def _character(code: re.Match[str]) -> str:
    point = int(code[1])
    return code[0] if not 0 < point <= sys.maxunicode or point in _SURROGATES else chr(point)


class Spelling:
    """A character that the tokenizer would lose is spelt by its number, as in a&#241;o.

    Adding it to the vocabulary would not do: that puts spaces around it, and covers only the characters
    of the training pairs.
    """

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self.carries = cache(self._carries)
        if not self.carries("&#0123456789;"):
            raise user_error("The model’s tokenizer is missing, or cannot spell digits and punctuation.")
        # A text may itself hold what looks like a code, or like one of the model's own marks.
        marks = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
        traps = [_CODE.pattern, *map(re.escape, marks)]
        if not self.carries("  "):
            traps.append("  ")
        self._traps = re.compile(f"(?=(?:{'|'.join(traps)}))")

    def tokens(self, text: str) -> list[int]:
        trapped = {trap.start() for trap in self._traps.finditer(text)}
        spelt = (c if at not in trapped and self.carries(c) else _code(c) for at, c in enumerate(text))
        return self._encode("".join(spelt))

    def text(self, tokens: list[int]) -> str:
        return _CODE.sub(_character, self._decode(tokens))

    def _carries(self, characters: str) -> bool:
        return self._decode(self._encode(probe := f"a{characters}a")) == probe

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def _decode(self, tokens: list[int]) -> str:
        text = self._tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
        return str(text).strip(" ")


def pieces(text: str, fits: Callable[[str], bool]) -> Iterator[tuple[int, int]]:
    """Spans that fit and hold all but some white space, cut between sentences or else between words."""
    waiting = [(len(text) - len(text.lstrip()), len(text.rstrip()))]
    while waiting:
        start, end = waiting.pop()
        if start >= end:
            continue
        if end - start == 1 or fits(text[start:end]):
            yield start, end
            continue
        middle = (start + end) // 2
        seams = next(
            filter(None, ([m.span() for m in seam.finditer(text, start, end)] for seam in _SEAMS)), []
        )
        before, after = min(seams, key=lambda seam: abs(seam[0] - middle), default=(middle, middle))
        waiting += [(after, end), (start, before)]
