"""Reopens labels, for each to be confirmed or changed."""

from typing import Any

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import Entry, Review
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.state import Corpus, QuestionState

_REVIEWABLE = (Status.CROWD, Status.EXPERT, Status.UNDECIDABLE, Status.CONFLICT)


def reviewable(corpus: Corpus, question_key: str, rows: Ints) -> Ints:
    """Those of the rows that have a gold label or a decision."""
    statuses = [corpus.answers[part.key].status[rows] for part in corpus.scheme.parts(question_key)]
    return rows[np.isin(statuses, _REVIEWABLE).any(axis=0) & ~corpus.kept_blind[rows]]


def plan_review(corpus: Corpus, question_key: str, rows: Ints, reason: str, by: str) -> list[Entry[Any]]:
    action = begin_as(corpus, by)
    if not reason.strip():
        raise user_error("A review needs a reason.")
    for part in corpus.scheme.parts(question_key):
        if items := [corpus.items.ids[row] for row in reviewable(corpus, part.key, rows).tolist()]:
            action.add(Review(items, reason.strip()), question=part.key)
    if not action.entries:
        raise user_error("None of these tweets has a gold label or a decision to review.")
    return action.entries


def present_label(answers: QuestionState, row: int) -> str | None:
    return answers.question.label_keys[answers.gold[row]] if answers.gold[row] >= 0 else None
