"""Recognises a row per span and a column per option, among columns that have no role yet."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from odio_desktop.corpus.scheme import SPANS, TICK_ALL, Question
from odio_desktop.formats.marks import lacks_offsets, offset
from odio_desktop.formats.table import Table, first_named, header_key
from odio_desktop.importing import headers
from odio_desktop.importing.cells import yes_or_no
from odio_desktop.importing.options import ColumnRole, Kind

_SAMPLE = 2_000


def span_columns(
    table: Table, roles: Mapping[str, ColumnRole], questions: Sequence[Question], default: str
) -> dict[str, ColumnRole]:
    """The start and the end, with the columns that go with them. `default` is the user's question."""
    free = [name for name in table.columns if name not in roles]
    held = {role.kind: name for name, role in roles.items()}
    start = held.get(Kind.START) or first_named(headers.START, free)
    end = held.get(Kind.END) or first_named(headers.END, free)
    if not start or not end:
        return {}
    if not (start in roles or end in roles or _are_offsets(table, start, end, held.get(Kind.TEXT))):
        return {}
    spanning = [each for each in questions if each.kind == SPANS]
    others = {each.key for each in questions if each.kind != SPANS}
    told = [name for name, role in roles.items() if role.kind is Kind.LABEL and role.question not in others]
    named = {name: found.key for name in free if (found := headers.question_for(name, spanning))}
    unasked = [name for name in free if not headers.question_for(name, questions)]
    label = next(iter([*told, *named]), None) or first_named(headers.SPAN_LABEL, unasked)
    keys = [roles[name].question for name in (start, label) if name and name in roles]
    keys += [*named.values(), default, spanning[0].key if len(spanning) == 1 else SPANS]
    key = next(filter(None, keys))
    found_roles = {start: ColumnRole(Kind.START, key), end: ColumnRole(Kind.END)}
    if label:
        found_roles[label] = ColumnRole(Kind.LABEL, key)
    if Kind.QUOTE not in held and (quote := first_named(headers.QUOTE, unasked)):
        found_roles[quote] = ColumnRole(Kind.QUOTE)
    # Elsewhere, a column of this name holds what a reader was asked about each text.
    asked = first_named(["question"], free)
    if asked and not any(" " in cell.strip() for cell in table.columns[asked]):
        found_roles[asked] = ColumnRole(Kind.QUESTION)
    return found_roles


def _are_offsets(table: Table, start: str, end: str, text: str | None) -> bool:
    """Times and years go by the same headers, and do not fit in the text."""
    filled = fitting = 0
    for row in range(min(len(table), _SAMPLE)):
        first, last = table.columns[start][row], table.columns[end][row]
        if not lacks_offsets(first, last):
            filled += 1
            with suppress(ValueError):
                room = len(table.columns[text][row]) if text and table.columns[text][row] else 100_000
                fitting += min(offset(first), offset(last)) < room
    return 2 * fitting >= filled


def option_columns(
    columns: Mapping[str, Sequence[str]], questions: Sequence[Question], is_answer: Callable[[str, str], bool]
) -> dict[str, ColumnRole]:
    """`tone.irony`, `tone.anger`. For a new question, `is_answer(column, key)` tells them from context."""
    roles: dict[str, ColumnRole] = {}
    groups: dict[str, list[str]] = defaultdict(list)
    for question in (each for each in questions if each.kind == TICK_ALL):
        own = [name for name in columns if question.find_label(headers.option_in(name, question.key))]
        # An option's bare name may be another question's key.
        own = [n for n in own if not (q := headers.question_for(n, questions)) or q.declared == question]
        if len(own) > 1 or any(header_key(name).startswith(header_key(question.key)) for name in own):
            roles |= dict.fromkeys(own, ColumnRole(Kind.OPTION, question.key))
    for name, cells in columns.items():
        group, _, option = name.partition(".")
        # A stray cell is named with its row once the column is read, and must not hide the layout.
        is_free = group and option and name not in roles and not headers.question_for(name, questions)
        if is_free and sum(not yes_or_no(cell) for cell in cells if cell.strip()) <= len(cells) / 10:
            groups[group].append(name)
    for group, names in groups.items():
        known = headers.question_for(group, questions)
        key = known.key if known else headers.new_question_key(group)
        if known and known.kind != TICK_ALL:
            names = names if all(known.find_label(headers.option_in(n, key)) for n in names) else []
        if (known and known.kind == TICK_ALL) or (len(names) > 1 and any(is_answer(n, key) for n in names)):
            roles |= dict.fromkeys(names, ColumnRole(Kind.OPTION, key))
    return roles
