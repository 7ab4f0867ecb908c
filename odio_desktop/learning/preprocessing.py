"""The ways to turn a tweet into tokens: Odio's, and that of Kunc and Saravia (2020, section 5.1)."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from unidecode import unidecode

from odio_desktop.common.folders import resource
from odio_desktop.corpus.items import BEFORE_CONTEXT
from odio_desktop.corpus.tokens import forms

_PICTOGRAPH = "\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff"
_TWEET_PARTS = re.compile(
    r"(?P<URL>(?:https?://|pic\.twitter\.com/|\bwww\.)\S+)|(?P<MENTION>@\w+)|(?P<HASHTAG>#\w+)"
    rf"|(?P<EMOJI>[{_PICTOGRAPH}](?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[^\w\s])*)"
    r"|(?P<SMILEY>(?<!\w)(?:[:;=]'?-?[()dp]+|xd+|<3)(?!\w))|(?P<NUMBER>\b\d+(?:[.,]\d+)*\b)"
)
_RUNS = re.compile(
    r"(?P<ELLIPSIS>\.{3,})|(?P<EXCLAMATION>!{3,})|(?P<QUESTION>[?!]{3,})"
    r"|(?P<LAUGH>\b(?=\w{4})[aei]*(?:j+[aei]+){2}[jaeis]*\b|\ba?(?:ha){2}[ha]*\b)"
)
_TOKEN = re.compile(r"\$[A-Z]+\$|\w+|[^\w\s]")


def thesis_forms(text: str, *, keep_stopwords: bool = False) -> list[str]:
    marked = _TWEET_PARTS.sub(_marker, unicodedata.normalize("NFC", text).lower())
    if not keep_stopwords:
        marked = re.sub(r"\w+", lambda word: "" if word[0] in _stopwords() else word[0], marked)
    return _TOKEN.findall(_RUNS.sub(_marker, unidecode(marked)))


def encoder_text(text: str, preprocessing: str) -> str:
    """An encoder was trained on whole sentences, so it keeps its stopwords."""
    text = text.replace(BEFORE_CONTEXT, "\n")
    return " ".join(thesis_forms(text, keep_stopwords=True)) if preprocessing == "thesis" else text


def _marker(found: re.Match[str]) -> str:
    return f" ${found.lastgroup}$ "


@cache
def _stopwords() -> frozenset[str]:
    return frozenset(resource("lexicons", "stopwords-es.txt").read_text("utf-8").split())


TOKENISERS: dict[str, Callable[[str], list[str]]] = {"default": forms, "thesis": thesis_forms}
