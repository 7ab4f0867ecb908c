"""Turns a file's answers into a model's predictions, which are shown and never counted."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import Action, PredictionBatch
from odio_desktop.corpus.scheme import Question, Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten
from odio_desktop.importing.answer_file import AnswerFile, RowAccount, digest
from odio_desktop.importing.left_out import KNOWN, contradicting
from odio_desktop.importing.options import ImportProblem, Kind
from odio_desktop.importing.summary import ImportSummary

_ROUNDING = 0.02  # how far one rounded probability may be off


class PredictionDraft:
    """The predictions that an import would add."""

    def __init__(self, corpus: Corpus, scheme: Scheme, digests: set[str], summary: ImportSummary) -> None:
        self._items, self._scheme, self._digests, self._summary = corpus.items, scheme, digests, summary
        self._batches: list[tuple[str, PredictionBatch]] = []

    def __len__(self) -> int:
        """How many entries it will write."""
        return len(self._batches)

    def take(self, sheet: AnswerFile, account: RowAccount) -> list[str]:
        """Returns a digest for each model and question that the file adds to."""
        models, names = sheet.people()
        found: dict[tuple[str, str], dict[str, dict[int, str]]] = defaultdict(lambda: defaultdict(dict))
        for row, key, label in sheet.answers():
            found[models[row], key][sheet.items.of_row[row]][row] = label or ""
        digests = []
        for (model, key), items in found.items():
            question = self._scheme.require(key)
            batch = PredictionBatch(names[model], [], [*question.label_keys], [], [])
            rows: list[int] = []
            for item, labels in items.items():
                if opinion := _opinion(sheet, question, labels):
                    batch.items.append(item)
                    batch.label.append(opinion[0])
                    batch.probabilities.append(opinion[1])
                    rows += labels
                else:
                    account.list_and_leave_out(labels, contradicting(key))
            fields: list[Sequence[object]] = [batch.items, batch.label, batch.probabilities]
            notes = sheet.columns.cells(Kind.NOTE, key)
            if notes and any(reasons := [self._reason(item, notes, items[item]) for item in batch.items]):
                batch.reasons.extend(reasons)
                fields.append(reasons)
            records = map(str, zip(*fields, strict=True))
            # not translated: the log keeps it
            fingerprint = digest(f"predictions of {model} on {key}", records)
            if fingerprint in self._digests or not rows:
                account.leave_out(rows, KNOWN)
                continue
            account.take(rows)
            self._batches.append((key, batch))
            self._summary.predictions += len(batch.items)
            self._digests.add(fingerprint)
            digests.append(fingerprint)
        return digests

    def _reason(self, item: str, notes: Sequence[str], rows: Iterable[int]) -> str:
        """A copy of the tweet, under whatever header, is no reason."""
        reason = " ".join(dict.fromkeys(filter(None, (notes[row].strip() for row in rows))))
        text = self._items.texts[self._items.rows[item]] if item in self._items.rows else None
        return "" if reason.split() == (text or "").split() else reason

    def write(self, action: Action) -> None:
        for question, batch in self._batches:
            action.add(batch, question=question)


def _opinion(
    sheet: AnswerFile, question: Question, labels: dict[int, str]
) -> tuple[int, list[float | None]] | None:
    """One item's label and probabilities, or None if its rows contradict each other."""
    given: dict[int, float | None] = {}
    for row, label in labels.items():
        probability = _probability(sheet, row)
        if given.setdefault(question.label_keys.index(label), probability) != probability:
            return None
    if len(given) > 1 and None in given.values():
        return None
    row, size = min(labels), len(question.labels)
    total = sum(filter(None, given.values()))
    if total > 1 + _ROUNDING * len(given):
        fault = tr(
            "the probabilities of {question} add up to {total:.2f}, over 1.",
            question=question.key,
            total=total,
        )
        raise sheet.table.error(row, fault)
    if size == 2 and len(given) == 1 and (only := next(iter(given.items())))[1] is not None:
        if only[1] < 0.5 and sheet.columns.origin is None:
            raise ImportProblem(
                sheet.table.fault(
                    row,
                    tr(
                        "a confidence of {confidence:g} in one of two labels contradicts the label.",
                        confidence=only[1],
                    ),
                ),
                flag=tr(
                    "If the column is always the same label’s probability, give it that role (in a command, "
                    "--column COL=probability)."
                ),
                window=tr("If the column is always the same label’s probability, give it that role."),
            )
        given[1 - only[0]] = round(1 - only[1], 12)
    return max(given, key=lambda label: given[label] or 0), [given.get(label) for label in range(size)]


def _probability(sheet: AnswerFile, row: int) -> float | None:
    cells = sheet.columns.cells(Kind.CONFIDENCE)
    typed = cells[row].strip() if cells else ""
    if not typed:
        return None
    try:
        value = float(typed.removesuffix("%").replace(",", ".")) / (100 if typed.endswith("%") else 1)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 1:
        raise sheet.table.error(
            row, tr("“{typed}” is not a probability from 0 to 1.", typed=shorten(typed, 40))
        )
    return value
