"""The language of what Odio says. Data never depends on it: keys, columns and the log stay as they are.

The translations are Qt's `.ts` files, read here without Qt so that reports, commands and worker processes
speak the same language as the window. The language is fixed before the first message is made.
"""

import os
from functools import cache
from importlib import resources
from string import Formatter
from typing import Any

ENGLISH, SPANISH = "en", "es"
LANGUAGES = {ENGLISH: "English", SPANISH: "Español"}  # not translated: each names itself
VARIABLE = "ODIO_LANGUAGE"
# Spanish readers would take “1,747” for a fraction. A space is safe beside the decimal point.
_THOUSANDS = {ENGLISH: ",", SPANISH: "\u00a0"}


def language_of(locale_name: str) -> str | None:
    """The language of a name such as `es_UY.UTF-8` or `es-419`, if Odio speaks it."""
    code = locale_name.replace("-", "_").partition(".")[0].partition("_")[0].lower()
    return code if code in LANGUAGES else None


def language() -> str:
    return language_of(os.environ.get(VARIABLE, "")) or ENGLISH


@cache
def _translations(code: str) -> dict[tuple[str, str], str]:
    if code == ENGLISH:
        return {}
    from xml.etree import ElementTree

    return {
        (message.findtext("comment", ""), message.findtext("source", "")): translation
        for file in (resources.files("odio_desktop.resources") / "translations").iterdir()
        if file.name.endswith(f"_{code}.ts")
        for message in ElementTree.fromstring(file.read_bytes()).iter("message")
        if (translation := message.findtext("translation"))
    }


class _Numbers(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.replace(",", _THOUSANDS[language()]) if "," in format_spec else text


_NUMBERS = _Numbers()


def tr(text: str, /, **values: object) -> str:
    """A message in the user's language, with its `{fields}` filled in. Pass a literal."""
    return tr_as("", text, **values)


def tr_as(sense: str, text: str, /, **values: object) -> str:
    """`tr` for a word that English uses in several senses, such as “Open” the verb and the state."""
    text = _translations(language()).get((sense, text), text)
    return _NUMBERS.vformat(text, (), values) if values else text


def tr_n(n: int, one: str, many: str, /, **values: object) -> str:
    """`tr` for a message that holds the count `{n:,}`."""
    return tr_as("", one if n == 1 else many, n=n, **values)


def number(value: float, decimals: int = 0) -> str:
    """With its thousands apart."""
    return _NUMBERS.format_field(value, f",.{decimals}f")


def built_in_caption(key: str, caption: str) -> str:
    """A built-in question, label or tag is stored in English and shown in the user's language."""
    return tr_as(f"caption of {key}", caption)  # not translated: a key of the catalogue
