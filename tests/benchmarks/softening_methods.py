"""Fine-tunes on four fifths of a file of Spanish pairs, and scores every method on the rest.

python -m tests.benchmarks.softening_methods train PAIRS.csv FOLDER
python -m tests.benchmarks.softening_methods score PAIRS.csv FOLDER --judge LIST.txt
"""

import argparse
import random
from pathlib import Path
from time import process_time

from odio_desktop.cli import main as odio
from odio_desktop.learning import hub
from odio_desktop.softening.model import finetuning
from tests.support import read_table, write_table

BASE, EPOCHS, SEED = "google/flan-t5-small", 3, 0
ENCODER, FLUENCY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "distilbert/distilgpt2"


def split(path):
    pairs = [tuple(row.values()) for row in read_table(path)]
    random.Random(SEED).shuffle(pairs)
    return pairs[len(pairs) // 5 :], pairs[: len(pairs) // 5]


def train(options):
    hub.download(BASE).run()
    settings, start = finetuning.FinetuneOptions(BASE, EPOCHS, SEED), process_time()
    task = finetuning.finetuning(split(options.pairs)[0], settings, options.folder / "model")
    facts = task.run(lambda done, total: print(f"{done} of {total}", end="\r", flush=True))
    print(finetuning.summary(facts), *finetuning.warnings(facts), f"{process_time() - start:.0f} s of CPU.")


def score(options):
    held_out = options.folder / "held-out.csv"
    write_table(held_out, ["vulgar", "softened"], split(options.pairs)[1])
    models = ["--model", str(options.folder / "model"), "--encoder", ENCODER, "--perplexity", FLUENCY]
    for judge in ([], *(["--judge", each] for each in options.judge)):
        odio(["score-softening", str(held_out), "--language", "es", *models, "--download", *judge])


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("step", choices=["train", "score"])
    parser.add_argument("pairs", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--judge", action="append", default=[])
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    {"train": train, "score": score}[options.step](options)
