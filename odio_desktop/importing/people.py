"""Whose answers a file holds, where its rows do not say."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.options import (
    COUNT_KINDS,
    DECISIONS,
    PREDICTIONS,
    VOTES,
    ColumnRole,
    ImportOptions,
    Kind,
)


def could_be_one_voter(columns: Columns) -> bool:
    crowd = (Kind.VOTER_LABELS, Kind.NESTED, *COUNT_KINDS, Kind.PROBABILITY, Kind.PERSON, Kind.COUNT)
    return columns.role == VOTES and not any(map(columns.named, (*crowd, Kind.TEXT_LABELS)))


def is_one_per_voter(files: Sequence[Columns], options: ImportOptions) -> bool:
    """Unless told: if several files answer the same items, once each."""
    if options.voter_per_file is not None:
        return options.voter_per_file
    files = list(filter(could_be_one_voter, files))
    distinct = [set(columns.items) for columns in files]
    return all(map(answers_once_each, files)) and len(set().union(*distinct)) < sum(map(len, distinct))


def answers_once_each(columns: Columns) -> bool:
    # A voter may have changed their mind on a few.
    return bool(columns.named(Kind.START)) or len(set(columns.items)) >= 0.9 * len(columns.table)


def without_user_number(files: list[Columns], options: ImportOptions) -> list[Columns]:
    """A name for the adjudicator wins over a tool's number for them, if all the decisions are that user's."""
    decided = [columns for columns in files if columns.role == DECISIONS]
    named = [name for columns in decided for name in columns.named(Kind.PERSON)]
    chosen = options.annotator or any(role.kind is Kind.PERSON for role in options.columns.values())
    if not options.by.strip() or chosen or any(header_key(name) in headers.ADJUDICATOR for name in named):
        return files
    users = {cell.strip() for c in decided for cell in c.cells(Kind.PERSON) or [c.table.person]} - {""}
    if len(users) != 1 or not users.pop().isdecimal():
        return files
    return [
        replace(
            columns,
            table=replace(columns.table, person=""),
            roles=columns.roles | dict.fromkeys(columns.named(Kind.PERSON), ColumnRole.ignored()),
        )
        if columns.role == DECISIONS
        else columns
        for columns in files
    ]


def default_person(columns: Columns, options: ImportOptions, per_voter: bool) -> str:
    table = columns.table
    name = table.person or PurePath(table.name).stem
    if columns.role == DECISIONS:
        return name if options.voter_per_file else table.person or options.by
    if columns.role == PREDICTIONS:
        return options.model or name
    if not could_be_one_voter(columns) or options.voter_per_file is False:
        return ""
    return name if per_voter else table.person
