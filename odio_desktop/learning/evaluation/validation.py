"""Cross-validation on a project's gold, and a test on a second file."""

from collections.abc import Sequence

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress, stepper
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.model_choice import Recipe
from odio_desktop.corpus.snapshot import Snapshot
from odio_desktop.learning.cross_fitting import shortage
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.learning.evaluation.scores import by_part, details, headline_f1, mean_and_spread, score
from odio_desktop.learning.models.training_set import TrainingSet

CURVE_SHARES = (0.125, 0.25, 0.5)
MOST_ERRORS = 5_000


def cross_validate(
    recipe: Recipe,
    texts: Sequence[str],
    snapshot: Snapshot,
    sources: Sequence[str],
    curve: bool,
    progress: Progress,
) -> RunFacts:
    """`sources` names where each item's gold label comes from. Errors are given by the project's rows."""
    training = TrainingSet(recipe, texts, snapshot, progress)
    examples, splits, shares = training.examples, training.folds(), CURVE_SHARES if curve else ()
    gold, step = examples.gold, stepper(progress, len(splits) * (1 + len(shares)))
    answers, chances = np.zeros(len(gold), int), np.zeros((len(gold), training.label_count))
    random, points = np.random.default_rng(training.seed), []
    for train, test in splits:
        answers[test], chances[test] = training.fit(train).answers(examples.inputs[test])
        step()
        shuffled, line = random.permutation(train), []
        for share in shares:
            part = np.sort(shuffled[: max(int(len(train) * share), 1)])
            said, _ = training.fit(part, calibrate=False).answers(examples.inputs[test])
            line.append((len(part), headline_f1(gold[test], said, training.label_count)))
            step()
        points.append([*line, (len(train), headline_f1(gold[test], answers[test], training.label_count))])
    on_scale = snapshot.tolerance is not None
    by_fold = [score(gold[test], answers[test], chances[test], on_scale=on_scale) for _, test in splits]
    means, spread = mean_and_spread(by_fold)
    own_sources = [sources[row] for row in training.rows.tolist()]
    decided = ["expert" if flag else "" for flag in examples.by_expert.tolist()]
    sureness = chances[np.arange(len(gold)), answers]
    wrong = [at for at in np.argsort(-sureness, kind="stable").tolist() if answers[at] != gold[at]]
    return {
        **means,
        "spread": spread,
        "items": len(gold),
        "folds": by_fold,
        "by_source": by_part(decided, gold, answers, chances, on_scale=on_scale)
        | by_part(own_sources, gold, answers, chances, on_scale=on_scale),
        **details(gold, answers, chances),
        "learning_curve": np.mean(points, axis=0).tolist() if curve else [],
        "errors": [
            [int(training.rows[at]), int(gold[at]), int(answers[at]), round(float(sureness[at]), 3)]
            for at in wrong[:MOST_ERRORS]
        ],
    }


def score_on_file(
    recipe: Recipe,
    texts: Sequence[str],
    snapshot: Snapshot,
    cases: tuple[Sequence[str], Ints, Sequence[str]],
    progress: Progress,
) -> RunFacts:
    """`cases` holds texts, their labels and their groups. Gold that duplicates a case is not trained on."""
    training, (new, gold, groups) = TrainingSet(recipe, texts, snapshot, progress), cases
    train = np.flatnonzero(~np.isin(training.examples.group, training.groups_of(new)))
    if shortage(training.examples.gold[train]):
        raise user_error("The file repeats the project’s own texts, which leaves too few others to train on.")
    answers, chances = training.answers(training.fit(train), new)
    return {
        **score(gold, answers, chances, on_scale=snapshot.tolerance is not None),
        "items": len(gold),
        "trained_on": len(train),
        "shared": len(training.examples) - len(train),
        "by_group": by_part(groups, gold, answers, chances),
        **details(gold, answers, chances),
    }
