from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.formats.table import Table
from odio_desktop.importing.options import (
    ANSWER_KINDS,
    DECISIONS,
    ITEMS,
    PREDICTIONS,
    VOTERS,
    VOTES,
    ColumnRole,
    ImportProblem,
    Kind,
    listed,
)
from odio_desktop.importing.readings import Reading

_LAYOUTS = {
    Kind.NESTED: tr("several votes in a cell"),
    Kind.WHO: tr("pairs of vote and voter"),
    Kind.VOTER_LABELS: tr("a column per voter"),
    Kind.LABEL_COUNTS: tr("counts per label"),
    Kind.YES_COUNTS: tr("counts of yes"),
    Kind.TEXT_LABELS: tr("a row per voter"),
    Kind.CHOICES: tr("multiple choice"),
    Kind.OPTION: tr("a column per option"),
    Kind.START: tr("a row per span"),
    Kind.PROBABILITY: tr("probabilities per label"),
    Kind.COUNT: tr("a row per item and label, with a count"),
}
_HOLDS = {ITEMS: tr("Texts only"), PREDICTIONS: tr("A model’s predictions"), VOTERS: tr("Voters’ attributes")}
_NAMES = "{names}"  # filled in once the columns are known
_TITLES = {
    Kind.TEXT_LABELS: tr("A row for each voter, with the texts in the headers"),
    Kind.VOTER_LABELS: tr("A column for each voter: {names}", names=_NAMES),
    Kind.LABEL_COUNTS: tr("The number of votes for each label: {names}", names=_NAMES),
    Kind.YES_COUNTS: tr("The number who said yes to each question: {names}", names=_NAMES),
    Kind.NESTED: tr("Several votes in each cell of {names}", names=_NAMES),
    Kind.START: tr("A row for each span"),
    Kind.OPTION: tr("A column for each option: {names}", names=_NAMES),
    Kind.CHOICES: tr("The options ticked under {names}", names=_NAMES),
    Kind.LABEL: tr("Answers under {names}", names=_NAMES),
}
_BESIDES = {
    Kind.QUESTION: tr(", to the question under {names}", names=_NAMES),
    Kind.PERSON: tr(", by the person under {names}", names=_NAMES),
    Kind.WHO: tr(", by the people under {names}", names=_NAMES),
    Kind.COUNT: tr(", counted under {names}", names=_NAMES),
}


@dataclass(frozen=True)
class Columns:
    """A table whose columns have their roles."""

    table: Table
    role: str
    roles: dict[str, ColumnRole]  # in the file's order
    varying: Sequence[str] = ()  # ignored because they differ between the rows of an item
    doubt: ImportProblem | None = None  # about a guess, which the user must settle
    rivals: Sequence[Reading] = ()  # plausible, though less so than this one
    out_of: int | None = None  # as the user's option
    origin: Sequence[int] | None = None  # the file's row for each row, if the layout was rewritten
    # By tick-all or span question: the rows with an empty cell, and whether that is an answer.
    empty: Mapping[str, tuple[Sequence[int], bool]] = field(default_factory=dict)
    unsure_kind: str = ""  # the question whose kind the doubt is about
    gathered: Collection[str] = ()  # the questions on which one person's rows add up to one answer

    @property
    def title(self) -> str:
        """How the file is read, in the user's terms."""
        kind = next(
            (kind for kind in (*_TITLES, *ANSWER_KINDS) if kind in ANSWER_KINDS and self.named(kind)), None
        )
        if self.role in _HOLDS or kind is None:
            return _HOLDS.get(self.role, self.form)
        names = self.named(kind)
        title = _TITLES.get(kind, _TITLES[Kind.LABEL]).format(names=listed(names))
        if (
            kind is Kind.VOTER_LABELS
            and len(keys := dict.fromkeys(self.roles[n].question for n in names)) > 1
        ):
            title = tr("A column for each voter on each of the questions {keys}", keys=listed([*keys]))
        for other, words in _BESIDES.items():
            title += words.format(names=listed(self.named(other))) if self.named(other) else ""
        return tr("Decisions: {reading}", reading=title) if self.role == DECISIONS else title

    @property
    def items(self) -> Sequence[str]:
        """For each row, what tells its item from the others in this file."""
        own = self.named(Kind.ID)[:1] or (
            self.named(Kind.TEXT) and self.named(Kind.TEXT) + self.named(Kind.TURN)
        )
        parts = [map(str.strip, self.table.columns[name]) for name in own and self.named(Kind.KEY) + own]
        return [*parts[0]] if len(parts) == 1 else [*map("\0".join, zip(*parts, strict=True))]

    @property
    def form(self) -> str:
        layout = next((words for kind, words in _LAYOUTS.items() if self.named(kind)), "")
        return f"{self.table.form}; {layout}" if layout else self.table.form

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
        name, every = self.table.name, tr("Its columns are {names}.", names=listed(list(self.roles)))
        if not len(self.table):
            raise user_error("“{name}” has no rows below its header.", name=name)
        if self.role == VOTERS:
            if not (self.named(Kind.PERSON) and self.named(Kind.ATTRIBUTE)):
                lacks = tr("“{name}” needs a column of voters, and one for each attribute.", name=name)
                raise ImportProblem(
                    f"{lacks} {every}",
                    flag=tr("Name the voters’ column with --annotator."),
                    window=tr("Choose each column's role above the preview."),
                )
            return
        has_texts = self.named(Kind.TEXT) or self.named(Kind.TEXT_LABELS)
        if not has_texts and (self.role == ITEMS or not self.named(Kind.ID)):
            unrecognised = (
                tr("No column of “{name}” is recognised as a text.", name=name)
                if self.named(Kind.ID)
                else tr("No column of “{name}” is recognised as an id or a text.", name=name)
            )
            of_voters = (
                " " + tr("If it describes voters, add --as voters.") if self.named(Kind.PERSON) else ""
            )
            raise ImportProblem(
                " ".join([unrecognised, every, tr("The first row must name them.")]),
                flag=tr("Name the columns with --id, --text and --label.") + of_voters,
                window=tr("Choose each column's role above the preview."),
            )
        if self.doubt:
            raise self.doubt
        if len(self.named(Kind.START)) != len(self.named(Kind.END)) or len(self.named(Kind.END)) > 1:
            raise ImportProblem(
                tr("The spans of “{name}” need one column of starts and one of ends.", name=name),
                flag=tr("Give each its role with --column."),
                window=tr("Give each its role above the preview."),
            )
        if self.role != ITEMS and not any(map(self.named, ANSWER_KINDS)):
            unclear = {
                VOTES: tr("It is not clear which column of “{name}” holds the votes.", name=name),
                DECISIONS: tr("It is not clear which column of “{name}” holds the decisions.", name=name),
                PREDICTIONS: tr("It is not clear which column of “{name}” holds the predictions.", name=name),
            }
            raise ImportProblem(
                f"{unclear[self.role]} {every}",
                flag=tr("Name it with --label [QUESTION=]COL, or import the texts alone with --as items."),
                window=tr("Choose its question above the preview, or import the file as texts."),
            )
        if self.named(Kind.YES_COUNTS) and not (self.out_of or self.named(Kind.COUNT)):
            raise ImportProblem(
                tr("“{name}” counts those who said yes, and does not say how many voted.", name=name),
                flag=tr("Add --out-of N, or name the column that says so with --count."),
                window=tr("Give the number above the preview, or mark the column that holds it."),
            )
        asked = [self.roles[column].question for column in self.named(Kind.LABEL)]
        for question in asked:
            if question and asked.count(question) > 1:
                rivals = [c for c in self.named(Kind.LABEL) if self.roles[c].question == question]
                raise ImportProblem(
                    tr(
                        "In “{name}”, the columns {names} answer the same question.",
                        name=name,
                        names=listed(rivals),
                    ),
                    flag=tr(
                        "Name the right one with --label QUESTION=COL, or each if they hold a voter each."
                    ),
                    window=tr("Ignore all but one, or mark each as one voter’s labels."),
                )
