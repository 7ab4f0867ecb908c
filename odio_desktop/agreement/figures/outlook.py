"""What deciding the rest of the queue would bring, so that the user knows when to stop."""

import numpy as np

from odio_desktop.agreement.figures.facts import OutlookFacts
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Floats
from odio_desktop.corpus.gold import Status, is_open
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import QuestionState
from odio_desktop.pages.blocks import Advice, Block, Lines, Paragraph, Series, TableBlock, share

NEXT, FEW_DECISIONS, _POINTS = 100, 50, 40


def outlook_facts(answers: QuestionState, prediction: Prediction | None) -> OutlookFacts:
    waiting, keys = is_open(answers.status), answers.question.label_keys
    leaning = np.flatnonzero(waiting & ~answers.tied & answers.counts.any(axis=1))
    leads = answers.counts[leaning].argmax(axis=1)
    gold = np.bincount(answers.gold[answers.gold >= 0], minlength=len(keys)).astype(float)

    def shares(counts: Floats) -> dict[str, float] | None:
        return dict(zip(keys, (counts / counts.sum()).tolist(), strict=True)) if counts.any() else None

    facts: OutlookFacts = {
        "open": int(waiting.sum()),
        "with_a_lead": len(leaning),
        "calibrated_on": int(((answers.status == Status.EXPERT) & answers.counts.any(axis=1)).sum()),
        "shares_now": shares(gold),
        "shares_with_leads": shares(gold + np.bincount(leads, minlength=len(keys))),
        "shares_expected": None,
        "expected_corrections": None,
        "expected_in_next_100": None,
        "curve": [],
    }
    if prediction:
        found = np.cumsum([0, *np.sort(1 - prediction.suggestion[leaning, leads])[::-1]])
        steps = sorted({len(leaning) * step // _POINTS for step in range(_POINTS + 1)})
        facts |= {
            "shares_expected": shares(gold + prediction.suggestion[waiting].sum(axis=0)),
            "expected_corrections": float(found[-1]),
            "expected_in_next_100": float(found[: NEXT + 1][-1]),
            "curve": [[step, float(found[step])] for step in steps],
        }
    return facts


def outlook_blocks(answers: QuestionState, facts: OutlookFacts) -> list[Block]:
    if not facts["open"]:
        return [Paragraph(tr("Nothing is open on this question.")), *_unvoted(answers)]
    leaning = facts["with_a_lead"]
    text = tr(
        "Open tweets: {open:,}, of which {leaning:,} have a label in the lead.",
        open=facts["open"],
        leaning=leaning,
    )
    if facts["expected_corrections"] is None:
        advice = tr(
            "Estimating the corrections needs a trained model (on the command line, run “odio train”)."
        )
        return [Paragraph(text), *_unvoted(answers), Advice(advice), _shares(answers, facts)]
    text += " " + tr(
        "By the model’s estimate, about {expected_corrections:,.0f} of those leads are wrong.",
        expected_corrections=facts["expected_corrections"],
    )
    blocks: list[Block] = [Paragraph(text), *_unvoted(answers)]
    if leaning > NEXT:
        advice = tr(
            "The next {next} in the order “Corrections” would find about {expected_in_next_100:.0f}.",
            next=NEXT,
            expected_in_next_100=facts["expected_in_next_100"],
        )
        blocks.append(Advice(advice))
    if facts["calibrated_on"] < FEW_DECISIONS:
        caution = tr(
            "Decisions so far: {calibrated_on:,}. With fewer than {few_decisions}, these estimates rest on a "
            "general assumption about crowds more than on this one.",
            calibrated_on=facts["calibrated_on"],
            few_decisions=FEW_DECISIONS,
        )
        blocks.append(Paragraph(caution, "warning"))
    blocks.append(_shares(answers, facts))
    if leaning:
        note = tr("The model’s estimate. Where the curve flattens, more decisions change little.")
        series = [Series(tr("Expected corrections"), [(x, y) for x, y in facts["curve"]])]
        blocks.append(
            Lines(
                tr("Corrections still waiting"),
                (tr("Further decisions"), tr("Corrections")),
                series,
                note,
                (),
                5,
            )
        )
    return blocks


def _unvoted(answers: QuestionState) -> list[Block]:
    """They are not open, and yet they have no label."""
    count = int((answers.status == Status.UNVOTED).sum())
    return [Paragraph(tr("Tweets with no votes and no decision: {count:,}.", count=count))] if count else []


def _shares(answers: QuestionState, facts: OutlookFacts) -> TableBlock:
    columns = [
        each or {} for each in (facts["shares_now"], facts["shares_expected"], facts["shares_with_leads"])
    ]
    rows = [(label.title, *(share(c.get(label.key)) for c in columns)) for label in answers.question.labels]
    header = (
        tr("Label"),
        tr("As the gold stands"),
        tr("If all were decided (estimate)"),
        tr("If filled with the crowd’s lead"),
    )
    note = tr(
        "Open tweets are the doubtful ones. Leaving them out changes the shares and makes the corpus easier."
    )
    return TableBlock(tr("The labels’ shares of the gold"), header, rows, note)
