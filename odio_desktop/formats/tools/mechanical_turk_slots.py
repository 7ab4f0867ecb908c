"""A HIT with several texts, whose inputs and answers are numbered alike: `Input.text_2`, `Answer.tone_2`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from odio_desktop.common.language import tr
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import Annotations
from odio_desktop.formats.tools.answers import is_free_text
from odio_desktop.formats.tools.fields import column
from odio_desktop.formats.tools.items import items_of, names_an_id

# By a name without its number: the name that has each number.
_Series = dict[str, dict[int, str]]


def split_texts(
    table: Table, inputs: Mapping[str, Sequence[str]], whole: Annotations
) -> tuple[Table, Annotations] | None:
    """A row for each text of each assignment, or None if a HIT is one item."""
    shown, asked = _series(inputs), _series(whole.answers)
    both = [
        sorted(own) for own in asked.values() if any(own.keys() == each.keys() for each in shown.values())
    ]
    if not (numbers := max(both, key=len, default=[])):
        return None
    shown, asked = ({k: own for k, own in each.items() if sorted(own) == numbers} for each in (shown, asked))
    rest = [name for name in whole.answers if not any(name in own.values() for own in asked.values())]
    if len(numbers) == 2 and _is_a_pair(whole, asked, rest):
        return None
    slots = [
        (row, number)
        for row in range(len(table))
        for number in numbers
        if any(inputs[own[number]][row].strip() for own in shown.values())
    ]
    annotations = Annotations(may_be_prose=True, unread=[*whole.unread, *rest])
    for at, (row, number) in enumerate(slots):
        answers = {question: whole.answers[own[number]][row] for question, own in asked.items()}
        annotations.add(at, whole.people[row], answers, whole.reasons[row])
    for question, own in asked.items():
        if offered := [option for name in own.values() for option in whole.options.get(name, ())]:
            annotations.options[question] = [*dict.fromkeys(offered)]
    hits, texts = column(table, "HITId"), [stem for stem in shown if not names_an_id(stem)]
    items = items_of(
        replace(table, lines=[table.lines[row] for row, _ in slots]),
        {stem: [inputs[own[number]][row] for row, number in slots] for stem, own in shown.items()},
        "HITId",
        [f"{hits[row]}-{number}" for row, number in slots] if hits else (),
        texts[0] if len(texts) == 1 else "",
    )
    taken = {*rest, *items.columns, *(name for own in shown.values() for name in own.values())}
    shared = {name: [cells[row] for row, _ in slots] for name, cells in inputs.items() if name not in taken}
    warning = tr(
        "Each HIT of “{name}” is read as {count} items, since its inputs and answers are numbered alike. If "
        "it is one item, take the numbers out of the names of the Answer columns.",
        name=table.name,
        count=len(numbers),
    )
    return replace(items, columns={**items.columns, **shared}).with_warnings(warning), annotations


def _series(names: Iterable[str]) -> _Series:
    found: _Series = defaultdict(dict)
    for name in names:
        for number in re.finditer(r"[\W_]?(?<!\d)(\d{1,4})(?!\d)", name):
            stem = (name[: number.start()] + name[number.end() :]).strip("_-. ")
            found[stem or "label"][int(number[1])] = name
    return {stem: own for stem, own in found.items() if len(own) > 1}


def _is_a_pair(whole: Annotations, asked: _Series, rest: Sequence[str]) -> bool:
    """Two texts are judged together if a question is about both, or the numbered ones share no label."""

    def labels(name: str) -> set[str]:
        return {label for answer in whole.answers[name] for label in answer or ()}

    return any(labels(name) and not is_free_text(name, whole.answers[name]) for name in rest) or not any(
        set.intersection(*map(labels, own.values())) for own in asked.values()
    )
