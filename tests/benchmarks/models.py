"""Cross-validated scores on a real corpus: `python -m tests.benchmarks.models FILE [MODEL ...]`."""

import argparse
import tempfile
from pathlib import Path
from time import process_time

import numpy as np

from odio_desktop import Project
from odio_desktop.cli import main as odio
from odio_desktop.corpus.model_choice import PREPROCESSINGS, ModelChoice
from odio_desktop.learning.evaluation.scores import METRICS
from odio_desktop.learning.evaluation.validation import cross_validate
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.recipes import material


def measure(project, choice):
    recipe, texts, snapshot = material(project.corpus, project.corpus.answers["hate"], choice)
    return cross_validate(recipe, texts, snapshot, [""] * len(texts), False, lambda *_: None)


def report(project, model, options):
    runs = []
    for seed in options.seeds:
        start = process_time()
        result = measure(project, ModelChoice(model, options.preprocessing, options.encoder, seed=seed))
        runs.append([result[name] for name in METRICS])
        print(f"{model}, seed {seed}: F1 {result['f1']:.4f}, in {process_time() - start:.0f} s", flush=True)
    figures = zip(METRICS, np.mean(runs, axis=0), np.ptp(runs, axis=0), strict=True)
    listed = ", ".join(f"{name} {mean:.4f} (range {span:.4f})" for name, mean, span in figures)
    print(f"{model}, {options.preprocessing} preprocessing, {result['items']:,} items: {listed}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="a table with the columns id, text and HS")
    parser.add_argument("models", nargs="*", default=list(MODELS))
    parser.add_argument("--seeds", type=int, nargs="+", default=range(5))
    parser.add_argument("--preprocessing", choices=PREPROCESSINGS, default="default")
    parser.add_argument("--encoder", default="")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "benchmark.odio"))
        if status := odio(
            ["import", path, options.file, "--as", "decisions", "--by", "x", "--label", "hate=HS"]
        ):
            raise SystemExit(status)
        with Project.open(path) as project:
            for model in options.models:
                report(project, model, options)
