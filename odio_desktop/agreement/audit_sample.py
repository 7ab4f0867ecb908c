"""Draws the random sample of an audit."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from odio_desktop.agreement.intervals import vote_patterns
from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import Audit, Decision, Entry
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.titles import vote_split

NOTHING_TO_AUDIT = tr(
    "No tweet can be drawn: it needs votes, and must not have been decided, audited or seen."
)


def audit_frame(corpus: Corpus, question_key: str, avoid: Iterable[int] = ()) -> Ints:
    """The rows that a sample is drawn from, and that its results speak for."""
    answers, rows = corpus.answers_to(question_key), corpus.items.rows
    eligible = answers.counts.any(axis=1) & is_asked(answers.status)
    # Undone decisions count too: whoever made them has probably seen the votes.
    decided = corpus.log.subjects(Decision)
    eligible[[rows[item] for item, key in decided if key == answers.question.key and item in rows]] = False
    for each in corpus.answers.values():
        eligible[each.checks.audit_rows] = False
    eligible[list(avoid)] = False
    return np.flatnonzero(eligible)


def plan_audit(
    corpus: Corpus,
    question_key: str,
    size: int,
    by: str,
    *,
    hold_out: bool,
    seed: int,
    avoid: Iterable[int] = (),
) -> list[Entry[Any]]:
    """Every row of the frame is as likely to be drawn, and each vote split gets its share to within one."""
    action, answers = begin_as(corpus, by), corpus.answers_to(question_key)
    if size < 1:
        raise user_error("An audit needs at least one tweet.")
    chance = np.random.default_rng(seed)
    frame = chance.permutation(audit_frame(corpus, question_key, avoid))
    if not len(frame):
        raise OdioError(NOTHING_TO_AUDIT)
    size, settled = min(size, len(frame)), answers.status == Status.CROWD
    lined_up = frame[np.lexsort((vote_patterns(answers.counts[frame])[1], settled[frame]))]
    places = (chance.integers(len(frame)) + len(frame) * np.arange(size)) // size
    drawn, labels = chance.permutation(lined_up[places]).tolist(), answers.question.label_keys
    audit = Audit(
        items=[corpus.items.ids[row] for row in drawn],
        splits=[vote_split(answers.counts[row]) for row in drawn],
        leads=[None if answers.tied[row] else labels[answers.counts[row].argmax()] for row in drawn],
        settled=settled[drawn].tolist(),
        population=len(frame),
        population_settled=int(settled[frame].sum()),
        seed=seed,
        hold_out=hold_out,
    )
    action.add(audit, question=answers.question.key)
    return action.entries
