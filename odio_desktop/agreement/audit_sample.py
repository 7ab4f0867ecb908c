"""Draws the random sample of an audit, and reads back what it was drawn from."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from odio_desktop.agreement.intervals import vote_patterns
from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.arrays import NO_LABEL, Floats, Ints
from odio_desktop.corpus.entries import Audit, Decision, Entry, OptionSplit, Rename
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.tick_all import AnyState, parts_of, state_of, voted_rows, with_a_lead
from odio_desktop.corpus.titles import vote_split

NOTHING_TO_AUDIT = tr("No tweet can be drawn: it must not have been decided, audited or seen.")
NOT_ON_SPANS = tr(
    "A span question cannot be audited: an audit compares one answer for each tweet, and spans "
    "differ by degrees."
)


class Frame(NamedTuple):
    """The items that an audit was drawn from, as they stood then, on each part of a question."""

    rows: Ints
    drawn: Ints  # places among `rows`, in the order of asking
    gold: Ints  # parts by items
    chances: list[dict[str, Floats]]  # for each part and source, items by labels
    misplaced: int  # how many of the rows may not have been in it


def _audited(corpus: Corpus, key: str) -> AnyState:
    """An option is audited with its whole question, since one action answers them all."""
    question = corpus.scheme.parts(key)[0]
    if question.takes_spans:
        raise OdioError(NOT_ON_SPANS)
    return state_of(corpus, question.declared.key)


def audit_frame(
    corpus: Corpus, question_key: str, avoid: Iterable[int] = (), *, unvoted: bool = False
) -> Ints:
    """The rows that a sample is drawn from, and that its results speak for."""
    answers, rows = _audited(corpus, question_key), corpus.items.rows
    eligible, keys = (
        (voted_rows(answers) | unvoted) & is_asked(answers.status),
        {p.key for p in answers.question.parts},
    )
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
    unvoted: bool = False,
    predictions: Callable[[str], Prediction | None] = lambda _: None,
) -> list[Entry[Any]]:
    """Every row of the frame is as likely to be drawn, and each vote split gets its share to within one."""
    action, answers = begin_as(corpus, by), _audited(corpus, question_key)
    if size < 1:
        raise user_error("An audit needs at least one tweet.")
    chance = np.random.default_rng(seed)
    rows = audit_frame(corpus, question_key, avoid, unvoted=unvoted)
    frame = chance.permutation(rows)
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
            frame=[corpus.items.ids[row] for row in rows.tolist()] if part is parts[0] else [],
            frame_labels=[*labels],
            gold=part.gold[rows].tolist(),
            chances={
                source: (255 * chances).round().astype(np.uint8).tobytes().hex()
                for source, chances in _chances(part, rows, predictions(part.question.key)).items()
            },
        )
        action.add(audit, question=part.question.key)
    return action.entries


def _chances(part: QuestionState, rows: Ints, prediction: Prediction | None) -> dict[str, Floats]:
    """What the votes and each model expect. The votes stand in where a model has said nothing."""
    labels = np.arange(len(part.question.labels))
    votes = part.counts[rows] + 1 / len(labels)
    found = {"votes": votes / votes.sum(axis=1, keepdims=True)}
    if prediction:
        found["suggestion"] = prediction.suggestion[rows]
    for name, opinion in part.snapshot().opinions.items():
        label, given = opinion.label[rows, None], opinion.probabilities[rows]
        plain = np.where(label == NO_LABEL, found["votes"], label == labels)
        found[f"model {name}"] = np.where(np.isnan(given), plain, given.clip(0, 1))  # not translated: a key
    return found


def frames_of(corpus: Corpus, parts: Sequence[QuestionState]) -> list[Frame]:
    """Of the audits that asked all these parts."""
    by_action = [{entry.action: entry for entry in part.checks.audits} for part in parts]
    found = (
        _frame(corpus, parts, [each[action] for each in by_action])
        for action in by_action[0]
        if all(action in each for each in by_action)
    )
    return [frame for frame in found if frame and len(frame.drawn)]


def _frame(corpus: Corpus, parts: Sequence[QuestionState], entries: Sequence[Entry[Audit]]) -> Frame | None:
    bodies, first = (entry.body for entry in corpus.log.action(entries[0].action)), entries[0].body
    if ids := next((body.frame for body in bodies if isinstance(body, Audit) and body.frame), None):
        if any(len(entry.body.gold) != len(ids) for entry in entries):
            return None
        gold, chances = zip(*map(_unpacked, parts, (entry.body for entry in entries)), strict=True)
    else:
        earlier, keys = _before(corpus, entries[0].rank), [part.question.key for part in parts]
        if not earlier.answers.keys() >= {*keys}:
            return None
        then = audit_frame(earlier, keys[0])
        ids = [earlier.items.ids[row] for row in then.tolist()]
        gold = tuple(earlier.answers[key].gold[then] for key in keys)
        chances = tuple(_chances(earlier.answers[key], then, None) for key in keys)
    rows = np.array([corpus.items.rows.get(item, -1) for item in ids], np.int64)
    kept = np.flatnonzero(rows >= 0)  # an import may have been taken back
    place = {ids[at]: new for new, at in enumerate(kept.tolist())}
    return Frame(
        rows[kept],
        np.array([place[item] for item in dict.fromkeys(first.items) if item in place], np.int64),
        np.stack(gold)[:, kept],
        [{source: own[kept] for source, own in each.items()} for each in chances],
        abs(len(ids) - first.population),
    )


def _unpacked(part: QuestionState, audit: Audit) -> tuple[Ints, dict[str, Floats]]:
    """Under today's labels, some of which may have been merged or dropped since."""
    keys = part.question.label_keys
    today = np.array(
        [*(keys.index(key) if key in keys else NO_LABEL for key in audit.frame_labels), NO_LABEL]
    )
    pooling = (today[:-1, None] == np.arange(len(keys))) / 255
    return today[audit.gold], {
        source: np.frombuffer(bytes.fromhex(packed), np.uint8).reshape(len(audit.gold), -1) @ pooling
        for source, packed in audit.chances.items()
    }


def _before(corpus: Corpus, rank: int) -> Corpus:
    """An audit of format 2 did not record its frame, so the log is read up to it, under today's scheme."""
    log, naming = corpus.log, Scheme | Rename | OptionSplit
    return Corpus(e for e in log if e.rank < rank or (isinstance(e.body, naming) and log.is_live(e)))
