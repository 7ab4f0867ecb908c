"""A tick-all question as a whole, from the yes or no questions by which it is counted."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.scheme import TICK_ALL, Question, Scheme
from odio_desktop.corpus.state import Corpus, QuestionState

# An item has the last of these that any of its options has.
_PRECEDENCE = np.array(
    [
        Status.CROWD,
        Status.EXPERT,
        Status.UNVOTED,
        Status.UNDECIDABLE,
        Status.AMBIGUOUS,
        Status.CONFLICT,
        Status.NOT_ASKED,
        Status.EXCLUDED,
    ],
    np.int8,
)
_PLACE = np.argsort(_PRECEDENCE).astype(np.int8)


class TickAllState:
    """Where each item stands on all of a question's options together."""

    def __init__(self, options: Sequence[QuestionState]) -> None:
        self.question = options[0].question.declared
        self.status: Ints = np.zeros(len(options[0].status), np.int8)
        self.ambiguous: Flags = np.zeros(len(self.status), bool)  # by votes alone, on some option
        self.update(options, slice(None))

    def update(self, options: Sequence[QuestionState], rows: Ints | slice) -> None:
        self.options = tuple(options)
        self.status[rows] = _PRECEDENCE[_PLACE[np.array([each.status[rows] for each in options])].max(axis=0)]
        self.ambiguous[rows] = np.any([each.ambiguous[rows] for each in options], axis=0)

    @property
    def awaiting_review(self) -> Flags:
        return np.asarray(np.any([each.awaiting_review for each in self.options], axis=0))


AnyState: TypeAlias = QuestionState | TickAllState


def state_of(corpus: Corpus, key: str) -> AnyState:
    """A tick-all question's key gives the whole, and an option's key just that option."""
    parts = [corpus.answers[part.key] for part in corpus.scheme.parts(key)]
    return parts[0] if parts[0].question.key == corpus.scheme.present_key(key) else TickAllState(parts)


def keys_with_options(scheme: Scheme) -> list[str]:
    """Each declared question's key, and after a tick-all question's those of its options."""
    return list(dict.fromkeys(key for each in scheme.questions for key in (each.declared.key, each.key)))


def place_in_scheme(question: Question) -> dict[str, object]:
    """For JSON that lists a tick-all question beside its options."""
    if question.kind == TICK_ALL:
        return {"options": [part.key for part in question.parts]}
    return {"option_of": question.declared.key} if question.is_option else {}


def parts_of(answers: AnyState) -> tuple[QuestionState, ...]:
    return answers.options if isinstance(answers, TickAllState) else (answers,)


def with_a_lead(answers: AnyState) -> Flags:
    """The items whose votes favour one answer: on every option, or on every word."""
    return np.asarray(np.all([each.counts.any(axis=1) & ~each.tied for each in parts_of(answers)], axis=0))


def voted_rows(answers: AnyState) -> Flags:
    return np.asarray(np.any([each.counts.any(axis=1) for each in parts_of(answers)], axis=0))
