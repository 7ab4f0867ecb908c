"""The round of each row's votes."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from odio_desktop.corpus.entries import FIRST_ROUND
from odio_desktop.corpus.text import tidy_name
from odio_desktop.importing.answer_file import AnswerFile
from odio_desktop.importing.options import Kind


def rounds_of(sheet: AnswerFile, wanted: str | None, known: Sequence[str]) -> tuple[list[str], list[str]]:
    """Each row's round, and those rounds from first to last. The user's choice wins over a column."""
    spelt = {name.casefold(): name for name in known}
    default = tidy_name(wanted or "") or (known[-1] if known else FIRST_ROUND)
    cells = None if wanted else sheet.columns.cells(Kind.ROUND)
    if cells is None:
        name = spelt.get(default.casefold(), default)
        return [name] * len(sheet.items.of_row), [name]
    names = {}
    for cell in dict.fromkeys(cells):
        name = tidy_name(cell) or default
        names[cell] = spelt.setdefault(name.casefold(), name)
    rounds = [names[cell] for cell in cells]
    return rounds, _in_order(rounds, sheet.items.of_row)


def _in_order(rounds: list[str], items: Sequence[str]) -> list[str]:
    """The order matters, since a voter's latest vote is the one that counts."""
    names = list(dict.fromkeys(rounds))
    if all(map(str.isdecimal, names)):
        return sorted(names, key=int)
    sorter: TopologicalSorter[str] = TopologicalSorter(dict.fromkeys(names, ()))
    for (item, earlier), (same, later) in pairwise(zip(items, rounds, strict=True)):
        if item == same and earlier != later:
            sorter.add(later, earlier)
    try:
        return list(sorter.static_order())
    except CycleError:
        return names
