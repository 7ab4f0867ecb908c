"""Columns of typed values, from Parquet or a DataFrame, as the records that JSON would have given."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, time
from typing import Any

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.formats.containers.json_values import TOO_DEEP, JsonFault, Number, Records
from odio_desktop.formats.containers.limits import MAX_JSON_DEPTH, check_width
from odio_desktop.formats.table import Table


def as_records(
    name: str, form: str, header: Sequence[str], columns: Iterable[Iterable[Any]], known: Collection[str]
) -> Records:
    check_width(name, len(header))
    if twice := [each for each, times in Counter(header).items() if times > 1]:
        raise user_error(
            "“{name}” has two columns called “{column}”. Rename one.", name=name, column=twice[0]
        )
    plain = [[each if type(each) is str else _plain(each) for each in column] for column in columns]
    records = [dict(zip(header, row, strict=True)) for row in zip(*plain, strict=True)]
    if not records:
        raise user_error("“{name}” has no rows.", name=name)
    frame = Table(name, {}, range(1, len(records) + 1), form, unit="row", exact_texts=True)
    return Records(records, frame, {"id", "text", *known})


def _plain(value: Any, depth: int = 1) -> Any:
    if depth > MAX_JSON_DEPTH:
        raise JsonFault(TOO_DEEP)
    if value is None:
        return None
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, int | np.integer):
        return Number(value)
    if isinstance(value, float | np.floating):
        if math.isnan(value):
            return None
        # One gap makes floats of a column of whole numbers. Those that have lost digits keep their exponent.
        if abs(value) >= 2 ** (np.finfo(type(value)).nmant + 1):
            return Number(f"{value:.16e}")
        return Number(int(value) if value == int(value) else value)
    if isinstance(value, Mapping):
        return {str(key): _plain(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list | tuple | set | frozenset | np.ndarray):
        ordered = sorted(value, key=str) if isinstance(value, set | frozenset) else value
        return [_plain(each, depth + 1) for each in ordered]
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    return value.isoformat() if isinstance(value, date | time) else str(value)
