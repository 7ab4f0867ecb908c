"""Fine-tunes on four fifths of a file of Spanish pairs, and scores every method on the rest.

python -m tests.benchmarks.softening_methods train PAIRS.csv FOLDER
python -m tests.benchmarks.softening_methods score PAIRS.csv FOLDER --judge LIST.txt [--url URL --model NAME]
"""

import argparse
import random
from pathlib import Path
from time import process_time

from odio_desktop.learning import hub
from odio_desktop.learning.asking.server import Server
from odio_desktop.pages.blocks import Section
from odio_desktop.pages.text import text_page
from odio_desktop.softening.applying import Method
from odio_desktop.softening.files import Texts
from odio_desktop.softening.lexicon.saved import Wordlist
from odio_desktop.softening.model import finetuning
from odio_desktop.softening.score_page import score_blocks
from odio_desktop.softening.scoring import Measures, scoring
from tests.support import read_table

BASE, EPOCHS, SEED = "google/flan-t5-small", 3, 0
ENCODER, FLUENCY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "distilbert/distilgpt2"


def split(path):
    pairs = [tuple(map(str.strip, row.values())) for row in read_table(path)]
    random.Random(SEED).shuffle(pairs)
    return pairs[len(pairs) // 5 :], pairs[: len(pairs) // 5]


def train(options):
    hub.download(BASE).run()
    settings, start = finetuning.FinetuneOptions(BASE, EPOCHS, SEED), process_time()
    task = finetuning.finetuning(split(options.pairs)[0], settings, options.folder / "model")
    facts = task.run(lambda done, total: print(f"{done} of {total}", end="\r", flush=True))
    print(finetuning.summary(facts), *finetuning.warnings(facts), f"{process_time() - start:.0f} s of CPU.")


def score(options):
    """`model` is scored if it has been trained, and `prompt` if a server is named."""
    examples, held_out = split(options.pairs)
    methods = [Method("duplicate"), Method("delete"), Method("substitute")]
    if (options.folder / "model").is_dir():
        methods.append(Method("model", str(options.folder / "model")))
    if options.url:
        methods.append(Method("prompt", server=Server(options.url, options.model), pairs=tuple(examples)))
    for name in (ENCODER, FLUENCY):
        hub.download(name).run()
    file = Texts("the held-out pairs", *zip(*held_out, strict=True))
    for judge in (None, *options.judge):
        facts = scoring(file, methods, Wordlist("es"), Measures(judge, ENCODER, FLUENCY)).run()
        print(text_page([Section("Softening", score_blocks(facts))]), *facts["warnings"], sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("step", choices=["train", "score"])
    parser.add_argument("pairs", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--judge", type=Path, action="append", default=[])
    parser.add_argument("--url")
    parser.add_argument("--model")
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    {"train": train, "score": score}[options.step](options)
