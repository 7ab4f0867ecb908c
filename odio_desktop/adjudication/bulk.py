"""One label for many items: what it would do, and the entries that do it."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr_as
from odio_desktop.corpus import actions
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import BULK, Decision, Entry, SetAside
from odio_desktop.corpus.gold import UNDECIDED, Status
from odio_desktop.corpus.scheme import MARKED
from odio_desktop.corpus.state import Corpus
from odio_desktop.learning.predictions import suggested
from odio_desktop.project.project import Project


@dataclass(frozen=True)
class BulkPreview:
    """What one label for many items would do."""

    question: str
    label: str | None  # None: undecidable
    rows: Ints  # those that get the label
    skipped: dict[str, int]  # by reason
    overruled: int  # of the rows, those where the crowd had settled on another label
    replaced: dict[int, list[Entry[Decision]]]  # by row


def preview_bulk(
    corpus: Corpus, rows: Ints, question_key: str, label: str | None, *, replace: bool = False
) -> BulkPreview:
    answers = corpus.answers_to(question_key)
    label = None if label is None else answers.question.require_label(label)
    if answers.spans and label == MARKED:
        raise user_error("Spans are marked one tweet at a time.")
    # The audit comes first, since another reason would tell something about its tweets.
    obstacles = {
        tr_as("after a count", "waiting for the audit"): corpus.awaiting_audit,
        tr_as("after a count", "to be decided blind"): corpus.kept_blind,
        tr_as("after a count", "answered in an audit"): np.isin(
            np.arange(len(corpus.items)), answers.checks.audit_rows
        ),
        tr_as("after a count", "excluded"): corpus.excluded,
        tr_as("after a count", "not asked this question"): answers.status == Status.NOT_ASKED,
    }
    if not replace:
        obstacles[tr_as("after a count", "already decided")] = answers.verdict != UNDECIDED
    skipped = {}
    for reason, flags in obstacles.items():
        if count := int(flags[rows].sum()):
            skipped[reason], rows = count, rows[~flags[rows]]
    index = -1 if label is None else answers.question.label_keys.index(label)
    overruled = (answers.status[rows] == Status.CROWD) & (answers.gold[rows] != index)
    replaced = {row: answers.decisions[row] for row in rows[answers.verdict[rows] != UNDECIDED].tolist()}
    return BulkPreview(question_key, label, rows, skipped, int(np.count_nonzero(overruled)), replaced)


def plan_bulk(
    project: Project, preview: BulkPreview, by: str, *, note: str = "", picked_by: str = ""
) -> list[Entry[Any]]:
    """It replaces the previewed decisions and no others: one that has arrived since stays."""
    corpus, key = project.corpus, preview.question
    action, prediction = actions.begin_as(corpus, by), project.predictions.get(key)
    if not len(preview.rows):
        raise user_error("None of these tweets can take the label.")
    for row in preview.rows.tolist():
        decision = Decision(
            preview.label, BULK, note.strip(), (), "", "", *suggested(prediction, row), picked_by
        )
        actions.add_decision(corpus, action, row, key, decision, replaces=preview.replaced.get(row, []))
        if corpus.set_aside[row]:
            actions.add_flag(corpus, action, row, SetAside(False))
    return action.entries
