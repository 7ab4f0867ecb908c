"""The corpus in counts: its votes, its gold, and how the one became the other."""

from collections import Counter
from itertools import combinations

import numpy as np

from odio_desktop.agreement.figures.adjudication import Adjudication, decisions_in_force, made_in_window
from odio_desktop.common.language import built_in_caption, number, tr, tr_as
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import ASSISTED, BLIND, BULK, IMPORTED, Decision
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.pages.blocks import NOTHING, Block, Paragraph, TableBlock, part_of, share

_STATUSES = {
    Status.CROWD: tr("Gold, from the crowd"),
    Status.EXPERT: tr("Gold, from an expert"),
    Status.UNDECIDABLE: tr("Ruled undecidable"),
    Status.CONFLICT: tr("Experts in conflict"),
    Status.AMBIGUOUS: tr("Ambiguous and undecided"),
    Status.UNVOTED: tr("Without votes"),
    Status.NOT_ASKED: tr("Question not asked"),
    Status.EXCLUDED: tr_as("tweets", "Excluded"),
}
MODE_NAMES = {
    BLIND: tr_as("decisions", "Blind"),
    ASSISTED: tr_as("decisions", "Assisted"),
    BULK: tr_as("decisions", "In bulk"),
    IMPORTED: tr_as("decisions", "Imported"),
}
_MOST_CROSSED = 3


def corpus_blocks(corpus: Corpus) -> list[Block]:
    blocks: list[Block] = [_classes(answers) for answers in corpus.answers.values()]
    always = [answers for answers in corpus.answers.values() if not answers.question.when]
    for first, second in combinations(always[:_MOST_CROSSED], 2):
        blocks += filter(None, [_votes_crossed(first, second), _gold_crossed(first, second)])
    return blocks


def derivation_blocks(answers: QuestionState, adjudication: Adjudication) -> list[Block]:
    question, decided = answers.question, [entry.body for entry in decisions_in_force(answers)]
    rule = tr(
        "An expert’s decision is the gold label. Without one, the crowd’s label is gold if it leads the next "
        "by at least {margin}, with a minimum of votes of {min_votes}. A prediction is never a vote, and "
        "never becomes gold by itself.",
        margin=question.margin,
        min_votes=question.min_votes,
    )
    sizes = np.bincount(answers.status, minlength=len(Status))
    rows = [
        (name, number(sizes[s]), share(sizes[s] / sizes.sum())) for s, name in _STATUSES.items() if sizes[s]
    ]
    note = " ".join(adjudication.overruling())
    blocks: list[Block] = [
        Paragraph(rule),
        TableBlock(tr("Tweets by outcome"), ("", tr("Tweets"), tr_as("proportion", "Share")), rows, note),
    ]
    if pending := int(answers.awaiting_review.sum()):
        blocks.append(
            Paragraph(tr("Labels that still await a review: {pending:,}.", pending=pending), "warning")
        )
    if decided:
        blocks.append(_modes(decided))
    if tags := Counter(tag for decision in decided for tag in decision.tags):
        blocks.append(
            TableBlock(
                tr("Tags"),
                (tr("Tag"), tr("Decisions")),
                [(built_in_caption("tag", tag), number(n)) for tag, n in tags.most_common()],
            )
        )
    return blocks


def _modes(decided: list[Decision]) -> TableBlock:
    rows = []
    for mode, name in MODE_NAMES.items():
        own = [decision for decision in decided if decision.mode == mode]
        matches = [d.suggestion == d.label for d in own if None not in (d.suggestion, d.label)]
        if own:
            shown = (
                sum(d.suggestion is not None and made_in_window(d) for d in own) if mode == ASSISTED else 0
            )
            on_show = NOTHING if mode in (BULK, IMPORTED) else number(shown)
            rows.append((name, number(len(own)), on_show, part_of(sum(matches), len(matches))))
    note = tr(
        "An assisted answer that equals the suggestion may have been swayed by it; blind answers are the "
        "fair test of the model. What was on show is not known for decisions that were imported, made "
        "in bulk or made by a command."
    )
    return TableBlock(
        tr("Decisions by mode"),
        (tr("Mode"), tr("Decisions"), tr("Suggestion on show"), tr("Same as the suggestion")),
        rows,
        note,
    )


def _classes(answers: QuestionState) -> TableBlock:
    size, votes = len(answers.question.labels), answers.counts.sum(axis=0)
    crowd, expert = (
        np.bincount(answers.gold[answers.status == status], minlength=size)
        for status in (Status.CROWD, Status.EXPERT)
    )
    counts = np.column_stack([votes, crowd, expert, crowd + expert])
    totals = counts.sum(axis=0)

    def line(name: str, numbers: Ints) -> tuple[str, ...]:
        of_votes, of_gold = (share(numbers[n] / totals[n] if totals[n] else None) for n in (0, 3))
        return name, number(numbers[0]), of_votes, *map(number, numbers[1:]), of_gold

    rows = [line(label.title, each) for label, each in zip(answers.question.labels, counts, strict=True)]
    header = (
        tr("Label"),
        tr("Votes"),
        tr("Of the votes"),
        tr("Gold by crowd"),
        tr("Gold by expert"),
        tr("All gold"),
        tr("Of the gold"),
    )
    return TableBlock(
        tr("Votes and gold by label: {title}", title=answers.question.title),
        header,
        [*rows, line(tr("Total"), totals)],
    )


def _crossed(
    title: str, sides: tuple[QuestionState, QuestionState], down: Ints, across: Ints, note: str
) -> TableBlock:
    names = [[*(label.title for label in side.question.labels), tr("No gold label")] for side in sides]
    counts = np.zeros((len(names[0]), len(names[1])), int)
    # NO_LABEL is -1, which is the last place.
    np.add.at(counts, (down, across), 1)
    counts = counts[: None if counts[-1].any() else -1, : None if counts[:, -1].any() else -1]
    lines = zip([*names[0][: len(counts)], tr("Total")], [*counts, counts.sum(axis=0)], strict=True)
    rows = [(name, *(number(n) for n in (*line, line.sum()))) for name, line in lines]
    return TableBlock(title, ("", *names[1][: counts.shape[1]], tr("Total")), rows, note)


def _votes_crossed(first: QuestionState, second: QuestionState) -> TableBlock | None:
    ours, theirs, items = first.votes.ballots, second.votes.ballots, len(first.gold)
    same = np.array(
        [-1 if (n := first.votes.voter_index(v)) is None else n for v in second.votes.voters], np.int64
    )
    _, here, there = np.intersect1d(
        ours.voter.astype(np.int64) * items + ours.row,
        same[theirs.voter] * items + theirs.row,
        return_indices=True,
    )
    title = tr("Votes: {first} by {second}", first=first.question.key, second=second.question.key)
    note = tr("Where one known voter answered both questions on a tweet.")
    return (
        _crossed(title, (first, second), ours.label[here], theirs.label[there], note) if len(here) else None
    )


def _gold_crossed(first: QuestionState, second: QuestionState) -> TableBlock | None:
    asked = is_asked(first.status)
    if (first.gold < 0).all() or (second.gold < 0).all():
        return None
    title = tr("Gold: {first} by {second}", first=first.question.key, second=second.question.key)
    return _crossed(
        title, (first, second), first.gold[asked], second.gold[asked], tr("Tweets that are not excluded.")
    )
