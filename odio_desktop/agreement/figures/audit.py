"""What a blind random sample says of the unreviewed gold and of the model."""

from collections.abc import Sequence
from typing import Literal

from odio_desktop.agreement.figures.coefficients import picking_rows
from odio_desktop.agreement.figures.facts import AuditFacts, Rate
from odio_desktop.agreement.intervals import share_interval
from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.corpus.checks import answers_given
from odio_desktop.corpus.entries import BLIND, Audit, Decision, Entry
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.pages.blocks import Block, Paragraph, Pick, TableBlock, part_of, share, span

Measure = Literal["gold_error", "narrow_lead_error", "suggestion_accuracy", "svm_accuracy"]
_MEASURES: dict[Measure, str] = {
    "gold_error": tr("Unreviewed gold label is wrong"),
    "narrow_lead_error": tr("Crowd’s narrow lead is wrong"),
    "suggestion_accuracy": tr("Suggestion was right"),
    "svm_accuracy": tr("SVM alone is right"),
}


def audit_facts(corpus: Corpus, answers: QuestionState, prediction: Prediction | None) -> list[AuditFacts]:
    """Each audit apart, since each was drawn from what was undecided at its own time."""
    return [_facts(corpus, answers, prediction, entry) for entry in answers.checks.audits]


def audit_blocks(corpus: Corpus, answers: QuestionState, audits: Sequence[AuditFacts]) -> list[Block]:
    if not audits:
        text = tr(
            "No audit has been drawn, so the error rate of the labels that no expert has seen is unknown. An "
            "audit is a random sample, decided blind."
        )
        if others := [each.question.title for each in corpus.answers.values() if each.checks.audits]:
            text = tr("This question has no audit. These have one: {questions}", questions="  ".join(others))
        return [Paragraph(text)]
    blocks: list[Block] = []
    for number, facts in enumerate(audits, 1):
        if facts["answered"] < facts["size"]:
            text = tr(
                "Audit {number} has blind answers for {answered:,} of its {size:,} tweets. Its figures are "
                "fair only if the hard ones were not skipped.",
                number=number,
                answered=facts["answered"],
                size=facts["size"],
            )
            blocks.append(Paragraph(text, "warning"))
        if facts["answered"]:
            blocks.append(_table(corpus, answers, facts, number))
    return blocks


def _facts(
    corpus: Corpus, answers: QuestionState, prediction: Prediction | None, entry: Entry[Audit]
) -> AuditFacts:
    audit, outcomes = entry.body, {name: dict[str, bool]() for name in _MEASURES}
    answered = undecidable = 0
    for item, lead, settled in zip(audit.items, audit.leads, audit.settled, strict=True):
        answer = _blind_answer(corpus, item, answers.question.key)
        answered += answer is not None
        undecidable += answer is not None and answer.label is None
        if answer is None or answer.label is None:
            continue
        if lead is not None:
            outcomes["gold_error" if settled else "narrow_lead_error"][item] = lead != answer.label
        if answer.suggestion is not None:
            outcomes["suggestion_accuracy"][item] = answer.suggestion == answer.label
        if prediction and corpus.items.texts[row := corpus.items.rows[item]]:
            outcomes["svm_accuracy"][item] = prediction.labels[prediction.label[row]] == answer.label
    return {
        "size": len(audit.items),
        "answered": answered,
        "undecidable": undecidable,
        "population": audit.population,
        "population_settled": audit.population_settled,
        "held_out": audit.hold_out,
        "gold_error": _rate(outcomes["gold_error"]),
        "narrow_lead_error": _rate(outcomes["narrow_lead_error"]),
        "suggestion_accuracy": _rate(outcomes["suggestion_accuracy"]),
        "svm_accuracy": _rate(outcomes["svm_accuracy"]),
    }


def _blind_answer(corpus: Corpus, item: str, question: str) -> Decision | None:
    """The first: any later one was given after the votes had been revealed."""
    given = answers_given(corpus.log, item, question, corpus.format)
    return next((entry.body for entry in given if entry.body.mode == BLIND), None)


def _rate(outcomes: dict[str, bool]) -> Rate:
    ids, total = [item for item, hit in outcomes.items() if hit], len(outcomes)
    return {
        "value": len(ids) / total if total else None,
        "interval": list(share_interval(len(ids), total)) if total else None,
        "items": total,
        "ids": ids,
    }


def _table(corpus: Corpus, answers: QuestionState, facts: AuditFacts, number: int) -> TableBlock:
    def pick(name: Measure) -> Pick:
        return picking_rows(
            answers, _MEASURES[name], [corpus.items.rows[item] for item in facts[name]["ids"]]
        )

    names = [name for name in _MEASURES if facts[name]["items"] or name == "gold_error"]
    rows = [
        (_MEASURES[name], part_of(len(rate["ids"]), rate["items"]), span(rate["interval"], share))
        for name in names
        for rate in [facts[name]]
    ]
    settled = facts["population_settled"]
    note = tr_n(
        facts["population"],
        "Drawn from the {n:,} tweet that had votes and no decision.",
        "Drawn from the {n:,} tweets that had votes and no decision.",
    )
    if interval := facts["gold_error"]["interval"]:
        low, high = (round(end * settled) for end in interval)
        note += " " + tr(
            "Of the {settled:,} that the crowd had settled, about {low:,} to {high:,} would be overruled.",
            settled=settled,
            low=low,
            high=high,
        )
    note += " " + tr(
        "“Wrong” means that the blind expert chose another label. The intervals are Clopper–Pearson’s. "
        "Undecidable answers are left out: {undecidable:,}. No prediction saw its own answer.",
        undecidable=facts["undecidable"],
    )
    header = ("", tr_as("proportion", "Share"), tr("Interval (95%)"))
    return TableBlock(tr("Audit {number}", number=number), header, rows, note, [*map(pick, names)])
