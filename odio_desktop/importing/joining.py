"""Finds each row's item, by id or by trimmed text. A row with no single match is never guessed."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.text import shorten
from odio_desktop.importing.answer_file import RowAccount
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.items import (
    FileItems,
    ItemDraft,
    Turns,
    comparable,
    id_from_text,
    identify,
    own_ids,
    reads_line_breaks,
    same_text,
    texts_of,
    turns_of,
    unescape,
    wording,
)
from odio_desktop.importing.left_out import ANOTHERS_TEXT, NO_MATCH, SEVERAL_MATCHES
from odio_desktop.importing.options import (
    BY_ID,
    BY_TEXT,
    DECISIONS,
    PREDICTIONS,
    ImportOptions,
    ImportProblem,
    Kind,
)
from odio_desktop.importing.summary import ImportSummary

_NUMBER = re.compile(r"0*(0|[1-9]\d*)([.,]00?)?")


def join(
    columns: Columns, options: ImportOptions, known: ItemDraft, account: RowAccount, summary: ImportSummary
) -> tuple[FileItems, str]:
    """The file's items, and whether they were matched by id or by text."""
    escaped = reads_line_breaks(columns, options.line_breaks)
    texts = texts_of(columns, escaped)
    ids = own_ids(columns, texts)
    has_texts = bool(columns.named(Kind.TEXT))
    if options.match == BY_TEXT and not has_texts:
        raise user_error("“{name}” has no column of texts to match by.", name=columns.table.name)
    weak_ids = has_texts and (
        columns.table.foreign_ids or not (columns.named(Kind.ID) or columns.named(Kind.KEY))
    )
    known.know_by(texts)
    stored = known.texts()
    doubted = options.match is None and weak_ids and known
    if options.match == BY_TEXT or (doubted and not _ids_hold(columns, ids, texts, stored)):
        found = _by_text(columns, options, texts, known, account)
        return identify(columns, found, texts, escaped), BY_TEXT
    items = identify(columns, ids, texts, escaped)  # rounded ids are a fault, not a failure to match
    _check_respelt_ids(columns, items, stored, summary)
    unfit = dict.fromkeys(_with_anothers_text(columns, items, stored, summary), ANOTHERS_TEXT)
    if columns.role == PREDICTIONS or (columns.role == DECISIONS and options.match == BY_ID and known):
        unfit |= {item: NO_MATCH for item in items.first_row if item not in known}
    if not unfit:
        return items, BY_ID
    for reason in (ANOTHERS_TEXT, NO_MATCH):
        account.list_and_leave_out([row for row, item in enumerate(ids) if unfit.get(item) == reason], reason)
    return identify(columns, [None if item in unfit else item for item in ids], texts, escaped), BY_ID


def _check_respelt_ids(
    columns: Columns, items: FileItems, stored: Mapping[str, str | None], summary: ImportSummary
) -> None:
    """Ids are exact, so `101.0` beside `101`, or `7` beside `007`, would make a second item."""
    new = [item for item in items.first_row if item not in stored]
    by_number = {found[1]: item for item in stored if (found := _NUMBER.fullmatch(item))} if new else {}
    warning = ""
    for item in new if by_number else ():
        if not (found := _NUMBER.fullmatch(item)) or not (twin := by_number.get(found[1])):
            continue
        decimal = not (item + twin).isdecimal()
        likely = (
            tr("A spreadsheet or pandas probably added a decimal.")
            if decimal
            else tr("A spreadsheet or pandas probably dropped leading zeros.")
        )
        cause = columns.table.fault(
            items.first_row[item],
            tr(
                "the id “{item}” is not the project’s “{twin}”, since ids are exact. {likely}",
                item=shorten(item, 40),
                twin=shorten(twin, 40),
                likely=likely,
            ),
        )
        text, theirs = items.texts.get(item), stored[twin]
        if same_text(theirs, text) if text and theirs else decimal:
            flag = window = tr("Write the ids as the project has them.")
            if text and theirs:
                flag = tr("Write the ids as the project has them, or add --match text.")
                window = tr("Write the ids as the project has them, or choose “Match by text” above.")
            raise ImportProblem(cause, flag=flag, window=window)
        warning = warning or tr("{cause} They are taken to be different items.", cause=cause)
    summary.warnings += [warning] * bool(warning)


def _with_anothers_text(
    columns: Columns, items: FileItems, stored: Mapping[str, str | None], summary: ImportSummary
) -> list[str]:
    """The known ids beside which the file has another known item's text, as after sorting one column."""
    retold = {
        item: text
        for item, text in items.texts.items()
        if (own := stored.get(item)) and own != text and not same_text(own, text)
    }
    known = {wording(text) for text in stored.values() if text} if retold else set()
    crossed = [item for item, text in retold.items() if wording(text) in known]
    if crossed:
        summary.warnings.append(
            tr_n(
                len(crossed),
                "“{name}” has another item’s text beside {n:,} known id, so those rows are left out. If the "
                "texts are right, choose “Match by text” (in a command, --match text).",
                "“{name}” has another item’s text beside {n:,} known ids, so those rows are left out. If the "
                "texts are right, choose “Match by text” (in a command, --match text).",
                name=columns.table.name,
            )
        )
    return crossed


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
    known: ItemDraft,
    account: RowAccount,
) -> list[str | None]:
    owners: dict[str, list[str]] = defaultdict(list)
    for item, text in known.texts().items():
        if text:
            owners[_key(text)].append(item)
    rows_read = [*zip(texts, turns_of(columns), strict=True)]
    settings = Counter(key for key, _ in {(_key(text), turns) for text, turns in set(rows_read)})

    def owners_of(text: str, turns: Turns) -> list[str]:
        alike = owners.get(_key(text), [])
        if not turns:
            return alike
        theirs = {item: known.turns(item) for item in alike}
        same = [item for item in alike if all(theirs[item].get(key, "") == turn for key, turn in turns)]
        # An item with no context yet gains this one, unless the file has its text under several.
        return same or [item for item in alike if not theirs[item] and settings[_key(text)] == 1]

    matches = {read: owners_of(*read) for read in set(rows_read)}
    # Unasked, matching must not cost the new tweets that a file of votes or texts brings.
    adds = options.match is None and columns.role not in (DECISIONS, PREDICTIONS)
    found: list[str | None] = []
    unmatched: dict[str, list[int]] = {NO_MATCH: [], SEVERAL_MATCHES: []}
    for row, read in enumerate(rows_read):
        if len(matches[read]) == 1:
            found.append(matches[read][0])
        elif not matches[read] and adds and read[0].strip():
            found.append(id_from_text(*read))
        else:
            found.append(None)
            unmatched[SEVERAL_MATCHES if matches[read] else NO_MATCH].append(row)
    for reason, rows in unmatched.items():
        account.list_and_leave_out(rows, reason)
    return found
