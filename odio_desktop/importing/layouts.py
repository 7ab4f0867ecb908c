"""Rewrites any layout as the long one, a row for each answer, which is all that the later steps know.

Its cells are labels as typed, or JSON: a list of the options ticked, a map from option to yes or no, or a
list of `Mark`s.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.answers import UNDECIDABLE
from odio_desktop.corpus.scheme import MAX_LABELS, NO, PICK_ONE, SPANS, TICK_ALL, YES, Question, spelling
from odio_desktop.corpus.text import shorten
from odio_desktop.formats.marks import Mark, lacks_offsets, marks_of
from odio_desktop.importing import headers
from odio_desktop.importing.cells import (
    TickReader,
    count_in,
    listed_in,
    marks_in,
    structured,
    votes_in,
    yes_or_no,
)
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.options import (
    ANSWER_KINDS,
    COUNT_KINDS,
    DECISIONS,
    ROLE_OF_KIND,
    ColumnRole,
    ImportProblem,
    Kind,
)
from odio_desktop.importing.questions import key_in

_OF_THE_ITEM = (Kind.ID, Kind.KEY, Kind.TEXT, Kind.TURN, Kind.CONTEXT)
_CARRIED = (*_OF_THE_ITEM, Kind.ROUND, Kind.TIME, Kind.NOTE, Kind.TAGS, Kind.DETAIL)


class _Answer(NamedTuple):
    row: int
    question: str
    label: str
    person: str = ""
    amount: str = ""  # a count of votes, or a model's probability
    text: str = ""  # if a header holds it


def lengthen(columns: Columns, questions: Sequence[Question], kinds: Mapping[str, str]) -> Columns:
    """`questions` are those that a header may name."""
    held = {role.kind for role in columns.roles.values()}
    if held.intersection((*ANSWER_KINDS, Kind.QUESTION)) <= {Kind.LABEL}:
        return columns
    table, unfolder = columns.table, _Unfolder(columns, questions, kinds)
    answers = [
        answer
        for name in columns.roles
        for answer in unfolder.unfold(name)
        if answer.label.strip() or answer.text
    ]
    unanswered = set(range(len(table))).difference(answer.row for answer in answers)
    answers += [_Answer(row, "", "") for row in unanswered]
    answers.sort(key=lambda answer: answer.row)
    origin = [answer.row for answer in answers]
    roles = {name: role for name, role in columns.roles.items() if role.kind in _CARRIED}
    cells = {name: [table.columns[name][row] for row in origin] for name in roles}

    def add(name: str, role: ColumnRole, values: list[str]) -> str:
        while name in roles:
            name += " "
        roles[name], cells[name] = role, values
        return name

    if Kind.TEXT_LABELS in held:
        roles = {name: role for name, role in roles.items() if role.kind not in _OF_THE_ITEM}
        add("text", ColumnRole(Kind.TEXT), [answer.text for answer in answers])
    if any(answer.person for answer in answers):
        add("voter", ColumnRole(Kind.PERSON), [answer.person for answer in answers])
    if held & {Kind.PROBABILITY, Kind.CONFIDENCE}:
        add("probability", ColumnRole(Kind.CONFIDENCE), [answer.amount for answer in answers])
    elif held & {*COUNT_KINDS, Kind.COUNT}:
        add("count", ColumnRole(Kind.COUNT), [answer.amount or "1" for answer in answers])
    options = {}
    for question in dict.fromkeys(answer.question for answer in answers if answer.label):
        labels = [answer.label if answer.question == question else "" for answer in answers]
        name = add(
            question or "label", ColumnRole(ROLE_OF_KIND[kinds.get(question, PICK_ONE)], question), labels
        )
        if offered := unfolder.offered.get(question):
            options[name] = offered
    long = replace(table, columns=cells, lines=[table.lines[row] for row in origin], options=options)
    return replace(columns, table=long, roles=roles, origin=origin, gathered=unfolder.gathered)


class _Unfolder:
    def __init__(self, columns: Columns, questions: Sequence[Question], kinds: Mapping[str, str]) -> None:
        self._kinds = kinds
        self.offered: dict[str, Sequence[str]] = {}  # the options, where the file lists them
        self.gathered: set[str] = set()
        self._columns, self._table, self._questions = columns, columns.table, questions
        self._blank = [""] * len(self._table)
        self._people = columns.cells(Kind.PERSON) or self._blank

    def unfold(self, name: str) -> Iterator[_Answer]:
        role, cells = self._columns.roles[name], self._table.columns[name]
        unfold = {
            Kind.LABEL: self._labels,
            Kind.VOTER_LABELS: self._voter_labels,
            Kind.LABEL_COUNTS: self._amounts,
            Kind.YES_COUNTS: self._yes_counts,
            Kind.TEXT_LABELS: self._text_labels,
            Kind.PROBABILITY: self._amounts,
            Kind.NESTED: self._nested,
            Kind.CHOICES: self._labels,
            Kind.SPANS: self._labels,
            Kind.OPTION: self._options,
            Kind.START: self._offsets,
        }.get(role.kind)
        key, roles = role.question, self._columns.roles.values()
        if unfold is None or (role.kind is Kind.LABEL and ColumnRole(Kind.START, key) in roles):
            return iter(())
        kind, answers = self._kinds.get(key, PICK_ONE), unfold(name, key, cells)
        if role.kind is Kind.START or (role.kind is Kind.OPTION and kind != SPANS):
            return answers
        if role.kind is Kind.CHOICES and kind != SPANS and self._asks_each_option(name, key, kind):
            return self._question_per_option(name, key, cells)
        if kind == PICK_ONE and role.kind is not Kind.SPANS:
            return answers
        if kind == PICK_ONE or role.kind in (*COUNT_KINDS, Kind.OPTION):
            raise self._of_another_kind(key)
        return self._ticks(name, key, [*answers]) if kind == TICK_ALL else self._spans(name, key, [*answers])

    def _ticks(self, name: str, key: str, answers: list[_Answer]) -> Iterator[_Answer]:
        cells, is_tools = {answer.label for answer in answers}, name in self._table.roles
        reader = TickReader(cells, self._find(key))
        # A tool writes several options as a list, so its single label is never parted.
        read = self._read(
            name,
            answers,
            lambda c: [c] if is_tools and c[:1] != "[" else reader.read(c),
            tr("a list of options"),
        )
        if not is_tools and all(
            len(ticked) < 2 and structured(cell) is None for cell, ticked in read.items()
        ):
            self.gathered.add(key)
        self.offered[key] = self._table.options.get(name, ())
        return self._spelt(key, answers, read)

    def _spans(self, name: str, key: str, answers: list[_Answer]) -> Iterator[_Answer]:
        def marks(cell: str) -> list[Mark]:
            return [Mark(None, None, UNDECIDABLE)] if self._gives_up(cell) else marks_in(cell)

        return self._spelt(key, answers, self._read(name, answers, marks, tr("a list of words or of spans")))

    def _read(
        self, name: str, answers: list[_Answer], read: Callable[[str], Sequence[object]], shape: str
    ) -> dict[str, Sequence[object]]:
        found = {}
        for answer in answers:
            if answer.label not in found and answer.label.strip():
                try:
                    found[answer.label] = read(answer.label)
                except ValueError as error:
                    raise self._unreadable(answer.row, name, shape) from error
        return found

    def _spelt(self, key: str, answers: list[_Answer], read: Mapping[str, object]) -> Iterator[_Answer]:
        spelt, nothing = {cell: json.dumps(value) for cell, value in read.items()}, self._nothing(key)
        return (a._replace(label=spelt.get(a.label, "[]" if a.row in nothing else "")) for a in answers)

    def _nothing(self, key: str) -> set[int]:
        """The rows whose empty cell is an answer."""
        rows, is_answer = self._columns.empty.get(key, ((), False))
        return set(rows if is_answer else ())

    def _gives_up(self, cell: str) -> bool:
        return self._columns.role == DECISIONS and spelling(cell) == UNDECIDABLE

    def _options(self, name: str, key: str, _: Sequence[str]) -> Iterator[_Answer]:
        """A question's columns are read together, at the first."""
        names = [other for other, role in self._columns.roles.items() if role == ColumnRole(Kind.OPTION, key)]
        if name != names[0]:
            return
        cells = {other: self._table.columns[other] for other in names}
        options = self.offered[key] = [headers.option_in(other, key) for other in names]
        # An expert, or Odio's export, may answer some options and leave the others open.
        says_no = any(yes_or_no(cell) == NO for own in cells.values() for cell in set(own))
        partial = name in self._table.roles or (says_no and self._columns.role == DECISIONS)
        nothing, amounts = self._nothing(key), self._columns.cells(Kind.COUNT) or self._blank
        for row in range(len(self._table)):
            given = {option: self._tick(row, other) for option, other in zip(options, names, strict=True)}
            if not any(given.values()) and row not in nothing:
                continue
            if self._kinds[key] == TICK_ALL:
                cell = json.dumps(
                    {o: tick or NO for o, tick in given.items() if tick or not partial or row in nothing}
                )
            elif len(ticked := [option for option, tick in given.items() if tick == YES]) > 1:
                fault = tr("several labels of {question} are ticked, and it takes one.", question=key)
                raise ImportProblem(
                    self._table.fault(row, fault),
                    flag=tr(
                        "Correct the row or, if several could be ticked, add --kind {key}=multiple.", key=key
                    ),
                    window=tr("Correct the row, or choose the kind of question beside “Labels”."),
                )
            else:
                cell = "".join(ticked)
            yield _Answer(row, key, cell, self._people[row], amounts[row])

    def _tick(self, row: int, name: str) -> str:
        cell = self._table.columns[name][row]
        if not cell.strip():
            return ""
        if not (tick := yes_or_no(cell) or (UNDECIDABLE if self._gives_up(cell) else "")):
            raise self._unreadable(row, name, tr("a yes or a no"))
        return tick

    def _offsets(self, name: str, key: str, starts: Sequence[str]) -> Iterator[_Answer]:
        """A row with neither a start nor an end marks nothing."""
        columns = self._columns
        ends, quotes, asked, amounts = (
            columns.cells(kind) or self._blank for kind in (Kind.END, Kind.QUOTE, Kind.QUESTION, Kind.COUNT)
        )
        labels = columns.cells(Kind.LABEL, key) or self._blank
        for row, (start, end) in enumerate(zip(starts, ends, strict=True)):
            question, marks = asked[row].strip() or key, []
            if self._kinds[question] != SPANS:
                raise self._of_another_kind(question)
            if not lacks_offsets(start, end):
                try:
                    marks = marks_of(
                        {"start": start, "end": end, "label": labels[row].strip(), "text": quotes[row]}
                    )
                except ValueError as error:
                    fault = tr(
                        "“{start}” to “{end}” is not a span. It needs two whole numbers, the smaller first.",
                        start=shorten(start, 20),
                        end=shorten(end, 20),
                    )
                    raise self._table.error(row, fault) from error
            elif self._gives_up(labels[row]):
                marks = [Mark(None, None, UNDECIDABLE)]
            elif columns.named(Kind.PERSON) and not self._people[row].strip():
                continue  # it only holds an item's place
            self.gathered.add(question)
            yield _Answer(row, question, json.dumps(marks), self._people[row], amounts[row])

    def _of_another_kind(self, key: str) -> OdioError:
        return ImportProblem(
            tr(
                "The answers in “{name}” are not of the kind that {key} takes.",
                name=self._table.name,
                key=key,
            ),
            flag=tr("Name another question with --question KEY, or with --column COL=ROLE:KEY."),
            window=tr("Choose the question above the preview."),
        )

    def _labels(self, name: str, question: str, cells: Sequence[str]) -> Iterator[_Answer]:
        columns = self._columns
        if ColumnRole(Kind.PROBABILITY, question) in columns.roles.values():
            return  # the probabilities say more
        amounts = columns.cells(Kind.COUNT) or columns.cells(Kind.CONFIDENCE) or self._blank
        asked = columns.cells(Kind.QUESTION) or self._blank
        keys = {cell: key_in(cell, self._questions) or question for cell in set(asked)}
        for row, cell in enumerate(cells):
            yield _Answer(row, keys[asked[row]], cell, self._people[row], amounts[row])

    def _text_labels(self, name: str, question: str, cells: Sequence[str]) -> Iterator[_Answer]:
        typed = self._table.first_row[1].get(name, name) if self._table.first_row else name
        text, stem = headers.question_and_text(typed.strip())[1], PurePath(self._table.name).stem
        for row, cell in enumerate(cells):
            voter = self._people[row].strip() or f"{stem} {self._table.lines[row]}"
            yield _Answer(row, question, cell, voter, text=text)

    def _yes_counts(self, name: str, question: str, cells: Sequence[str]) -> Iterator[_Answer]:
        totals = self._columns.cells(Kind.COUNT) or [str(self._columns.out_of)] * len(cells)
        numbers = {cell: count_in(cell) for cell in {*cells, *totals}}
        for row, cell in enumerate(cells):
            yes, total = numbers[cell], numbers[totals[row]]
            if yes is not None and total is not None and yes <= total:
                yield _Answer(row, question, YES, amount=str(yes))
                yield _Answer(row, question, NO, amount=str(total - yes))
            elif cell.strip():
                raise self._unreadable(
                    row, name, tr("a count from 0 to {most}", most=shorten(totals[row], 20))
                )

    def _voter_labels(self, name: str, question: str, cells: Sequence[str]) -> Iterator[_Answer]:
        asked = {self._columns.roles[each].question for each in self._columns.named(Kind.VOTER_LABELS)}
        names_question = self._find(question) or len(asked) > 1
        who, voter = self._who(name), headers.without_question(name, question if names_question else "")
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
            if voters and len(voters) != len(votes) and not all(voter for voter, _ in votes):
                fault = tr(
                    "there are {voters} voters for {votes} votes.", voters=len(voters), votes=len(votes)
                )
                raise self._table.error(row, fault)
            for at, (voter, label) in enumerate(votes):
                yield _Answer(row, question, label, voter or (voters[at] if voters else ""))

    def _asks_each_option(self, name: str, key: str, kind: str) -> bool:
        """Whether the options are questions of their own, as in a project from before tick-all questions."""
        if kind == PICK_ONE or self._find(key):
            return kind == PICK_ONE
        if any(self._find(headers.new_question_key(f"{key} {option}")) for option in self._offered_in(name)):
            return True
        known = [headers.question_for(option, self._questions) for option in self._offered_in(name)]
        return bool(known) and all(each and each.find_label("yes") for each in known)

    def _offered_in(self, name: str) -> set[str]:
        options = set(self._table.options.get(name, ()))
        for cell in set(self._table.columns[name]):
            with suppress(ValueError):  # named with its row once the column is read
                options.update(filter(None, listed_in(cell)))
        return options

    def _question_per_option(self, name: str, question: str, cells: Sequence[str]) -> Iterator[_Answer]:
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
        """A column of voters goes with the votes of the same number or place, on each question."""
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
        by_number = {headers.number_in(each): each for each in who}
        is_numbered = len(by_number) == len(who) and by_number.keys() == set(map(headers.number_in, votes))
        return self._table.columns[
            by_number[headers.number_in(name)] if is_numbered else who[votes.index(name)]
        ]

    def _find(self, key: str) -> Question | None:
        return next((question for question in self._questions if question.key == key), None)

    def _unreadable(self, row: int, name: str, shape: str) -> OdioError:
        cell = shorten(self._table.columns[name][row], 40)
        return self._table.error(
            row, tr("“{cell}”, under “{name}”, is not {shape}.", cell=cell, name=name, shape=shape)
        )
