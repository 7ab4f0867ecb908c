"""A random search of the SVM's settings, nested so that its score never judges the folds that chose it."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

import numpy as np

from odio_desktop.common.tasks import Progress, stepper
from odio_desktop.corpus.entries import SvmSettings
from odio_desktop.corpus.model_choice import Recipe
from odio_desktop.corpus.snapshot import Snapshot
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.learning.evaluation.scores import headline_f1
from odio_desktop.learning.models.base import Examples
from odio_desktop.learning.models.classifier import folds
from odio_desktop.learning.models.linear import Svm
from odio_desktop.learning.models.training_set import TrainingSet

INNER_FOLDS = 3


def search_svm(
    recipe: Recipe, texts: Sequence[str], snapshot: Snapshot, trials: int, progress: Progress
) -> RunFacts:
    training = TrainingSet(recipe, texts, snapshot, progress)
    examples, splits = training.examples, training.folds()
    candidates = [recipe.svm, *_draw(trials, training.seed, recipe.svm, examples)]
    step = stepper(progress, (len(splits) + 1) * len(candidates))

    def f1(settings: SvmSettings, train: Examples, test: Examples) -> float:
        model = Svm(replace(recipe, svm=settings), training.label_count, {})
        model.fit(train, test[np.arange(0)])
        return headline_f1(test.gold, model.scores(test.inputs).argmax(axis=1), training.label_count)

    def compare(among: Examples) -> list[float]:
        inner = [(among[train], among[test]) for train, test in folds(among, training.seed, INNER_FOLDS)]
        means = []
        for settings in candidates:
            means.append(sum(f1(settings, *split) for split in inner) / max(len(inner), 1))
            step()
        return means

    outer: list[dict[str, Any]] = []
    for train, test in ((examples[train], examples[test]) for train, test in splits):
        chosen = candidates[int(np.argmax(compare(train)))]
        after, before = f1(chosen, train, test), f1(recipe.svm, train, test)
        outer.append({"chosen": asdict(chosen), "f1": after, "f1_before": before})
    means, gains = compare(examples), [fold["f1"] - fold["f1_before"] for fold in outer]
    return {
        "items": len(examples),
        "best": asdict(candidates[int(np.argmax(means))]),
        "f1": float(np.mean([fold["f1"] for fold in outer])),
        "f1_before": float(np.mean([fold["f1_before"] for fold in outer])),
        "gain_spread": float(np.std(gains, ddof=1)),
        "folds": outer,
        "trials": [asdict(each) | {"inner_f1": mean} for each, mean in zip(candidates, means, strict=True)],
    }


def _draw(trials: int, seed: int, present: SvmSettings, examples: Examples) -> list[SvmSettings]:
    # With labels of one source only, the expert's weight has no effect to measure.
    mixed = 0 < examples.by_expert.sum() < len(examples)
    return [
        SvmSettings(
            cost=float(f"{10 ** (2 * cost - 2):.2g}"),
            expert_weight=round(10**weight, 1) if mixed else present.expert_weight,
            emphasis=round(emphasis, 2),
        )
        for cost, weight, emphasis in np.random.default_rng(seed).random((trials, 3)).tolist()
    ]
