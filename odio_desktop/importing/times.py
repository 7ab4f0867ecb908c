"""Puts a voter's answers in the order of their times, so that the latest counts."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from odio_desktop.common.language import tr

_DATE = re.compile(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?:\W+(\d\d?):(\d\d)(?::(\d\d))?\s*([ap])?.*)?", re.I)


def latest_rows(
    rows: Sequence[int], items: Sequence[str], people: Sequence[str], times: Sequence[str] | None
) -> tuple[set[int], str]:
    """Of a voter’s rows on an item, the one that counts; and a warning if their times do not settle it."""
    last = {(items[row], people[row]): row for row in rows}
    if times is None or len(last) == len(rows):
        return set(last.values()), ""

    def slot(row: int) -> tuple[str, str]:
        return items[row], people[row]

    again = {slot(row) for row in rows if last[slot(row)] != row}
    rivals = [row for row in rows if slot(row) in again]
    dates = [found for cell in set(times) if (found := _DATE.fullmatch(cell.strip()))]
    possible = [
        first
        for first in (True, False)
        if all(int(found[1 + first]) <= 12 for found in dates if len(found[1]) < 3)
    ]
    outcomes = []
    for day_first in possible:
        seconds = {row: _seconds(times[row].strip(), day_first) for row in rivals}
        untimed = {slot(row) for row in rivals if seconds[row] is None}
        timed = sorted((row for row in rivals if slot(row) not in untimed), key=lambda row: seconds[row] or 0)
        outcomes.append((last | {slot(row): row for row in timed}, untimed))
    agree = bool(outcomes) and outcomes[0] == outcomes[-1]
    warning = tr(
        "Some voters answered an item twice, at times that cannot be put in order, so their last row counts. "
        "To go by time, write it as 2024-03-01 09:30."
    )
    return set((outcomes[0][0] if agree else last).values()), "" if agree and not outcomes[0][1] else warning


def _seconds(cell: str, day_first: bool) -> float | None:
    if re.fullmatch(r"\d+([.,]\d+)?", cell):
        return float(cell.replace(",", "."))
    with suppress(ValueError):
        moment = datetime.fromisoformat(cell)
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    if found := _DATE.fullmatch(cell):
        one, two, three, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
        date = (
            (one, two, three) if len(found[1]) > 2 else (three, two, one) if day_first else (three, one, two)
        )
        hour = hour % 12 + 12 * (found[7].lower() == "p") if found[7] else hour
        with suppress(ValueError):
            return datetime(*date, hour, minute, second, tzinfo=UTC).timestamp()
    return None
