"""How voters did on the voting page: the checks that they passed, and the time that they took."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

import numpy as np

from odio_desktop.agreement.tallies import tolerance_of
from odio_desktop.corpus.entries import BLIND, Decision, Entry, ReturnedBallot
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.spans import Units, unpack_spans
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.tick_all import AnyState, parts_of


@dataclass
class BallotWork:
    """One voter's, over all of their pages."""

    seconds: list[float] = field(default_factory=list)  # on each tweet, with all its questions
    passed: dict[tuple[str, int], bool] = field(default_factory=dict)  # by ballot and row


def ballot_work(corpus: Corpus, answers: AnyState) -> dict[str, BallotWork]:
    """By `person_key`. A check is held against today's decision, and counts only while there is one."""
    # Two copies of the project may each have imported a version.
    returned = sorted(corpus.log.live(ReturnedBallot), key=lambda entry: entry.body.changed)
    latest = {(person_key(entry.body.voter), entry.body.ballot): entry for entry in returned}
    parts, blind = {part.question.key: part for part in parts_of(answers)}, corpus.kept_blind
    found: dict[str, BallotWork] = defaultdict(BallotWork)
    for (voter, ballot), entry in latest.items():
        work = found[voter]
        work.seconds += entry.body.seconds
        for check in (_as_of_today(corpus, entry, *each) for each in entry.body.checks):
            part, row = parts.get(check.question), corpus.items.rows.get(check.item)
            if part and row is not None and part.status[row] == Status.EXPERT and not blind[row]:
                passes = _passes(part, row, check.body, corpus.items.texts[row] or "")
                work.passed[ballot, row] = work.passed.get((ballot, row), True) and passes
    return dict(found)


def _as_of_today(
    corpus: Corpus, entry: Entry[ReturnedBallot], item: str, key: str, label: str, spans: str, mending: str
) -> Entry[Decision]:
    """In the shape of a decision, which follows renamed keys and mended texts."""
    answer = Decision(label, BLIND, spans=spans, mending=mending)
    shaped = replace(entry, body=answer, item=item, question=key)  # type: ignore[arg-type]
    return corpus.log.mendings.entry(corpus.log.renames.entry(shaped))


def _passes(answers: QuestionState, row: int, given: Decision, text: str) -> bool:
    question = answers.question
    if question.takes_spans:
        units = Units(text)
        own, ruled = units.under(unpack_spans(given.spans)), units.under(answers.gold_spans(row) or ())
        return bool(2 * np.sum(own & ruled) >= np.sum(own | ruled))
    if given.label not in question.label_keys:
        return False
    return bool(abs(question.label_keys.index(given.label) - answers.gold[row]) <= tolerance_of(question))
