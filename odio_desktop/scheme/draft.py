"""A scheme while somebody edits it. Unlike a Scheme, it may be invalid."""

from dataclasses import dataclass, field
from typing import TypeVar

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import Condition, Label, Question, Scheme
from odio_desktop.scheme.editing import Usage, UseCount
from odio_desktop.scheme.files import built_in_scheme

T = TypeVar("T")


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
    level: str = Question.level
    margin: int = Question.margin
    min_votes: int = Question.min_votes
    # The drafts themselves, so that a condition follows a change of key.
    when: "tuple[QuestionDraft, LabelDraft] | None" = None
    columns: tuple[str, ...] = ()
    use: UseCount | None = None

    def build(self) -> Question:
        when = self.when and Condition(self.when[0].key, self.when[1].label.key)
        labels = tuple(draft.label for draft in self.labels)
        return Question(
            self.key, labels, self.caption, self.level, self.margin, self.min_votes, when, self.columns
        )


@dataclass
class SchemeDraft:
    """A scheme being edited, which may be invalid for now."""

    usage: Usage
    guide: str = ""
    questions: list[QuestionDraft] = field(default_factory=list)

    def load(self, scheme: Scheme) -> None:
        self.guide, self.questions = scheme.guide, []
        for question in scheme.questions:
            self._append(question)

    def build(self) -> Scheme:
        """Raises OdioError with the first thing that is wrong."""
        return Scheme(tuple(question.build() for question in self.questions), self.guide)

    def find(self, key: str) -> QuestionDraft | None:
        return next((question for question in self.questions if question.key == key), None)

    def add_question(self) -> QuestionDraft:
        key = _free_key("question_", [question.key for question in self.questions])
        self.questions.append(
            QuestionDraft(key, [LabelDraft(Label("1", tr("Yes"))), LabelDraft(Label("0", tr("No")))])
        )
        return self.questions[-1]

    def missing_built_in(self) -> list[Question]:
        return [question for question in built_in_scheme().questions if not self.find(question.key)]

    def add_built_in(self, key: str) -> QuestionDraft:
        """With the question that it depends on, if that is missing too."""
        question = built_in_scheme().require(key)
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
        key = _free_key("", [draft.label.key for draft in question.labels])
        question.labels.append(LabelDraft(Label(key)))
        return question.labels[-1]

    def remove_label(self, question: QuestionDraft, draft: LabelDraft) -> None:
        self._check_removal(tr("The label “{title}”", title=draft.label.title), draft)
        question.labels.remove(draft)

    def conditions_for(self, question: QuestionDraft) -> list[tuple[QuestionDraft, LabelDraft]]:
        """The answers to earlier questions, and its own condition even if a move has made that invalid."""
        earlier = self.questions[: self.questions.index(question)]
        choices = [(parent, label) for parent in earlier for label in parent.labels]
        return [*choices, question.when] if question.when and question.when not in choices else choices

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
        draft = QuestionDraft(
            key, labels, question.caption, question.level, question.margin, question.min_votes
        )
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
