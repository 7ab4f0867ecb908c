"""The language of what Odio says. Data never depends on it: keys, columns and the log stay as they are.

It needs no Qt, so reports, commands and worker processes speak the same language as the window.
The language is fixed before the first message is made.
"""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import resources
from string import Formatter
from typing import Any

ENGLISH, SPANISH = "en", "es"
LANGUAGES = {ENGLISH: "English", SPANISH: "Español"}  # not translated: each names itself
VARIABLE = "ODIO_LANGUAGE"
# Spanish readers would take “1,747” for a fraction. A space is safe beside the decimal point.
_THOUSANDS = {ENGLISH: ",", SPANISH: "\u00a0"}
_SPOKEN = ContextVar("spoken", default="")


@cache
def language_of(locale_name: str) -> str | None:
    """The language of a name such as `es_UY.UTF-8` or `es-419`, if Odio speaks it."""
    code = locale_name.replace("-", "_").partition(".")[0].partition("_")[0].lower()
    return code if code in LANGUAGES else None


def language() -> str:
    return _SPOKEN.get() or language_of(os.environ.get(VARIABLE, "")) or ENGLISH


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For what somebody else will read. Other threads keep the user's language."""
    before = _SPOKEN.set(code)
    try:
        yield
    finally:
        _SPOKEN.reset(before)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with (resources.files("odio_desktop.resources") / "translations" / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


class _Numbers(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.replace(",", _THOUSANDS[language()]) if "," in format_spec else text


_NUMBERS = _Numbers()


def _filled(text: str, values: dict[str, object]) -> str:
    return _NUMBERS.vformat(text, (), values) if values else text


def tr(text: str, /, **values: object) -> str:
    """A message in the user's language, with its `{fields}` filled in. Pass a literal."""
    return _filled(_catalogue(language()).gettext(text), values)


def tr_as(sense: str, text: str, /, **values: object) -> str:
    """`tr` for a word that English uses in several senses, such as “Open” the verb and the state."""
    return _filled(_catalogue(language()).pgettext(sense, text), values)


def tr_n(n: int, one: str, many: str, /, **values: object) -> str:
    """`tr` for a message that holds the count `{n:,}`, by the plural rules of the language."""
    return _filled(_catalogue(language()).ngettext(one, many, int(n)), values | {"n": n})


def number(value: float, decimals: int = 0) -> str:
    """With its thousands apart."""
    return _NUMBERS.format_field(value, f",.{decimals}f")


def built_in_caption(key: str, caption: str) -> str:
    """A built-in question, label or tag is stored in English and shown in the user's language."""
    return _catalogue(language()).pgettext(f"caption of {key}", caption)  # not translated: its context
