"""The questions that a project asks.

A scheme is saved as it was `declared`. It is counted `expanded`, where every question takes one label: a
tick-all question is a yes or no for each option, and a span question says whether anything is marked.
"""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import built_in_caption, tr
from odio_desktop.corpus.text import fold

LEVELS = ("nominal", "ordinal", "interval", "ratio")
PICK_ONE, TICK_ALL, SPANS = KINDS = ("one", "multiple", "spans")
BY_MARGIN, BY_MEDIAN = RULES = ("margin", "median")
YES, NO, MARKED, UNMARKED = "1", "0", "marked", "unmarked"
MAX_LABELS = 100
DIGITS = "1234567890"
# These head other columns of the gold export.
_RESERVED_KEYS = ("id", "text", "split")
_RESERVED_ENDINGS = ("_source", "_mode", "_votes", "_by", "_note", "_tags", "_detail")
_WHOLE_NUMBER = re.compile(r"(-?\d+)[.,]0{1,2}")


def spelling(value: str) -> str:
    """Equal for two ways of typing one label: `Sí` and `si`, `1.0` and `1`."""
    folded = " ".join(fold(value).split())
    whole = _WHOLE_NUMBER.fullmatch(folded)
    return whole[1] if whole else folded


class _Captioned:
    key: str
    caption: str

    @property
    def title(self) -> str:
        """As shown to the user. It may be translated, so data uses `name`."""
        return built_in_caption(self.key, self.caption) or self.key

    @property
    def name(self) -> str:
        return self.caption or self.key


@dataclass(frozen=True)
class Label(_Captioned):
    """One possible answer to a question."""

    key: str
    caption: str = ""
    shortcut: str = ""
    aliases: tuple[str, ...] = ()
    free_text: bool = False


# not translated: shown through `built_in_caption`
YES_OR_NO = (Label(YES, "Yes"), Label(NO, "No"))
MARKED_OR_NOT = (
    Label(MARKED, "Something marked"),  # not translated: as above
    Label(UNMARKED, "Nothing marked"),  # not translated: as above
)


@dataclass(frozen=True)
class Condition:
    """The answer to another question on which this one is asked."""

    question: str
    label: str


@dataclass(frozen=True)
class Question(_Captioned):
    """What is asked of each item, and when the crowd has settled it."""

    key: str
    labels: tuple[Label, ...]
    caption: str = ""
    level: str = "nominal"
    margin: int = 2
    min_votes: int = 1
    when: Condition | None = None
    columns: tuple[str, ...] = ()  # headers under which an import recognises the question
    kind: str = PICK_ONE  # the labels of a tick-all question are its options; those of spans are optional
    rule: str = BY_MARGIN
    tolerance: int = 1  # steps from the median
    part_of: "Question | None" = field(default=None, repr=False)  # the declared one, in an expanded scheme

    def __post_init__(self) -> None:
        problem = self._problem()
        if problem:
            raise user_error("The question “{key}” {problem}.", key=self.key, problem=problem)

    def _problem(self) -> str | None:
        shortcuts = [label.shortcut for label in self.labels if label.shortcut]
        if not self.key.strip() or "=" in self.key or ":" in self.key:
            return tr("needs a key that is not empty and has no “=” or “:”")
        if self.key in _RESERVED_KEYS:
            return tr("needs another key, because the export has a column of that name")
        if self.kind not in KINDS:
            return tr("has the kind “{kind}”; the kinds are {kinds}", kind=self.kind, kinds=", ".join(KINDS))
        if not (self.kind != SPANS) <= len(self.labels) <= MAX_LABELS:
            return tr("has {n:,} labels, and must have from 1 to {most}", n=len(self.labels), most=MAX_LABELS)
        if not all(key.strip() for key in self.label_keys):
            return tr("has a label without a key")
        if len(set(self.label_keys)) < len(self.labels):
            return tr("has two labels with the same key")
        if not set(shortcuts) <= set(DIGITS) or len(set(shortcuts)) < len(shortcuts):
            return tr("needs a different single digit as each label's shortcut")
        if self.level not in LEVELS:
            return tr(
                "has the level “{level}”; the levels are {levels}", level=self.level, levels=", ".join(LEVELS)
            )
        if self.margin < 1 or self.min_votes < 1:
            return tr("needs a margin and a minimum of votes of at least 1")
        if self.level in ("interval", "ratio") and not all(map(math.isfinite, self.values)):
            return tr("has the level {level}, so each label's key must be a number", level=self.level)
        if self.level == "ratio" and min(self.values) < 0:
            return tr("has the level ratio, so no label can be negative")
        return self._problem_of_kind()

    def _problem_of_kind(self) -> str | None:
        if self.rule not in RULES:
            return tr("has the rule “{rule}”; the rules are {rules}", rule=self.rule, rules=", ".join(RULES))
        if self.kind != PICK_ONE and (self.level != "nominal" or any(each.free_text for each in self.labels)):
            return tr("takes several labels at once, so it can have neither a level nor free text")
        if self.rule == BY_MEDIAN and self.level == "nominal":
            return tr("is settled by the median, so it needs a level that puts its labels in order")
        if self.tolerance < 0:
            return tr("needs a tolerance of 0 or more")
        if self.kind == TICK_ALL and any(sign in key for key in self.label_keys for sign in "=:;"):
            return tr("cannot have “=”, “:” or “;” in an option’s key")
        return None

    @property
    def declared(self) -> "Question":
        return self.part_of or self

    @property
    def is_option(self) -> bool:
        return self.part_of is not None and self.part_of.kind == TICK_ALL

    @property
    def takes_spans(self) -> bool:
        return self.declared.kind == SPANS

    @property
    def option(self) -> Label:
        """The option that this yes or no is about."""
        return self.declared.label(self.key.removeprefix(self.declared.key + "."))

    @property
    def title(self) -> str:
        return f"{self.declared.title}: {self.option.title}" if self.is_option else super().title

    @cached_property
    def parts(self) -> tuple["Question", ...]:
        """The questions by which it is counted."""
        if self.kind == PICK_ONE:
            return (self,)
        whole = replace(self, labels=MARKED_OR_NOT, kind=PICK_ONE, part_of=self)
        if self.kind == SPANS:
            return (whole,)
        return tuple(
            replace(
                whole,
                key=f"{self.key}.{option.key}",
                labels=YES_OR_NO,
                caption=f"{self.name}: {option.name}",
                columns=(),
            )
            for option in self.labels
        )

    @cached_property
    def label_keys(self) -> tuple[str, ...]:
        return tuple(label.key for label in self.labels)

    @cached_property
    def values(self) -> tuple[float, ...]:
        """Where each label lies on the scale of measurement."""
        if self.level in ("nominal", "ordinal"):
            return tuple(map(float, range(len(self.labels))))
        return tuple(map(_number, self.label_keys))

    @cached_property
    def numbers(self) -> tuple[float, ...] | None:
        """The labels' keys, if all are numbers."""
        numbers = tuple(map(_number, self.label_keys))
        return numbers if all(map(math.isfinite, numbers)) else None

    @property
    def scores(self) -> tuple[float, ...]:
        """What each label counts as in a mean: its number or, unless all have one, 1, 2, 3 and so on."""
        return self.numbers or tuple(map(float, range(1, len(self.labels) + 1)))

    @cached_property
    def shortcuts(self) -> tuple[str, ...]:
        """Each label's digit: its own, or the next free one, or none once they run out."""
        taken = {label.shortcut for label in self.labels}
        if self.rule == BY_MEDIAN and taken == {""} and set(self.label_keys) <= set(DIGITS):
            return self.label_keys  # on a scale from 0, the key 1 must not give a 0
        free = (digit for digit in DIGITS if digit not in taken)
        return tuple(label.shortcut or next(free, "") for label in self.labels)

    @cached_property
    def _by_spelling(self) -> dict[str, str | None]:
        found: dict[str, str | None] = {}
        # Keys come last and so win over captions and aliases.
        for names in (
            [(name, label.key) for label in self.labels for name in (label.name, *label.aliases)],
            [(label.key, label.key) for label in self.labels],
        ):
            meanings: dict[str, set[str]] = {}
            for name, key in names:
                meanings.setdefault(spelling(name), set()).add(key)
            found |= {name: keys.pop() if len(keys) == 1 else None for name, keys in meanings.items()}
        return found

    @property
    def ranked_keys(self) -> list[str]:
        """The labels' keys, on a scale from the lowest up."""
        return [key for _, key in sorted(zip(self.values, self.label_keys, strict=True))]

    def find_label(self, typed: str) -> str | None:
        """The key of the one label that a typed value means."""
        return typed if typed in self.label_keys else self._by_spelling.get(spelling(typed))

    def require_label(self, typed: str) -> str:
        key = self.find_label(typed)
        if key is None:
            raise user_error(
                "“{typed}” is not a label of {key}. Its labels are {value}.",
                typed=typed,
                key=self.key,
                value=self.label_list(),
            )
        return key

    def label(self, key: str) -> Label:
        return self.labels[self.label_keys.index(key)]

    def label_list(self) -> str:
        return ", ".join(
            label.key if spelling(label.title) == spelling(label.key) else f"{label.key} ({label.title})"
            for label in self.labels
        )


def _number(key: str) -> float:
    try:
        return float(key)
    except ValueError:
        return math.nan


@dataclass(frozen=True)
class Scheme:
    """A project's questions, in order."""

    questions: tuple[Question, ...] = ()
    guide: str = ""  # the name of the built-in guide that explains these questions
    context: tuple[str, ...] = ()  # the columns that are part of each item, in the order of reading
    model_reads_context: bool = False
    # The present key for each that a question or an option has had. It comes from the log, and is not saved.
    former: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        earlier: dict[str, Question] = {}
        for question in self.questions:
            if question.key in earlier:
                raise user_error("The scheme has two questions with the key “{key}”.", key=question.key)
            for ending in _RESERVED_ENDINGS:
                if question.key.endswith(ending) and question.key.removesuffix(ending) in self.keys:
                    raise user_error(
                        "The question “{key}” needs another key, because the export has a column "
                        "of that name.",
                        key=question.key,
                    )
            when = question.when
            if when and when.question not in earlier:
                raise user_error(
                    "The question “{key}” depends on “{question}”, which must come before it.",
                    key=question.key,
                    question=when.question,
                )
            if when and when.label not in earlier[when.question].label_keys:
                raise user_error(
                    "The question “{key}” is asked when {question} is “{label}”, but there is no such label.",
                    key=question.key,
                    question=when.question,
                    label=when.label,
                )
            if when and earlier[when.question].takes_spans:
                raise user_error("The question “{key}” cannot depend on a span question.", key=question.key)
            earlier[question.key] = question
        if any(question.kind != PICK_ONE for question in self.questions):
            _ = self.expanded  # an option's key may be another question's

    @cached_property
    def expanded(self) -> "Scheme":
        if all(question.kind == PICK_ONE for question in self.questions):
            return self
        parts = []
        for question in self.questions:
            when = question.when
            if when and self.require(when.question).kind == TICK_ALL:
                when = Condition(f"{when.question}.{when.label}", YES)
            parts += [replace(part, when=when, part_of=question) for part in question.parts]
        return replace(self, questions=tuple(parts))

    @cached_property
    def declared(self) -> "Scheme":
        if not any(question.part_of for question in self.questions):
            return self
        return replace(self, questions=tuple(dict.fromkeys(each.declared for each in self.questions)))

    def declared_question(self, key: str | None = None) -> Question:
        """As people know it, from its own key or an option's. The first for None."""
        return (self.parts(key)[0] if key else self.require()).declared

    def parts(self, key: str) -> tuple[Question, ...]:
        """In an expanded scheme: a tick-all question's options, or else just the question with this key."""
        key = self.present_key(key)
        return tuple(each for each in self.questions if each.declared.key == key) or (self.require(key),)

    def present_key(self, key: str) -> str:
        return self.former.get(str(key), str(key))  # a program may pass anything

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple(question.key for question in self.questions)

    def find(self, key: str) -> Question | None:
        return next((question for question in self.questions if question.key == key), None)

    def require(self, key: str | None = None) -> Question:
        """The question that has or once had this key; the first one for None."""
        key = key and self.present_key(key)
        if not self.questions:
            raise user_error("The project has no questions yet. Import some votes or texts first.")
        question = self.questions[0] if key is None else self.find(key)
        if question is None and key and self.declared.find(key):
            raise user_error(
                "“{key}” is a tick-all question. Name one of its options: {keys}.",
                key=key,
                keys=", ".join(each.key for each in self.parts(key)),
            )
        if question is None:
            raise user_error(
                "There is no question “{key}”. The questions are {keys}.", key=key, keys=", ".join(self.keys)
            )
        return question

    def with_questions(self, questions: Iterable[Question]) -> "Scheme":
        """A copy in which these replace the questions of the same key, or follow the rest.

        One under a former key is left out: the scheme has it already.
        """
        merged = {question.key: question for question in self.questions}
        for question in (each for each in questions if each.key not in self.former):
            when = question.when
            if when and (parent := merged.get(self.present_key(when.question))):
                when = Condition(parent.key, parent.find_label(when.label) or when.label)
            merged[question.key] = question if when == question.when else replace(question, when=when)
        return replace(self, questions=tuple(merged.values()))
