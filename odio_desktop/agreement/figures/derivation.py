"""The corpus in counts: its votes, its gold, and how the one became the other."""

from collections import Counter
from itertools import combinations

import numpy as np

from odio_desktop.agreement.figures.adjudication import Adjudication, decisions_in_force, made_in_window
from odio_desktop.agreement.figures.coefficients import steps
from odio_desktop.agreement.live import unit_of
from odio_desktop.agreement.tallies import gold_of_lines, tally
from odio_desktop.common.language import built_in_caption, number, tr, tr_as, tr_n
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import ASSISTED, BLIND, BULK, IMPORTED, Decision
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.scheme import BY_MEDIAN, PICK_ONE, Question
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.tick_all import AnyState, TickAllState, state_of
from odio_desktop.exporting.labels import tied_span_labels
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
    declared = corpus.scheme.declared.questions
    blocks: list[Block] = [_classes(state_of(corpus, question.key)) for question in declared]
    for answers in corpus.answers.values():
        warnings = tied_span_labels(answers, np.flatnonzero(answers.status == Status.CROWD))
        blocks += [Paragraph(warning, "warning") for warning in warnings]
    always = [corpus.answers[each.key] for each in declared if each.kind == PICK_ONE and not each.when]
    for first, second in combinations(always[:_MOST_CROSSED], 2):
        blocks += filter(None, [_votes_crossed(first, second), _gold_crossed(first, second)])
    return blocks


def crowd_rule(question: Question) -> str:
    """When the votes give the gold, as a paper would say it."""
    margin = tr_n(question.margin, "{n:,} vote", "{n:,} votes")
    if question.rule == BY_MEDIAN:
        return tr(
            "On a tweet that was not adjudicated and had two votes or more, their lower median was accepted "
            "if the votes within {steps} of it led the others by at least {margin}.",
            steps=steps(question.tolerance),
            margin=margin,
        )
    if unit_of(question) == "set":
        return tr(
            "An option that was not adjudicated was accepted as ticked or as unticked if that answer led "
            "by at least {margin}, and a tweet has a gold set once every option has an answer.",
            margin=margin,
        )
    if unit_of(question) == "word":
        return tr(
            "On a tweet that was not adjudicated, the crowd’s spans were accepted if on every word and emoji "
            "marked or unmarked led by at least {margin}; marked neighbours were joined into one span.",
            margin=margin,
        )
    return tr(
        "On a tweet that was not adjudicated, the crowd’s label was accepted if it led the next by at "
        "least {margin}.",
        margin=margin,
    )


def derivation_blocks(answers: AnyState, adjudication: Adjudication) -> list[Block]:
    question, decided = answers.question, [entry.body for entry in decisions_in_force(answers)]
    rule = tr(
        "An expert’s decision is the gold label. {rule} The minimum of votes is {min_votes}. A prediction is "
        "never a vote, and never becomes gold by itself.",
        rule=crowd_rule(question),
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
        blocks.append(_modes(decided, by_label=unit_of(question) == "item"))
    if tags := Counter(tag for decision in decided for tag in decision.tags):
        blocks.append(
            TableBlock(
                tr("Tags"),
                (tr("Tag"), tr("Decisions")),
                [(built_in_caption("tag", tag), number(n)) for tag, n in tags.most_common()],
            )
        )
    return blocks


def _modes(decided: list[Decision], *, by_label: bool) -> TableBlock:
    """A decision records a suggested label, which says nothing of a whole set or of spans."""
    rows = []
    for mode, name in MODE_NAMES.items():
        own = [decision for decision in decided if decision.mode == mode]
        matches = [d.matches_suggestion for d in own if None not in (d.suggestion, d.label)]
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
    header = (tr("Mode"), tr("Decisions"), tr("Suggestion on show"), tr("Same as the suggestion"))
    if not by_label:
        return TableBlock(tr("Decisions by mode"), header[:2], [row[:2] for row in rows])
    return TableBlock(tr("Decisions by mode"), header, rows, note)


def _by_label(answers: QuestionState) -> Ints:
    """For each label its votes, its gold by crowd and by expert, and all its gold. For spans, in words."""
    size, gold = len(answers.question.labels), []
    for status in (Status.CROWD, Status.EXPERT):
        rows = np.flatnonzero(answers.status == status)
        gold.append(np.bincount(gold_of_lines(answers, rows), minlength=size))
    return np.column_stack([tally(answers).table.sum(axis=0), *gold, gold[0] + gold[1]])


def _classes(answers: AnyState) -> TableBlock:
    def line(name: str, numbers: Ints, totals: Ints) -> tuple[str, ...]:
        of_votes, of_gold = (share(numbers[n] / totals[n] if totals[n] else None) for n in (0, 3))
        return name, number(numbers[0]), of_votes, *map(number, numbers[1:]), of_gold

    names, note = [label.title for label in answers.question.labels], ""
    if isinstance(answers, TickAllState):
        options = zip(names, map(_by_label, answers.options), strict=True)
        rows = [
            (
                *line(name, counts[0], counts.sum(axis=0))[:-1],
                part_of(int(counts[0, 3]), int(counts[:, 3].sum())),
            )
            for name, counts in options
        ]
        note = tr(
            "The ticks of each option. A vote can tick several or none, so the shares need not add up. Each "
            "option has its own totals: the votes on it, and the tweets on which it has a gold yes or no."
        )
    else:
        if answers.spans:
            names = [tr("Marked words"), tr("Unmarked words")]
            note = tr("A voter votes on every word of a tweet.")
        totals = (counts := _by_label(answers)).sum(axis=0)
        rows = [line(*each, totals) for each in zip([*names, tr("Total")], [*counts, totals], strict=True)]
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
        rows,
        note,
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
