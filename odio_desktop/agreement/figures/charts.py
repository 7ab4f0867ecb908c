"""Charts of a question's votes and decisions, each mark with the items behind it."""

from collections.abc import Sequence
from itertools import compress, pairwise

import numpy as np

from odio_desktop.agreement.alpha import Coincidences
from odio_desktop.agreement.figures.coefficients import picking, picking_rows
from odio_desktop.agreement.intervals import vote_patterns
from odio_desktop.agreement.live import LiveAlphas, in_order_decided
from odio_desktop.agreement.tallies import gold_of_lines, tally
from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.common.wording import quote
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.gold import Status, is_decided
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.tick_all import AnyState, TickAllState, voted_rows
from odio_desktop.pages.blocks import Advice, Bars, Block, HeatMap, Lines, Paragraph, Pick, Series, Tile

MOST_BARS, MOST_LABELS, _STRETCHES = 11, 12, 10
_CROWD_AND_EXPERT = (tr("Crowd’s lead"), tr("Expert"))
_DECIDED_ONLY = tr(
    "Decided tweets only. If they were picked for being doubtful, this overstates the crowd’s errors."
)


def picture_blocks(answers: AnyState) -> list[Block]:
    if not (voted := voted_rows(answers)).any():
        return [Paragraph(tr("There are no votes on this question to draw."))]
    charts: list[Block | None]
    if isinstance(answers, TickAllState):
        charts = [_commonest_sets(answers), _disputed_options(answers)]
    elif answers.spans:
        charts = [_word_splits(answers), _words_against_experts(answers)]
    else:
        charts = [_splits(answers), _confusion(answers), _crowd_against_experts(answers)]
    blocks: list[Block] = [chart for chart in (_trend(answers), *charts) if chart]
    if not (is_decided(answers.status) & voted).any():
        blocks.append(Advice(tr("More charts appear once tweets with votes have been decided.")))
    return blocks


def count_map(
    answers: QuestionState,
    title: str,
    axes: tuple[str, str],
    sides: tuple[tuple[Sequence[str], Ints], tuple[Sequence[str], Ints]],
    among: Flags,
    note: str,
    items: Ints,
) -> HeatMap:
    """How many units have each pair of values. A side is the values' names and each unit's index."""
    (row_names, down), (column_names, across) = sides
    counts = np.zeros((len(row_names), len(column_names)), int)
    np.add.at(counts, (down[among], across[among]), 1)
    rows, columns = _commonest(counts.sum(axis=1)), _commonest(counts.sum(axis=0))

    def tile(row: int, column: int) -> Tile:
        name = f"{axes[0]}: {row_names[row]} · {axes[1]}: {column_names[column]}"
        pick = Pick(
            name, answers.question.key, lambda: np.unique(items[among & (down == row) & (across == column)])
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


def _trend(answers: AnyState) -> Lines | None:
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
    crowd = [*names, tr("Tie")], np.where(answers.tied, len(names), answers.leading)
    experts = [*names, tr("Undecidable")], np.where(answers.gold >= 0, answers.gold, len(names))
    rows = np.arange(len(among))
    return count_map(
        answers, tr("Crowd against expert"), _CROWD_AND_EXPERT, (crowd, experts), among, _DECIDED_ONLY, rows
    )


def _words_against_experts(answers: QuestionState) -> HeatMap | None:
    votes = tally(answers).on(np.flatnonzero(answers.status == Status.EXPERT))
    if not len(votes.rows):
        return None
    names, (marked, unmarked) = [tr_as("words", "Marked"), tr_as("words", "Unmarked")], votes.table.T
    crowd = [*names, tr("Tie")], np.where(marked == unmarked, 2, marked < unmarked)
    sides, every = (crowd, (names, gold_of_lines(answers, votes.rows))), np.ones(len(votes.rows), bool)
    title = tr("Crowd against expert, in words")
    return count_map(answers, title, _CROWD_AND_EXPERT, sides, every, _DECIDED_ONLY, votes.rows)


def _word_splits(answers: QuestionState) -> Bars:
    votes = tally(answers)
    marked, unmarked = votes.table.T
    kinds = {
        tr("Fewer than half"): (marked > 0) & (marked < unmarked),
        tr("Half"): marked == unmarked,
        tr("More than half"): (marked > unmarked) & (unmarked > 0),
        tr_as("voters", "All"): unmarked == 0,
    }
    bars = [
        (name, int(own.sum()), picking_rows(answers, name, np.unique(votes.rows[own])) if own.any() else None)
        for name, own in kinds.items()
    ]
    note = tr(
        "Words, by how many of their tweet’s voters marked them. Nobody marked {n:,}.",
        n=int((marked == 0).sum()),
    )
    return Bars(tr("How the votes on words split"), (tr("Marked by"), tr("Words")), bars, note)


def _commonest_sets(answers: TickAllState) -> Bars | None:
    votes, bars = tally(answers), []
    sets, which = vote_patterns(votes.table)
    sizes = np.bincount(which)
    for place in np.argsort(-sizes, kind="stable")[:MOST_BARS]:
        ticked = compress(answers.question.labels, sets[place])
        name = " + ".join(label.title for label in ticked) or tr("Nothing ticked")
        bars.append(
            (name, int(sizes[place]), picking_rows(answers, name, np.unique(votes.rows[which == place])))
        )
    note = tr("Votes that tick just these options. Different sets in all: {n:,}.", n=len(sets))
    return Bars(tr("The commonest sets"), (tr("Options"), tr("Votes")), bars, note) if bars else None


def _disputed_options(answers: TickAllState) -> Bars:
    ranked = sorted(answers.options, key=lambda each: -each.ambiguous.sum())[:MOST_LABELS]
    bars = [
        (
            each.question.option.title,
            int(each.ambiguous.sum()),
            picking(each, each.question.title, each.ambiguous),
        )
        for each in ranked
    ]
    note = tr("Tweets on which the votes do not settle the option, decided or not.")
    return Bars(tr("The most disputed options"), (tr("Option"), tr("Tweets")), bars, note)
