"""Which tweets a model is asked about, the most useful first."""

from collections.abc import Sequence

import numpy as np

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.corpus.entries import Audit, Mending
from odio_desktop.corpus.gold import Status, crowd_margin, is_asked, turnout
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning.asking.record import AskingRecord
from odio_desktop.learning.predictions import PredictionsByKey

_UNDECIDED_PER_DECIDED = 3


def unanswered(corpus: Corpus, answers: QuestionState, record: AskingRecord) -> Flags:
    """An answer about a text that was mended since does not count."""
    stale = {e.item for e in corpus.log.live(Mending) if e.rank > record.answered.get(e.item, 0)}
    has_text = np.array([bool(text and not text.isspace()) for text in corpus.items.texts], bool)
    answered = _flags(corpus, [*record.answered.keys() - stale])
    return np.asarray(is_asked(answers.status) & has_text & ~answered)


def most_useful_first(
    corpus: Corpus, parts: Sequence[QuestionState], predictions: PredictionsByKey, declined: Sequence[str]
) -> Ints:
    """All rows, by doubt. Decided ones are mixed in, since a model earns its weight on those."""
    doubt = np.max([_doubt(each, predictions) for each in parts], axis=0)
    # If an audit's tweets came early for being decided, they would no longer stand for the others.
    audited = _flags(corpus, [item for entry in corpus.log.live(Audit) for item in entry.body.items])
    decided = np.any([each.status == Status.EXPERT.value for each in parts], axis=0) & ~audited
    shuffled = np.random.default_rng(0).permutation(len(doubt))
    ranked = shuffled[np.argsort(-doubt[shuffled], kind="stable")]
    rows, place = ranked[~decided[ranked]], np.empty(len(doubt))
    place[rows] = np.arange(len(rows))
    place[shuffled[decided[shuffled]]] = _UNDECIDED_PER_DECIDED * np.arange(1, decided.sum() + 1) - 0.5
    # Or each run would begin with those that the model has already failed on.
    return np.lexsort((place, _flags(corpus, declined)))


def _doubt(answers: QuestionState, predictions: PredictionsByKey) -> Floats:
    """From 1 to 2 where the votes are ambiguous, from 0 to 1 where they settle it, and -1 without any."""
    if prediction := predictions.get(answers.question.key):
        wrong = 1 - prediction.suggestion[np.arange(len(answers.gold)), answers.leading]
    else:
        wrong = 1 / (2 + crowd_margin(answers.question, answers.counts).clip(0))
    return np.where(turnout(answers.counts) > 0, answers.ambiguous + wrong, -1.0)


def _flags(corpus: Corpus, items: Sequence[str]) -> Flags:
    found, rows = np.zeros(len(corpus.items), bool), corpus.items.rows
    found[[rows[item] for item in items if item in rows]] = True
    return found
