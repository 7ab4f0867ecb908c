"""Settles each question's kind: by the scheme, by the user's word, or else by its columns and values."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import MAX_LABELS, PICK_ONE, SPANS, TICK_ALL, YES, Scheme, spelling
from odio_desktop.formats.marks import lacks_offsets
from odio_desktop.importing.cells import (
    holds_spans,
    holds_structures,
    is_placeholder,
    joined_values,
    structured,
    yes_or_no,
)
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.options import (
    ANSWER_KINDS,
    DECISIONS,
    PREDICTIONS,
    ROLE_OF_KIND,
    VOTES,
    ColumnRole,
    ImportOptions,
    Kind,
    listed,
)
from odio_desktop.importing.questions import answerable, defined, key_in
from odio_desktop.importing.readings import ImportQuestion, offer

_PLAIN = (Kind.LABEL, Kind.VOTER_LABELS, Kind.TEXT_LABELS)
_KIND_TITLES = {
    TICK_ALL: tr("Voters ticked all that apply"),
    PICK_ONE: tr("Voters picked one label, and their last answer counts"),
}


def combines(cells: Sequence[str]) -> bool:
    """Whether some values are plainly combinations of others, which `Yes` and `Yes, very` are not."""
    distinct = [*dict.fromkeys(cells)]
    alone = set(map(spelling, distinct))
    joined = [(cell, tuple(map(spelling, parts))) for cell in distinct for parts in joined_values([cell])]
    if len({part for _, parts in joined for part in parts}) > MAX_LABELS:
        return False
    orders = {parts for _, parts in joined}
    if any(len(set(parts)) < len(parts) for parts in orders):
        return False
    return len(set(map(frozenset, orders))) < len(orders) or any(
        alone.issuperset(parts) or ({";", "|"} & set(cell) and alone.intersection(parts))
        for cell, parts in joined
    )


def settle_kinds(
    files: Sequence[Columns], scheme: Scheme, options: ImportOptions
) -> tuple[list[Columns], dict[str, str]]:
    """The files with the roles that follow, and the kind of each question that they answer."""
    holders: dict[str, list[tuple[Columns, str]]] = defaultdict(list)
    for columns in files:
        for name, role in columns.roles.items():
            if role.kind in ANSWER_KINDS and columns.role != PREDICTIONS:
                of_spans = columns.named(Kind.START)
                asked = (
                    columns.cells(Kind.QUESTION)
                    if role.kind is (Kind.START if of_spans else Kind.LABEL)
                    else None
                )
                for cell in dict.fromkeys(asked or [""]):
                    key = cell.strip() if of_spans else key_in(cell, answerable(scheme))
                    holders[key or role.question].append((columns, name))
    kinds, guessed = {}, set()
    for key, held in holders.items():
        question, shown = defined(scheme, key), _by_role(held)
        told = (key and options.kinds.get(key)) or (PICK_ONE if key in options.levels else "")
        kinds[key] = question.kind if question else told or shown or options.kinds.get("", "")
        if not kinds[key]:
            kinds[key] = _by_values(held) if key else PICK_ONE
            guessed |= {key} - {""}
    return [
        _with_roles(_without_gaps(columns, kinds), kinds, guessed, scheme, options) for columns in files
    ], kinds


def _without_gaps(columns: Columns, kinds: dict[str, str]) -> Columns:
    """In place of marked words, `NA` or `-` is an empty cell, unless the text has that word."""
    table, texts = columns.table, columns.cells(Kind.TEXT)
    cells = dict(table.columns)
    for name, role in columns.roles.items():
        if role.kind in (Kind.SPANS, *_PLAIN) and kinds.get(role.question) == SPANS:
            gaps = {c for c in set(cells[name]) if c.strip() and (is_placeholder(c) or lacks_offsets(c, c))}
            # Without the text, `none` and `na` may well be words of it.
            cells[name] = [
                ""
                if cell in gaps
                and not (cell.strip() in re.findall(r"\w+", texts[row]) if texts else cell.islower())
                else cell
                for row, cell in enumerate(cells[name])
            ]
    return replace(columns, table=replace(table, columns=cells))


def _by_role(held: Sequence[tuple[Columns, str]]) -> str:
    roles = {columns.roles[name].kind for columns, name in held}
    if roles & {Kind.START, Kind.SPANS}:
        return SPANS
    return TICK_ALL if Kind.CHOICES in roles else ""


def _by_values(held: Sequence[tuple[Columns, str]]) -> str:
    plain: list[str] = []
    ticks: Counter[tuple[int, int]] = Counter()
    for columns, name in held:
        kind, cells = columns.roles[name].kind, columns.table.columns[name]
        if kind is Kind.OPTION:
            ticks.update(
                {(id(columns), row): yes_or_no(c) == YES for row, c in enumerate(cells) if c.strip()}
            )
        elif holds_spans(cells):
            return SPANS
        elif kind in (Kind.LABEL, Kind.NESTED) and _lists_ticks(columns, cells):
            return TICK_ALL
        elif kind in _PLAIN and name not in columns.table.roles:
            plain += dict.fromkeys(cells)
        elif kind is Kind.NESTED and name not in columns.table.roles:
            maps = map(structured, [*dict.fromkeys(cells)][:2000])
            plain += {str(label) for each in maps if isinstance(each, dict) for label in each.values()}
    # Columns of which each row ticks exactly one spell a single label, unless Odio wrote them.
    own = ticks and any(columns.table.roles for columns, _ in held)
    odd = sum(count != 1 for count in ticks.values())
    return (
        TICK_ALL
        if own or odd > (len(ticks) >= 12) * max(1, len(ticks) / 200) or combines(plain)
        else PICK_ONE
    )


def _lists_ticks(columns: Columns, cells: Sequence[str]) -> bool:
    """A list in one person's row is no list of votes."""
    if not ((columns.named(Kind.PERSON) or columns.role == DECISIONS) and holds_structures(cells)):
        return False
    lists = [[*map(str, value)] for cell in set(cells) if isinstance(value := structured(cell), list)]
    return any(len(each) > 1 for each in lists) and all(len(set(each)) == len(each) for each in lists)


def _with_roles(
    columns: Columns, kinds: dict[str, str], guessed: set[str], scheme: Scheme, options: ImportOptions
) -> Columns:
    if columns.role == PREDICTIONS:
        return columns
    roles, doubt, empty, unsure = dict(columns.roles), columns.doubt, {}, ""
    # A person has several rows anyway where the labels of one column are mapped to several questions.
    is_told = "" in options.levels or any(each.question for each in options.maps)
    for name, role in columns.roles.items():
        key, cells = role.question, columns.table.columns[name]
        kind = kinds.get(key, PICK_ONE) if role.kind in ANSWER_KINDS else ""
        if role.kind in _PLAIN and key in guessed and not (doubt or is_told or name in columns.table.roles):
            cause = _joins_rarely(columns, key, kind) if name == _holding(columns, key)[0] else ""
            if kind == PICK_ONE and role.kind is Kind.LABEL:
                cause = cause or _answers_again(columns, name)
            if cause:
                readings = [offer(title, options, kinds={key: each}) for each, title in _KIND_TITLES.items()]
                doubt, unsure = ImportQuestion(cause, readings), key
        if kind in ("", PICK_ONE) or ColumnRole(Kind.START, key) in roles.values():
            continue
        if role.kind is Kind.NESTED and not any(isinstance(structured(cell), dict) for cell in set(cells)):
            roles[name], doubt = ColumnRole(ROLE_OF_KIND[kind], key), None
        elif role.kind is Kind.LABEL:
            roles[name] = ColumnRole(ROLE_OF_KIND[kind], key)
        if key in empty or roles[name].kind not in (Kind.CHOICES, Kind.SPANS, Kind.OPTION):
            continue
        if not (rows := _empty_rows(replace(columns, roles=roles), name)):
            continue
        question = defined(scheme, key)
        # Tools and lists have their own way to say "none", and a dependent question was often not asked.
        likely = (
            columns.role == VOTES
            and bool(columns.named(Kind.PERSON))
            and role.kind is not Kind.CHOICES
            and not (name in columns.table.roles or holds_structures(cells) or (question and question.when))
        )
        empty[key] = rows, likely if options.empty_is_answer is None else options.empty_is_answer
        if likely and key in guessed and options.empty_is_answer is None:
            doubt = doubt or ImportQuestion(
                tr(
                    "Voters could tick several labels under “{name}”, so an empty cell may mean that they "
                    "ticked none, or that they did not answer.",
                    name=name,
                ),
                [
                    offer(tr("They ticked none"), options, empty_is_answer=True),
                    offer(tr("They did not answer"), options, empty_is_answer=False),
                ],
            )
    return replace(columns, roles=roles, doubt=doubt, empty=empty, unsure_kind=unsure)


def _empty_rows(columns: Columns, name: str) -> list[int]:
    """Those with nothing under the question. One that lacks its voter only holds an item's place."""
    role, people = columns.roles[name], columns.cells(Kind.PERSON)
    own = [columns.table.columns[other] for other, held in columns.roles.items() if held == role]
    rows = enumerate(zip(*own, strict=True))
    return [row for row, cells in rows if not "".join(cells).strip() and (not people or people[row].strip())]


def _holding(columns: Columns, key: str) -> list[str]:
    return [name for name, role in columns.roles.items() if role.kind in _PLAIN and role.question == key]


def _joins_rarely(columns: Columns, key: str, kind: str) -> str:
    """An odd cell with two labels does not make a tick-all question, nor is `1,2` surely a decimal."""
    times = Counter(
        cell for name in _holding(columns, key) for cell in columns.table.columns[name] if cell.strip()
    )
    if kind == TICK_ALL:
        joined = [cell for cell in times if joined_values([cell])]
        is_open = (
            0 < sum(map(times.__getitem__, joined)) <= (times.total() >= 12) * max(1, times.total() / 200)
        )
    else:
        joined = [cell for cell in times if re.fullmatch(r"\d+,\d+", cell)]
        parts = [cell.split(",") for cell in joined]
        is_open = (
            all(one < other and {one, other} <= times.keys() for one, other in parts)
            and {other for _, other in parts} - {"5"} != set()
        )
    return (
        tr("Under {key}, {values} may be several labels.", key=key, values=listed(joined)) if is_open else ""
    )


def _answers_again(columns: Columns, name: str) -> str:
    """A few people change their minds. If many seem to, each row is more likely a tick."""
    cells, people = columns.table.columns[name], columns.cells(Kind.PERSON)
    if not (people or columns.role == DECISIONS) or all(
        yes_or_no(cell) for cell in set(cells) if cell.strip()
    ):
        return ""
    others = [
        columns.table.columns[each] for each in (*columns.named(Kind.ROUND), *columns.named(Kind.QUESTION))
    ]
    if not (items := columns.items):
        return ""
    slots = [*zip(items, people or items, *others, strict=True)]
    given = Counter(slot for slot, cell in set(zip(slots, cells, strict=True)) if cell.strip())
    several = sum(labels > 1 for labels in given.values())
    if several < max(3, len(given) / 10):
        return ""
    return tr(
        "In “{name}”, one person has several labels on one item {times:,} times. They may have ticked "
        "them all, or changed their answer.",
        name=columns.table.name,
        times=several,
    )
