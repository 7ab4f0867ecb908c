"""What a queue order must say of itself."""

from collections.abc import Callable
from dataclasses import dataclass

from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Floats, Ints
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.titles import crowd_lead


def leans(answers: QuestionState, row: int) -> bool:
    return bool(answers.counts[row].any() and not answers.tied[row])


def crowd_clause(answers: QuestionState, row: int) -> str:
    if not answers.counts[row].any():
        return tr("Nobody has voted on it")
    lead = crowd_lead(answers.question, answers.counts[row])
    if answers.tolerance is not None:
        return tr("The votes have the {lead}", lead=lead)
    if leans(answers, row):
        return tr("The crowd leans {lead}", lead=lead)
    return tr("The crowd is {lead}", lead=lead)


def from_the_votes(answers: QuestionState, row: int, _: Prediction | None) -> str:
    crowd = crowd_clause(answers, row)
    if answers.tolerance is not None and answers.counts[row].any():
        return tr("{lead}, too few to settle it.", lead=crowd)
    return tr("{lead}, too little to settle it.", lead=crowd) if leans(answers, row) else f"{crowd}."


@dataclass(frozen=True)
class Order:
    """A way to rank the queue."""

    title: str
    hint: str
    in_methods: str  # completes "The tweets were picked from …," in the methods paragraph
    # From rows, their votes and, if it needs a model, their suggestions. The lowest key comes first, and a
    # row's key depends on that row alone.
    keys: Callable[[Ints, Ints, Floats], Floats]
    # Why an open item is here.
    reason: Callable[[QuestionState, int, Prediction | None], str] = from_the_votes
    needs_model: bool = False
    reveals_evidence: bool = True  # an item's place would tell a blind adjudicator something
    # Where these are missing, `keys` serves. On a scale: from votes, suggestions and the tolerance.
    scale_keys: Callable[[Ints, Floats, int], Floats] | None = None
    # On a span question: from words' votes and chances of being marked. The highest sum is first.
    word_weights: Callable[[Ints, Floats], Floats] | None = None
