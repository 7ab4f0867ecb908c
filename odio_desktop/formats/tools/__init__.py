"""Other tools' exports, recognised from their content and turned into a row per annotation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from odio_desktop.formats.containers.json_values import Records
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools import (
    appen,
    argilla,
    ballot,
    doccano,
    doccano_old,
    label_studio,
    label_studio_flat,
    mechanical_turk,
    potato,
    prodigy,
    toloka,
)
from odio_desktop.formats.tools.fields import respelt
from odio_desktop.formats.tools.totals import without_totals


@dataclass(frozen=True)
class Tool:
    """A tool's readers. The first two return no tables if the content is not that tool's."""

    name: str
    of_records: Callable[[Records], list[Table]] = lambda _: []
    of_table: Callable[[Table], list[Table]] = lambda _: []
    of_file: Callable[[Sequence[Table], bool], list[Table]] = lambda tables, zipped: list(tables)
    marks: Sequence[str] = ()  # headers, of which three tell the tool even if they are reworded
    others: Sequence[str] = ()  # its own too, but any file may have them


# not translated: names
TOOLS = (
    Tool("Odio", ballot.read),
    Tool("Appen", of_table=appen.read, marks=appen.MARKS, others=appen.OTHERS),
    Tool(
        "Mechanical Turk",
        of_table=mechanical_turk.read,
        marks=mechanical_turk.MARKS,
        others=("Input.*", "Answer.*"),
    ),
    Tool("Toloka", of_table=toloka.read, marks=toloka.MARKS),
    Tool("Label Studio", label_studio.read, label_studio_flat.read, label_studio.read_together),
    Tool("Prodigy", prodigy.read),
    Tool("Argilla", argilla.read_nested, argilla.read_flattened),
    Tool("Potato", potato.read_records, potato.read_table, potato.name_voters),
    Tool("doccano", of_table=doccano_old.read, of_file=doccano.read_together),
)


def from_part(part: Table | Records) -> list[Table]:
    if isinstance(part, Records):
        return next(filter(None, (tool.of_records(part) for tool in TOOLS)), None) or from_part(part.table())
    # Totals count the rows that a tool's reader drops, so they go first.
    rows = without_totals(part)
    found = (tool.of_table(respelt(rows, tool.marks, tool.others)) for tool in TOOLS)
    return next(filter(None, found), [part])


def from_file(tables: list[Table], zipped: bool) -> list[Table]:
    """For a tool that can be told only from all of a file's tables together."""
    for tool in TOOLS:
        tables = tool.of_file(tables, zipped)
    return tables
