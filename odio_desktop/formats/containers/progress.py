"""Shares one progress bar among the sheets of a workbook or the members of an archive."""

from odio_desktop.common.tasks import Progress

_STEPS = 1_000


def part_of(progress: Progress, number: int, parts: int) -> Progress:
    return lambda done, total: progress(number * _STEPS + _STEPS * done // max(total, 1), parts * _STEPS)
