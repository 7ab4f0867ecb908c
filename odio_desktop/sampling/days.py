"""The day on which a tweet was written, however the dump spells it."""

import re
from collections.abc import Collection
from datetime import UTC, date, datetime
from functools import lru_cache

UNKNOWN = "unknown"

_NAMES = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTHS = {name: number for number, name in enumerate(_NAMES, 1)}
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)|(\d{4})(\d\d)(\d\d)(?!\d)")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)")
_TWITTER = re.compile(r"[A-Za-z]{3} (?P<month>[A-Za-z]{3}) +(?P<day>\d\d?) .* (?P<year>\d{4})$")
_SPELT = re.compile(r"(?:[A-Za-z]{3}, )?(?P<day>\d\d?)[ -](?P<month>[A-Za-z]{3})[a-z]*[ -](?P<year>\d{4})")
_UNIX = re.compile(r"(\d{10})(?:\d{3})?(?:\.\d+)?$")


def day_of(cell: str) -> str:
    """`2019-03-04`, or nothing. `3/4/2019` stays so, since only the whole dump tells which is the month."""
    cell = cell.strip()
    if found := _YEAR_FIRST.match(cell):
        return _day(*filter(None, found.groups()))
    if found := _TWITTER.match(cell) or _SPELT.match(cell):
        return _day(found["year"], _MONTHS.get(found["month"].lower(), 0), found["day"])
    if found := _UNIX.match(cell):
        return datetime.fromtimestamp(int(found[1]), UTC).date().isoformat()
    if found := _YEAR_LAST.match(cell):
        one, other, year = int(found[1]), int(found[2]), found[3] if len(found[3]) == 4 else f"20{found[3]}"
        return f"{one}/{other}/{year}" if _day(year, one, other) or _day(year, other, one) else ""
    return ""


def months_of(days: Collection[str]) -> dict[str, str]:
    """Each day's month. It is UNKNOWN where the days could be read either way round."""
    slashed = {day: day.split("/") for day in days if "/" in day}
    possible = [at for at in (0, 1) if all(int(parts[at]) <= 12 for parts in slashed.values())]
    months = {day: day[:7] or UNKNOWN for day in days}
    for day, parts in slashed.items():
        months[day] = f"{parts[2]}-{int(parts[possible[0]]):02}" if len(possible) == 1 else UNKNOWN
    return months


@lru_cache(maxsize=8192)
def _day(year: str, month: str | int, day: str | int) -> str:
    try:
        return date(int(year), int(month), int(day)).isoformat()
    except ValueError:
        return ""
