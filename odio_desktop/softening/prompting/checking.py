"""Whether a model's result may stand for the original."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from math import ceil
from typing import TYPE_CHECKING

from odio_desktop.corpus.lexicon import Find
from odio_desktop.learning.asking.client import REFUSED
from odio_desktop.learning.asking.prompt import REFUSAL
from odio_desktop.softening.lexicon.spelling import plain
from odio_desktop.softening.prompting.outcomes import EMPTY, REWRITTEN, STRAYS, SWEARS

if TYPE_CHECKING:
    from odio_desktop.softening.lexicon.finder import Lexicon

# Words for each find: its neighbours may have to agree with a synonym, which may be a phrase.
_MOST_LOST, _MOST_GAINED = 2, 3
_WORD = re.compile(r"https?://\S+|@?\w+|[\u2600-\u27bf\U0001f000-\U0001faff]")
_QUOTE = re.compile('["“”„«»]')  # they tell whose words these are
_ADDRESS = re.compile(r"https?://.*|@.*")
_ESSENTIAL = re.compile(rf"{_ADDRESS.pattern}|\d+|no|ni|nunca|nie|nigdy")


def verdict(text: str, result: str, lexicon: "Lexicon") -> str:
    if not result:
        return EMPTY
    if strays(text, lexicon.find(text), result):
        return REFUSED if REFUSAL.search(result) and not REFUSAL.search(text) else STRAYS
    return SWEARS if lexicon.find(result) else REWRITTEN


def strays(text: str, finds: Sequence[Find], result: str) -> bool:
    """Compares the result's words, in order, with those of the text that are no swearing."""
    edges = [0, *(edge for find in finds for edge in (find.start, find.end)), len(text)]
    around = " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    before, after = _WORD.findall(plain(around)), _WORD.findall(plain(result))
    lost, gained = [], []
    for change, start, end, first, last in SequenceMatcher(None, before, after, False).get_opcodes():
        if change != "equal":
            lost += before[start:end]
            gained += after[first:last]
    return (
        not after
        or len(_QUOTE.findall(result)) != len(_QUOTE.findall(text))
        or len(lost) > min(_MOST_LOST * len(finds), ceil(len(before) / 2))
        or len(gained) > len(lost) + _MOST_GAINED * len(finds)
        or any(map(_ESSENTIAL.fullmatch, lost))
        or any(map(_ADDRESS.fullmatch, gained))
    )
