"""Simulated audits on BABE, against its experts' majority: `python -m tests.benchmarks.verdict DATA`."""

import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from odio_desktop import Project
from odio_desktop.agreement.audit_sample import plan_audit
from odio_desktop.agreement.figures.verdict import verdict_facts
from odio_desktop.corpus.entries import ASSISTED, BLIND, Decision
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.state import Corpus
from odio_desktop.learning.learner import Learner
from tests.support import read_table, write_table

KEY, SIZE = "bias", 150


class Study:
    """An expert who answers only what is asked, after 100 decisions that the model picked."""

    def __init__(self, data, folder):
        given = defaultdict(Counter)
        for row in read_table(data / "babe" / "experts.csv"):
            given[row["id"]][row[KEY]] += 1
        truth = {i: own.most_common()[0][0] for i, own in given.items() if own["Biased"] != own["Non-biased"]}
        texts = {row["id"]: row["text"] for row in read_table(data / "babe" / "items.csv")}
        crowd = (row for row in read_table(data / "babe" / "crowd.csv") if row["id"] in truth)
        rows = [(row["id"], texts[row["id"]], row["voter"], row[KEY]) for row in crowd]
        write_table(folder / "votes.csv", ("id", "text", "voter", KEY), rows)
        with Project.create(folder / "babe.odio") as project:
            project.import_files([folder / "votes.csv"])
            corpus = self.corpus = Corpus(project.corpus.log)
        self.labels = self.answers.question.label_keys
        self.truth = np.array([self.labels.index(truth[item]) for item in corpus.items.ids])
        learner = Learner(corpus.items.for_models(corpus.scheme))
        for _ in range(4):
            self.decide(self.likeliest(learner.train(self.answers.snapshot()).suggestion, 25))
        self.prediction, self.start = learner.train(self.answers.snapshot()), [*corpus.log]

    @property
    def answers(self):
        return self.corpus.answers[KEY]

    def decide(self, rows, mode=ASSISTED):
        action = self.corpus.begin("expert")
        for row in rows:
            action.add(
                Decision(self.labels[self.truth[row]], mode), item=self.corpus.items.ids[row], question=KEY
            )
        self.corpus.apply(action.entries)

    def likeliest(self, chances, count):
        rows = np.flatnonzero((self.answers.status == Status.CROWD) & ~self.corpus.awaiting_audit)
        return rows[chances[rows, self.answers.gold[rows]].argsort()[:count]]

    def pick(self, count):
        """By a model that has learnt from the audit's answers too, which is the hard case."""
        signals = np.column_stack(
            [self.prediction.suggestion, self.prediction.model, self.answers.counts / 10]
        )
        decided = self.answers.status == Status.EXPERT
        model = LogisticRegression().fit(signals[decided], self.truth[decided])
        self.decide(self.likeliest(model.predict_proba(signals), count))

    def draw(self, size, seed):
        entries = plan_audit(
            self.corpus, KEY, size, "expert", hold_out=True, seed=seed, predictions=lambda _: self.prediction
        )
        self.corpus.apply(entries)
        return np.array([self.corpus.items.rows[item] for item in entries[0].body.items])

    def wrong(self):
        gold = self.answers.gold
        return float((gold != self.truth)[gold >= 0].mean())


def coverage(study, name, runs, answer):
    found, first = [], study.labels[0]
    for seed in range(runs):
        study.corpus = Corpus(study.start)
        frame, drawn = int((study.answers.status != Status.EXPERT).sum()), study.draw(SIZE, seed)
        answer(drawn, seed)
        study.pick(100)
        facts, rate = verdict_facts(study.corpus, study.answers), (study.truth[drawn] == 0).mean()
        alone = 1.96 * np.sqrt(rate * (1 - rate) / SIZE * (1 - SIZE / frame)) * frame / len(study.truth)
        found.append([alone])
        for own, true in (
            (facts["wrong"], study.wrong()),
            (facts["shares"][first], (study.truth == 0).mean()),
        ):
            found[-1] += [
                own["low"] <= true <= own["high"],
                (own["high"] - own["low"]) / 2,
                own["estimate"] - true,
            ]
    alone, *rest = np.mean(found, axis=0)
    print(f"{name}, {runs} runs; the first audit alone gives the share ±{alone:.4f}")
    for figure, (covered, width, bias) in (("wrong", rest[:3]), ("share", rest[3:])):
        print(f"  {figure}: covered {covered:.1%}, ±{width:.4f}, bias {bias:+.4f}", flush=True)


def forecasts(study, accept, runs):
    """The expert does as told, and asks again, until told to stop."""
    found = []
    for seed in range(runs):
        study.corpus, said = Corpus(study.start), []
        study.decide(study.draw(SIZE, seed), BLIND)
        while not (facts := verdict_facts(study.corpus, study.answers, accept))["stop"]:
            said.append(facts["more_decisions"])
            study.pick(said[-1] - facts["more_in_audit"])
            if facts["more_in_audit"]:
                study.decide(study.draw(facts["more_in_audit"], 1000 * len(said) + seed), BLIND)
        if said:
            found.append((said[0], sum(said), sum(said) / said[0], len(said) == 1, study.wrong() <= accept))
    first, taken, ratio, at_once, right = np.transpose(found)
    print(
        f"accept {accept:.0%}, {len(found)} runs: said {np.median(first):.0f}, took {np.median(taken):.0f}, "
        f"ratio at 50% and 90% {np.percentile(ratio, [50, 90]).round(2)}, "
        f"enough at once {at_once.mean():.0%}, right to stop {right.mean():.0%}",
        flush=True,
    )


def main(data, runs=500):
    with tempfile.TemporaryDirectory() as folder:
        study = Study(data, Path(folder))

    def twice(drawn, seed):
        study.decide(drawn, BLIND)
        study.pick(100)
        study.decide(study.draw(100, runs + seed), BLIND)

    def skipping(drawn, _):
        hard = (study.answers.leading != study.truth)[drawn[:100]] & (np.arange(100) % 3 == 0)
        study.decide(drawn[:100][~hard], BLIND)

    coverage(study, "One audit", runs, lambda drawn, _: study.decide(drawn, BLIND))
    coverage(study, "Two audits", runs * 2 // 5, twice)
    coverage(study, "Two thirds answered, a third of the errors skipped", runs * 2 // 5, skipping)
    for accept in (0.15, 0.1, 0.05):
        forecasts(study, accept, runs // 5)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
