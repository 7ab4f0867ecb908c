"""The one rule for which files a writer may replace. It knows imported files and Odio's own by content."""

import csv
import io
import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path
from string import Formatter

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.folders import resource
from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import Decision, Entry, Import, ItemBatch, PredictionBatch, VoteBatch
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import fold
from odio_desktop.exporting.formats.base import CARD
from odio_desktop.exporting.formats.conll import without_gaps
from odio_desktop.exporting.formats.dataset import is_own_card
from odio_desktop.exporting.formats.fasttext import one_line
from odio_desktop.exporting.privacy import Masker
from odio_desktop.formats.arrow import PARQUET_MARK
from odio_desktop.formats.containers.limits import MAX_FILE_BYTES
from odio_desktop.formats.files import checksum
from odio_desktop.formats.own_tables import is_gold, is_log, is_votes
from odio_desktop.formats.roles import DECISIONS, ITEMS, PREDICTIONS, VOTES
from odio_desktop.formats.table import Table
from odio_desktop.formats.writers.parquet import ids_in_own_file

# The share of their items that a file and an import must have in common.
_UNDER_ITS_NAME, _UNDER_ANOTHER = 0.5, 0.9
_TASKS = b'{"data": {"odio_id": '
_THESIS_HEADER = re.compile(r"id\t(text\t)?HS\tOF\tHT\r\n")
_CLASS_AND_TEXT = re.compile(r"(?:__label__\S* )+(.*)\n")
_TAGGED = re.compile(r"(\S+)\t(?:O|[BI]-\S+)\n")
_PSEUDONYM = re.compile(r"@user\d+")
_SHOWN = r'(?: visibleWhen="choice-selected" whenTagName="[^"]*" whenChoiceValue="[^"]*")?'
# not translated: Label Studio’s tags
_CONFIGURATION = re.compile(
    r"<View>(?:<Style>\.htx-text \{ white-space: pre-wrap; \}</Style>)?"
    r'(?:<Paragraphs name="odio_context" value="\$odio_context" layout="dialogue" />)?'
    r'<Text name="text" value="\$text" />(?:'
    rf'<View{_SHOWN}><Header value="[^"]*" /><(Choices|Labels) name="[^"]*" toName="text"'
    rf'(?: choice="multiple"| choice="single-radio" required="true"(?: showInline="true")?)?{_SHOWN}>'
    r'(?:<(?:Choice|Label) value="[^"]*" alias="[^"]*" />)+</\1>'
    rf'(?:<View{_SHOWN}><TextArea name="[^"]*" toName="text" maxSubmissions="1" editable="true" /></View>)?'
    r"(?:</View>)*)+"
)


def at_risk(corpus: Corpus | None, named: Path, files: Collection[Path] = ()) -> dict[Path, str]:
    """The files that only the user's consent may replace, each with the reason. A project file is refused.

    `named` is the path that the user gave, and `files` are all that will be written: by default, only that.
    """
    for path in (named, *files):
        refuse_project_file(path)
    reasons = {}
    for path in filter(os.path.isfile, files or [named]):
        if corpus and was_imported(corpus, path):
            reasons[path] = tr("“{name}” was imported into this project.", name=path.name)
        elif f"  {path.name}\n".encode() in first_bytes(path.with_name("SHA256SUMS"), 10_000):
            reasons[path] = tr("“{name}” belongs to a release.", name=path.name)
        elif path != named and not (corpus and is_own_side_file(corpus, path)):
            reasons[path] = tr("“{name}” exists, and is not a file as Odio wrote it.", name=path.name)
    return reasons


def check_overwrite(
    corpus: Corpus | None, named: Path, files: Collection[Path] = (), *, overwrite: bool
) -> None:
    """To call before any of the files is written. With consent, only a project file is still refused."""
    reasons = at_risk(None if overwrite else corpus, named, files)
    if reasons and not overwrite:
        advice = tr("Nothing was written. Choose another name, or add --overwrite.")
        raise OdioError(" ".join([*reasons.values(), advice]))


def refuse_project_file(path: Path) -> None:
    if path.suffix.lower() == ".odio" or first_bytes(path, 15) == b"SQLite format 3":
        raise user_error("“{name}” names a project file. Export under another name.", name=path.name)


def was_imported(corpus: Corpus, path: Path) -> bool:
    """Under whatever name or path. An undone import counts too: its file may be all that is left of it."""
    imports = corpus.log.of_kind(Import)
    if (checksums := {e.body.checksum for e in imports if e.body.checksum}) and checksum(path) in checksums:
        return True
    # A file may have been edited since, and format 2 kept no checksum. These are known by their items.
    names = {fold(path.name), fold(path.resolve().name)}
    namesakes = [entry for entry in imports if fold(entry.body.file.partition(": ")[0]) in names]
    unsummed = [entry for entry in imports if not entry.body.checksum]
    if not (namesakes or unsummed) or _TASKS in first_bytes(path, 30):
        return False
    from odio_desktop.formats.reading import read_tables

    try:
        tables = read_tables(path)
        roles = set(filter(None, map(_own_role, tables)))
    except OdioError:
        return any(entry in unsummed for entry in namesakes) and bool(first_bytes(path, 1))
    if roles or is_own_side_file(corpus, path):
        # An export has the items of the imports before it, so they prove nothing without the name.
        namesakes = [e for e in namesakes if e in unsummed and (e.body.role in roles or not roles)]
        unsummed = []
    needed = dict.fromkeys(unsummed, _UNDER_ANOTHER) | dict.fromkeys(namesakes, _UNDER_ITS_NAME)
    columns = [{cell.strip() for cell in cells} for table in tables for cells in table.columns.values()]
    return any(
        len(column & items) >= share * (len(items) if entry in namesakes else max(len(column), len(items)))
        for entry, share in needed.items()
        for items in _items_of(corpus, entry)
        for column in columns
    )


def _own_role(table: Table) -> str:
    """For a table that Odio wrote, what it can be imported as."""
    names = table.columns.keys()
    # In JSON Lines the votes are nested, and are read as a column for each label.
    flat = names | {name.partition(".")[0] for name in names}
    if {"predicted_label", "model", "in_training"} <= names:
        return PREDICTIONS
    if is_gold(flat) or is_log(names):
        return DECISIONS
    is_soft = any(f"{name.partition(':')[0]}_votes" in flat for name in names if ":" in name)
    if is_soft or [*names] == ["id", "vulgar", "softened", "state"]:
        return ITEMS
    return VOTES if is_votes(names) else ""


def _items_of(corpus: Corpus, imported: Entry[Import]) -> Iterator[set[str]]:
    """The ids, and the texts, of each batch that came with the import."""
    batches: list[list[str]] = []
    decided: dict[str, list[str]] = defaultdict(list)
    for entry in corpus.log.action(imported.action):
        if isinstance(body := entry.body, ItemBatch):
            batches.append(body.ids)
        elif isinstance(body, VoteBatch | PredictionBatch):
            batches.append(body.items)
        elif isinstance(body, Decision):
            decided[entry.author].append(entry.item)
    texts = {
        item: text.strip()
        for entry in corpus.log.of_kind(ItemBatch)
        for item, text in zip(entry.body.ids, entry.body.texts, strict=True)
        if text
    }
    for ids in (*batches, *decided.values()):
        yield from filter(None, (set(ids), {texts[item] for item in ids if item in texts}))


def first_bytes(path: Path, count: int) -> bytes:
    with suppress(OSError):
        if os.path.isfile(path):  # noqa: PTH113 - it raises nothing, and opening a pipe would wait
            with path.open("rb") as stream:
                return stream.read(count)
    return b""


def is_own_side_file(corpus: Corpus, path: Path) -> bool:
    """A part of a split export, a labelling configuration or a card, with nothing added."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            return False
        if first_bytes(path, 4) == PARQUET_MARK:
            ids = ids_in_own_file(path)
            return ids is not None and _known_ids(corpus).issuperset(filter(None, ids))
        text = path.read_bytes().decode()
    except (OSError, UnicodeDecodeError):
        return False
    if path.name == CARD:
        return is_own_card(text)
    if path.name.endswith(".card.md"):
        return _is_card(text.replace("\r\n", "\n"))
    if text.startswith("<View>"):
        return bool(_CONFIGURATION.fullmatch(re.sub(r"\r?\n *", "", text)))
    # Other corpora come in these formats, so the rows must be this project's.
    if header := _THESIS_HEADER.match(text):
        return _is_thesis_part(corpus, text[header.end() :])
    if not _CLASS_AND_TEXT.sub("", text):  # an empty file too
        return _are_own_texts(corpus, set(_CLASS_AND_TEXT.findall(text)), one_line)
    if _TAGGED.sub("", text).strip("\n"):
        return False
    return _are_own_texts(corpus, set(_TAGGED.sub(r"\1", text).split()), without_gaps)


def _known_ids(corpus: Corpus) -> set[str]:
    return {item for entry in corpus.log.of_kind(ItemBatch) for item in entry.body.ids}


def _is_thesis_part(corpus: Corpus, rows: str) -> bool:
    known = _known_ids(corpus)
    try:
        return all(row and row[0] in known for row in csv.reader(io.StringIO(rows, ""), delimiter="\t"))
    except csv.Error:
        return False


def _are_own_texts(corpus: Corpus, texts: set[str], written: Callable[[str], str]) -> bool:
    known = {each for entry in corpus.log.of_kind(ItemBatch) for each in entry.body.texts if each}
    known.update(*corpus.log.mendings.versions.values())
    if not (unknown := texts.difference(map(written, known))):
        return True
    # The accounts' numbers can have changed since.
    masked = {_PSEUDONYM.sub("@user", written(each)) for each in map(Masker(()).mask, known)}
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
