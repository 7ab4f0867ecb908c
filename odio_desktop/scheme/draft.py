"""A scheme while somebody edits it. Unlike a Scheme, it may be invalid."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import (
    BY_MARGIN,
    BY_MEDIAN,
    MAX_LABELS,
    PICK_ONE,
    SPANS,
    Condition,
    Label,
    Question,
    Scheme,
)
from odio_desktop.scheme.editing import Usage, UseCount
from odio_desktop.scheme.files import built_in_scheme

T = TypeVar("T")
SCALE = "scale"  # to the user a kind of its own: pick one, of labels that have an order


@dataclass(eq=False)
class LabelDraft:
    """A label being edited, and the work that uses it."""

    label: Label
    # Fixed at the start, so that typing a key which passes through a used one does not lock it.
    use: UseCount | None = None


@dataclass(eq=False)
class QuestionDraft:
    """A question being edited."""

    key: str
    labels: list[LabelDraft]
    caption: str = ""
    level: str = "ordinal"
    margin: int = Question.margin
    min_votes: int = Question.min_votes
    # The drafts themselves, so that a condition follows a change of key.
    when: "tuple[QuestionDraft, LabelDraft] | None" = None
    columns: tuple[str, ...] = ()
    use: UseCount | None = None
    kind: str = PICK_ONE  # or SCALE. The settings of other kinds are kept, but not built
    by_median: bool = True
    tolerance: int = Question.tolerance

    def may_become(self, kind: str) -> bool:
        return not self.use or kind == self.kind or {kind, self.kind} == {PICK_ONE, SCALE}

    def build(self) -> Question:
        when = self.when and Condition(self.when[0].key, self.when[1].label.key)
        is_scale, takes_one = self.kind == SCALE, self.kind in (PICK_ONE, SCALE)
        return Question(
            self.key,
            tuple(each.label if takes_one else replace(each.label, free_text=False) for each in self.labels),
            self.caption,
            self.level if is_scale else Question.level,
            self.margin,
            self.min_votes,
            when,
            self.columns,
            PICK_ONE if is_scale else self.kind,
            BY_MEDIAN if is_scale and self.by_median else BY_MARGIN,
            self.tolerance,
        )


def _first_labels(kind: str) -> list[Label]:
    if kind == PICK_ONE:
        return [Label("1", tr("Yes")), Label("0", tr("No"))]
    return [] if kind == SPANS else [*map(Label, "12345" if kind == SCALE else "12")]


@dataclass
class SchemeDraft:
    """A scheme being edited, which may be invalid for now."""

    usage: Usage
    questions: list[QuestionDraft] = field(default_factory=list)
    context: tuple[str, ...] = ()
    model_reads_context: bool = False
    _loaded: Scheme = field(default_factory=Scheme)

    def load(self, scheme: Scheme) -> None:
        self._loaded, self.questions = scheme, []
        self.context, self.model_reads_context = scheme.context, scheme.model_reads_context
        for question in scheme.declared.questions:
            self._append(question)

    def build(self) -> Scheme:
        """Raises OdioError with the first thing that is wrong."""
        questions = tuple(question.build() for question in self.questions)
        return Scheme(questions, self._loaded.guide, self.context, self.model_reads_context)

    def find(self, key: str) -> QuestionDraft | None:
        return next((question for question in self.questions if question.key == key), None)

    def add_question(self) -> QuestionDraft:
        key = _free_key("question_", [*(question.key for question in self.questions), *self._loaded.former])
        self.questions.append(QuestionDraft(key, [*map(LabelDraft, _first_labels(PICK_ONE))]))
        return self.questions[-1]

    def missing_built_in(self) -> list[Question]:
        present = self._loaded.present_key
        return [each for each in built_in_scheme().questions if not self.find(present(each.key))]

    def add_built_in(self, key: str) -> QuestionDraft:
        """With the question that it depends on, if that is missing too."""
        question = built_in_scheme().require(key)
        if question.when and question.when.question in self._loaded.former:
            question = self._loaded.declared.with_questions([question]).require(key)
        if when := question.when:
            parent = self.find(when.question) or self.add_built_in(when.question)
            if all(draft.label.key != when.label for draft in parent.labels):
                raise user_error(
                    "“{key}” is asked when {question} is “{label}”, but there is no such label.",
                    key=key,
                    question=when.question,
                    label=when.label,
                )
        return self._append(question)

    def remove_question(self, question: QuestionDraft) -> None:
        self._check_removal(tr("The question “{key}”", key=question.key), question)
        self.questions.remove(question)

    def add_label(self, question: QuestionDraft) -> LabelDraft:
        key = _free_key(
            "", [name for each in question.labels for name in (each.label.key, *each.label.aliases)]
        )
        question.labels.append(LabelDraft(Label(key)))
        return question.labels[-1]

    def remove_label(self, question: QuestionDraft, draft: LabelDraft) -> None:
        self._check_removal(tr("The label “{title}”", title=draft.label.title), draft)
        question.labels.remove(draft)

    def set_kind(self, question: QuestionDraft, kind: str) -> None:
        """The labels that a new question starts with give way to those that suit the kind."""
        if self._has_first_labels(question):
            question.labels = [*map(LabelDraft, _first_labels(kind))]
        question.kind = kind

    def number_labels(self, question: QuestionDraft, top: int) -> None:
        """Makes the labels 1 to `top`. Those that are there already keep their captions."""
        drafts, keys = {draft.label.key: draft for draft in question.labels}, [*map(str, range(1, top + 1))]
        for draft in question.labels:
            if draft.label.key not in keys:
                self._check_removal(tr("The label “{title}”", title=draft.label.title), draft)
        question.labels = [drafts.get(key) or LabelDraft(Label(key)) for key in keys]

    def add_labels(self, question: QuestionDraft, keys: Iterable[str]) -> None:
        """Those that it lacks. They take the place of the labels that a new question starts with."""
        kept = [] if self._has_first_labels(question) else question.labels
        known = {draft.label.key for draft in kept}
        new = [key for key in dict.fromkeys(map(str.strip, keys)) if key and key not in known]
        if len(known) + len(new) > MAX_LABELS:
            raise user_error("A question can have at most {most} labels.", most=MAX_LABELS)
        if new:
            question.labels = [*kept, *(LabelDraft(Label(key)) for key in new)]

    def conditions_for(self, question: QuestionDraft) -> list[tuple[QuestionDraft, LabelDraft]]:
        """The answers to earlier questions, and its own condition even if a move has made that invalid."""
        earlier = self.questions[: self.questions.index(question)]
        choices = [(parent, label) for parent in earlier if parent.kind != SPANS for label in parent.labels]
        return [*choices, question.when] if question.when and question.when not in choices else choices

    def _has_first_labels(self, question: QuestionDraft) -> bool:
        is_needed = question.use or any(each.when and question in each.when for each in self.questions)
        is_new = question.key not in self._loaded.declared.keys
        return (
            is_new
            and not is_needed
            and [each.label for each in question.labels] == _first_labels(question.kind)
        )

    def _check_removal(self, name: str, part: QuestionDraft | LabelDraft) -> None:
        if part.use:
            raise user_error(
                "{name} cannot be removed, because it is used by {use}.", name=name, use=part.use
            )
        for question in self.questions:
            if question.when and part in question.when:
                raise user_error(
                    "{name} cannot be removed while the condition of “{key}” names it.",
                    name=name,
                    key=question.key,
                )

    def _append(self, question: Question) -> QuestionDraft:
        key = question.key
        labels = [LabelDraft(label, self.usage.labels.get((key, label.key))) for label in question.labels]
        draft = QuestionDraft(key, labels, question.caption, margin=question.margin, kind=question.kind)
        draft.min_votes, draft.tolerance = question.min_votes, question.tolerance
        draft.by_median = question.rule == BY_MEDIAN
        if question.level != Question.level:
            draft.kind, draft.level = SCALE, question.level
        draft.columns, draft.use = question.columns, self.usage.questions.get(key)
        if question.when and (parent := self.find(question.when.question)):
            draft.when = parent, next(each for each in parent.labels if each.label.key == question.when.label)
        self.questions.append(draft)
        return draft


def move(parts: list[T], part: T, step: int) -> None:
    place = parts.index(part)
    if 0 <= place + step < len(parts):
        parts.insert(place + step, parts.pop(place))


def _free_key(prefix: str, taken: list[str]) -> str:
    return next(key for number in range(1, len(taken) + 2) if (key := f"{prefix}{number}") not in taken)
