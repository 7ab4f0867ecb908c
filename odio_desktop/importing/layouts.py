"""Rewrites any layout as the long one, a row for each answer, which is all that the later steps know."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import MAX_LABELS, Question, spelling
from odio_desktop.corpus.text import shorten
from odio_desktop.importing import headers
from odio_desktop.importing.cells import listed_in, structured, votes_in
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.options import ANSWER_KINDS, ColumnRole, ImportProblem, Kind

_CARRIED = (Kind.ID, Kind.TEXT, Kind.ROUND, Kind.CONTEXT, Kind.NOTE, Kind.TAGS, Kind.DETAIL)


class _Answer(NamedTuple):
    row: int
    question: str
    label: str
    person: str = ""
    amount: str = ""  # a count of votes, or a model's probability


def lengthen(columns: Columns, questions: Sequence[Question]) -> Columns:
    """`questions` are those that a header may name."""
    if all(role.kind is Kind.LABEL for role in columns.roles.values() if role.kind in ANSWER_KINDS):
        return columns
    table, unfolder = columns.table, _Unfolder(columns, questions)
    answers = [answer for name in columns.roles for answer in unfolder.unfold(name) if answer.label.strip()]
    unanswered = set(range(len(table))).difference(answer.row for answer in answers)
    answers += [_Answer(row, "", "") for row in unanswered]
    answers.sort(key=lambda answer: answer.row)
    origin = [answer.row for answer in answers]
    roles = {name: role for name, role in columns.roles.items() if role.kind in _CARRIED}
    cells = {name: [table.columns[name][row] for row in origin] for name in roles}

    def add(name: str, role: ColumnRole, values: list[str]) -> None:
        while name in roles:
            name += " "
        roles[name], cells[name] = role, values

    if any(answer.person for answer in answers):
        add("voter", ColumnRole(Kind.PERSON), [answer.person for answer in answers])
    if columns.named(Kind.PROBABILITY) or columns.named(Kind.CONFIDENCE):
        add("probability", ColumnRole(Kind.CONFIDENCE), [answer.amount for answer in answers])
    elif columns.named(Kind.LABEL_COUNTS) or columns.named(Kind.COUNT):
        add("count", ColumnRole(Kind.COUNT), [answer.amount or "1" for answer in answers])
    for question in dict.fromkeys(answer.question for answer in answers if answer.label):
        labels = [answer.label if answer.question == question else "" for answer in answers]
        add(question or "label", ColumnRole(Kind.LABEL, question), labels)
    long = replace(table, columns=cells, lines=[table.lines[row] for row in origin])
    return replace(columns, table=long, roles=roles, origin=origin)


class _Unfolder:
    def __init__(self, columns: Columns, questions: Sequence[Question]) -> None:
        self._columns, self._table, self._questions = columns, columns.table, questions
        self._blank = [""] * len(self._table)
        self._people = columns.cells(Kind.PERSON) or self._blank

    def unfold(self, name: str) -> Iterator[_Answer]:
        role, cells = self._columns.roles[name], self._table.columns[name]
        unfold = {
            Kind.LABEL: self._labels,
            Kind.VOTER_LABELS: self._voter_labels,
            Kind.LABEL_COUNTS: self._amounts,
            Kind.PROBABILITY: self._amounts,
            Kind.NESTED: self._nested,
            Kind.CHOICES: self._choices,
        }.get(role.kind)
        return unfold(name, role.question, cells) if unfold else iter(())

    def _labels(self, name: str, question: str, cells: Sequence[str]) -> Iterator[_Answer]:
        columns = self._columns
        if ColumnRole(Kind.PROBABILITY, question) in columns.roles.values():
            return  # the probabilities say more
        amounts = columns.cells(Kind.COUNT) or columns.cells(Kind.CONFIDENCE) or self._blank
        for row, cell in enumerate(cells):
            yield _Answer(row, question, cell, self._people[row], amounts[row])

    def _voter_labels(self, name: str, question: str, cells: Sequence[str]) -> Iterator[_Answer]:
        who, voter = self._who(name), headers.without_question(name, self._find(question))
        for row, cell in enumerate(cells):
            yield _Answer(row, question, cell, who[row] if who else voter)

    def _amounts(self, name: str, question: str, cells: Sequence[str]) -> Iterator[_Answer]:
        label = headers.label_in(name, self._find(question))
        for row, cell in enumerate(cells):
            if isinstance(by_label := structured(cell), dict):
                for key, amount in by_label.items():
                    yield _Answer(row, question, str(key), self._people[row], str(amount))
            elif cell.strip():
                yield _Answer(row, question, label, self._people[row], cell)

    def _nested(self, name: str, question: str, cells: Sequence[str]) -> Iterator[_Answer]:
        who = self._who(name)
        for row, cell in enumerate(cells):
            try:
                votes, voters = votes_in(cell), listed_in(who[row]) if who else []
            except ValueError as error:
                raise self._unreadable(
                    row, name, tr("a list of labels, or a map from voter to label")
                ) from error
            if voters and len(voters) != len(votes):
                fault = tr(
                    "there are {voters} voters for {votes} votes.", voters=len(voters), votes=len(votes)
                )
                raise self._table.error(row, fault)
            for at, (voter, label) in enumerate(votes):
                yield _Answer(row, question, label, voter or (voters[at] if voters else ""))

    def _choices(self, name: str, question: str, cells: Sequence[str]) -> Iterator[_Answer]:
        """A yes/no question for each option."""
        ticked: dict[str, dict[str, str]] = {}
        for row, cell in enumerate(cells):
            if cell not in ticked:
                try:
                    ticked[cell] = {spelling(option): option for option in listed_in(cell) if option.strip()}
                except ValueError as error:
                    raise self._unreadable(row, name, tr("a list of options")) from error
        options = {spelling(option): option for option in self._table.options.get(name, ())}
        for chosen in ticked.values():
            options = options | chosen | options
        if len(options) > MAX_LABELS:
            raise user_error(
                "The column “{column}” of “{name}” has over {most} options.",
                column=name,
                name=self._table.name,
                most=MAX_LABELS,
            )
        keys = {plain: self._option_key(question, option) for plain, option in options.items()}
        for row, cell in enumerate(cells):
            for plain, key in keys.items() if cell.strip() else ():
                yield _Answer(row, key, "yes" if plain in ticked[cell] else "no", self._people[row])

    def _option_key(self, question: str, option: str) -> str:
        known = headers.question_for(option, self._questions)
        if known and known.find_label("yes"):
            return known.key
        return headers.new_question_key(f"{question} {option}")

    def _who(self, name: str) -> Sequence[str] | None:
        """The nth column of voters goes with the nth column of their votes, or one with several questions."""
        roles, who = self._columns.roles, self._columns.named(Kind.WHO)
        if not who:
            return None
        votes = [other for other, role in roles.items() if role == roles[name]]
        if len(votes) != len(who):
            raise ImportProblem(
                tr(
                    "“{name}” has {voters} columns that name voters for {votes} of votes.",
                    name=self._table.name,
                    voters=len(who),
                    votes=len(votes),
                ),
                flag=tr("Give each its role with --column."),
                window=tr("Give each its role above the preview."),
            )
        return self._table.columns[who[votes.index(name)]]

    def _find(self, key: str) -> Question | None:
        return next((question for question in self._questions if question.key == key), None)

    def _unreadable(self, row: int, name: str, shape: str) -> OdioError:
        cell = shorten(self._table.columns[name][row], 40)
        return self._table.error(
            row, tr("“{cell}”, under “{name}”, is not {shape}.", cell=cell, name=name, shape=shape)
        )
