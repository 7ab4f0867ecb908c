"""Finds each row's item, and collects the items that the project lacks."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.alignment import moved_spans
from odio_desktop.corpus.entries import Action, ItemBatch, pack_context
from odio_desktop.corpus.items import Items
from odio_desktop.corpus.spans import Span
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.table import Table, header_key
from odio_desktop.importing.cells import SPREADSHEET_ERROR
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.options import DECISIONS, ImportProblem, Kind, first_of, listed
from odio_desktop.importing.summary import ImportSummary

ROUNDED = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d+|\d[.,]\d+[eE]\d\d")
_SPREADSHEET = tr(
    "A spreadsheet probably rounded the ids. Go back to the original file, or open it with the id column "
    "formatted as text."
)
# Each column's `header_key`, with the `wording` of its cell.
Turns = tuple[tuple[str, str], ...]
_ESCAPE = re.compile(r"\\r\\n|\\n|\\\\|\\t")
_ESCAPED = {"\\r\\n": "\n", "\\n": "\n", "\\\\": "\\", "\\t": "\t"}


@dataclass(frozen=True)
class FileItems:
    """The item of each of a file's rows."""

    of_row: list[str]  # each row's id; empty if it matches no item
    first_row: dict[str, int]  # by id, in the file's order
    texts: dict[str, str]  # by id
    line_breaks: bool


def has_escapes(columns: Columns) -> bool:
    return any("\\n" in text for text in columns.cells(Kind.TEXT) or ())


def reads_line_breaks(columns: Columns, wanted: bool | None) -> bool:
    if wanted is None:
        return spells_line_breaks(columns.table, columns.cells(Kind.TEXT) or ())
    return wanted and has_escapes(columns)


def spells_line_breaks(table: Table, texts: Sequence[str]) -> bool:
    """A file that holds real line breaks has no need to spell them, and Odio's own exports never do."""
    if table.exact_texts or any("\n" in text for text in texts):
        return False
    return any("\\n" in text for text in texts)


def unescape(text: str) -> str:
    return _ESCAPE.sub(lambda found: _ESCAPED[found[0]], text) if "\\" in text else text


def comparable(text: str) -> str:
    """Equal for two copies of a text that differ only in how a program saved them."""
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").strip()


def turns_of(columns: Columns) -> Sequence[Turns]:
    """For each row, the context that is part of its item."""
    names = sorted(columns.named(Kind.TURN), key=header_key)
    rows = [*zip(*(columns.table.columns[name] for name in names), strict=True)] or [()] * len(columns.table)
    keys = [*map(header_key, names)]
    turns = {
        row: tuple((key, wording(cell)) for key, cell in zip(keys, row, strict=True)) for row in set(rows)
    }
    return [turns[row] for row in rows]


def id_from_text(text: str, turns: Turns = ()) -> str:
    text = "\0".join([comparable(text), *(f"{key}\0{turn}" for key, turn in turns if turn)])
    # The letter keeps a spreadsheet from taking the id for a number.
    return "t" + hashlib.sha256(comparable(text).encode()).hexdigest()[:15]


def texts_of(columns: Columns, escaped: bool) -> Sequence[str]:
    texts = columns.cells(Kind.TEXT) or [""] * len(columns.table)
    plain = {text: unescape(text) for text in set(texts)} if escaped else None
    return [plain[text] for text in texts] if plain else texts


def own_ids(columns: Columns, texts: Sequence[str]) -> list[str]:
    """The ids that the file gives, or else those that derive from its texts, after any other parts."""
    ids = _plain_ids(columns, texts)
    for name in sorted(columns.named(Kind.KEY), key=header_key, reverse=True):
        parts = {
            cell: re.sub(r"^(\d+)\.0$", r"\1", cell.strip()) for cell in set(columns.table.columns[name])
        }
        ids = [
            own and f"{parts[cell]}/{own}" for cell, own in zip(columns.table.columns[name], ids, strict=True)
        ]
    return ids


def _plain_ids(columns: Columns, texts: Sequence[str]) -> list[str]:
    ids = columns.cells(Kind.ID)
    if ids is None:
        rows = [*zip(texts, turns_of(columns), strict=True)]
        derived = {row: id_from_text(*row) if row[0].strip() else "" for row in set(rows)}
        return [derived[row] for row in rows]
    # An apostrophe before digits is how a spreadsheet is told to leave them alone.
    return [item[1:] if item[:1] == "'" and item[1:].isdecimal() else item for item in map(str.strip, ids)]


def identify(
    columns: Columns, of_row: Sequence[str | None], texts: Sequence[str], escaped: bool
) -> FileItems:
    """A row whose id is None has no item, and is left out."""
    table, ids = columns.table, columns.cells(Kind.ID)
    first_row: dict[str, int] = {}
    text_row: dict[str, int] = {}
    for row, (item, text) in enumerate(zip(of_row, texts, strict=True)):
        if item is None:
            continue
        if first_row.setdefault(item, row) == row:
            if not item:
                fault = tr("the row has no text.") if ids is None else tr("the row has no id.")
                raise table.error(row, fault)
            if ROUNDED.fullmatch(item.rpartition("/")[2]):
                raise _rounded_ids(columns, [item or "" for item in of_row])
        if text and not text.isspace():
            earlier = text_row.setdefault(item, row)
            if texts[earlier] != text and not same_text(texts[earlier], text):
                raise user_error(
                    "“{name}”: the id “{item}” has two different texts, on {earlier} and {place}: "
                    "{texts}. {spreadsheet}",
                    name=table.name,
                    item=shorten(item, 40),
                    earlier=table.place(earlier),
                    place=table.place(row),
                    texts=listed([texts[earlier], text]),
                    spreadsheet=_SPREADSHEET,
                )
    _check_turns(columns, of_row)
    texts_by_id = {item: texts[row] for item, row in text_row.items()}
    return FileItems([item or "" for item in of_row], first_row, texts_by_id, escaped)


def _check_turns(columns: Columns, of_row: Sequence[str | None]) -> None:
    for name in columns.named(Kind.TURN):
        cells, first = columns.table.columns[name], dict[str, int]()
        for row, (item, cell) in enumerate(zip(of_row, cells, strict=True)):
            earlier = first.setdefault(item, row) if item and cell.strip() else row
            if cells[earlier] != cell and not same_text(cells[earlier], cell):
                fault = tr(
                    "the id “{item}” has another “{column}” than on {earlier}.",
                    item=shorten(item or "", 40),
                    column=name,
                    earlier=columns.table.place(earlier),
                )
                raise ImportProblem(
                    columns.table.fault(row, fault),
                    flag=tr('If these are different items, add --id "" to tell them by text and context.'),
                    window=tr("If these are different items, ignore the column of ids."),
                )


def _rounded_ids(columns: Columns, ids: Sequence[str]) -> OdioError:
    rows = [row for row, item in enumerate(ids) if ROUNDED.fullmatch(item.rpartition("/")[2])]

    return user_error(
        "“{name}” has ids like “{item}” ({places}). {spreadsheet}",
        name=columns.table.name,
        item=ids[rows[0]],
        places=first_of([*map(columns.table.place, rows[:5])], len(rows)),
        spreadsheet=_SPREADSHEET,
    )


class ItemDraft:
    """The project's items, and what the files so far have added to them."""

    def __init__(self, known: Items, summary: ImportSummary, turns: Sequence[str]) -> None:
        """`turns` are the scheme's context, whose spelling the files' headers take."""
        self._turns = {header_key(name): name for name in turns}
        self._known, self._summary = known, summary
        self._texts: dict[str, str | None] = {}
        self._contexts: dict[str, dict[str, str]] = {}
        self._versions: dict[str, str | None] = {}  # of the mended items, as the file at hand has them
        self._batches: list[ItemBatch] = []  # one for each file, so that each can be removed

    def __contains__(self, item: str) -> bool:
        return item in self._texts or item in self._known.rows

    def __bool__(self) -> bool:
        return bool(self._texts or len(self._known))

    def know_by(self, texts: Sequence[str]) -> None:
        """A mended item is known by whichever of its texts the file has, or else by the original."""
        known, versions = self._known, self._known.mendings.versions
        exact = set(texts if versions else ())
        loose = set(map(wording, exact))
        self._versions = {
            item: max(
                [known.original(known.rows[item]), *own],
                key=lambda text: (text in exact, wording(text or "") in loose),
            )
            for item, own in versions.items()
            if item in known.rows
        }

    def in_present_text(self, item: str, spans: list[Span]) -> list[Span]:
        if not (version := self._versions.get(item)):
            return spans
        return moved_spans(spans, version, self._known.texts[self._known.rows[item]] or "")

    def texts(self) -> dict[str, str | None]:
        known = dict(zip(self._known.ids, self._known.texts, strict=True)) | self._versions
        return known | {item: text for item, text in self._texts.items() if text or item not in known}

    def turns(self, item: str) -> Mapping[str, str]:
        """As `turns_of` spells them."""
        context = self._stored(item, True)[1].items()
        return {key: wording(cell) for name, cell in context if (key := header_key(name)) in self._turns}

    def take(self, columns: Columns, items: FileItems) -> set[str]:
        """Returns the ids that the file adds or completes."""
        new = [item for item in items.first_row if item not in self]
        self._check_new(columns, items, new)
        context_columns = {name: columns.table.columns[name] for name in columns.named(Kind.CONTEXT)}
        turns = {
            self._turns.get(header_key(n), n): columns.table.columns[n] for n in columns.named(Kind.TURN)
        }
        turns_by_item = {
            name: {
                i: unescape(c) if items.line_breaks else c
                for i, c in zip(items.of_row, cells, strict=True)
                if c.strip()
            }
            for name, cells in turns.items()
        }
        renewed = (item for item in items.first_row if self._known.renews(item, items.texts.get(item)))
        touched, retold = {*new, *(item for item in renewed if item not in self._texts)}, []
        batch = ItemBatch([], [], [])
        for item, row in items.first_row.items():
            text = items.texts.get(item)
            context = {name: cells[row] for name, cells in context_columns.items() if cells[row].strip()}
            context |= {name: own[item] for name, own in turns_by_item.items() if item in own}
            if item not in touched:
                stored, stored_context = self._stored(item, bool(context))
                if stored is not None:
                    if text not in (None, stored) and not same_text(stored, text or ""):
                        retold.append(item)
                    text = None
                names = {name.casefold() for name in stored_context}
                context = {name: value for name, value in context.items() if name.casefold() not in names}
                if text is None and not context:
                    continue
                touched.add(item)
            self._texts[item] = self._texts.get(item) or text
            if context:
                self._contexts.setdefault(item, {}).update(context)
            batch.ids.append(item)
            batch.texts.append(text)
            batch.contexts.append(_packed(tuple(context.items())))
        self._batches += [batch] if touched else []
        if retold:
            self._summary.warnings.append(
                tr_n(
                    len(retold),
                    "“{name}” has another text for {n:,} known id: {ids}. The stored text stays.",
                    "“{name}” has another text for {n:,} known ids: {ids}. The stored text stays.",
                    name=columns.table.name,
                    ids=listed(retold),
                )
            )
        return touched

    def write(self, action: Action) -> None:
        ids, known = list(self._texts), self._known
        self._summary.items_completed = sum(
            item in known.rows and item not in known.left_over for item in ids
        )
        self._summary.items_added = len(ids) - self._summary.items_completed
        for batch in self._batches:
            action.add(batch)

    def _stored(self, item: str, with_context: bool) -> tuple[str | None, dict[str, str]]:
        text, context = self._texts.get(item), self._contexts.get(item, {})
        row = self._known.rows.get(item)
        if row is None:
            return text, context
        stored = self._versions.get(item) or self._known.texts[row]
        return stored or text, context | self._known.context(row) if with_context else {}

    def _check_new(self, columns: Columns, items: FileItems, new: list[str]) -> None:
        table = columns.table
        bare = [item for item in new if item not in items.texts]
        if bare and columns.role == DECISIONS:
            others = " " + tr("The file has {count:,} such ids.", count=len(bare)) if len(bare) > 1 else ""
            raise ImportProblem(
                tr(
                    "“{name}”, {place}: the project has no item with the id “{bare}”, and the row has no "
                    "text to make one from.{others}",
                    name=table.name,
                    place=table.place(items.first_row[bare[0]]),
                    bare=shorten(bare[0], 60),
                    others=others,
                ),
                flag=tr("To list such rows and take the rest, add --match id."),
                window=tr("To list such rows and take the rest, choose “Match by id” above."),
            )
        if lost := [item for item in new if SPREADSHEET_ERROR.fullmatch(items.texts.get(item, ""))]:
            self._summary.warnings.append(
                tr(
                    "In “{name}”, a spreadsheet took some texts for formulas and left an error such as "
                    "#NAME? in their place: {places}.",
                    name=table.name,
                    places=first_of([table.place(items.first_row[item]) for item in lost[:5]], len(lost)),
                )
            )
        if bare:
            ids = listed(bare[:3]) + ("…" if len(bare) > 3 else ".")
            self._summary.warnings.append(
                tr_n(
                    len(bare),
                    "“{name}” has no text for {n:,} new id: {ids} A later file can bring the texts.",
                    "“{name}” has no text for {n:,} new ids: {ids} A later file can bring the texts.",
                    name=table.name,
                    ids=ids,
                )
            )


@lru_cache(maxsize=1024)
def _packed(context: tuple[tuple[str, str], ...]) -> str:
    """Many items have the same context, such as their source."""
    return pack_context(dict(context))


def wording(text: str) -> str:
    """Equal for two texts whatever their spaces and line breaks."""
    return " ".join(comparable(unescape(text)).split())


def same_text(stored: str, text: str) -> bool:
    return wording(stored) == wording(text)
