"""The files that the methods read: a text on each line, or a table of texts and their softened versions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.wording import all_of, one_of, quote
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.containers import endings
from odio_desktop.formats.containers.limits import MAX_TEXT_LENGTH
from odio_desktop.formats.files import decoding, detect_encoding, encoding_doubts, read_bytes, text_start
from odio_desktop.formats.reading import only_table, other_container, read_tables
from odio_desktop.formats.table import Table, first_named, header_key
from odio_desktop.importing import headers
from odio_desktop.importing.headers import header_keys

_MOST_BYTES = 100_000_000
# not translated: column names
_VULGAR = header_keys("vulgar|toxic_sentence|toxic|tekst wulgarny|texto vulgar|original") + headers.TEXT
# not translated: column names
_SOFTENED = header_keys("softened|neutral_sentence|neutral|tekst niewulgarny|suavizado|reference")


@dataclass(frozen=True)
class Texts:
    """A file's texts, perhaps each with its softened version."""

    name: str
    texts: Sequence[str]
    references: Sequence[str] = ()  # for each text, how a person softened it
    warnings: Sequence[str] = ()

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return list(zip(self.texts, self.references, strict=True))


def read_lines(path: Path, encoding: str = "") -> Texts:
    """Every line is a text, even a blank one."""
    data = read_bytes(path, _MOST_BYTES)
    if container := other_container(data, packed=tr("a spreadsheet, a document or a ZIP")):
        raise user_error(
            "“{name}” is {container}. Save it as plain text, with a text on each line.",
            name=path.name,
            container=container,
        )
    used = encoding or (detect_encoding(path.name, data) if data else "utf-8")
    with decoding(path.name, lambda: used):
        text_start(data, used)  # refuses an unknown encoding
        lines = re.split(r"\r\n|\r|\n", data.decode(used).removeprefix("\ufeff"))
    if not lines[-1]:
        lines.pop()
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_TEXT_LENGTH:
            raise user_error(
                "“{name}”, line {number}: it is over {max_text_length:,} characters long.",
                name=path.name,
                number=number,
                max_text_length=MAX_TEXT_LENGTH,
            )
    return Texts(path.name, lines, warnings=[] if encoding else encoding_doubts(path.name, used))


def read_test_file(path: Path, text: str = "", softened: str = "", encoding: str = "") -> Texts:
    if text or softened or path.suffix.lower() in set(endings()) - {".txt"}:
        return read_pairs(path, text, softened, encoding, needs_pairs=False)
    return read_lines(path, encoding)


def read_pairs(
    path: Path, text: str = "", softened: str = "", encoding: str = "", *, needs_pairs: bool = True
) -> Texts:
    known = {*_VULGAR, *_SOFTENED, *map(header_key, filter(None, (text, softened)))}
    table = only_table(read_tables(path, known, encoding), path.name)
    names = [_column(table, text, _VULGAR, "vulgar", "--text")]
    if needs_pairs or softened or any(header_key(name) in _SOFTENED for name in table.columns):
        names.append(_column(table, softened, _SOFTENED, "softened", "--softened"))
    if len(set(names)) < len(names):
        raise user_error(
            "The column “{column}” cannot hold both the vulgar and the softened texts.", column=names[0]
        )
    columns = [table.columns[name] for name in names]
    rows = [row for row in range(len(table)) if all(column[row].strip() for column in columns)]
    quoted = [*map(quote, names)]
    if not rows:
        raise user_error(
            "No row of “{name}” has a text in {columns}.", name=path.name, columns=all_of(quoted)
        )
    warnings = list(table.warnings)
    if empty := len(table) - len(rows):
        warnings.append(
            tr(
                "Rows left out for an empty cell in {columns}: {count:,}.",
                columns=one_of(quoted),
                count=empty,
            )
        )
    texts, *references = ([column[row].strip() for row in rows] for column in columns)
    return Texts(path.name, texts, references[0] if references else (), warnings)


def _column(table: Table, typed: str, keys: Sequence[str], holds: str, flag: str) -> str:
    advice = tr(
        "Head that column “{header}” (or, in a command, name it with {flag}). The first row has: {names}.",
        header=holds,
        flag=flag,
        names=shorten(", ".join(table.columns), 300),
    )
    what = tr("the vulgar texts") if holds == "vulgar" else tr("the softened texts")
    return headers.require_column(table, typed or first_named(keys, list(table.columns)), what, advice)
