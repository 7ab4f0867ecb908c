"""A reading of a table while it is being proposed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from odio_desktop.corpus.scheme import Question, Scheme
from odio_desktop.formats.table import Table, header_key
from odio_desktop.importing import headers
from odio_desktop.importing.guessing.profile import Profiles, grouped, nearly_all
from odio_desktop.importing.options import ANSWER_KINDS, ColumnRole, ImportOptions, Kind
from odio_desktop.importing.questions import question_key

# What a proposal of answers adds to the score. Two readings less than 1 apart are asked about.
NAMED, EVIDENT, POSSIBLE, UNLIKELY = 3, 2, 1, 0
ENOUGH_ROWS = 10  # for a pattern in them to be no accident
NAMED_BY_OPTION = (Kind.ID, Kind.TEXT, Kind.PERSON, Kind.COUNT)


@dataclass(frozen=True)
class Candidate:
    """Roles for some of a table's columns, and how well the file bears them out."""

    table: Table
    sample: Profiles
    scheme: Scheme
    questions: Sequence[Question]  # that a header may name
    options: ImportOptions
    role: str | None
    has_peers: bool = False  # other files have the same columns and items
    was_anonymous: bool = False  # the project has this file's votes, without their voters
    roles: Mapping[str, ColumnRole] = field(default_factory=dict)
    score: float = 0
    doubt: str = ""  # what to tell the user if this reading is close to another

    def adding(self, roles: Mapping[str, ColumnRole], score: float = 0, doubt: str = "") -> "Candidate":
        return replace(
            self, roles={**self.roles, **roles}, score=self.score + score, doubt=doubt or self.doubt
        )

    def giving(self, kind: Kind, *names: str, score: float = 0, doubt: str = "") -> "Candidate":
        return self.adding(dict.fromkeys(names, ColumnRole(kind)), score, doubt)

    def by_header(self, kind: Kind, keys: Sequence[str], fits: Callable[[str], bool] = bool) -> "Candidate":
        found = [name for name in self.free if header_key(name) in keys and fits(name)]
        if not (found and self.lacks(kind)):
            return self
        return self.giving(kind, min(found, key=lambda name: keys.index(header_key(name))))

    def without(self, *names: str) -> "Candidate":
        return replace(self, roles={name: role for name, role in self.roles.items() if name not in names})

    def once_each(self, name: str) -> bool:
        """Whether no item has a value twice, but for a few changed answers."""
        groups = [group for group in self.by_item(name) if len(group) > 1]
        return bool(groups) and sum(len(set(group)) for group in groups) >= 0.92 * sum(map(len, groups))

    def named(self, *kinds: Kind) -> list[str]:
        return [name for name, role in self.roles.items() if role.kind in kinds]

    def has(self, kind: Kind) -> str | None:
        return next(iter(self.named(kind)), None)

    def lacks(self, kind: Kind) -> bool:
        """And the user has not said that there is none."""
        return not (self.has(kind) or (kind in NAMED_BY_OPTION and getattr(self.options, kind.value) == ""))

    @property
    def answers(self) -> list[str]:
        return self.named(*ANSWER_KINDS)

    @cached_property
    def free(self) -> list[str]:
        return [name for name in self.table.columns if name not in self.roles]

    @cached_property
    def open(self) -> list[str]:
        """The free columns whose values may say what they are."""
        return [name for name in self.free if self.sample[name].filled and not headers.is_of_a_vote(name)]

    @property
    def is_familiar(self) -> bool:
        """Its text was found by its header, or named by `--text`."""
        text = self.has(Kind.TEXT) or ""
        return bool(self.options.text) or header_key(text) in headers.TEXT or text.lower().startswith("text.")

    @property
    def item_columns(self) -> list[str]:
        own = self.named(Kind.ID) or (self.named(Kind.TEXT) and self.named(Kind.TEXT, Kind.TURN))
        return own and [*self.named(Kind.KEY), *own]

    @cached_property
    def items(self) -> Sequence[object]:
        """Of each row in the sample."""
        return self.rows(self.item_columns) or range(len(self.sample.rows))

    @cached_property
    def repeats(self) -> bool:
        """Whether items have several rows as a rule, or at least more than by accident."""
        again = len(self.items) - len(set(self.items))
        return again > (0 if len(self.items) < 8 else max(1, len(self.items) / 20))

    def rows(self, names: Iterable[str]) -> list[tuple[str, ...]]:
        return [*zip(*(self.sample[name].cells for name in names), strict=True)]

    def by_item(self, name: str) -> list[list[str]]:
        return grouped(self.items, self.sample[name].cells)

    def varies(self, name: str) -> bool:
        """Whether the rows of one item differ in this column, beyond an odd one."""
        differing = len(set(zip(self.items, self.sample[name].cells, strict=True))) - len(set(self.items))
        return differing > (len(self.items) >= 20) * max(1, len(self.items) / 200)

    def question(self, header: str, values: Iterable[str] = (), typed: str = "") -> str:
        return question_key(self.scheme, header, set(values), typed, self.options.question)

    def values(self, names: Iterable[str]) -> set[str]:
        return set().union(*(self.sample[name].values for name in names))

    def names_people(self, names: Sequence[str]) -> bool:
        """Whether these columns share values, and never have one twice in a row as votes would."""
        rows = [filled for row in self.rows(names) if len(filled := [*filter(None, row)]) > 1]
        own, values = [len(self.sample[name].values) for name in names], len(self.values(names))
        if (
            len(rows) < 5
            or self.sample[names[0]].is_yes_no
            or max(len(names), 0.75 * sum(own)) < values <= 20
        ):
            return False
        return nearly_all(sum(len(set(row)) == len(row) for row in rows), len(rows))
