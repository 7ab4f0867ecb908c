"""The search for twins, beside tokenising alone: `python -m tests.benchmarks.near_duplicates [TEXTS]`."""

import sys
from time import perf_counter

import numpy as np

from odio_desktop.corpus.tokens import duplicate_key, forms
from odio_desktop.learning.near_duplicates import find_twins
from tests.benchmarks.invented import invented_texts

if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 450_000
    planted = count // 100
    texts = [text for text, _ in invented_texts(count - planted)]
    texts += [f"{text} añadido" for text in texts[:planted]]
    start = perf_counter()
    for text in texts:
        duplicate_key(forms(text))
    tokenised = perf_counter()
    twins = find_twins(texts)
    searched = perf_counter()
    listed = twins.differing(np.arange(count) // (count - planted))
    print(f"Tokenising alone {tokenised - start:.1f} s; the search {searched - tokenised:.1f} s")
    print(f"Comparing labels, as each decision does, {1000 * (perf_counter() - searched):.1f} ms")
    print(f"Found {listed[-planted:].sum():,} of {planted:,} planted twins")
