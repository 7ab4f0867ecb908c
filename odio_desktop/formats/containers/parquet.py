"""Parquet, with the class numbers that `datasets` writes read as their names."""

import json
from contextlib import suppress
from typing import Any

from odio_desktop.common.errors import user_error
from odio_desktop.formats.arrow import FEATURES, PARQUET_MARK, require_pyarrow
from odio_desktop.formats.containers.base import Container, Source
from odio_desktop.formats.containers.json_values import Records
from odio_desktop.formats.containers.limits import MAX_SHEET_CELLS, MAX_UNPACKED_BYTES
from odio_desktop.formats.containers.typed_columns import as_records

_NAME = "Parquet"  # not translated: a name


def _recognises(source: Source) -> bool:
    # A header may start with the same four letters.
    return (
        source.data.startswith(PARQUET_MARK + b"\x15") or source.data[:4] == source.data[-4:] == PARQUET_MARK
    )


def _read(source: Source) -> list[Records]:
    require_pyarrow()
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(pa.BufferReader(source.data))
        facts = file.metadata
        groups = [facts.row_group(at) for at in range(facts.num_row_groups)]
        cells = sum(group.column(at).num_values for group in groups for at in range(group.num_columns))
        if cells > MAX_SHEET_CELLS or sum(group.total_byte_size for group in groups) > MAX_UNPACKED_BYTES:
            raise user_error(
                "“{name}” is too large once unpacked. Split it into smaller files.", name=source.name
            )
        table = file.read(use_threads=False)
        classes, header, columns = _classes(table.schema.metadata or {}), [], []
        for at, (name, column) in enumerate(zip(table.column_names, table.columns, strict=True)):
            source.progress(at, table.num_columns)
            # pandas saves the row numbers of a filtered frame.
            if name.startswith("__index_level_") and pa.types.is_integer(column.type):
                continue
            values = column.to_pylist(maps_as_pydicts="strict")
            header.append(name)
            columns.append(_named(values, classes[name]) if name in classes else values)
    except (pa.ArrowException, OSError, ValueError, KeyError, OverflowError) as error:
        raise user_error("“{name}” is a damaged or incomplete Parquet file.", name=source.name) from error
    return [as_records(source.name, _NAME, header, columns, source.known_headers)]


def _classes(metadata: dict[bytes, bytes]) -> dict[str, dict[int, str | None]]:
    """For each column of classes, or of lists of them, what its numbers stand for."""
    found: dict[str, dict[int, str | None]] = {}
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        for name, feature in json.loads(metadata[FEATURES])["info"]["features"].items():
            inner = feature[0] if isinstance(feature, list) else feature.get("feature", feature)
            if inner.get("_type") == "ClassLabel":
                found[name] = {-1: None, **dict(enumerate(inner["names"]))}
    return found


def _named(value: Any, names: dict[int, str | None]) -> Any:
    if isinstance(value, list):
        return [_named(each, names) for each in value]
    return names.get(value, value) if isinstance(value, int) else value


CONTAINER = Container((_NAME,), (".parquet",), _recognises, _read, is_text=False)
