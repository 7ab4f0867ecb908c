"""The annotations of an export, and the long table that they make."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from odio_desktop.common.language import tr
from odio_desktop.formats.containers.limits import check_width
from odio_desktop.formats.roles import ITEMS, VOTES, ColumnRole, Kind
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.answers import Ticks, answer_column, is_free_text
from odio_desktop.formats.tools.items import identities


@dataclass
class Annotations:
    """Parallel lists, with an entry for each annotation."""

    rows: list[int] = field(default_factory=list)  # of the items
    people: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)  # why it is not a vote, if it is not
    answers: dict[str, list[Ticks]] = field(default_factory=dict)  # by question; may end early
    options: dict[str, Sequence[str]] = field(default_factory=dict)  # of questions known to be checkboxes
    may_be_prose: bool = False  # the file does not tell a text box from a choice
    always_choices: bool = False  # another file of the export shows that several can be ticked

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
        if annotations.may_be_prose and is_free_text(question, answers):
            kind, cells = Kind.IGNORED, ["\n".join(answer or ()) for answer in answers]
        else:
            kind, cells = answer_column(answers, question in annotations.options, annotations.always_choices)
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
    """Keep the votes, and one row of each item that has none."""
    pairs = list(zip(annotations.rows, annotations.reasons, strict=True))
    present = {identity[row] for row, reason in pairs if not reason}
    kept, left_out = [], Counter[str]()
    for at, (row, reason) in enumerate(pairs):
        if reason and identity[row] in present:
            left_out[reason] += 1
        else:
            kept.append(at)
            present.add(identity[row])
    return kept, left_out
