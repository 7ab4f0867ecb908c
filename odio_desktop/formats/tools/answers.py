"""An answer as a tool gives it, and the column that a question's answers make."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from odio_desktop.formats.containers.json_values import cell, parse_cell
from odio_desktop.formats.marks import Mark, from_utf16, marks_of
from odio_desktop.formats.roles import Kind

# The options that were ticked: () is a vote for none of them, and None is no vote.
Ticks: TypeAlias = tuple[str, ...] | None

_MAX_OPTIONS = 50
_MAX_LABEL_WORDS = 4
_ASKS_FOR_PROSE = re.compile(r"(.*[\W_])?(comments?|comentarios?|feedback|notes?|explanation)", re.IGNORECASE)


class SpeltSpan(str):
    """One span as JSON. Among an answer's ticks, it makes the question one of spans."""

    __slots__ = ()


def spans(values: Iterable[Any], utf16_in: str | None = None) -> tuple[str, ...]:
    """Of those values that are spans of a text. If their offsets count UTF-16 units, give the text."""
    marks = marks_in(values)
    return spelt_spans(marks if utf16_in is None else [from_utf16(mark, utf16_in) for mark in marks])


def marks_in(values: Iterable[Any]) -> list[Mark]:
    marks: list[Mark] = []
    for value in values:
        with suppress(ValueError):
            marks += marks_of(value)
    return marks


def spelt_spans(marks: Iterable[Mark]) -> tuple[str, ...]:
    names = ("start", "end", "label", "text")
    return tuple(
        SpeltSpan(json.dumps(dict(zip(names, mark, strict=True)), ensure_ascii=False)) for mark in marks
    )


def are_spans(answers: Iterable[Ticks]) -> bool:
    return any(isinstance(answer[0], SpeltSpan) for answer in answers if answer)


def ticks(value: Any) -> Ticks:
    """Of a JSON value. Objects, such as rankings, are no vote."""
    values = value if isinstance(value, list) else [value]
    if value is None or value == "" or any(isinstance(each, list | dict) for each in values):
        return None
    return tuple(dict.fromkeys(filter(None, map(cell, values))))


def holds_objects(cells: Iterable[str]) -> bool:
    """Whether some spell a JSON value that is no vote."""
    return any(text and ticks_in(text) is None for text in set(cells))


def ticks_in(text: str) -> Ticks:
    """Of a cell, which may spell a JSON value."""
    value = parse_cell(text)
    return ticks(text if value is None else value)


def split(cells: Sequence[str], separator: str) -> list[Ticks]:
    parts = {text: filter(None, map(str.strip, text.split(separator))) for text in set(cells)}
    answers = {text: tuple(dict.fromkeys(each)) or None for text, each in parts.items()}
    return [answers[text] for text in cells]


def varies(cells: Iterable[str], units: Sequence[str]) -> bool:
    """Whether the rows of one item differ. Where a tool does not mark its answers, that gives them away."""
    first: dict[str, str] = {}
    pairs = ((first.setdefault(unit, text), text) for unit, text in zip(units, cells, strict=True))
    return any(earlier != text and earlier.split() != text.split() for earlier, text in pairs)


def is_free_text(question: str, answers: Sequence[Ticks]) -> bool:
    uses = Counter(option for answer in answers if answer for option in answer)
    if len(uses) > _MAX_OPTIONS:
        return True
    wordy = any(len(option.split()) > _MAX_LABEL_WORDS for option in uses)
    return len(uses) > uses.total() / 2 and (wordy or bool(_ASKS_FOR_PROSE.fullmatch(question)))


def answer_column(answers: Sequence[Ticks], checkboxes: bool, several: bool) -> tuple[Kind, list[str]]:
    """Only where the options are known to be `checkboxes` does a vote for none make them CHOICES."""
    distinct = {answer for answer in set(answers) if answer is not None}
    if several or any(len(answer) > 1 for answer in distinct) or (checkboxes and () in distinct):
        kind, spelt = Kind.CHOICES, {answer: json.dumps(answer, ensure_ascii=False) for answer in distinct}
    else:
        kind, spelt = Kind.LABEL, {answer: "".join(answer) for answer in distinct}
    return kind, ["" if answer is None else spelt[answer] for answer in answers]
