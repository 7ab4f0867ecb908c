"""A replay of all orders, as charts and a table."""

from odio_desktop.common.language import number, tr, tr_n
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.pages.blocks import Block, Lines, Series, TableBlock
from odio_desktop.queue.orders import ORDERS


def replay_blocks(facts: RunFacts) -> list[Block]:
    total, wrong, curves = facts["candidates"], facts["corrections_available"], facts["orders"]
    titles = {order: ORDERS[order].title if order in ORDERS else order for order in curves}
    steps = [int(step) for step in facts["steps"]]

    def lines(scale: float, start: float) -> list[Series]:
        expected = [(step, start + scale * wrong * step / total) for step in (0, steps[-1])]
        found = [
            Series(titles[order], [(x, start + scale * y) for x, y in zip(steps, curve, strict=True)])
            for order, curve in curves.items()
        ]
        return [*found, Series(tr("Expected by chance"), expected, reference=True)]

    marks = sorted({(len(steps) - 1) * part // 4 for part in (1, 2, 3)})
    rows = [(titles[order], *(number(curve[at]) for at in marks)) for order, curve in curves.items()]
    scope = (
        tr(
            "The {total:,} decided tweets on which the crowd had a narrow lead; experts overturned "
            "{wrong:,}.",
            total=total,
            wrong=wrong,
        )
        if facts.get("filter", "open") == "open"
        else tr(
            "The {total:,} decided tweets on which the crowd had any lead; experts overturned {wrong:,}.",
            total=total,
            wrong=wrong,
        )
    )
    accuracy = tr("Among those tweets alone, with the crowd’s lead as the label until an expert decides.")
    every = tr(
        "Decisions between retrainings of the SVM: {retrain_every:,}.", retrain_every=facts["retrain_every"]
    )
    return [
        Lines(tr("Corrections found"), (tr("Decisions made"), tr("Corrections")), lines(1, 0), scope),
        Lines(
            tr("Gold accuracy"),
            (tr("Decisions made"), tr("Right (%)")),
            lines(100 / total, 100 - 100 * wrong / total),
            accuracy,
        ),
        TableBlock(
            tr("Corrections found after"),
            (tr("Order"), *(tr_n(steps[at], "{n:,} decision", "{n:,} decisions") for at in marks)),
            rows,
            every,
        ),
    ]
