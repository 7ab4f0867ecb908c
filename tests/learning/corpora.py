"""Snapshots of the real corpora, read without the importer so that learning is measured alone."""

import csv
from dataclasses import dataclass, field, replace

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.corpus.snapshot import Ballots, Snapshot

MARGIN = 2
CUES = (("tormenta", "granizo", "niebla"), ("guitarra", "violin", "piano"), ("queso", "jamon", "aceituna"))


@dataclass(frozen=True)
class Corpus:
    texts: list[str]
    votes: np.ndarray
    answers: np.ndarray  # the expert's label, or NO_LABEL
    ids: tuple[str, ...] = ()
    ballots: Ballots | None = None
    opinions: dict[str, Opinion] = field(default_factory=dict)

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
        asked = np.ones(len(gold), dtype=bool)
        return Snapshot("q", labels, self.votes, gold, by_expert, asked, self.ballots, opinions=self.opinions)

    def with_model(self, chances, *, shuffled=False):
        """`chances` is NaN where the model is silent. Shuffled, they go to its other items."""
        rows, chances = np.flatnonzero(~np.isnan(chances[:, 0])), chances.copy()
        if shuffled:
            chances[rows] = chances[np.random.default_rng(0).permutation(rows)]
        label = np.where(np.isnan(chances[:, 0]), NO_LABEL, chances.argmax(axis=1))
        return replace(self, opinions={"model": Opinion(label, chances)})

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
    return Corpus(list(texts.values()), counts, np.array(expert), tuple(texts))


def idors(data):
    rows = read_rows(data / "idors/countedVotes.tsv", delimiter="\t", quoting=csv.QUOTE_NONE)
    votes = [(r["tweet_id"], r["text"].replace("\\n", "\n"), r["is_hateful"], int(r["count"])) for r in rows]
    return from_votes(votes, {r["tweet_id"]: r["hate"] for r in read_rows(data / "idors/decisions.csv")})


def idors_llm(data, corpus):
    given = {r["tweet_id"]: (r["p_1"], r["p_0"]) for r in read_rows(data / "idors/llm.csv")}
    return np.array([given.get(item, (np.nan, np.nan)) for item in corpus.ids], float)


def babe(data):
    """The answer is the experts' majority, and none where they are tied."""
    labels, texts = ("Biased", "Non-biased"), {r["id"]: r["text"] for r in read_rows(data / "babe/items.csv")}
    lead = dict.fromkeys(texts, 0)
    for row in read_rows(data / "babe/experts.csv"):
        lead[row["id"]] += (row["bias"] == labels[0]) - (row["bias"] == labels[1])
    cast = {(r["id"], r["voter"]): r["bias"] for r in read_rows(data / "babe/crowd.csv")}
    votes = [(item, texts[item], label, 1) for (item, _), label in cast.items()]
    corpus = from_votes(votes, {item: labels[n < 0] for item, n in lead.items() if n}, labels)
    rows = {item: row for row, item in enumerate(corpus.ids)}
    names, voters = np.unique([voter for _, voter in cast], return_inverse=True)
    chosen = np.array([labels.index(label) for label in cast.values()])
    return replace(corpus, ballots=Ballots(np.array([rows[i] for i, _ in cast]), voters, chosen, len(names)))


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
