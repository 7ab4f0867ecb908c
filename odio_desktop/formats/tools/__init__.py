"""Other tools' exports, recognised from their content and turned into a row per annotation."""

from odio_desktop.formats.containers.json_records import Records
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools import (
    appen,
    argilla,
    doccano_old,
    label_studio,
    label_studio_flat,
    mechanical_turk,
    prodigy,
    toloka,
)

# A reader returns no tables if the file is not its tool's.
_OF_RECORDS = (label_studio.read, prodigy.read, argilla.read_nested)
_OF_TABLES = (
    appen.read,
    mechanical_turk.read,
    toloka.read,
    label_studio_flat.read,
    argilla.read_flattened,
    doccano_old.read,
)


def from_records(records: Records) -> list[Table]:
    return next(filter(None, (read(records) for read in _OF_RECORDS)), None) or from_table(records.table())


def from_table(table: Table) -> list[Table]:
    return next(filter(None, (read(table) for read in _OF_TABLES)), [table])
