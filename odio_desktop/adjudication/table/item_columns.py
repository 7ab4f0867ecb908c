"""The columns that no decision changes: number, id, text and context."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial

import numpy as np

from odio_desktop.adjudication.table.alphabetical import alphabetical
from odio_desktop.adjudication.table.column import Choice, Choices, TableColumn, yes_or_no
from odio_desktop.common.language import number, tr
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.state import Corpus

CONTEXT = "context:"  # before a column's name, in its key
_SAMPLE, _MOST_VALUES = 5_000, 200


def item_columns(corpus: Corpus, shown_text: Callable[[int], str]) -> dict[str, TableColumn]:
    """Each works out its order once, when it is first wanted."""
    items = corpus.items
    text_order = cache(lambda: alphabetical(items.texts))
    has_text = cache(lambda: np.fromiter(map(bool, items.texts), bool, len(items)))
    # Reading every item's context would hold up a large project's opening.
    sample = range(0, len(items), len(items) // _SAMPLE + 1) if items.has_context else ()
    names = dict.fromkeys([*corpus.scheme.context, *(name for row in sample for name in items.context(row))])
    return {
        "number": TableColumn(tr("No."), 70, lambda row: number(row + 1), lambda: np.arange(len(items))),
        "id": TableColumn(tr("Id"), 170, lambda row: items.ids[row], cache(partial(_natural, items.ids))),
        "text": TableColumn(
            tr("Text"),
            0,
            shown_text,
            text_order,
            lambda: yes_or_no(has_text(), tr("Has a text"), tr("No text")),
        ),
        **{CONTEXT + name: _Context(corpus, name).column for name in names},
    }


def _natural(texts: Sequence[str]) -> Ints:
    """By value if all are numbers, so that 9 comes before 10."""
    try:
        values = np.array(texts, np.int64)
    except (ValueError, OverflowError):
        try:
            values = np.array(texts, np.float64)
        except ValueError:
            return alphabetical(texts)
    ranks = np.empty(len(texts), np.int64)
    ranks[values.argsort()] = np.arange(len(texts))
    return ranks


class _Context:
    def __init__(self, corpus: Corpus, name: str) -> None:
        self._items, self._name = corpus.items, name
        width = 170 if name in corpus.scheme.context else 120
        self.column = TableColumn(name, width, self._cell, cache(self._order), cache(self._choices))

    def _cell(self, row: int) -> str:
        return self._items.context(row).get(self._name, "").strip()

    @cached_property
    def _coded(self) -> tuple[list[str], Ints]:
        """The distinct values, the empty one first, and which of them each item has."""
        values = {"": 0}
        codes = [values.setdefault(cell, len(values)) for cell in map(self._cell, range(len(self._items)))]
        return [*values], np.array(codes, np.int64)

    def _order(self) -> Ints:
        values, codes = self._coded
        return np.append(-1, _natural(values[1:]))[codes]

    def _choices(self) -> Choices:
        values, codes = self._coded
        if len(values) > _MOST_VALUES:
            return yes_or_no(codes > 0, tr("Filled in"), tr("Empty"))
        in_order = (_natural(values[1:]).argsort() + 1).tolist()
        found = {f"={values[at]}": Choice(values[at], np.flatnonzero(codes == at)) for at in in_order}
        return found | {"no": Choice(tr("Empty"), codes == 0)}
