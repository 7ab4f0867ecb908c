"""What each audit found in its own sample. What follows for the corpus is in `verdict`."""

from collections.abc import Mapping, Sequence
from typing import Literal

from odio_desktop.agreement.audit_sample import NOT_ON_SPANS
from odio_desktop.agreement.figures.coefficients import picking_rows, steps
from odio_desktop.agreement.figures.facts import AuditFacts, Rate
from odio_desktop.agreement.intervals import share_interval
from odio_desktop.agreement.tallies import tolerance_of
from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.corpus.checks import blind_answer
from odio_desktop.corpus.entries import Audit
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.tick_all import AnyState, parts_of
from odio_desktop.pages.blocks import Block, Paragraph, Pick, TableBlock, part_of, share, span

Measure = Literal["gold_error", "gold_far_error", "narrow_lead_error", "suggestion_accuracy", "svm_accuracy"]
_MEASURES: dict[Measure, str] = {
    "gold_error": tr("Unreviewed gold label is wrong"),
    "gold_far_error": tr("It is wrong by more than a near miss"),
    "narrow_lead_error": tr("Crowd’s narrow lead is wrong"),
    "suggestion_accuracy": tr("Suggestion was right"),
    "svm_accuracy": tr("SVM alone is right"),
}


def audit_facts(corpus: Corpus, answers: AnyState, *predictions: Prediction | None) -> list[AuditFacts]:
    """Each audit apart, since each was drawn from what was undecided at its own time."""
    drawn: dict[
        str, list[tuple[QuestionState, Audit]]
    ] = {}  # a tick-all question's has a part for each option
    for part in parts_of(answers):
        for entry in part.checks.audits:
            drawn.setdefault(entry.action, []).append((part, entry.body))
    by_question = {each.question: each for each in predictions if each}
    return (
        [] if answers.question.takes_spans else [_facts(corpus, own, by_question) for own in drawn.values()]
    )


def audit_blocks(corpus: Corpus, answers: AnyState, audits: Sequence[AuditFacts]) -> list[Block]:
    if answers.question.takes_spans:
        return [Paragraph(NOT_ON_SPANS)]
    if not audits:
        text = tr(
            "No audit has been drawn, so the error rate of the labels that no expert has seen is unknown. An "
            "audit is a random sample, decided blind."
        )
        if others := {
            each.question.declared.title: 0 for each in corpus.answers.values() if each.checks.audits
        }:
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
    corpus: Corpus, parts: Sequence[tuple[QuestionState, Audit]], predictions: Mapping[str, Prediction]
) -> AuditFacts:
    """An answer is the labels of all the parts, and wrong if any of them is."""
    question, audit = parts[0][0].question, parts[0][1]
    keys, near = [part.question.key for part, _ in parts], tolerance_of(question)
    outcomes = {name: dict[str, bool]() for name in _MEASURES}
    answered = undecidable = 0
    for place, item in enumerate(audit.items):
        given = [answer for key in keys if (answer := blind_answer(corpus.log, item, key, corpus.format))]
        if len(given) < len(keys):
            continue
        answered += 1
        if None in (labels := [answer.label for answer in given]):
            undecidable += 1
            continue
        if None not in (leads := [own.leads[place] for _, own in parts]):
            settled = all(own.settled[place] for _, own in parts)
            outcomes["gold_error" if settled else "narrow_lead_error"][item] = leads != labels
            places = [n for n, key in enumerate(question.label_keys) if key in (leads[0], labels[0])]
            outcomes["gold_far_error"] |= {item: places[-1] - places[0] > near} if settled and places else {}
        if None not in (suggested := [answer.suggestion for answer in given]):
            outcomes["suggestion_accuracy"][item] = suggested == labels
        if predictions.keys() >= set(keys) and corpus.items.texts[row := corpus.items.rows[item]]:
            predicted = [predictions[key].labels[predictions[key].label[row]] for key in keys]
            outcomes["svm_accuracy"][item] = [*predicted] == labels
    facts: AuditFacts = {
        "size": len(audit.items),
        "answered": answered,
        "undecidable": undecidable,
        "population": audit.population,
        "population_settled": audit.population_settled if len(parts) == 1 else None,
        "held_out": audit.hold_out,
        "gold_error": _rate(outcomes["gold_error"]),
        "narrow_lead_error": _rate(outcomes["narrow_lead_error"]),
        "suggestion_accuracy": _rate(outcomes["suggestion_accuracy"]),
        "svm_accuracy": _rate(outcomes["svm_accuracy"]),
    }
    return facts | {"gold_far_error": _rate(outcomes["gold_far_error"])} if near else facts


def _rate(outcomes: dict[str, bool]) -> Rate:
    ids, total = [item for item, hit in outcomes.items() if hit], len(outcomes)
    return {
        "value": len(ids) / total if total else None,
        "interval": list(share_interval(len(ids), total)) if total else None,
        "items": total,
        "ids": ids,
    }


def _table(corpus: Corpus, answers: AnyState, facts: AuditFacts, number: int) -> TableBlock:
    def pick(name: Measure) -> Pick:
        return picking_rows(
            answers, _MEASURES[name], [corpus.items.rows[item] for item in facts[name]["ids"]]
        )

    names = [name for name in _MEASURES if (name in facts and facts[name]["items"]) or name == "gold_error"]
    # The verdict has the one interval for the gold.
    rows = [
        (
            _MEASURES[name],
            part_of(len(facts[name]["ids"]), facts[name]["items"]),
            tr("See “When to stop”") if name.startswith("gold") else span(facts[name]["interval"], share),
        )
        for name in names
    ]
    note = tr_n(
        facts["population"],
        "Drawn from the {n:,} tweet that had no decision.",
        "Drawn from the {n:,} tweets that had no decision.",
    )
    if near := tolerance_of(answers.question):
        note += " " + tr("A near miss is within {steps}.", steps=steps(near))
    if facts["population_settled"] is None:
        note += " " + tr("A set of options is right only if every option is.")
    note += " " + tr("These are the labels as they stood then; “When to stop” estimates today’s gold.")
    note += " " + tr(
        "“Wrong” means that the blind expert chose another label. The intervals are Clopper–Pearson’s. "
        "Undecidable answers are left out: {undecidable:,}. No prediction saw its own answer.",
        undecidable=facts["undecidable"],
    )
    header = ("", tr_as("proportion", "Share"), tr("Interval (95%)"))
    return TableBlock(tr("Audit {number}", number=number), header, rows, note, [*map(pick, names)])
