"""Spans as files give them, before they are checked against a text."""

import re
from typing import Any, NamedTuple

_OFFSET = re.compile(r"\s*([0-9]{1,9})([.,]0+)?\s*")


class Mark(NamedTuple):
    """Without offsets, it is wherever its quote is."""

    start: int | None
    end: int | None
    label: str = ""
    quote: str = ""


def offset(value: object) -> int:
    """Raises ValueError for anything but a whole number of 0 or more."""
    if not (found := _OFFSET.fullmatch(str(value))):
        raise ValueError(value)
    return int(found[1])


def lacks_offsets(start: str, end: str) -> bool:
    """R, pandas and databases spell an empty cell."""
    return start.strip() == end.strip() and start.strip().lower() in ("", "na", "n/a", "nan", "none", "null")


def marks_of(value: Any) -> list[Mark]:
    """Of `[start, end, label]` or of an object, which may have several labels. Raises ValueError."""
    if isinstance(value, list | tuple) and len(value) in (2, 3):
        value = dict(zip(("start", "end", "label"), value, strict=False))
    if not isinstance(value, dict):
        raise ValueError(value)
    start, end = (offset(value.get(key, value.get(f"{key}_offset"))) for key in ("start", "end"))
    if start >= end:
        raise ValueError(value)
    given = value.get("label", value.get("labels"))
    labels = (given if isinstance(given, list) else [given]) or [None]
    quote = str(value.get("text") or "")
    return [Mark(start, end, "" if label is None else str(label), quote) for label in labels]


def from_utf16(mark: Mark, text: str) -> Mark:
    """JavaScript counts most emoji as two. An offset that falls inside one takes it whole."""
    if mark.start is None or mark.end is None:
        return mark
    units = text.encode("utf-16-le", "replace")
    start = len(units[: 2 * mark.start].decode("utf-16-le", "ignore"))
    end = len(units[: 2 * mark.end].decode("utf-16-le", "replace"))
    beyond = len(units) // 2
    return mark._replace(start=start + max(mark.start - beyond, 0), end=end + max(mark.end - beyond, 0))
