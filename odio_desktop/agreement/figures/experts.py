"""Agreement between experts, from their first blind answers only."""

from dataclasses import dataclass

import numpy as np

from odio_desktop.agreement.figures.coefficients import (
    ALPHA_COLUMNS,
    alpha_facts,
    alpha_name,
    alpha_row,
    kappa_of,
    pair_columns,
    pair_facts,
    pair_row,
    picking_rows,
)
from odio_desktop.agreement.figures.facts import ExpertFacts
from odio_desktop.agreement.intervals import vote_patterns
from odio_desktop.agreement.tallies import Sets, Tally, word_ballots, word_tally
from odio_desktop.agreement.voters import Pairs, pairs_in, voter_pairs
from odio_desktop.common.language import number, tr
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.checks import answers_given
from odio_desktop.corpus.entries import BLIND, Decision, Entry
from odio_desktop.corpus.snapshot import Ballots
from odio_desktop.corpus.span_votes import MarkedText, Marking
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.tick_all import AnyState, TickAllState, parts_of
from odio_desktop.pages.blocks import NOTHING, Block, Paragraph, TableBlock

_TITLE = tr("Agreement between experts")
_NO_KAPPA = tr(
    "κ is undefined ({nothing}) where both gave one and the same label throughout: chance alone would then "
    "explain all their agreement.",
    nothing=NOTHING,
)


@dataclass(frozen=True)
class _Compared:
    """The experts' first blind answers, on the items that have several."""

    votes: Tally
    rows: Ints  # of each answer, or of each word in one
    expert: Ints
    people: list[str]
    pairs: Pairs
    differing: Ints  # rows
    undecidable: int

    @property
    def shared(self) -> Ints:
        rows, experts = np.unique(np.unique([self.rows, self.expert], axis=1)[0], return_counts=True)
        return np.asarray(rows[experts > 1])

    @property
    def in_order(self) -> list[int]:
        return [*map(int, np.lexsort((self.pairs.second, self.pairs.first)))]

    def answered_by(self, pair: int) -> Ints:
        one, other = (self.rows[self.expert == at[pair]] for at in (self.pairs.first, self.pairs.second))
        return np.intersect1d(one, other)


def expert_facts(corpus: Corpus, answers: AnyState, names: bool) -> ExpertFacts:
    found = _compare(corpus, answers)
    pairs = found.pairs
    people = found.people if names else [tr("Expert {place}", place=n + 1) for n in range(len(found.people))]
    return {
        "alpha": alpha_facts(found.votes),
        "experts": len(np.union1d(pairs.first, pairs.second)),
        "undecidable": found.undecidable,
        "differing_ids": [corpus.items.ids[row] for row in found.differing],
        "pairs": [
            {"experts": [people[pairs.first[n]], people[pairs.second[n]]], **pair_facts(pairs, n)}
            for n in found.in_order
        ],
    }


def expert_blocks(corpus: Corpus, answers: AnyState, facts: ExpertFacts) -> list[Block]:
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
    found, question = _compare(corpus, answers), answers.question
    groups = {
        tr("Blind answers differ"): found.differing,
        tr("Blind answers agree"): np.setdiff1d(found.shared, found.differing),
    }
    pairs = [pair_row(pair["experts"], pair) for pair in facts["pairs"]]
    return [
        TableBlock(
            _TITLE,
            ("", *ALPHA_COLUMNS),
            [alpha_row(alpha_name(question), facts["alpha"])],
            note,
            [picking_rows(answers, tr("Answered blind by several"), found.shared)],
        ),
        TableBlock(
            tr("Where the experts differ"),
            ("", tr("Tweets")),
            [(title, number(len(rows))) for title, rows in groups.items()],
            picks=[
                picking_rows(answers, title, rows) if len(rows) else None for title, rows in groups.items()
            ],
        ),
        TableBlock(
            tr("Pairs of experts"),
            (tr("Experts"), *pair_columns(question)),
            pairs,
            _NO_KAPPA if None in map(kappa_of, facts["pairs"]) else "",
            [
                picking_rows(answers, line[0], found.answered_by(n))
                for line, n in zip(pairs, found.in_order, strict=True)
            ],
        ),
    ]


def _compare(corpus: Corpus, answers: AnyState) -> _Compared:
    experts: dict[str, tuple[int, str]] = {}
    given = [_first_blind_answers(corpus, part, experts) for part in parts_of(answers)]
    people, question = [name for _, name in experts.values()], answers.question
    undecidable = len({(row, who) for own in given for row, who, answer in own if answer.label is None})
    given = [[each for each in own if each[2].label is not None] for own in given]
    labels = parts_of(answers)[0].question.label_keys
    cast = [
        np.array([(row, who, labels.index(d.label or "")) for row, who, d in own], np.int64).reshape(-1, 3).T
        for own in given
    ]
    if isinstance(answers, TickAllState):
        sets = Sets.join([(rows, who, label, people) for rows, who, label in cast])
        votes, (different, which) = Tally(question, sets.rows, sets.ticks), vote_patterns(sets.ticks)
        ballots = Ballots(sets.rows, sets.person, which, len(sets.people))
        pairs = voter_pairs(ballots, len(answers.status), len(different))
        differing = np.unique(sets.rows[1:][(np.diff(sets.rows) == 0) & (np.diff(which) != 0)])
        return _Compared(votes, sets.rows, sets.person, sets.people, pairs, differing, undecidable)
    if answers.spans:
        markings: dict[int, list[Marking]] = {}
        for row, who, answer in given[0]:
            markings.setdefault(row, []).append(Marking(who, unpack_spans(answer.spans)))
        texts = {row: MarkedText(answers.spans[row].units, own) for row, own in markings.items()}
        votes, ballots = word_tally(question, texts), word_ballots(texts, len(people))
    else:
        ballots = Ballots(cast[0][0], cast[0][1], cast[0][2], len(people))
        votes = Tally(question, np.arange(len(answers.counts)), np.zeros_like(answers.counts))
        np.add.at(votes.table, (ballots.row, ballots.label), 1)
    differing, pairs = np.unique(votes.rows[(votes.table > 0).sum(axis=1) > 1]), pairs_in(ballots, votes)
    return _Compared(votes, votes.rows[ballots.row], ballots.voter, people, pairs, differing, undecidable)


def _first_blind_answers(
    corpus: Corpus, answers: QuestionState, people: dict[str, tuple[int, str]]
) -> list[tuple[int, int, Decision]]:
    """Each with its row and its expert's number in `people`, to which new ones are added."""
    found = []
    for row in sorted(answers.decisions):
        first: dict[str, Entry[Decision]] = {}
        for entry in answers_given(corpus.log, corpus.items.ids[row], answers.question.key, corpus.format):
            first.setdefault(person_key(entry.author), entry)
        blind = {person: entry for person, entry in first.items() if entry.body.mode == BLIND}
        for person, entry in blind.items() if len(blind) > 1 else ():
            found.append((row, people.setdefault(person, (len(people), entry.author))[0], entry.body))
    return found
