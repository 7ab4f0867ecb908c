"""Lemmas."""

import re


def lemmas(text: str, language: str) -> list[str]:
    import simplemma

    return [simplemma.lemmatize(word, lang=language).lower() for word in re.findall(r"\w+", text.lower())]
