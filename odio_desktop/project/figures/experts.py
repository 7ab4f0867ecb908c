"""Agreement between experts, from their first blind answers only."""

import numpy as np

from odio_desktop.agreement.voters import voter_pairs
from odio_desktop.corpus.entries import BLIND, Decision
from odio_desktop.corpus.snapshot import Ballots
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.project.figures.coefficients import ALPHA_COLUMNS, Facts, alpha_facts, alpha_row, plain
from odio_desktop.project.pages.blocks import Block, Paragraph, Pick, Table, figure, share

_TITLE = "Agreement between experts"


def expert_facts(corpus: Corpus, answers: Answers, names: bool) -> Facts:
    ballots, people, undecidable = _first_blind_answers(corpus, answers)
    counts = np.zeros_like(answers.counts)
    np.add.at(counts, (ballots.row, ballots.label), 1)
    if not names:
        people = [f"Expert {number}" for number in range(1, len(people) + 1)]
    pairs = voter_pairs(ballots, *counts.shape)
    paired = np.unique(ballots.voter[counts[ballots.row].sum(axis=1) > 1])
    return {
        "alpha": alpha_facts(answers.question, counts),
        "experts": len(paired),
        "undecidable": undecidable,
        "differing_ids": [corpus.items.ids[row] for row in np.flatnonzero((counts > 0).sum(axis=1) > 1)],
        "pairs": [
            {
                "experts": [people[pairs.first[n]], people[pairs.second[n]]],
                "items": int(pairs.items[n]),
                "agreement": float(pairs.agreement[n]),
                "cohen_kappa": plain(pairs.kappa[n]),
            }
            for n in np.lexsort((pairs.second, pairs.first)).tolist()
        ],
    }


def expert_blocks(corpus: Corpus, answers: Answers, facts: Facts) -> list[Block]:
    if not facts["alpha"]["items"]:
        text = (
            "No tweet has blind answers from two experts, so there is no α between them. "
            "Share out packets with an overlap to get one."
        )
        return [Paragraph(text)]
    note = (
        "From each expert’s first answer, where it was blind; settling a conflict does not move it. If the "
        "tweets were the ambiguous ones, it is agreement on the hardest cases, and not comparable with the "
        f"crowd’s. Undecidable answers are left out: {facts['undecidable']:,}."
    )
    rows = np.array([corpus.items.rows[item] for item in facts["differing_ids"]], np.int64)
    pick = Pick("Experts’ blind answers differ", answers.question.key, lambda: rows)
    pairs = [
        (
            " · ".join(pair["experts"]),
            f"{pair['items']:,}",
            share(pair["agreement"]),
            figure(pair["cohen_kappa"]),
        )
        for pair in facts["pairs"]
    ]
    return [
        Table(_TITLE, ("", *ALPHA_COLUMNS), [alpha_row("Krippendorff’s α", facts["alpha"])], note, [pick]),
        Table("Pairs of experts", ("Experts", "Shared tweets", "Agreement", "Cohen’s κ"), pairs),
    ]


def _first_blind_answers(corpus: Corpus, answers: Answers) -> tuple[Ballots, list[str], int]:
    log, question = corpus.log, answers.question
    people: dict[str, tuple[int, str]] = {}
    cast, undecidable = [], 0
    for row in sorted(answers.decisions):
        first: dict[str, tuple[str, Decision]] = {}
        for entry in log.chain(Decision, corpus.items.ids[row], question.key):
            if log.is_live(entry):
                first.setdefault(person_key(entry.author), (entry.author, entry.body))
        blind = {person: answer for person, answer in first.items() if answer[1].mode == BLIND}
        for person, (name, decision) in blind.items() if len(blind) > 1 else ():
            if decision.label is None:
                undecidable += 1
            else:
                number = people.setdefault(person, (len(people), name))[0]
                cast.append((row, number, question.label_keys.index(decision.label)))
    rows, voters, labels = np.array(cast, np.int64).reshape(-1, 3).T
    return Ballots(rows, voters, labels, len(people)), [name for _, name in people.values()], undecidable
