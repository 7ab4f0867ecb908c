"""A user's word list: a word or phrase on each line, then perhaps its milder synonyms."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.corpus.lexicon import Term
from odio_desktop.corpus.text import shorten, tidy_name
from odio_desktop.formats.containers import spreadsheet
from odio_desktop.formats.containers.delimited import BrokenRow
from odio_desktop.formats.files import detect_encoding, read_bytes
from odio_desktop.formats.reading import read_tables
from odio_desktop.formats.table import header_key
from odio_desktop.importing.headers import header_keys
from odio_desktop.softening.lexicon.saved import lemma_key

MOST_WORDS, LONGEST, _MOST_BYTES = 20_000, 80, 5_000_000
_HEADERS = header_keys("word|words|lemma|term|expression|palabra|palabras|lema|słowo|lemat")


def synonyms_in(*typed: str) -> tuple[str, ...]:
    """The paper parts them with slashes, and people also with commas."""
    parts = (tidy_name(part) for text in typed for part in re.split(r"[/,;|\n]", text))
    return tuple(dict.fromkeys(part for part in parts if part.strip("-–—")))


def check_lemma(lemma: str) -> str:
    if not (lemma := tidy_name(lemma)):
        raise user_error("The lemma is empty.")
    if len(lemma) > LONGEST:
        raise user_error(
            "“{lemma}” is over {longest} characters, too long for an expression.",
            lemma=shorten(lemma, 40),
            longest=LONGEST,
        )
    return lemma


def read_words(path: Path) -> list[Term]:
    milder: dict[str, tuple[str, ...]] = {}
    rows = [cells or [""] for cells in _rows(path)]
    # A title may stand above the header.
    header = next((at for at, cells in enumerate(rows[:5], 1) if header_key(cells[0]) in _HEADERS), 0)
    for number, cells in enumerate(rows[header:], header + 1):
        first = tidy_name(cells[0])
        if not first or first.startswith(("# ", "sep=", "```")):
            continue
        try:
            key = lemma_key(check_lemma(first))
        except OdioError as error:
            raise BrokenRow(path.name, number, str(error)) from error
        milder[key] = synonyms_in(*milder.get(key, ()), *cells[1:])
        if len(milder) > MOST_WORDS:
            raise user_error(
                "“{name}” has over {most_words:,} words. List lemmas, not every form.",
                name=path.name,
                most_words=MOST_WORDS,
            )
    if not milder:
        raise user_error("“{name}” has no words.", name=path.name)
    if len(milder) == 1 and len(next(iter(milder.values()))) > 3:
        raise user_error(
            "“{name}” has all its words on one line. Put each on a line of its own.", name=path.name
        )
    return [Term(lemma, milder=synonyms) for lemma, synonyms in milder.items()]


def _rows(path: Path) -> Iterable[Sequence[str]]:
    try:
        data = read_bytes(path, _MOST_BYTES)
        if path.suffix.lower() in spreadsheet.CONTAINER.endings:
            columns = read_tables(path, _HEADERS)[0].columns
            # not translated: the name that a column without one is given
            header = ["" if name.startswith("(column ") else name for name in columns]
            return [header, *zip(*columns.values(), strict=True)]
        text = data.decode(detect_encoding(path.name, data)).lstrip("\ufeff") if data else ""
        # No word holds a separator, so all three can part cells at once.
        return list(csv.reader(re.sub(r"[\t;]", ",", text).splitlines(), skipinitialspace=True, strict=True))
    except (UnicodeError, csv.Error) as error:
        raise user_error(
            "“{name}” cannot be read as a list of words: {error}.", name=path.name, error=error
        ) from error
