"""Charts of a question's votes and decisions, each mark with the items behind it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from odio_desktop.agreement.alpha import Coincidences
from odio_desktop.agreement.figures.coefficients import picking, picking_rows
from odio_desktop.agreement.intervals import vote_patterns
from odio_desktop.agreement.live import LiveAlphas, in_order_decided
from odio_desktop.common.language import number, tr
from odio_desktop.common.wording import quote
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.gold import is_decided
from odio_desktop.corpus.state import QuestionState
from odio_desktop.pages.blocks import Advice, Bars, Block, HeatMap, Lines, Paragraph, Pick, Series, Tile

MOST_BARS, MOST_LABELS, _STRETCHES = 11, 12, 10


def picture_blocks(answers: QuestionState) -> list[Block]:
    if not answers.counts.any():
        return [Paragraph(tr("There are no votes on this question to draw."))]
    charts = [_trend(answers), _splits(answers), _confusion(answers), _crowd_against_experts(answers)]
    blocks: list[Block] = [chart for chart in charts if chart]
    if not (is_decided(answers.status) & answers.counts.any(axis=1)).any():
        blocks.append(Advice(tr("More charts appear once tweets with votes have been decided.")))
    return blocks


def count_map(
    answers: QuestionState,
    title: str,
    axes: tuple[str, str],
    sides: tuple[tuple[Sequence[str], Ints], tuple[Sequence[str], Ints]],
    among: Flags,
    note: str = "",
) -> HeatMap:
    """How many items have each pair of values. A side is the values' names and each item's index."""
    (row_names, down), (column_names, across) = sides
    counts = np.zeros((len(row_names), len(column_names)), int)
    np.add.at(counts, (down[among], across[among]), 1)
    rows, columns = _commonest(counts.sum(axis=1)), _commonest(counts.sum(axis=0))

    def tile(row: int, column: int) -> Tile:
        name = f"{axes[0]}: {row_names[row]} · {axes[1]}: {column_names[column]}"
        pick = Pick(
            name, answers.question.key, lambda: np.flatnonzero(among & (down == row) & (across == column))
        )
        count = counts[row, column]
        return Tile(count / counts[row].sum(), number(count), pick if count else None)

    if max(np.count_nonzero(counts.sum(axis=side)) for side in (0, 1)) > MOST_LABELS:
        limit = tr("Only the {most_labels} commonest labels are drawn.", most_labels=MOST_LABELS)
        note = f"{note} {limit}".strip()
    tiles = {(y, x): tile(row, column) for y, row in enumerate(rows) for x, column in enumerate(columns)}
    return HeatMap(title, axes, [row_names[n] for n in rows], [column_names[n] for n in columns], tiles, note)


def _commonest(totals: Ints) -> list[int]:
    return sorted(n for n in np.argsort(-totals, kind="stable")[:MOST_LABELS].tolist() if totals[n])


def _trend(answers: QuestionState) -> Lines | None:
    alphas, order = LiveAlphas(answers), in_order_decided(answers)
    crowd, points = alphas.current["crowd"].value, alphas.trend()
    if crowd is None or not len(order):
        return None
    series = [
        Series(name, [(point[0], value) for point in points if (value := point[place]) is not None])
        for name, place in ((tr("With decisions"), 2), (tr("Still undecided"), 1))
    ]
    series.append(Series(tr("Crowd"), [(0, crowd), (len(order), crowd)], reference=True))

    def stretch(start: int, end: int) -> tuple[int, int, Pick]:
        title = tr("Decisions {first:,} to {last:,}", first=start + 1, last=end)
        return start, end, picking_rows(answers, title, order[start:end])

    edges = sorted({len(order) * step // _STRETCHES for step in range(_STRETCHES + 1)})
    note = tr(
        "Only the crowd’s α is reliability. The other two show progress: they rise as doubtful tweets go."
    )
    stretches = [stretch(*edge) for edge in pairwise(edges)]
    return Lines(
        tr("The alphas over the course of the work"), (tr("Tweets decided"), "α"), series, note, stretches
    )


def _splits(answers: QuestionState) -> Bars:
    patterns, which = vote_patterns(answers.counts)
    sizes = np.bincount(which) * patterns.any(axis=1)
    shown = [n for n in np.argsort(-sizes, kind="stable")[:MOST_BARS].tolist() if sizes[n]]
    bars: list[tuple[str, int, Pick | None]] = []
    for place in shown:
        votes = zip(answers.question.labels, patterns[place].tolist(), strict=True)
        name = ", ".join(f"{count}× {quote(label.title)}" for label, count in votes if count)
        bars.append((name, int(sizes[place]), picking(answers, name, which == place)))
    if (rest := ~np.isin(which, shown) & answers.counts.any(axis=1)).any():
        bars.append((tr("Other splits"), int(rest.sum()), picking(answers, tr("Other splits"), rest)))
    return Bars(
        tr("How the votes split"), (tr("Votes"), tr("Tweets")), bars, tr("Tweets with each set of votes.")
    )


def _confusion(answers: QuestionState) -> HeatMap | None:
    counts, coincidences = answers.counts, Coincidences.of(answers.counts)
    shown = _commonest(coincidences.totals)
    names = [label.title for label in answers.question.labels]

    def tile(first: int, second: int) -> Tile:
        chance = coincidences.matrix[first, second] / coincidences.totals[first]
        pick = Pick(
            tr("Votes for {first} and {second}", first=names[first], second=names[second]),
            answers.question.key,
            lambda: np.flatnonzero((counts[:, first] > (first == second)) & (counts[:, second] > 0)),
        )
        return Tile(chance, f"{abs(chance):.0%}", pick)

    tiles = {(y, x): tile(first, second) for y, first in enumerate(shown) for x, second in enumerate(shown)}
    titles = [names[place] for place in shown]
    note = tr("Given a vote for the row’s label, what the other votes on that tweet say.")
    return (
        HeatMap(tr("Label confusion"), (tr("One vote"), tr("Another vote")), titles, titles, tiles, note)
        if shown
        else None
    )


def _crowd_against_experts(answers: QuestionState) -> HeatMap | None:
    among = is_decided(answers.status) & answers.counts.any(axis=1)
    if not among.any():
        return None
    names = [label.title for label in answers.question.labels]
    crowd = [*names, tr("Tie")], np.where(answers.tied, len(names), answers.counts.argmax(axis=1))
    experts = [*names, tr("Undecidable")], np.where(answers.gold >= 0, answers.gold, len(names))
    note = tr(
        "Decided tweets only. If they were picked for being doubtful, this overstates the crowd’s errors."
    )
    return count_map(
        answers, tr("Crowd against expert"), (tr("Crowd’s lead"), tr("Expert")), (crowd, experts), among, note
    )
