"""The grammar of each language, and lemmas for the word-overlap metric."""

import re

from odio_desktop.softening.grammar import polish, spanish
from odio_desktop.softening.grammar.base import Grammar
from odio_desktop.softening.lexicon.spelling import plain

GRAMMARS: dict[str, Grammar] = {"es": spanish, "pl": polish}


def lemmas(text: str, language: str) -> list[str]:
    """One for each word, masked or not. simplemma serves both languages, so all systems give one figure."""
    import simplemma

    words = re.findall(r"\w[\w*]*", plain(text))
    return [
        word if "*" in word else simplemma.lemmatize(word, language, low_memory=True).lower()
        for word in words
    ]
