"""Finding a tool's columns and fields, and refusing those that are not as the tool writes them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath, PurePosixPath
from typing import Any

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.formats.containers.json_values import Record
from odio_desktop.formats.table import Table


def column(table: Table, name: str) -> Sequence[str]:
    """In any case. Empty if there is none."""
    return next((cells for header, cells in table.columns.items() if header.lower() == name.lower()), ())


def respelt(table: Table, marks: Sequence[str], others: Sequence[str]) -> Table:
    """With `Unit Id` as `_unit_id` again, if it has three of the marks. `*` is any name."""
    names = {name: name for name in table.columns}

    def respell(own: str) -> bool:
        words = r"[\W_]*".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", own))
        before, after = r"(.+?)[\W_]+" * own.startswith("*"), r"[\W_]+(.+)" * own.endswith("*")
        found = [
            hit for name in names if (hit := re.fullmatch(f"{before or '_?'}{words}{after}", name, re.I))
        ]
        for hit in found:
            if (new := own.replace("*", "".join(hit.groups()))) not in names.values():
                names[hit.string] = new
        return bool(found)

    if sum(map(respell, marks)) < 3:
        return table
    # Beside marks that are as the tool wrote them, `country` is the user's own.
    for own in others if marks[0] not in table.columns else ():
        respell(own)
    return replace(table, columns={names[name]: cells for name, cells in table.columns.items()})


def prefixed(table: Table, prefix: str) -> dict[str, Sequence[str]]:
    return {
        header[len(prefix) :]: cells
        for header, cells in table.columns.items()
        if header.lower().startswith(prefix.lower())
    }


def member_of(table: Table) -> PurePath:
    """Where its file is: in the ZIP, if it came in one."""
    inner = table.name.removeprefix(f"{table.path.name}: ")
    return table.path.absolute() if inner == table.name else PurePosixPath(inner)


def misshapen(table: Table, row: int, field: str) -> OdioError:
    return user_error(
        "“{name}”, {place}: “{field}” is not as the annotation tool writes it. Export the file again, as "
        "JSON if the tool offers that.",
        name=table.name,
        place=table.place(row),
        field=field,
    )


def list_in(record: Record, field: str, table: Table, row: int, of: type = object) -> list[Any]:
    values = record.get(field) or []
    if not isinstance(values, list) or not all(isinstance(value, of) for value in values):
        raise misshapen(table, row, field)
    return values


def object_in(record: Record, field: str, table: Table, row: int) -> Record:
    value = record.get(field) or {}
    if not isinstance(value, dict):
        raise misshapen(table, row, field)
    return value
