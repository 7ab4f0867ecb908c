"""Whose answers a file holds, where its rows do not say."""

from collections.abc import Sequence
from pathlib import PurePath

from odio_desktop.project.importing.columns import Columns
from odio_desktop.project.importing.options import (
    ANSWER_KINDS,
    DECISIONS,
    PREDICTIONS,
    VOTES,
    ImportOptions,
    Kind,
)


def could_be_one_voter(columns: Columns) -> bool:
    crowd = [
        kind for kind in (*ANSWER_KINDS, Kind.PERSON, Kind.COUNT) if kind not in (Kind.LABEL, Kind.CHOICES)
    ]
    return columns.role == VOTES and not any(map(columns.named, crowd))


def is_one_per_voter(files: Sequence[Columns], options: ImportOptions) -> bool:
    """Unless told: if several files answer the same items, once each."""
    if options.voter_per_file is not None:
        return options.voter_per_file
    items = [
        columns.cells(Kind.ID) or columns.cells(Kind.TEXT) or ()
        for columns in files
        if could_be_one_voter(columns)
    ]
    distinct = [set(cells) for cells in items]
    # A voter may have changed their mind on a few.
    once_each = all(len(own) >= 0.9 * len(cells) for own, cells in zip(distinct, items, strict=True))
    return once_each and len(set().union(*distinct)) < sum(map(len, distinct))


def default_person(columns: Columns, options: ImportOptions, per_voter: bool) -> str:
    table = columns.table
    name = table.person or PurePath(table.name).stem
    if columns.role == DECISIONS:
        return table.person or options.by
    if columns.role == PREDICTIONS:
        return options.model or name
    if not could_be_one_voter(columns) or options.voter_per_file is False:
        return ""
    return name if per_voter else table.person
