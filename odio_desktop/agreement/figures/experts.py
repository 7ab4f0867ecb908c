"""Agreement between experts, from their first blind answers only."""

from functools import partial

import numpy as np

from odio_desktop.agreement.figures.coefficients import (
    ALPHA_COLUMNS,
    alpha_facts,
    alpha_row,
    pair_facts,
    pair_row,
    picking,
)
from odio_desktop.agreement.figures.facts import ExpertFacts
from odio_desktop.agreement.voters import Pairs, voter_pairs
from odio_desktop.common.language import number, tr
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.checks import answers_given
from odio_desktop.corpus.entries import BLIND, Decision
from odio_desktop.corpus.snapshot import Ballots
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.pages.blocks import NOTHING, Block, Paragraph, Pick, TableBlock

_TITLE = tr("Agreement between experts")
_NO_KAPPA = tr(
    "κ is undefined ({nothing}) where both gave one and the same label throughout: chance alone would then "
    "explain all their agreement.",
    nothing=NOTHING,
)


def expert_facts(corpus: Corpus, answers: QuestionState, names: bool) -> ExpertFacts:
    ballots, people, undecidable = _first_blind_answers(corpus, answers)
    counts = _tally(ballots, answers)
    if not names:
        people = [tr("Expert {place}", place=place) for place in range(1, len(people) + 1)]
    pairs = voter_pairs(ballots, *counts.shape)
    paired = np.unique(ballots.voter[counts[ballots.row].sum(axis=1) > 1])
    return {
        "alpha": alpha_facts(answers.question, counts),
        "experts": len(paired),
        "undecidable": undecidable,
        "differing_ids": [corpus.items.ids[row] for row in np.flatnonzero((counts > 0).sum(axis=1) > 1)],
        "pairs": [
            {"experts": [people[pairs.first[n]], people[pairs.second[n]]], **pair_facts(pairs, n)}
            for n in _in_order(pairs)
        ],
    }


def expert_blocks(corpus: Corpus, answers: QuestionState, facts: ExpertFacts) -> list[Block]:
    if not facts["alpha"]["items"]:
        text = tr(
            "No tweet has blind answers from two experts, so there is no α between them. Share out packets "
            "with an overlap to get one."
        )
        return [Paragraph(text)]
    note = tr(
        "From each expert’s first answer, where it was blind; settling a conflict does not move it. If the "
        "tweets were the ambiguous ones, it is agreement on the hardest cases, and not comparable with the "
        "crowd’s. Undecidable answers are left out: {undecidable:,}.",
        undecidable=facts["undecidable"],
    )
    ballots, key = _first_blind_answers(corpus, answers)[0], answers.question.key
    counts = _tally(ballots, answers)
    shared, differ = counts.sum(axis=1) > 1, (counts > 0).sum(axis=1) > 1
    groups = {tr("Blind answers differ"): differ, tr("Blind answers agree"): shared & ~differ}
    both = voter_pairs(ballots, *counts.shape)
    pair_picks = [
        Pick(
            " · ".join(pair["experts"]),
            key,
            partial(_answered_by_both, ballots, both.first[n], both.second[n]),
        )
        for pair, n in zip(facts["pairs"], _in_order(both), strict=True)
    ]
    no_kappa = any(pair["cohen_kappa"] is None for pair in facts["pairs"])
    pairs = [pair_row(pair["experts"], pair) for pair in facts["pairs"]]
    return [
        TableBlock(
            _TITLE,
            ("", *ALPHA_COLUMNS),
            [alpha_row(tr("Krippendorff’s α"), facts["alpha"])],
            note,
            [picking(answers, tr("Answered blind by several"), shared)],
        ),
        TableBlock(
            tr("Where the experts differ"),
            ("", tr("Tweets")),
            [(title, number(flags.sum())) for title, flags in groups.items()],
            picks=[
                picking(answers, title, flags) if flags.any() else None for title, flags in groups.items()
            ],
        ),
        TableBlock(
            tr("Pairs of experts"),
            (tr("Experts"), tr("Shared tweets"), tr("Agreement"), tr("Cohen’s κ")),
            pairs,
            _NO_KAPPA if no_kappa else "",
            pair_picks,
        ),
    ]


def _tally(ballots: Ballots, answers: QuestionState) -> Ints:
    counts = np.zeros_like(answers.counts)
    np.add.at(counts, (ballots.row, ballots.label), 1)
    return counts


def _in_order(pairs: Pairs) -> list[int]:
    return [*map(int, np.lexsort((pairs.second, pairs.first)))]


def _answered_by_both(ballots: Ballots, one: int, other: int) -> Ints:
    return np.intersect1d(ballots.row[ballots.voter == one], ballots.row[ballots.voter == other])


def _first_blind_answers(corpus: Corpus, answers: QuestionState) -> tuple[Ballots, list[str], int]:
    log, question = corpus.log, answers.question
    people: dict[str, tuple[int, str]] = {}
    cast, undecidable = [], 0
    for row in sorted(answers.decisions):
        first: dict[str, tuple[str, Decision]] = {}
        for entry in answers_given(log, corpus.items.ids[row], question.key, corpus.format):
            first.setdefault(person_key(entry.author), (entry.author, entry.body))
        blind = {person: answer for person, answer in first.items() if answer[1].mode == BLIND}
        for person, (name, decision) in blind.items() if len(blind) > 1 else ():
            if decision.label is None:
                undecidable += 1
            else:
                voter = people.setdefault(person, (len(people), name))[0]
                cast.append((row, voter, question.label_keys.index(decision.label)))
    rows, voters, labels = np.array(cast, np.int64).reshape(-1, 3).T
    return Ballots(rows, voters, labels, len(people)), [name for _, name in people.values()], undecidable
