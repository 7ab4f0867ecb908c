"""Snapshots of the real corpora, read without the importer so that learning is measured alone."""

import csv
from dataclasses import dataclass, replace

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.snapshot import Snapshot

MARGIN = 2
CUES = (("tormenta", "granizo", "niebla"), ("guitarra", "violin", "piano"), ("queso", "jamon", "aceituna"))


@dataclass(frozen=True)
class Corpus:
    texts: list[str]
    votes: np.ndarray
    answers: np.ndarray  # the expert's label, or NO_LABEL

    @property
    def lead(self):
        ranked = np.sort(self.votes, axis=1)
        return ranked[:, -1] - ranked[:, -2]

    @property
    def answered_ambiguous(self):
        return np.flatnonzero((self.lead < MARGIN) & (self.answers != NO_LABEL))

    @property
    def candidates(self):
        return np.intersect1d(self.answered_ambiguous, np.flatnonzero(self.lead > 0))

    def snapshot(self, revealed=()):
        """The crowd's gold, with the expert's answers for the revealed rows."""
        by_expert = np.isin(np.arange(len(self.texts)), revealed) & (self.answers != NO_LABEL)
        crowd = np.where(self.lead >= MARGIN, self.votes.argmax(axis=1), NO_LABEL)
        labels = tuple(f"label {n}" for n in range(self.votes.shape[1]))
        gold = np.where(by_expert, self.answers, crowd)
        return Snapshot("q", labels, self.votes, gold, by_expert, np.ones(len(gold), dtype=bool))

    def adjudicated(self):
        return self.snapshot(np.arange(len(self.texts)))

    def with_simulated_votes(self, accuracy=0.75, voters=3):
        """Independent voters, each of whom gives the expert's label or else any other."""
        random = np.random.default_rng(0)
        items, labels = self.votes.shape
        slips = (random.random((items, voters)) > accuracy) * random.integers(1, labels, (items, voters))
        cast = (self.answers[:, None] + slips) % labels
        return replace(self, votes=np.eye(labels, dtype=int)[cast].sum(axis=1))

    def majority_agreement(self, rows):
        """How often the most voted label is the expert's, a tie being shared out."""
        top = self.votes[rows] == self.votes[rows].max(axis=1, keepdims=True)
        return (top[np.arange(len(rows)), self.answers[rows]] / top.sum(axis=1)).mean()

    def held_out_agreement(self, learner, rows):
        """How often the suggestion is the expert's label, hiding a fifth of the rows' decisions at a time."""
        right = 0
        for hidden in np.array_split(np.random.default_rng(0).permutation(rows), 5):
            result = learner.train(self.snapshot(np.setdiff1d(rows, hidden)))
            right += (result.suggestion[hidden].argmax(axis=1) == self.answers[hidden]).sum()
        return right / len(rows)


def invented(items=300, labels=2):
    """Filler words around two cue words of the item's label, with three simulated voters."""
    random = np.random.default_rng(0)
    filler = ["".join(random.choice(list("abcdefgilmnoprstu"), 6)) for _ in range(300)]
    answers = random.integers(0, labels, items)
    texts = [
        " ".join(random.permutation([*random.choice(filler, 6), *random.choice(CUES[label], 2)]))
        for label in answers
    ]
    return Corpus(texts, np.zeros((items, labels), dtype=int), answers).with_simulated_votes()


def read_rows(path, **dialect):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, **dialect))


def from_votes(votes, answers, labels=("1", "0")):
    """`votes` holds (id, text, label, count), and `answers` a label by id."""
    texts = {item: text for item, text, _, _ in votes}
    rows = {item: row for row, item in enumerate(texts)}
    counts = np.zeros((len(rows), len(labels)), dtype=int)
    for item, _, label, count in votes:
        counts[rows[item], labels.index(label)] += count
    expert = [labels.index(answers[item]) if item in answers else NO_LABEL for item in rows]
    return Corpus(list(texts.values()), counts, np.array(expert))


def idors(data):
    rows = read_rows(data / "idors/countedVotes.tsv", delimiter="\t", quoting=csv.QUOTE_NONE)
    votes = [(r["tweet_id"], r["text"].replace("\\n", "\n"), r["is_hateful"], int(r["count"])) for r in rows]
    return from_votes(votes, {r["tweet_id"]: r["hate"] for r in read_rows(data / "idors/decisions.csv")})


def rte(data):
    votes = [(r["id"], r["text"], r["entailment"], 1) for r in read_rows(data / "rte/votes.csv")]
    return from_votes(votes, {r["id"]: r["entailment"] for r in read_rows(data / "rte/expert.csv")})


def hatecheck(data):
    cases = read_rows(data / "hatecheck/hatecheck_cases_final_spanish.csv")
    rows = read_rows(data / "hatecheck/hatecheck_annotations_spanish.csv")
    votes = [(r["mhc_case_id"], r["test_case"], r["does_the_text_contain_hate_speech"], 1) for r in rows]
    return from_votes(votes, {r["mhc_case_id"]: r["label_gold"] for r in cases}, ("hateful", "non-hateful"))


def labelled(path, column, labels=("1", "0")):
    """A corpus with final labels and no votes."""
    rows = read_rows(path, delimiter="\t" if path.suffix == ".tsv" else ",")
    answers = np.array([labels.index(row[column]) for row in rows])
    return Corpus([row["text"] for row in rows], np.zeros((len(rows), len(labels)), dtype=int), answers)
