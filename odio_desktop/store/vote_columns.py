"""Reads the JSON of a large batch of votes without making a Python object of each number."""

import json
from typing import Any

import numpy as np

from odio_desktop.corpus.arrays import Ints

COLUMNS = ("item", "voter", "label", "count")
_WORTH_IT = 10_000  # characters


def read_votes(text: str) -> dict[str, Any]:
    """What `json.loads` gives, with the columns as arrays."""
    if len(text) > _WORTH_IT and (quick := _as_odio_writes(text)):
        return quick
    data: dict[str, Any] = json.loads(text)
    return data | {name: np.array(data[name], np.int32) for name in COLUMNS}


def _as_odio_writes(text: str) -> dict[str, Any] | None:
    """None for any other layout. No string can hold one of these marks, since its quotes are escaped."""
    marks = [*(f'],"{name}":[' for name in COLUMNS), '],"details":']
    places = [0]
    for mark in marks:
        places.append(text.find(mark, places[-1]))
    if min(places) < 0:
        return None
    spans = zip(COLUMNS, marks, places[1:], places[2:], strict=False)
    columns = {name: _numbers(text[start + len(mark) : end].encode()) for name, mark, start, end in spans}
    if any(column is None for column in columns.values()):
        return None
    rest = json.loads(text[: places[1]] + text[places[-1] :])
    return None if rest.keys() & columns.keys() else rest | columns


def _numbers(written: bytes) -> Ints | None:
    commas = written.count(b",")
    if len(written) == 2 * commas + 1 and written[::2].isdigit():
        return np.frombuffer(written[::2], np.uint8).astype(np.int32) - ord("0")
    # The only negative number is an anonymous voter's.
    unsigned = (b"," + written).replace(b",-1", b",1") + b","
    if unsigned.translate(None, b"0123456789,") or b",," in unsigned:
        return None
    numbers = np.fromstring(written, np.int64, sep=",")
    return numbers.astype(np.int32) if -1 <= numbers.min() <= numbers.max() < 2**31 else None
