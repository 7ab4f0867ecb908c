"""Parquet: strings stay strings, and what is nested in JSON is nested here."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from odio_desktop.formats.arrow import require_pyarrow
from odio_desktop.formats.writers.cells import Cell, Rows, unpacked

_WRITER = {b"writer": b"Odio"}


def write_parquet(path: Path, header: Sequence[str], rows: Rows) -> None:
    columns = [*zip(*rows, strict=True)] or [()] * len(header)
    save_table(path, arrow_table(dict(zip(header, columns, strict=True))))


def arrow_table(columns: Mapping[str, Sequence[Cell]]) -> Any:
    require_pyarrow()
    import pyarrow as pa

    def array(cells: Sequence[Cell]) -> Any:
        if all(cell is None for cell in cells):
            return pa.nulls(len(cells), pa.string())
        return pa.array([*map(unpacked, cells)])

    return pa.table({name: array(cells) for name, cells in columns.items()})


def save_table(path: Path, table: Any, metadata: Mapping[bytes, bytes] = {}) -> None:
    import pyarrow.parquet as pq

    with path.open("wb") as stream:
        pq.write_table(table.replace_schema_metadata({**_WRITER, **metadata}), stream)


def ids_in_own_file(path: Path) -> list[str | None] | None:
    """None unless Odio wrote the file."""
    require_pyarrow()
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with path.open("rb") as stream:
            file = pq.ParquetFile(stream)
            is_own = _WRITER.items() <= (file.schema_arrow.metadata or {}).items()
            return file.read(["id"], use_threads=False)["id"].to_pylist() if is_own else None
    except (pa.ArrowException, OSError, KeyError):
        return None
