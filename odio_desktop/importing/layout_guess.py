"""Recognises the layouts in which one row holds several answers, among columns that have no role yet."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile

from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import MAX_LABELS, PICK_ONE, Question, spelling
from odio_desktop.formats.table import header_key
from odio_desktop.importing import headers
from odio_desktop.importing.cells import holds_structures, joined_values, joins_votes, structured, votes_in
from odio_desktop.importing.options import ColumnRole, ImportProblem, Kind, listed

_NUMBERED = re.compile(r"(.*?)[\W_]*(\d{1,4}|(?<=[\W_])[^\W\d_])[\W_]*")
_SAMPLE = 2_000
_WIDEST_COUNTS = 12


@dataclass
class Guess:
    """The roles that a layout gives to some columns, and any doubt about them."""

    roles: dict[str, ColumnRole] = field(default_factory=dict)
    doubt: ImportProblem | None = None  # what the user must settle first


class LayoutGuesser:
    """Tries each layout on the columns that have no role yet."""

    def __init__(
        self,
        columns: Mapping[str, Sequence[str]],
        questions: Sequence[Question],
        question_of: Callable[[str, set[str]], str],
    ) -> None:
        """`question_of(header, values)` names the question of answers whose header may not."""
        self._columns, self._questions, self._question_of = columns, questions, question_of

    def by_headers(self) -> Guess:
        guess = Guess()
        for find in (self._counts_of_known_labels, self._marked_counts, self._numbered, self._per_question):
            find(guess, [name for name in self._columns if name not in guess.roles])
        return guess

    def nested(self, one_voter_per_row: bool) -> Guess:
        guess = Guess()
        for name, cells in self._columns.items():
            named = headers.question_for(headers.without_endings(name), self._questions)
            if not named and header_key(name) not in headers.SEVERAL_LABELS:
                continue
            if holds_structures(cells) or (not one_voter_per_row and joins_votes(cells)):
                self.add_nested(guess, name, named.key if named else "")
            elif not (named or one_voter_per_row or header_key(name) in headers.ANY_LABEL) and joined_values(
                cells
            ):
                self.add_nested(guess, name, "")
                guess.doubt = ImportProblem(
                    tr(
                        "A cell under “{name}” may hold several votes, or the options that one voter ticked.",
                        name=name,
                    ),
                    flag=tr(
                        'Add --column "{name}=nested" for votes, or --column "{name}=choices" for options.',
                        name=name,
                    ),
                    window=tr("Choose the column’s role above the preview."),
                )
        if len(guess.roles) == 1:
            for name in self._columns:
                if header_key(name) in headers.PEOPLE:
                    guess.roles[name] = ColumnRole(Kind.WHO)
                    break
        return guess

    def add_nested(self, guess: Guess, name: str, question: str) -> None:
        cells, votes = self._columns[name][:_SAMPLE], []
        for cell in cells:
            with suppress(ValueError):  # named with its row once the column is read
                votes += votes_in(cell)
        keys, values = {key for key, _ in votes}, {value for _, value in votes if value}
        tallies = any(isinstance(structured(cell), dict) for cell in cells) and all(
            map(str.isdecimal, values)
        )
        owners = [each for each in self._questions if question in ("", each.key) and _all_labels(each, keys)]
        if tallies and owners:
            guess.roles[name] = ColumnRole(Kind.LABEL_COUNTS, question or self._question_of(name, keys))
            return
        guess.roles[name] = ColumnRole(Kind.NESTED, question or self._question_of(name, values))
        like_voters = values <= {"0", "1"} or all(re.search(r"\D\d+$|\d{3}", key) for key in keys)
        if tallies and not like_voters and len(keys) <= MAX_LABELS:
            guess.doubt = ImportProblem(
                tr(
                    "Under “{name}”, {keys} may be voters with their labels, or labels with their counts.",
                    name=name,
                    keys=listed(sorted(keys)[:3]),
                ),
                flag=tr(
                    'Add --column "{name}=nested" for voters, or --counts "{name}" for labels.', name=name
                ),
                window=tr("Choose the column’s role above the preview."),
            )

    def look_alike(self) -> Guess:
        """Columns that draw on the same few values may be voters under their own names, or mere context."""
        values = {name: self._values(name) for name in self._columns}
        few = {name: own for name, own in values.items() if own and len(own) <= MAX_LABELS}
        few = {name: own for name, own in few.items() if not any(len(value) > 40 for value in own)}
        names = [
            name
            for name, own in few.items()
            if any(2 * len(own & theirs) >= len(own) for other, theirs in few.items() if other != name)
        ]
        if len(names) < 2:
            return Guess()
        question = self._question_of("label", set().union(*(few[name] for name in names)))
        doubt = ImportProblem(
            tr("The columns {names} may each hold one voter’s labels.", names=listed(names)),
            flag=tr("If so, add --as votes; if they count votes, --counts for each; if neither, --as items."),
            window=tr("If they do, choose “Votes” under “Import as”; if not, “Texts only”."),
        )
        return Guess(dict.fromkeys(names, ColumnRole(Kind.VOTER_LABELS, question)), doubt)

    def doubt_counts(self, labels: Sequence[str]) -> ImportProblem | None:
        """Columns named as questions may count votes, if they and their neighbours add up to one number."""
        names = list(self._columns)
        numbers = {
            name: [
                int(own) if len(own := spelling(cell)) < 8 and own.isdecimal() else 0
                for cell in cells[:_SAMPLE]
            ]
            for name, cells in self._columns.items()
            if self._holds_counts(name)
        }
        for first in range(len(names)):
            run: list[str] = []
            for name in takewhile(numbers.__contains__, names[first : first + _WIDEST_COUNTS]):
                run.append(name)
                if len(run) < 2 or not any(len(set(numbers[own])) > 1 for own in run if own in labels):
                    continue
                rows = list(zip(*(numbers[own] for own in run), strict=True))
                total, times = Counter(map(sum, rows)).most_common(1)[0]
                if total > 1 and times >= 0.9 * len(rows) and max(map(max, rows)) > 1:
                    return ImportProblem(
                        tr(
                            "The columns {names} add up to {total} in a row, so they may count the votes for "
                            "the labels of one question.",
                            names=listed(run),
                            total=total,
                        ),
                        flag=tr(
                            "If so, name each with --counts QUESTION=COL; if they hold labels, with --label "
                            "COL."
                        ),
                        window=tr(
                            "Choose their roles above the preview: “Votes for one label” if so, or else "
                            "“Label”."
                        ),
                    )
        return None

    def of_a_model(self) -> tuple[list[str], list[str]]:
        """The columns that only a model would write, and those that a model or a person might."""
        sure: list[str] = []
        likely: list[str] = []
        for name, cells in self._columns.items():
            key, question = header_key(name), headers.question_for(name, self._questions)
            if key in headers.PREDICTION and not question:
                sure.append(name)
            elif key in headers.CONFIDENCE or headers.AMOUNT_MARK.search(name):
                if any(re.search(r"[.,]\d*[1-9]|\d ?%", cell) for cell in cells[:_SAMPLE]):
                    (likely if "score" in key or key == "confidence" else sure).append(name)
            elif question and _fractions(cells) and not _all_labels(question, self._values(name)):
                likely.append(name)
        return sure, likely

    def probabilities(self) -> Guess:
        guess, bare = Guess(), []
        for name, cells in self._columns.items():
            if header_key(name) in headers.CONFIDENCE and not holds_structures(cells):
                bare.append(name)
            elif (
                header_key(name) in headers.CONFIDENCE
                or headers.AMOUNT_MARK.search(name)
                or _fractions(cells)
            ):
                guess.roles[name] = ColumnRole(Kind.PROBABILITY)
        labels = {headers.label_in(name, None) for name in guess.roles}
        for name in guess.roles:
            owner = next((q for q in self._questions if headers.without_question(name, q) != name), None)
            guess.roles[name] = ColumnRole(
                Kind.PROBABILITY, owner.key if owner else self._question_of("label", labels)
            )
        if bare and not guess.roles:
            guess.roles[bare[0]] = ColumnRole(Kind.CONFIDENCE)
        return guess

    def _counts_of_known_labels(self, guess: Guess, free: list[str]) -> None:
        whole = list(filter(self._holds_counts, free))
        found = {}
        for question in (each for each in self._questions if each.kind == PICK_ONE):
            labels = {name: question.find_label(headers.label_in(name, question)) for name in whole}
            names = [name for name, label in labels.items() if label]
            if len({labels[name] for name in names}) == len(names) >= 2:
                found[question.key] = names
        for key, names in found.items():
            if any(other != key and set(names) < set(theirs) for other, theirs in found.items()):
                continue
            rivals = [other for other, theirs in found.items() if theirs == names]
            # "yes" and "no" fit many questions.
            headings = {headers.label_in(name, None) for name in names}
            asked = key if len(rivals) == 1 else self._question_of("label", headings)
            guess.roles |= dict.fromkeys(names, ColumnRole(Kind.LABEL_COUNTS, asked))
            numbers = {value for name in names for value in self._values(name) if value.isdecimal()}
            if all(name[-1].isdecimal() for name in names) and numbers <= {"0", "1"}:
                guess.doubt = ImportProblem(
                    tr(
                        "The columns {names} may count the votes for each label, or hold a voter each.",
                        names=listed(names),
                    ),
                    flag=tr("Name each with --counts QUESTION=COL, or with --label QUESTION=COL for voters."),
                    window=tr("Choose their roles above the preview."),
                )

    def _marked_counts(self, guess: Guess, free: list[str]) -> None:
        labels = {name: headers.label_in(name, None) for name in free if headers.COUNT_MARK.search(name)}
        names = [
            name
            for name, label in labels.items()
            if header_key(label) not in headers.NOT_LABELS
            and (self._holds_counts(name) or not self._values(name))
        ]
        # "n_" and "_count" also head a tweet's own figures, so only "votes" is proof enough.
        if len(names) >= 2 and all("vot" in header_key(name) for name in names):
            question = self._question_of("label", {labels[name] for name in names})
            guess.roles |= dict.fromkeys(names, ColumnRole(Kind.LABEL_COUNTS, question))

    def _numbered(self, guess: Guess, free: list[str]) -> None:
        """`rater 1`, `rater 2`; or pairs, such as `label_1`, `annotator_1`."""
        groups: dict[str, list[str]] = defaultdict(list)
        for name in free:
            if found := _NUMBERED.fullmatch(name):
                groups[header_key(found[1])].append(name)
        groups = {stem: names for stem, names in groups.items() if len(names) >= 2}
        people = [stem for stem in groups if stem in headers.VOTER_STEMS]
        answers = [s for s in groups if s in headers.ANY_LABEL or headers.question_for(s, self._questions)]
        if answers and people:
            guess.roles |= dict.fromkeys(groups[people[0]], ColumnRole(Kind.WHO))
        for stem in answers or people[:1]:
            values = set().union(*map(self._values, groups[stem]))
            question = self._question_of(stem if answers else "label", values)
            guess.roles |= dict.fromkeys(groups[stem], ColumnRole(Kind.VOTER_LABELS, question))

    def _per_question(self, guess: Guess, free: list[str]) -> None:
        """`hate (first voter)`, `hate (second voter)`."""
        for question in sorted(self._questions, key=lambda question: -len(question.key)):
            names = [
                name
                for name in free
                if name not in guess.roles
                and not headers.question_for(name, self._questions)
                and (voter := headers.without_question(name, question)) != name
                and header_key(voter) not in headers.OF_A_QUESTION
                and any(map(question.find_label, self._values(name)))
            ]
            if len(names) >= 2:
                guess.roles |= dict.fromkeys(names, ColumnRole(Kind.VOTER_LABELS, question.key))

    def _holds_counts(self, name: str) -> bool:
        """A stray cell is named with its row once the column is read, and must not hide the layout."""
        cells = Counter(cell for cell in self._columns[name][:_SAMPLE] if cell.strip())
        whole = sum(times for cell, times in cells.items() if spelling(cell).isdecimal())
        return whole > 0 and 2 * whole >= cells.total()

    def _values(self, name: str) -> set[str]:
        return set(map(spelling, set(self._columns[name][:_SAMPLE]))) - {""}


def _all_labels(question: Question, values: set[str]) -> bool:
    return bool(values) and all(map(question.find_label, values))


def _fractions(cells: Sequence[str]) -> bool:
    filled = [cell.strip() for cell in cells[:_SAMPLE] if cell.strip()]
    like = [re.fullmatch(r"[01]|[01]?[.,]\d+|\d([.,]\d+)?[eE]-\d+", cell) for cell in filled]
    return all(like) and any(spelling(cell) not in ("0", "1") for cell in filled)
