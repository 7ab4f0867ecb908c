"""The scores of some answers, as plain data. A score that is undefined is None."""

from collections.abc import Sequence
from typing import Any, get_args

import numpy as np
from sklearn.metrics import cohen_kappa_score, precision_recall_fscore_support, roc_auc_score, roc_curve

from odio_desktop.corpus.arrays import Flags, Floats, Ints
from odio_desktop.learning.evaluation.facts import Metric, RunFacts, Scores

METRICS: tuple[Metric, ...] = get_args(Metric)
_ROC_POINTS, _BINS, _LEAST_IN_BIN = 41, 10, 5


def per_label(gold: Ints, answers: Ints, label_count: int) -> Floats:
    """Rows of precision, recall, F1 and support."""
    labels = np.arange(label_count)
    return np.array(precision_recall_fscore_support(gold, answers, labels=labels, zero_division=0))


def headline_f1(gold: Ints, answers: Ints, label_count: int) -> float:
    _, _, f1, support = per_label(gold, answers, label_count)
    return float(f1[0] if label_count == 2 else f1[support > 0].mean())


def score(gold: Ints, answers: Ints, chances: Floats, *, on_scale: bool = False) -> Scores:
    """Precision, recall, F1 and AUC are the first label's if there are two, else means over the labels."""
    label_count = chances.shape[1]
    table = per_label(gold, answers, label_count)
    present = np.flatnonzero(table[3]).tolist()
    counted = [label for label in present if label == 0] if label_count == 2 else present
    means = table[:3, counted].mean(axis=1).tolist() if counted else [None] * 3
    areas = [roc_auc_score(gold == label, chances[:, label]) for label in counted if len(present) > 1]
    return {
        "accuracy": float((gold == answers).mean()),
        "precision": means[0],
        "recall": means[1],
        "f1": means[2],
        "macro_f1": float(table[2, present].mean()),
        "auc": float(np.mean(areas)) if areas else None,
        **(_distances(gold, answers, label_count) if on_scale else Scores()),
    }


def _distances(gold: Ints, answers: Ints, label_count: int) -> Scores:
    """Always giving the commonest label can be few steps off, but its kappa is 0."""
    kappa = None
    if len(np.union1d(gold, answers)) > 1:
        kappa = float(cohen_kappa_score(gold, answers, labels=np.arange(label_count), weights="quadratic"))
    return {"steps_off": float(abs(gold - answers).mean()), "weighted_kappa": kappa}


def mean_and_spread(by_fold: Sequence[Scores]) -> tuple[Scores, Scores]:
    means, spread = Scores(), Scores()
    for name in filter(by_fold[0].__contains__, METRICS):
        values = [value for fold in by_fold if (value := fold[name]) is not None]
        means[name] = float(np.mean(values)) if values else None
        spread[name] = float(np.std(values, ddof=1)) if len(values) > 1 else None
    return means, spread


def by_part(
    parts: Sequence[str], gold: Ints, answers: Ints, chances: Floats, *, on_scale: bool = False
) -> dict[str, Scores]:
    """The scores within each named part. An empty name is in none."""
    names = np.array(parts, object)
    found: dict[str, Scores] = {}
    for name in sorted(set(parts) - {""}):
        inside = names == name
        scores = score(gold[inside], answers[inside], chances[inside], on_scale=on_scale)
        found[name] = {"items": int(inside.sum()), **scores}
    return found


def details(gold: Ints, answers: Ints, chances: Floats) -> RunFacts:
    count = chances.shape[1]
    drawn = [label for label in range(1 if count == 2 else count) if 0 < (gold == label).sum() < len(gold)]
    if count == 2:
        said, happened = chances[:, 0], gold == 0
    else:
        said, happened = chances[np.arange(len(gold)), answers], gold == answers
    return {
        "confusion": np.bincount(gold * count + answers, minlength=count**2).reshape(count, count).tolist(),
        "per_label": per_label(gold, answers, count).T.tolist(),
        "roc": [[label, _roc(gold == label, chances[:, label])] for label in drawn],
        "calibration": _calibration(said, happened),
    }


def _roc(inside: Flags, chances: Floats) -> Any:
    points = np.column_stack(roc_curve(inside, chances, drop_intermediate=False)[:2])
    return points[np.unique(np.linspace(0, len(points) - 1, _ROC_POINTS).astype(int))].round(4).tolist()


def _calibration(said: Floats, happened: Flags) -> list[list[float]]:
    """For each tenth of the scale with enough items: the mean probability, the true share, the items."""
    bins = np.minimum(said * _BINS, _BINS - 1).astype(int)
    return [
        [float(said[inside].mean()), float(happened[inside].mean()), int(inside.sum())]
        for inside in (bins == number for number in range(_BINS))
        if inside.sum() >= _LEAST_IN_BIN
    ]
