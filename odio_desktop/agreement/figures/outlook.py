"""What deciding the open items would bring."""

from collections.abc import Sequence

import numpy as np

from odio_desktop.agreement.figures.coefficients import picking, steps
from odio_desktop.agreement.figures.facts import OutlookFacts
from odio_desktop.agreement.tallies import tolerance_of
from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.corpus.arrays import Floats
from odio_desktop.corpus.gold import Status, is_open
from odio_desktop.corpus.snapshot import Prediction, near
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.tick_all import AnyState, TickAllState, voted_rows, with_a_lead
from odio_desktop.pages.blocks import Advice, Block, Lines, Paragraph, Series, TableBlock, figure, share

NEXT, _POINTS = 100, 40


def outlook_facts(answers: AnyState, prediction: Prediction | None) -> OutlookFacts:
    """Only the counts, where an answer is a set or spans."""
    waiting, keys = is_open(answers.status), answers.question.label_keys
    leaning = np.flatnonzero(waiting & with_a_lead(answers))
    facts: OutlookFacts = {
        "open": int(waiting.sum()),
        "with_a_lead": len(leaning),
        "calibrated_on": int(((answers.status == Status.EXPERT) & voted_rows(answers)).sum()),
        "calibrated": bool(
            prediction and len(leaning) and all(map(prediction.is_calibrated, leaning.tolist()))
        ),
        "shares_now": None,
        "shares_with_leads": None,
        "shares_expected": None,
        "expected_corrections": None,
        "expected_in_next_100": None,
        "curve": [],
    }
    if isinstance(answers, TickAllState) or answers.spans:
        return facts

    def shares(counts: Floats) -> dict[str, float] | None:
        return dict(zip(keys, (counts / counts.sum()).tolist(), strict=True)) if counts.any() else None

    leads = answers.leading[leaning]
    gold = np.bincount(answers.gold[answers.gold >= 0], minlength=len(keys)).astype(float)
    facts["shares_now"] = shares(gold)
    facts["shares_with_leads"] = shares(gold + np.bincount(leads, minlength=len(keys)))
    if prediction:
        right = near(leads, len(keys), tolerance_of(answers.question))
        found = np.cumsum([0, *np.sort(1 - (prediction.suggestion[leaning] * right).sum(axis=1))[::-1]])
        points = sorted({len(leaning) * step // _POINTS for step in range(_POINTS + 1)})
        facts |= {
            "shares_expected": shares(gold + prediction.suggestion[waiting].sum(axis=0)),
            "expected_corrections": float(found[-1]),
            "expected_in_next_100": float(found[: NEXT + 1][-1]),
            "curve": [[step, float(found[step])] for step in points],
        }
    return facts


def outlook_blocks(
    answers: AnyState, facts: OutlookFacts, options: Sequence[OutlookFacts] = ()
) -> list[Block]:
    if not facts["open"]:
        return [Paragraph(tr("Nothing is open on this question.")), *_unvoted(answers)]
    if isinstance(answers, TickAllState):
        text = tr("Tweets with an option that is open: {open:,}.", open=facts["open"])
        return [Paragraph(text), *_unvoted(answers), _by_option(answers, options)]
    if answers.spans:
        texts = (answers.spans[row] for row in np.flatnonzero(is_open(answers.status)).tolist())
        text = tr(
            "Open tweets: {open:,}. Disputed words and emoji in them: {words:,}. There is no estimate of the "
            "corrections, since spans differ by degrees.",
            open=facts["open"],
            words=sum(int(each.disputed(answers.question).sum()) for each in texts),
        )
        return [Paragraph(text), *_unvoted(answers)]
    leaning = facts["with_a_lead"]
    text = tr(
        "Open tweets: {open:,}, of which {leaning:,} have a label in the lead.",
        open=facts["open"],
        leaning=leaning,
    )
    if not leaning:
        return [Paragraph(text), *_unvoted(answers), _shares(answers, facts)]
    if not facts["calibrated"]:
        advice = (
            tr("Estimating the corrections needs a trained model (on the command line, run “odio train”).")
            if facts["expected_corrections"] is None
            else tr("There are too few decisions yet to estimate how many of those leads are wrong.")
        )
        return [Paragraph(text), *_unvoted(answers), Advice(advice), _shares(answers, facts)]
    text += " " + tr(
        "By the model’s estimate, about {expected_corrections:,.0f} of those leads are wrong.",
        expected_corrections=facts["expected_corrections"],
    )
    if tolerance := tolerance_of(answers.question):
        text += " " + tr(
            "A median counts as wrong if it is off by more than {steps}.", steps=steps(tolerance)
        )
    blocks: list[Block] = [Paragraph(text), *_unvoted(answers)]
    if leaning > NEXT:
        advice = tr(
            "The next {next} in the order “Corrections” would find about {expected_in_next_100:.0f}.",
            next=NEXT,
            expected_in_next_100=facts["expected_in_next_100"],
        )
        blocks.append(Advice(advice))
    note = tr("The model’s estimate. Where the curve flattens, more decisions change little.")
    series = [Series(tr("Expected corrections"), [(x, y) for x, y in facts["curve"]])]
    axes = (tr("Further decisions"), tr("Corrections"))
    return [
        *blocks,
        _shares(answers, facts),
        Lines(tr("Corrections still waiting"), axes, series, note, (), 5),
    ]


def _by_option(answers: TickAllState, options: Sequence[OutlookFacts]) -> TableBlock:
    rows = [
        (
            label.title,
            number(own["open"]),
            number(own["with_a_lead"]),
            figure(own["expected_corrections"] if own["calibrated"] else None, 0),
        )
        for label, own in zip(answers.question.labels, options, strict=True)
    ]
    header = (tr("Option"), tr_as("tweets", "Open"), tr("With a lead"), tr("Expected corrections"))
    note = tr("The corrections are each option’s model’s estimate, given once enough decisions support it.")
    picks = [picking(each, each.question.title, is_open(each.status)) for each in answers.options]
    return TableBlock(tr("By option"), header, rows, note, picks)


def _unvoted(answers: AnyState) -> list[Block]:
    """They are not open, and yet they have no label."""
    count = int((answers.status == Status.UNVOTED).sum())
    return [Paragraph(tr("Tweets with no votes and no decision: {count:,}.", count=count))] if count else []


def _shares(answers: QuestionState, facts: OutlookFacts) -> TableBlock:
    columns = [each or {} for each in (facts["shares_now"], facts["shares_with_leads"])]
    rows = [(label.title, *(share(c.get(label.key)) for c in columns)) for label in answers.question.labels]
    header = (tr("Label"), tr("As the gold stands"), tr("If filled with the crowd’s lead"))
    note = tr(
        "Open tweets are the doubtful ones. Leaving them out changes the shares and makes the corpus easier."
    )
    picks = [
        picking(answers, tr("Gold: {label}", label=label.title), answers.gold == place)
        for place, label in enumerate(answers.question.labels)
    ]
    return TableBlock(tr("The labels’ shares of the gold"), header, rows, note, picks)
