"""The annotations of an export and the predictions beside them, and the long tables that they make."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from odio_desktop.common.language import tr
from odio_desktop.common.wording import quote
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.containers.json_values import cell
from odio_desktop.formats.containers.limits import check_width
from odio_desktop.formats.roles import ITEMS, PREDICTIONS, VOTES, ColumnRole, Kind
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.answers import Ticks, answer_column, are_spans, is_free_text
from odio_desktop.formats.tools.items import identities

NOT_SINGLE = "not a single choice"  # not translated: a key in JSON
CONTROL, SURVEY = "control task", "survey page"  # not translated: keys in JSON


@dataclass
class Annotations:
    """Parallel lists, with an entry for each annotation."""

    rows: list[int] = field(default_factory=list)  # of the items
    people: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)  # why it is not a vote, if it is not
    answers: dict[str, list[Ticks]] = field(default_factory=dict)  # by question; may end early
    options: dict[str, Sequence[str]] = field(default_factory=dict)  # of questions known to be checkboxes
    may_be_prose: bool = False  # the file does not tell a text box from a choice
    kinds: dict[str, Kind] = field(default_factory=dict)  # CHOICES or SPANS, even if no answer shows it
    unmarked_is_absent: bool = False  # the tool writes nothing for a voter who marked nothing
    unread: list[str] = field(default_factory=list)  # questions whose answers fit no kind, such as rankings

    @classmethod
    def one_per_row(
        cls, table: Table, people: Sequence[str], answers: dict[str, list[Ticks]], reasons: Sequence[str] = ()
    ) -> "Annotations":
        blank = [""] * len(table)
        rows = list(range(len(table)))
        return cls(rows, list(people or blank), list(reasons or blank), answers, may_be_prose=True)

    def add(self, row: int, person: str = "", answers: Mapping[str, Ticks] = {}, reason: str = "") -> None:
        for question, answer in answers.items():
            if answer is not None:
                given = self.answers.setdefault(question, [])
                given += [None] * (len(self.rows) - len(given))
                given.append(answer)
        self.rows.append(row)
        self.people.append(person)
        self.reasons.append(reason)


def long_table(tool: str, items: Table, annotations: Annotations, holds: str = "") -> Table:
    """Unless told what it `holds`, a table with no answers holds items."""
    check_width(items.name, len(annotations.answers))
    kept, left_out = _sift(identities(items), annotations)
    reasons = annotations.reasons
    columns: dict[str, Sequence[str]] = {}
    roles: dict[str, ColumnRole] = {}
    for question, given in annotations.answers.items():
        answers = [given[at] if at < len(given) and not reasons[at] else None for at in kept]
        if all(answer is None for answer in answers):
            continue
        known = annotations.kinds.get(question)
        if known is Kind.SPANS or are_spans(given):
            voted = [
                annotations.unmarked_is_absent and annotations.people[at] and not reasons[at] for at in kept
            ]
            pairs = zip(answers, voted, strict=True)
            kind, cells = (
                Kind.SPANS,
                [f"[{', '.join(a or ())}]" if a is not None or v else "" for a, v in pairs],
            )
        elif annotations.may_be_prose and not known and is_free_text(question, answers):
            kind, cells = Kind.IGNORED, ["\n".join(answer or ()) for answer in answers]
        else:
            kind, cells = answer_column(answers, question in annotations.options, known is Kind.CHOICES)
        columns[question], roles[question] = cells, ColumnRole(kind)
    answered = any(role.kind != Kind.IGNORED for role in roles.values())
    options = {
        question: offered
        for question, offered in annotations.options.items()
        if offered and roles.get(question) == ColumnRole(Kind.CHOICES)
    }
    people = ["" if reasons[at] else annotations.people[at] for at in kept]
    if any(people):
        header = free_name("annotator", {**columns, **items.columns}, "tool")
        columns, roles[header] = {header: people, **columns}, ColumnRole(Kind.PERSON)
    table = beside_items(items, [annotations.rows[at] for at in kept], columns, roles)
    if annotations.unread:
        table = table.with_warnings(
            tr(
                "“{name}” has answers that are no label, rating or span of one text, and are left out: "
                "{questions}.",
                name=items.name,
                questions=shorten(", ".join(map(quote, dict.fromkeys(annotations.unread))), 300),
            )
        )
    return replace(
        table,
        form=tr("{tool} export, {form}", tool=tool, form=items.form),
        holds=holds or (VOTES if answered else ITEMS),
        left_out=dict(Counter(items.left_out) + left_out),
        options=options,
        person="" if any(people) else items.person,
    )


def beside_items(
    items: Table, rows: Sequence[int], columns: Mapping[str, Sequence[str]], roles: Mapping[str, ColumnRole]
) -> Table:
    """Those rows of the items, followed by the columns."""
    inputs, all_roles = {}, dict(roles)
    for header, cells in items.columns.items():
        name = free_name(header, columns, "input")
        inputs[name] = [cells[row] for row in rows]
        if header in items.roles:
            all_roles[name] = items.roles[header]
        elif name != header:
            # An input named as a question is an earlier answer to it, and no vote.
            all_roles[name] = ColumnRole.ignored()
    lines = [items.lines[row] for row in rows]
    return replace(items, columns={**inputs, **columns}, roles=all_roles, lines=lines)


def free_name(name: str, taken: Mapping[str, object], origin: str) -> str:
    while name in taken:
        name = f"{name} ({origin})"
    return name


def _sift(identity: Sequence[object], annotations: Annotations) -> tuple[list[int], Counter[str]]:
    """Keep the votes, and one row of each item that has none. A control task or a survey is no item."""
    pairs = list(zip(annotations.rows, annotations.reasons, strict=True))
    present = {identity[row] for row, reason in pairs if not reason}
    kept, left_out = [], Counter[str]()
    for at, (row, reason) in enumerate(pairs):
        if reason in (CONTROL, SURVEY) or (reason and identity[row] in present):
            left_out[reason] += 1
        else:
            kept.append(at)
            present.add(identity[row])
    return kept, left_out


class ToolPrediction(NamedTuple):
    """One model's answer on one row of an export."""

    row: int  # of the items
    model: str
    question: str
    answer: Ticks
    score: Any


def prediction_tables(tool: str, items: Table, votes: Table, given: Sequence[ToolPrediction]) -> list[Table]:
    """A row for each prediction and question, so that a row's confidence belongs to its only label."""
    given = [each for each in given if each.answer]
    unfit = {header for header, role in votes.roles.items() if role.kind is not Kind.LABEL}
    unfit &= {each.question for each in given} - set(items.columns)
    unfit |= {each.question for each in given if len(each.answer or ()) > 1 or are_spans([each.answer])}
    kept = [each for each in given if each.question not in unfit]
    if not kept:
        return []
    columns = {
        question: ["".join(each.answer or ()) if each.question == question else "" for each in kept]
        for question in dict.fromkeys(each.question for each in kept)
    }
    roles = dict.fromkeys(columns, ColumnRole(Kind.LABEL))
    for name, kind, cells in (
        ("model", Kind.PERSON, [each.model or tool for each in kept]),
        ("confidence", Kind.CONFIDENCE, [_probability(each.score) for each in kept]),
    ):
        if any(cells):
            header = free_name(name, columns, "tool")
            columns[header], roles[header] = cells, ColumnRole(kind)
    table = beside_items(items, [each.row for each in kept], columns, roles)
    dropped = len(given) - len(kept)
    return [
        replace(
            table,
            name=f"{items.name}: predictions",  # not translated: the log keeps it
            form=tr("{tool} predictions, {form}", tool=tool, form=items.form),
            holds=PREDICTIONS,
            left_out={NOT_SINGLE: dropped} if dropped else {},
            warnings=(),
        )
    ]


def _probability(score: Any) -> str:
    """A tool takes any number as a score."""
    try:
        return cell(score) if 0 <= float(cell(score)) <= 1 else ""
    except ValueError:
        return ""
