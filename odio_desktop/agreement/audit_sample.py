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
from odio_desktop.corpus.tick_all import AnyState, parts_of, state_of, voted_rows, with_a_lead
from odio_desktop.corpus.titles import vote_split

NOTHING_TO_AUDIT = tr(
    "No tweet can be drawn: it needs votes, and must not have been decided, audited or seen."
)
NOT_ON_SPANS = tr(
    "A span question cannot be audited: an audit compares one answer for each tweet, and spans "
    "differ by degrees."
)


def _audited(corpus: Corpus, key: str) -> AnyState:
    """An option is audited with its whole question, since one action answers them all."""
    question = corpus.scheme.parts(key)[0]
    if question.takes_spans:
        raise OdioError(NOT_ON_SPANS)
    return state_of(corpus, question.declared.key)


def audit_frame(corpus: Corpus, question_key: str, avoid: Iterable[int] = ()) -> Ints:
    """The rows that a sample is drawn from, and that its results speak for."""
    answers, rows = _audited(corpus, question_key), corpus.items.rows
    eligible, keys = voted_rows(answers) & is_asked(answers.status), {p.key for p in answers.question.parts}
    # Undone decisions count too: whoever made them has probably seen the votes.
    decided = corpus.log.subjects(Decision)
    eligible[[rows[item] for item, key in decided if key in keys and item in rows]] = False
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
    action, answers = begin_as(corpus, by), _audited(corpus, question_key)
    if size < 1:
        raise user_error("An audit needs at least one tweet.")
    chance = np.random.default_rng(seed)
    frame = chance.permutation(audit_frame(corpus, question_key, avoid))
    if not len(frame):
        raise OdioError(NOTHING_TO_AUDIT)
    size, parts = min(size, len(frame)), parts_of(answers)
    splits = vote_patterns(np.hstack([part.counts[frame] for part in parts]))[1]
    lined_up = frame[np.lexsort((splits, answers.status[frame] == Status.CROWD))]
    places = (chance.integers(len(frame)) + len(frame) * np.arange(size)) // size
    drawn = chance.permutation(lined_up[places]).tolist()
    for part in parts:
        labels, settled, has_lead = part.question.label_keys, part.status == Status.CROWD, with_a_lead(part)
        audit = Audit(
            items=[corpus.items.ids[row] for row in drawn],
            splits=[vote_split(part.counts[row]) for row in drawn],
            leads=[labels[part.leading[row]] if has_lead[row] else None for row in drawn],
            settled=settled[drawn].tolist(),
            population=len(frame),
            population_settled=int(settled[frame].sum()),
            seed=seed,
            hold_out=hold_out,
        )
        action.add(audit, question=part.question.key)
    return action.entries
