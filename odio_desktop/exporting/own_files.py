"""Recognises by their content the files that Odio writes beside a named one."""

import csv
import io
import os
import re
from contextlib import suppress
from pathlib import Path
from string import Formatter

from odio_desktop.common.folders import resource
from odio_desktop.corpus.entries import ItemBatch
from odio_desktop.corpus.state import Corpus
from odio_desktop.exporting.formats.fasttext import one_line
from odio_desktop.exporting.privacy import Masker
from odio_desktop.formats.containers.limits import MAX_FILE_BYTES

_THESIS_HEADER = re.compile(r"id\t(text\t)?HS\tOF\tHT\r\n")
_CLASS_AND_TEXT = re.compile(r"__label__\S* (.*)\n")
_PSEUDONYM = re.compile(r"@user\d+")
_SHOWN = r'(?: visibleWhen="choice-selected" whenTagName="[^"]*" whenChoiceValue="[^"]*")?'
# not translated: Label Studio’s tags
_CONFIGURATION = re.compile(
    r'<View><Text name="text" value="\$text" />(?:'
    rf'<View{_SHOWN}><Header value="[^"]*" />'
    rf'<Choices name="[^"]*" toName="text" choice="single-radio" required="true"{_SHOWN}>'
    r'(?:<Choice value="[^"]*" alias="[^"]*" />)+</Choices>'
    rf'(?:<View{_SHOWN}><TextArea name="[^"]*" toName="text" maxSubmissions="1" editable="true" /></View>)?'
    r"(?:</View>)*)+"
)


def first_bytes(path: Path, count: int) -> bytes:
    with suppress(OSError):
        if os.path.isfile(path):  # noqa: PTH113 - it raises nothing, and opening a pipe would wait
            with path.open("rb") as stream:
                return stream.read(count)
    return b""


def is_own_side_file(corpus: Corpus, path: Path) -> bool:
    """A part of a split export, a labelling configuration or a model's card, with nothing added."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            return False
        text = path.read_bytes().decode()
    except (OSError, UnicodeDecodeError):
        return False
    if path.name.endswith(".card.md"):
        return _is_card(text.replace("\r\n", "\n"))
    if text.startswith("<View>"):
        return bool(_CONFIGURATION.fullmatch(re.sub(r"\r?\n *", "", text)))
    # Other corpora come in these two formats, so the rows must be this project's.
    if header := _THESIS_HEADER.match(text):
        return _is_thesis_part(corpus, text[header.end() :])
    return _is_fasttext_part(corpus, text)


def _is_thesis_part(corpus: Corpus, rows: str) -> bool:
    known = {item for entry in corpus.log.of_kind(ItemBatch) for item in entry.body.ids}
    try:
        return all(row and row[0] in known for row in csv.reader(io.StringIO(rows, ""), delimiter="\t"))
    except csv.Error:
        return False


def _is_fasttext_part(corpus: Corpus, text: str) -> bool:
    """An empty file is one too."""
    if _CLASS_AND_TEXT.sub("", text):
        return False
    known = {each for entry in corpus.log.of_kind(ItemBatch) for each in entry.body.texts if each}
    if not (unknown := set(_CLASS_AND_TEXT.findall(text)).difference(map(one_line, known))):
        return True
    # The accounts' numbers can have changed since.
    masked = {_PSEUDONYM.sub("@user", one_line(each)) for each in map(Masker(()).mask, known)}
    return all(_PSEUDONYM.sub("@user", each) in masked for each in unknown)


def _is_card(text: str) -> bool:
    """In any language."""
    blanks = {None: "", "labels": r"- .*(?:\n- .*)*"}
    for template in resource("exports").glob("model-card*.md"):
        parts = Formatter().parse(template.read_text("utf-8"))
        if re.fullmatch(
            "".join(re.escape(fixed) + blanks.get(name, ".*") for fixed, name, *_ in parts), text
        ):
            return True
    return False
