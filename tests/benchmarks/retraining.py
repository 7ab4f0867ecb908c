"""New predictions after a decision, beside a scikit-learn pipeline that starts from scratch.

With `--items N`, the time and peak memory of a project of that size instead (Linux).
"""

import argparse
import time
from statistics import median

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC
from threadpoolctl import threadpool_limits

from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.learning.learner import Learner
from tests.conftest import REAL_DATA
from tests.learning.corpora import Corpus, idors


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def from_scratch(texts, snapshot):
    """Out-of-fold scores for the labelled texts and one model's for the rest, uncalibrated."""
    shared = {"sublinear_tf": True, "strip_accents": "unicode", "min_df": 2}
    words = TfidfVectorizer(ngram_range=(1, 2), **shared)
    pieces = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), **shared)
    pipeline = make_pipeline(make_union(words, pieces), LinearSVC(C=0.1, class_weight="balanced"))
    texts, known = np.array(texts, dtype=object), snapshot.gold != NO_LABEL
    cross_val_predict(pipeline, texts[known], snapshot.gold[known], cv=5, method="decision_function")
    pipeline.fit(texts[known], snapshot.gold[known]).decision_function(texts[~known])


def measure(corpus, decisions):
    """Print the learner's times, and return the median retraining."""
    vectorising, learner = timed(Learner, corpus.texts)
    snapshots = (corpus.snapshot(corpus.candidates[: 500 + n]) for n in range(decisions + 1))
    first, *later = (timed(learner.train, snapshot)[0] for snapshot in snapshots)
    print(f"{len(corpus.texts):,} items: vectorising {vectorising:.2f} s, first training {first:.3f} s")
    print(f"Retraining after a decision: median {median(later):.3f} s, worst {max(later):.3f} s")
    return median(later)


def compare(corpus):
    ours = measure(corpus, decisions=20)
    snapshot = corpus.snapshot(corpus.candidates[:510])
    baseline = median(timed(from_scratch, corpus.texts, snapshot)[0] for _ in range(3))
    print(f"scikit-learn from scratch: median {baseline:.2f} s, {baseline / ours:.0f} times as long")


def scale(corpus, items):
    import resource  # absent on Windows, where the comparison still runs

    rows = np.arange(items) % len(corpus.texts)
    # Two rare words keep the copies from being duplicates, and make the vocabulary grow.
    rare = np.random.default_rng(0).integers(0, items, (items, 2)).tolist()
    texts = [f"{corpus.texts[row]} w{a:x} z{b:x}" for row, (a, b) in zip(rows, rare, strict=True)]
    measure(Corpus(texts, corpus.votes[rows], corpus.answers[rows]), decisions=2)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9:.2f} GB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int)
    items = parser.parse_args().items
    if not REAL_DATA.is_dir():
        parser.error("set ODIO_DATA to the folder of the real corpora")
    with threadpool_limits(1):
        if items:
            scale(idors(REAL_DATA), items)
        else:
            compare(idors(REAL_DATA))


if __name__ == "__main__":
    main()
