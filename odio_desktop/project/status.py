"""The counts that say how far the work has come."""

from typing import Any

import numpy as np

from odio_desktop.agreement.alpha import Coincidences
from odio_desktop.agreement.live import POOLED_WARNING, LiveAlphas
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.entries import ASSISTED, BLIND
from odio_desktop.corpus.gold import Status, is_decided, is_open
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.pages.blocks import figure
from odio_desktop.queue.selection import FILTERS
from odio_desktop.store.saved_log import Book


def project_status(book: Book) -> dict[str, Any]:
    corpus = book.corpus
    return {
        "items": len(corpus.items),
        "excluded": _count(corpus.excluded),
        "set_aside": _count(corpus.set_aside & ~corpus.excluded),
        "skips": int(corpus.skips.sum()),
        "skipped_items": _count(corpus.skips),
        "rounds": corpus.rounds,
        "packet": corpus.share
        and {
            "owner": corpus.share.assignment.owner,
            "purpose": corpus.share.assignment.purpose,
            "items": _count(corpus.share.rows),
        },
        "questions": {
            key: _question_status(answers, book.alphas(key)) for key, answers in corpus.answers.items()
        },
    }


def progress(answers: Answers) -> dict[str, int]:
    return {
        "ambiguous": _count(answers.ambiguous),
        "decided": _count(is_decided(answers.status)),
        "conflicts": _count(answers.status == Status.CONFLICT.value),
        "open": _count(is_open(answers.status)),
        "gold": _count(answers.gold >= 0),
        "unvoted": _count(answers.status == Status.UNVOTED.value),
    }


def packet_progress(corpus: Corpus) -> tuple[int, int] | None:
    """In a packet for adjudicating: how many of its tweets are done, and out of how many."""
    share = corpus.share
    if share is None or share.is_for_voting:
        return None
    done = share.rows & ~corpus.excluded & ~corpus.awaiting_audit
    total = _count(done)
    for key in share.questions:
        done &= ~FILTERS["packet"].test(corpus, corpus.answers[key], None)
    return _count(done), total


def foresight(answers: Answers, author: str) -> dict[str, tuple[int, int]]:
    """By mode: how many of a person's decisions the suggestion of the time matched, and out of how many."""
    person = person_key(author)
    tally = +answers.foreseen  # without the counts that have gone back to 0
    scores = {}
    for mode in (ASSISTED, BLIND):
        own = [
            (hit, n) for (name, how, hit), n in tally.items() if how == mode and person_key(name) == person
        ]
        if own:
            scores[mode] = (sum(n for hit, n in own if hit), sum(n for _, n in own))
    return scores


def warnings_about(answers: Answers) -> list[str]:
    warnings = []
    if len(answers.votes.rounds) > 1 and np.count_nonzero(np.bincount(answers.votes.standing.round)) > 1:
        warnings.append(POOLED_WARNING)
    if aside := answers.votes.set_aside:
        question, counts = answers.question, answers.votes.everyone.tally(*answers.counts.shape)
        alpha = figure(Coincidences.of(counts).alpha(question.level, question.values).value)
        voters = tr_n(len(aside), "{n:,} voter", "{n:,} voters")
        warnings.append(
            tr(
                "The votes of {voters} are set aside. With them, the crowd’s alpha is {alpha}.",
                voters=voters,
                alpha=alpha,
            )
        )
    if len(answers.votes.clashes):
        items = len(np.unique(answers.votes.clashes.row))
        warnings.append(
            tr(
                "On {items:,} of the items, two copies of the project hold different versions "
                "of one vote. Neither counts until that vote is cast or imported again.",
                items=items,
            )
        )
    return warnings


def _question_status(answers: Answers, alphas: LiveAlphas) -> dict[str, Any]:
    return {
        "votes": int(answers.counts.sum()),
        "voters": answers.votes.voter_count,
        **progress(answers),
        "alpha": {name: alpha.value for name, alpha in alphas.current.items()},
        "alpha_undefined": {
            name: alpha.undefined_because for name, alpha in alphas.current.items() if alpha.value is None
        },
        "alpha_by_round": {name: alpha.value for name, alpha in alphas.by_round.items()},
        "warnings": warnings_about(answers),
    }


def _count(flags: Any) -> int:
    return int(np.count_nonzero(flags))
