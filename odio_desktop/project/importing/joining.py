"""Finds each row's item, by id or by trimmed text. A row with no single match is never guessed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from odio_desktop.corpus.errors import OdioError
from odio_desktop.project.importing.columns import Columns
from odio_desktop.project.importing.items import (
    FileItems,
    ItemDraft,
    comparable,
    id_from_text,
    identify,
    own_ids,
    reads_line_breaks,
    same_text,
    texts_of,
    unescape,
)
from odio_desktop.project.importing.options import BY_ID, BY_TEXT, DECISIONS, PREDICTIONS, ImportOptions, Kind
from odio_desktop.project.importing.sheet import RowAccount
from odio_desktop.project.importing.summary import NO_MATCH, SEVERAL_MATCHES


def join(
    columns: Columns, options: ImportOptions, known: ItemDraft, account: RowAccount
) -> tuple[FileItems, str]:
    """The file's items, and whether they were matched by id or by text."""
    escaped = reads_line_breaks(columns, options.line_breaks)
    texts = texts_of(columns, escaped)
    ids = own_ids(columns, texts)
    has_texts = bool(columns.named(Kind.TEXT))
    if options.match == BY_TEXT and not has_texts:
        raise OdioError(f"“{columns.table.name}” has no column of texts to match by.")
    weak_ids = has_texts and (columns.table.foreign_ids or not columns.named(Kind.ID))
    if options.match == BY_TEXT or (options.match is None and weak_ids and known):
        stored = known.texts()
        if options.match == BY_TEXT or not _ids_hold(columns, ids, texts, stored):
            found = _by_text(columns, options, texts, stored, account)
            return identify(columns, found, texts, escaped), BY_TEXT
    found = [*ids]
    if columns.role == PREDICTIONS or (columns.role == DECISIONS and options.match == BY_ID and known):
        identify(columns, ids, texts, escaped)  # rounded ids are a fault, not a failure to match
        found = [item if item in known else None for item in ids]
        account.list_and_leave_out([row for row, item in enumerate(found) if item is None], NO_MATCH)
    return identify(columns, found, texts, escaped), BY_ID


def _ids_hold(
    columns: Columns, ids: Sequence[str], texts: Sequence[str], stored: Mapping[str, str | None]
) -> bool:
    """Whether the project got its items from the same tool, or has nothing to do with this file."""
    shared = [
        same_text(stored[item] or text, text)
        for item, text in set(zip(ids, texts, strict=True))
        if item in stored
    ]
    if shared:
        return all(shared) and bool(columns.named(Kind.ID))
    return set(map(_key, set(texts))).isdisjoint(_key(text) for text in stored.values() if text)


def _key(text: str) -> str:
    return comparable(unescape(text))


def _by_text(
    columns: Columns,
    options: ImportOptions,
    texts: Sequence[str],
    stored: Mapping[str, str | None],
    account: RowAccount,
) -> list[str | None]:
    owners: dict[str, list[str]] = defaultdict(list)
    for item, text in stored.items():
        if text:
            owners[_key(text)].append(item)
    matches = {text: owners.get(_key(text), []) for text in set(texts)}
    # Unasked, matching must not cost the new tweets that a file of votes or texts brings.
    adds = options.match is None and columns.role not in (DECISIONS, PREDICTIONS)
    found: list[str | None] = []
    unmatched: dict[str, list[int]] = {NO_MATCH: [], SEVERAL_MATCHES: []}
    for row, text in enumerate(texts):
        if len(matches[text]) == 1:
            found.append(matches[text][0])
        elif not matches[text] and adds and text.strip():
            found.append(id_from_text(text))
        else:
            found.append(None)
            unmatched[SEVERAL_MATCHES if matches[text] else NO_MATCH].append(row)
    for reason, rows in unmatched.items():
        account.list_and_leave_out(rows, reason)
    return found
