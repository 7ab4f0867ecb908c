"""Gives each column of a table its role.

What the user or the format names is taken as it is (`named`). For the rest, the values of a sample are
profiled (`profile`), and whole readings are proposed: the `items`, the `people`, and then the answers, by
their headers (`familiar`) or their values (`long`, `wide`, `lists`). `ranking` scores them, and if two are
close the user is asked. What is left over may be context (`leftovers`).
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import NO, YES, Scheme
from odio_desktop.formats.containers.grid import heading
from odio_desktop.formats.table import Table, first_named, header_key
from odio_desktop.formats.tools.answers import varies
from odio_desktop.importing import headers
from odio_desktop.importing.cells import yes_or_no
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.guessing.candidate import Candidate
from odio_desktop.importing.guessing.final_rows import final_voter_doubt, without_skipped
from odio_desktop.importing.guessing.leftovers import may_be_context, with_leftovers
from odio_desktop.importing.guessing.named import with_named_roles
from odio_desktop.importing.guessing.profile import Profiles
from odio_desktop.importing.guessing.ranking import ranked
from odio_desktop.importing.options import (
    ANSWER_KINDS,
    DECISIONS,
    ITEMS,
    PREDICTIONS,
    USABLE_KINDS,
    VOTERS,
    VOTES,
    ColumnRole,
    ImportOptions,
    Kind,
    listed,
)
from odio_desktop.importing.questions import answerable
from odio_desktop.importing.readings import ImportQuestion, Reading, as_decisions, offer

_MOST_READINGS = 5
_OF_THE_ITEM = (Kind.ID, Kind.KEY, Kind.TEXT, Kind.TURN)
_LEFT_OVER = (Kind.CONTEXT, Kind.IGNORED, Kind.TIME, Kind.NOTE, Kind.TAGS, Kind.DETAIL)


def guess_columns(
    table: Table,
    scheme: Scheme,
    options: ImportOptions,
    others: Sequence[Table] = (),
    was_anonymous: bool = False,
) -> Columns:
    """`others` are the tables imported with it. `was_anonymous` keeps earlier votes from counting twice."""
    # A tool's export may hold its model's predictions beside the votes.
    is_fixed = table.holds == PREDICTIONS or table.is_review
    role = table.holds if is_fixed and options.role != ITEMS else options.role
    keys = [header_key(options.text or ""), *headers.TEXT[:5]]
    sample = Profiles(table, first_named(filter(None, keys), [*table.columns]))
    empty = Candidate(
        table, sample, scheme, answerable(scheme), options, role, _has_peers(table, others), was_anonymous
    )
    named = with_named_roles(empty)
    if role == VOTERS:
        return _of_voters(named[0])
    candidates = ranked(named)
    best, *rivals = candidates
    close = [each for each in rivals if each.score > best.score - 0.99 and _is_readable(each)]
    # Beside texts only, a column that looks like labels is close. Any other is just context.
    plausible = [each for each in rivals if each.score > best.score - 1.5 and each.answers and best.answers]
    rivals = close or [*filter(_is_readable, plausible)][:2]
    whole, telling = with_leftovers(best)
    columns = _without_varying(whole)
    columns = replace(columns, table=without_skipped(columns, options), doubt=final_voter_doubt(best))
    columns = _with_blanks(columns, options)
    shown = _varied([best, *rivals])
    readings = [_reading(each, candidates, shown) for each in shown] if rivals else []
    if close and _is_readable(best):
        cause = next((each.doubt for each in shown if each.doubt), "")
        cause = cause or tr("“{name}” can be read in several ways.", name=table.name)
        return replace(columns, doubt=ImportQuestion(cause, readings))
    return _with_final_labels(replace(columns, rivals=readings[1:]), telling, options)


def _with_blanks(columns: Columns, options: ImportOptions) -> Columns:
    """Voters who only ever tick say no by leaving a cell empty."""
    table, names = columns.table, columns.named(Kind.VOTER_LABELS)
    cells = {cell.strip() for name in names for cell in set(table.columns[name])}
    if "" not in cells or {yes_or_no(cell) for cell in cells - {""}} != {YES}:
        return columns
    if options.empty_is_answer is None:
        cause = tr("The columns {names} hold only ticks and empty cells.", names=listed(names))
        titles = {True: tr("An empty cell means no"), False: tr("An empty cell is no vote")}
        readings = [offer(title, options, empty_is_answer=said) for said, title in titles.items()]
        return replace(columns, doubt=ImportQuestion(cause, readings))
    filled = {name: [YES if cell.strip() else NO for cell in table.columns[name]] for name in names}
    table = replace(table, columns={**table.columns, **filled})
    return replace(columns, table=table) if options.empty_is_answer else columns


def _varied(candidates: Sequence[Candidate]) -> list[Candidate]:
    """A few to offer: the best, but not all in one layout."""
    layouts = [
        (each.role, {role.kind for role in each.roles.values()} - {Kind.IGNORED}) for each in candidates
    ]
    order = sorted(range(len(candidates)), key=lambda at: layouts[:at].count(layouts[at]) > 2)
    return [candidates[at] for at in order[:_MOST_READINGS]]


def _has_peers(table: Table, others: Sequence[Table]) -> bool:
    twins = [each for each in others if each is not table and heading(each) == heading(table)][:3]
    own = (
        max(({*cells[:500]} for cells in table.columns.values()), key=len, default=set()) if twins else set()
    )
    return any(
        2 * len(own.intersection(cells[:500])) > len(own) for each in twins for cells in each.columns.values()
    )


def _is_readable(reading: Candidate) -> bool:
    has_items = reading.item_columns or reading.has(Kind.TEXT_LABELS)
    return bool(has_items and (reading.answers or reading.role == ITEMS))


def _columns(reading: Candidate) -> Columns:
    role = reading.role or VOTES
    usable = {name: own for name, own in reading.roles.items() if own.kind in USABLE_KINDS[role]}
    roles = dict.fromkeys(reading.table.columns, ColumnRole.ignored()) | usable
    return Columns(reading.table, role, roles, out_of=reading.options.out_of)


def _without_varying(reading: Candidate) -> Columns:
    """Context is stored once for an item, so here every row counts, and not only the sample."""
    columns, cells = _columns(reading), reading.table.columns
    context = columns.named(Kind.CONTEXT)
    items = columns.items if context else ()
    if len(set(items)) == len(items):
        return columns
    varying = [name for name in context if varies(map(str.strip, cells[name]), items)]
    return replace(
        columns, roles=columns.roles | dict.fromkeys(varying, ColumnRole.ignored()), varying=varying
    )


def _reading(candidate: Candidate, every: Sequence[Candidate], shown: Sequence[Candidate]) -> Reading:
    """With the options that leave none of the other candidates standing."""
    whole = with_leftovers(candidate)[0]
    columns, options = _columns(whole), candidate.options
    choices: dict[str, Any] = {"role": candidate.role} if len({each.role for each in shown}) > 1 else {}

    def differ(candidates: Sequence[Candidate], *kinds: Kind) -> bool:
        return len({frozenset(each.named(*kinds)) for each in candidates}) > 1

    pinned = {name for each in every for name, role in each.roles.items() if role.kind not in _LEFT_OVER}
    if not differ(every, *_OF_THE_ITEM):
        pinned -= set(candidate.named(*_OF_THE_ITEM))
    if candidate.role in (ITEMS, PREDICTIONS):
        pinned &= set(candidate.named(*_OF_THE_ITEM))
    for kind in (Kind.ID, Kind.PERSON, Kind.COUNT):
        if not differ(every, kind):
            pinned -= set(candidate.named(kind)) - set(candidate.named(*_OF_THE_ITEM))
        elif not candidate.has(kind) and (kind is Kind.ID or candidate.role in (VOTES, DECISIONS)):
            choices[kind.value] = ""
    said = {options.id, options.text, options.annotator, options.count, *options.columns, *options.context}
    choices["columns"] = {name: role for name, role in columns.roles.items() if name in pinned - said}
    # What another reading takes for answers must not be on show as context.
    for name in {name for each in shown for name in each.answers}.intersection(columns.named(Kind.CONTEXT)):
        choices["columns"] |= {name: ColumnRole.ignored()} if name in choices["columns"] else {}
    counts = [candidate.sample[name].numbers for name in candidate.named(Kind.YES_COUNTS)]
    least = 0 if options.out_of or candidate.has(Kind.COUNT) else max(map(max, counts), default=0)
    title = columns.title
    if differ(shown, *_OF_THE_ITEM) and candidate.item_columns:
        own = dict.fromkeys([*candidate.item_columns, *candidate.named(Kind.TEXT)])
        title = tr("{reading}; an item is its {names}", reading=title, names=listed([*own]))
    return offer(title, options, least, **choices)


def _with_final_labels(columns: Columns, telling: dict[str, str], options: ImportOptions) -> Columns:
    if not telling or columns.table.holds or columns.role != VOTES:
        return columns
    warning = tr(
        "Columns of “{name}” that would give the answer away are left out: {names}.",
        name=columns.table.name,
        names=listed([*telling]),
    )
    finals = {key: name for name, key in reversed(telling.items()) if key}
    if not finals or options.labels:
        return replace(columns, table=columns.table.with_warnings(warning))
    roles = {
        n: ColumnRole.ignored()
        for n, r in columns.roles.items()
        if r.kind in (*ANSWER_KINDS, Kind.PERSON, Kind.WHO)
    }
    roles |= {name: ColumnRole(Kind.LABEL, key) for key, name in finals.items()}
    title = tr("Only the final labels under {names}, as decisions", names=listed([*finals.values()]))
    final = as_decisions(title, options, columns.table, columns=roles, annotator="")
    warning += " " + tr(
        "Final labels can be imported as decisions after the votes (in a command, {flags}).",
        flags=final.flags,
    )
    return replace(columns, table=columns.table.with_warnings(warning), rivals=[*columns.rivals, final])


def _of_voters(reading: Candidate) -> Columns:
    """The file may be one of votes, in which each row repeats its voter's attributes."""
    reading = reading.by_header(Kind.PERSON, (*headers.PERSON, *headers.MAYBE_PERSON, *headers.MAYBE_VOTER))
    cells = reading.table.columns
    people = cells.get(reading.has(Kind.PERSON) or "")
    of_items = [name for name in reading.free if header_key(name) in (*headers.ID, *headers.TEXT)]
    attributes = [
        name
        for name in reading.free
        if name not in of_items
        and may_be_context(reading, name)
        and not (of_items and people and varies(cells[name], people))
    ]
    return _columns(reading.giving(Kind.ATTRIBUTE, *attributes))
