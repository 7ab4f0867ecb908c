"""The real corpora with scales and spans. They have no expert, so one voter of each item stands in."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.gold import lead, lower_median, median_lead
from odio_desktop.corpus.snapshot import ByWord, Snapshot
from odio_desktop.corpus.spans import Span, Units, pack_spans
from tests.learning.corpora import read_rows

SEVERITIES = ("1", "0", "-1", "-2", "-3")
TURNS = ("prev_agent", "prev_user", "agent")


def one_apart(by_voter, random):
    """The crowd's answers and the stand-in's, if that leaves the crowd at least two."""
    answers = [*by_voter.values()]
    return answers, answers.pop(random.integers(len(answers))) if len(answers) > 2 else None


def conversations(data):
    """ConvAbuse's rows, by item and voter."""
    items = defaultdict(dict)
    for row in read_rows(data / "convabuse/ConvAbuseEMNLPfull.csv"):
        items[row["conv_id"], row["user"], *(row[turn] for turn in TURNS)][row["annotator_id"]] = row
    return items


def severity(data):
    """ConvAbuse: texts, a snapshot with the crowd's gold by median, and the stand-in's answers."""
    items, random = conversations(data), np.random.default_rng(0)
    for by_voter in items.values():
        for voter, row in by_voter.items():
            by_voter[voter] = [row[f"is_abuse.{key}"] for key in SEVERITIES].index("1")
    crowds, apart = zip(*(one_apart(by_voter, random) for by_voter in items.values()), strict=True)
    votes = np.array([np.bincount(crowd, minlength=len(SEVERITIES)) for crowd in crowds])
    gold = np.where(median_lead(votes, 1) >= 2, lower_median(votes), NO_LABEL)
    texts = [text for _, text, *_ in items]
    everything = np.ones(len(gold), bool)
    start = Snapshot("severity", SEVERITIES, votes, gold, ~everything, everything, tolerance=1)
    return texts, start, np.array([NO_LABEL if each is None else each for each in apart])


def toxic_spans(data):
    """Texts, a snapshot of the crowd's votes, and the stand-in's spans by row."""
    items, random = defaultdict(lambda: defaultdict(list)), np.random.default_rng(0)
    for row in read_rows(data / "toxic_spans/spans.csv"):
        own = items[row["id"], row["text"]][row["voter"]]
        own += [Span(int(row["start"]), int(row["end"]))] if row["start"] else []
    texts, counts, answers = [text for _, text in items], {}, {}
    votes = np.zeros((len(texts), 2), int)
    for row, by_voter in enumerate(items.values()):
        crowd, apart = one_apart(by_voter, random)
        marked = np.sum([*map(Units(texts[row]).under, crowd)], axis=0)
        counts[row] = np.column_stack([marked, len(crowd) - marked])
        votes[row] = np.bincount([not spans for spans in crowd], minlength=2)
        if apart is not None:
            answers[row] = apart
    gold = np.where(
        [lead(own).min(initial=2) >= 2 for own in counts.values()], votes.argmax(axis=1), NO_LABEL
    )
    everything, words = np.ones(len(texts), bool), ByWord.of_votes(len(texts), counts)
    return (
        texts,
        Snapshot("q", ("marked", "unmarked"), votes, gold, ~everything, everything, words=words),
        answers,
    )


def revealed(start, answers, rows):
    """With the stand-in's answers on these rows as decisions."""
    decided = np.isin(np.arange(len(start.gold)), rows)
    if start.words:
        return replace(start, by_expert=decided, spans={row: pack_spans(answers[row]) for row in rows})
    return replace(start, gold=np.where(decided, answers, start.gold), by_expert=decided)


def held_out(learner, start, answers, rows):
    """Each fifth of the rows, with a prediction that knew the answers on the other four."""
    for hidden in np.array_split(np.random.default_rng(0).permutation(rows), 5):
        yield hidden, learner.train(revealed(start, answers, np.setdiff1d(rows, hidden)))
