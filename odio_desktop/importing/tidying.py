"""Rewrites a table that was laid out for the eye, or for a model, with one header and whole rows."""

import json
from dataclasses import replace
from itertools import accumulate

from odio_desktop.common.language import tr
from odio_desktop.formats.table import Table, header_key, name_columns
from odio_desktop.importing import headers
from odio_desktop.importing.guessing.profile import Profile, grouped, nearly_all
from odio_desktop.importing.options import ImportOptions, Kind, listed

_SAMPLE = 500


def tidied(table: Table, options: ImportOptions) -> Table:
    if table.roles or table.holds or len(table) < 4:
        return table
    table = _with_one_header(table)
    sample = {name: Profile(cells[:_SAMPLE]) for name, cells in table.columns.items()}
    if any(own.is_full and own.is_prose and not own.is_few for own in sample.values()):
        return table
    return _with_joined_tokens(_filled_down(table, sample), sample, options)


def _with_one_header(table: Table) -> Table:
    """Names merged over several columns, above a row of further names that come again under each."""
    if table.first_row is None:
        return table
    tops, columns = [cell.strip() for cell in table.first_row[1].values()], [*table.columns.values()]
    parts = [cells[0].strip() for cells in columns]
    named = [*filter(None, parts)]
    if parts[0] or all(tops) or len(set(named)) == len(named):
        return table
    if any(cells[0] in cells[1:] for part, cells in zip(parts, columns, strict=True) if part):
        return table
    spread = [next(filter(None, tops[at::-1]), "") for at in range(len(tops))]
    names = [
        f"{top} ({part})" if top and part else top or part for top, part in zip(spread, parts, strict=True)
    ]
    return replace(
        table,
        columns=name_columns(names, [cells[1:] for cells in columns]),
        lines=table.lines[1:],
        form=tr("{form}, a header of two rows", form=table.form),
        first_row=None,
    )


def _filled_down(table: Table, sample: dict[str, Profile]) -> Table:
    """An item stands only on its first row, and some column names each of its voters once."""
    starts = [*map(bool, next(iter(sample.values())).cells)]
    if not (starts[0] and 1 < sum(starts) <= 0.6 * len(starts)):
        return table
    names = [name for name, own in sample.items() if [*map(bool, own.cells)] == starts]
    rest = {name: own for name, own in sample.items() if own.is_full}

    def is_once_each(own: Profile) -> bool:
        groups = grouped(accumulate(starts), own.cells)
        return not own.is_unique and nearly_all(sum(len(set(g)) == len(g) for g in groups), len(groups))

    if any(header_key(name) in (*headers.ID, *headers.TEXT) for name in rest):
        return table
    if not any(map(is_once_each, rest.values())):
        return table
    first = table.columns[names[0]]
    rows = [*accumulate((at if cell.strip() else 0 for at, cell in enumerate(first)), max)]
    filled = {
        name: [cell or table.columns[name][row] for cell, row in zip(table.columns[name], rows, strict=True)]
        for name in names
    }
    warning = tr("Empty cells under {names} are read as the cell above.", names=listed(names))
    return replace(table.with_warnings(warning), columns={**table.columns, **filled})


def _with_joined_tokens(table: Table, sample: dict[str, Profile], options: ImportOptions) -> Table:
    """Long lists of many different words, unlike lists of voters in having no list of votes to match."""
    lists = {name: [*map(_tokens, own.cells)] for name, own in sample.items() if own.is_structured}
    lengths = [[*map(len, rows)] for rows in lists.values()]
    votes = [[*map(len, own.votes)] for own in sample.values() if own.is_structured]
    for (name, rows), sizes in zip(lists.items(), lengths, strict=True):
        words, role = Profile(word for row in rows for word in row), options.columns.get(name)
        if (
            sample[name].is_unique
            and words.filled >= 5 * len(rows)
            and words.distinct > 15
            and 2 * words.count(str.isalpha) > words.filled
            and votes.count(sizes) < 2
            and header_key(name) not in (*headers.WORDS, *headers.SEVERAL_LABELS, *headers.PEOPLE)
            and not any(header_key(other) in headers.TEXT for other in sample if other != name)
            and name not in dict(options.labels).values()
            and (role is None or role.kind is Kind.TEXT)
        ):
            texts = [" ".join(_tokens(cell)) or cell for cell in table.columns[name]]
            warning = tr("The words listed under “{name}” are joined into a text.", name=name)
            return replace(table.with_warnings(warning), columns={**table.columns, name: texts})
    return table


def _tokens(cell: str) -> list[str]:
    try:
        given = json.loads(cell)
    except (ValueError, RecursionError):
        return []
    return given if isinstance(given, list) and all(isinstance(each, str) for each in given) else []
