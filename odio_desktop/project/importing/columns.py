"""Gives each column of a table its role: the one that the user named, or else a guess."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.scheme import MAX_LABELS, Scheme
from odio_desktop.formats.table import Table, header_key
from odio_desktop.project.importing import headers
from odio_desktop.project.importing.options import (
    DECISIONS,
    ITEMS,
    SINGLE_KINDS,
    VOTES,
    ColumnRole,
    ImportOptions,
    ImportProblem,
    Kind,
    listed,
)
from odio_desktop.project.schemes import built_in_scheme

UNUSED = {
    VOTES: (Kind.NOTE, Kind.TAGS),
    DECISIONS: (Kind.COUNT,),
    ITEMS: (Kind.PERSON, Kind.COUNT, Kind.LABEL, Kind.DETAIL, Kind.NOTE, Kind.TAGS),
}
_UNNAMED = re.compile(r"\(column \d+\)$|^Unnamed: \d+$")


@dataclass(frozen=True)
class Columns:
    table: Table
    role: str
    roles: dict[str, ColumnRole]  # in the file's order
    varying: Sequence[str]  # ignored because they differ between the rows of an item

    @property
    def form(self) -> str:
        return self.table.form

    def named(self, kind: Kind) -> list[str]:
        return [name for name, role in self.roles.items() if role.kind is kind]

    def cells(self, kind: Kind, question: str = "") -> Sequence[str] | None:
        """The question's own column of this kind, or else the one for all questions."""
        for wanted in (ColumnRole(kind, question), ColumnRole(kind)):
            for name, role in self.roles.items():
                if role == wanted:
                    return self.table.columns[name]
        return None

    def check(self) -> None:
        name, every = self.table.name, f"Its columns are {listed(list(self.roles))}."
        if not len(self.table):
            raise OdioError(f"“{name}” has no rows below its header.")
        if not self.named(Kind.TEXT) and (self.role == ITEMS or not self.named(Kind.ID)):
            what = "a text" if self.named(Kind.ID) else "an id or a text"
            raise ImportProblem(
                f"No column of “{name}” is recognised as {what}. {every} The first row must name them.",
                flag="Name the columns with --id, --text and --label.",
                window="Choose each column's role above the preview.",
            )
        if self.role != ITEMS and not self.named(Kind.LABEL):
            raise ImportProblem(
                f"It is not clear which column of “{name}” holds the {self.role}. {every}",
                flag="Name it with --label [QUESTION=]COL, or import the texts alone with --as items.",
                window="Choose its question above the preview, or import the file as texts.",
            )
        asked = [self.roles[column].question for column in self.named(Kind.LABEL)]
        for question in asked:
            if asked.count(question) > 1:
                rivals = [c for c in self.named(Kind.LABEL) if self.roles[c].question == question]
                raise ImportProblem(
                    f"In “{name}”, the columns {listed(rivals)} answer the same question.",
                    flag="Name the right one with --label QUESTION=COL.",
                    window="Ignore all but one of them.",
                )


def assign_columns(table: Table, scheme: Scheme, options: ImportOptions) -> Columns:
    return _Guesser(table, scheme, options).run()


def new_question_key(header: str) -> str:
    return re.sub(r"[\s=:]+", "_", header.strip()).lower()


class _Guesser:
    def __init__(self, table: Table, scheme: Scheme, options: ImportOptions) -> None:
        self.table, self.scheme, self.options = table, scheme, options
        self.questions = [*scheme.questions]
        self.questions += [each for each in built_in_scheme().questions if each.key not in scheme.keys]
        self.roles = {name: role for name, role in options.columns.items() if name in table.columns}

    def run(self) -> Columns:
        self._take_named()
        self._guess_identity()
        if not self.options.labels:
            for name in self._free():
                if question := headers.question_for(name, self.questions):
                    self.roles[name] = ColumnRole(Kind.LABEL, question.key)
        self._guess_person_and_count()
        self._guess_companions()
        if not self._has(Kind.LABEL):
            self._guess_unknown_label()
        role = self.options.role or self._guess_role()
        varying = [name for name in self.table.columns if self._wants_context(name) and self._varies(name)]
        for name in self._free():
            self.roles[name] = ColumnRole(Kind.CONTEXT if self._wants_context(name) else Kind.IGNORED)
        roles = {
            name: ColumnRole(Kind.IGNORED) if name in varying or given.kind in UNUSED[role] else given
            for name in self.table.columns
            for given in [self.roles[name]]
        }
        return Columns(self.table, role, roles, varying)

    def _free(self) -> list[str]:
        return [name for name in self.table.columns if name not in self.roles]

    def _has(self, kind: Kind) -> str | None:
        return next((name for name, role in self.roles.items() if role.kind is kind), None)

    def _take_named(self) -> None:
        named = [(getattr(self.options, kind.value), ColumnRole(kind)) for kind in SINGLE_KINDS]
        for question, typed in self.options.labels:
            named.append((typed, ColumnRole(Kind.LABEL, self._question_key(question, typed))))
        for typed, role in named:
            if typed and self.roles.setdefault(name := self._find(typed), role) != role:
                raise OdioError(f"The column “{name}” is given two roles.")

    def _find(self, typed: str) -> str:
        if typed in self.table.columns:
            return typed
        alike = [name for name in self.table.columns if header_key(name) == header_key(typed)]
        if len(alike) != 1:
            raise OdioError(
                f"“{self.table.name}” has no column “{typed}”. "
                f"Its columns are {listed(list(self.table.columns))}."
            )
        return alike[0]

    def _question_key(self, typed: str, column: str) -> str:
        """Empty if the column may belong to any of the project's questions."""
        if typed:
            alike = [each.key for each in self.questions if each.key.casefold() == typed.casefold()]
            return typed if typed in alike or not alike else alike[0]
        if question := headers.question_for(column, self.questions):
            return question.key
        if header_key(column) in headers.ANY_LABEL and self.scheme.questions:
            return self.scheme.keys[0] if len(self.scheme.keys) == 1 else ""
        return new_question_key(column)

    def _guess(self, kind: Kind, keys: Sequence[str], fits: Callable[[str], bool] = bool) -> None:
        if self._has(kind) or getattr(self.options, kind.value) == "":
            return
        found = [name for name in self._free() if header_key(name) in keys and fits(name)]
        if found:
            self.roles[min(found, key=lambda name: keys.index(header_key(name)))] = ColumnRole(kind)

    def _guess_identity(self) -> None:
        self._guess(Kind.ID, headers.ID)
        # A column called "tweet" can hold either.
        self._guess(Kind.ID, headers.TEXT, lambda name: header_key(name) != "text" and self._numeric(name))
        # Beside an id, a comment is more likely the annotator's than the text itself.
        has_id = self._has(Kind.ID) and self.options.role == DECISIONS
        self._guess(Kind.TEXT, headers.TEXT, lambda name: not (has_id and header_key(name) in headers.NOTE))
        self._guess(Kind.ID, headers.MAYBE_ID)

    def _guess_person_and_count(self) -> None:
        self._guess(Kind.PERSON, headers.PERSON)
        if self.options.role == DECISIONS:
            self._guess(Kind.PERSON, headers.MAYBE_ADJUDICATOR)
        self._guess(Kind.PERSON, headers.MAYBE_PERSON, self._varies)
        if not self._has(Kind.PERSON):
            self._guess(Kind.COUNT, headers.COUNT)
            self._guess(Kind.COUNT, headers.MAYBE_COUNT, self._counts_labels)

    def _counts_labels(self, name: str) -> bool:
        """Numbers that are not just the rows' own, beside a label."""
        cells = self.table.columns[name]
        numbering = all(cell.strip() == str(at) for at, cell in enumerate(cells, 1))
        return self._repeats and self._numeric(name) and not numbering and len(self.table.columns) > 2

    def _guess_companions(self) -> None:
        """Notes, tags and free text: for all questions, or as `KEY_note` for one."""
        for name in self._free():
            key = header_key(name)
            if self.options.role == DECISIONS or self._names_adjudicators():
                for kind, keys in ((Kind.NOTE, headers.NOTE), (Kind.TAGS, headers.TAGS)):
                    if key in keys and ColumnRole(kind) not in self.roles.values():
                        self.roles[name] = ColumnRole(kind)
            for question in self.questions:
                for kind in (Kind.NOTE, Kind.TAGS, Kind.DETAIL):
                    if key == header_key(question.key + kind.value):
                        self.roles[name] = ColumnRole(kind, question.key)

    def _guess_unknown_label(self) -> None:
        found = [name for name in self._free() if header_key(name) in headers.ANY_LABEL]
        if not found and self.options.role != ITEMS and self._holds_answers():
            found = [
                name
                for name in self._free()
                if self._wants_context(name) and len(set(self.table.columns[name])) <= MAX_LABELS
            ]
            found = [name for name in found if self._varies(name)] or found
        if len(found) == 1:
            self.roles[found[0]] = ColumnRole(Kind.LABEL, self._question_key("", found[0]))

    def _holds_answers(self) -> bool:
        if self.options.role or self._has(Kind.PERSON) or self._has(Kind.COUNT) or not self._has(Kind.TEXT):
            return True
        return any(self._varies(name) for name in self._free() if self._wants_context(name))

    def _names_adjudicators(self) -> bool:
        return header_key(self._has(Kind.PERSON) or "") in headers.ADJUDICATOR

    def _guess_role(self) -> str:
        if self._names_adjudicators():
            return DECISIONS
        vague = any(header_key(name) in headers.ANY_LABEL for name in self._free())
        return VOTES if self._has(Kind.LABEL) or vague or self._holds_answers() else ITEMS

    def _wants_context(self, name: str) -> bool:
        if name in self.roles:
            return self.roles[name].kind is Kind.CONTEXT
        key = header_key(name)
        answers = {each for question in self.questions for each in headers.names_of(question)}
        answers |= {header_key(role.question) for role in self.roles.values() if role.question}
        answers.update(headers.ANY_LABEL)
        return not (
            name.startswith("_")  # crowd platforms mark their own columns so, voters' addresses among them
            or _UNNAMED.search(name)
            or key in (*headers.PERSON, *headers.COUNT, *headers.OF_A_VOTE, *answers)
            or (key in headers.NOTE and self._has(Kind.LABEL))
            or any(key.endswith(end) and key.removesuffix(end) in answers for end in headers.OF_A_QUESTION)
            or not any(self.table.columns[name])
        )

    def _numeric(self, name: str) -> bool:
        cells = self.table.columns[name]
        return any(cells) and all(re.fullmatch(r"\s*(\d[\d.,]*(E\+\d+)?)?\s*", cell) for cell in cells)

    @cached_property
    def _items(self) -> Sequence[str]:
        name = self._has(Kind.ID) or self._has(Kind.TEXT)
        return [cell.strip() for cell in self.table.columns[name]] if name else []

    @cached_property
    def _repeats(self) -> bool:
        return len(set(self._items)) < len(self._items)

    def _varies(self, name: str) -> bool:
        """Whether two rows of one item differ in this column."""
        first: dict[str, str] = {}
        pairs = zip(self._items, map(str.strip, self.table.columns[name]), strict=True)
        return self._repeats and any(first.setdefault(item, cell) != cell for item, cell in pairs)
