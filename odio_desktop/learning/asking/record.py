"""What the log holds of the models that were asked, for resuming and for the report."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from odio_desktop.common.language import number, tr
from odio_desktop.corpus.entries import PredictionBatch, is_asked_for
from odio_desktop.corpus.state import Corpus
from odio_desktop.learning.asking.client import MALFORMED, RATE_LIMITED, REFUSED, SERVER_ERROR, TIMED_OUT
from odio_desktop.pages.blocks import Block, Paragraph, Section

CAUSE_TITLES = {
    TIMED_OUT: tr("Timeouts"),
    REFUSED: tr("Refusals"),
    RATE_LIMITED: tr("Rate limits"),
    MALFORMED: tr("Malformed answers"),
    SERVER_ERROR: tr("Server errors"),
}


@dataclass
class AskingRecord:
    """All runs of one model with one prompt."""

    prompt: str = ""
    answered: dict[str, int] = field(default_factory=dict)  # by item, the rank of its latest answer
    declined: set[str] = field(default_factory=set)  # items that the model gave no usable answer on
    failures: Counter[str] = field(default_factory=Counter)


def asking_records(corpus: Corpus, question: str) -> dict[tuple[str, str], AskingRecord]:
    """By model and `prompt_id`."""
    records: dict[tuple[str, str], AskingRecord] = {}
    for entry in filter(is_asked_for, corpus.log.chain(PredictionBatch, "", question)):
        batch = entry.body
        record = records.setdefault((batch.model, batch.prompt_id), AskingRecord())
        record.prompt = record.prompt or batch.prompt
        record.answered.update(dict.fromkeys(batch.items, entry.rank))
        record.declined.update(batch.failures.get(REFUSED, ()), batch.failures.get(MALFORMED, ()))
        record.failures.update({cause: len(items) for cause, items in batch.failures.items()})
    return records


def counts_line(answers: int, failures: Mapping[str, int]) -> str:
    failed = (
        f"{title}: {number(failures[cause])}." for cause, title in CAUSE_TITLES.items() if failures.get(cause)
    )
    return " ".join([tr("Answers: {count:,}.", count=answers), *failed])


def asking_sections(corpus: Corpus) -> list[Section]:
    """For the report. Empty unless a model was asked."""
    blocks: list[Block] = []
    for question in corpus.scheme.questions:
        for (model, _), record in asking_records(corpus, question.key).items():
            asked = tr(
                "The model “{model}” was asked about “{question}”, one tweet at a time and at temperature 0. "
                "{counts} This was its prompt:",
                model=model,
                question=question.title,
                counts=counts_line(len(record.answered), record.failures),
            )
            blocks += [Paragraph(asked), Paragraph(record.prompt, "quote")]
    return [Section(tr("Language models"), blocks)] if blocks else []
