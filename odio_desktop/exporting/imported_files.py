"""Whether a file is one that the project imported, under whatever name or path."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.entries import Decision, Entry, Import, ItemBatch, PredictionBatch, VoteBatch
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import fold
from odio_desktop.exporting.own_files import first_bytes, is_own_side_file
from odio_desktop.formats.files import checksum
from odio_desktop.formats.own_tables import is_gold, is_log, is_votes
from odio_desktop.formats.roles import DECISIONS, ITEMS, PREDICTIONS, VOTES
from odio_desktop.formats.table import Table

# The share of their items that a file and an import must have in common.
_UNDER_ITS_NAME, _UNDER_ANOTHER = 0.5, 0.9
_TASKS = b'{"data": {"odio_id": '


def was_imported(corpus: Corpus, path: Path) -> bool:
    """An undone import counts too: its file may be all that is left of it."""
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
