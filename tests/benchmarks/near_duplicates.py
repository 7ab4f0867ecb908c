"""Finding near-duplicates, beside tokenising: `python -m tests.benchmarks.near_duplicates [TEXTS]`."""

import sys
from time import perf_counter

import numpy as np

from odio_desktop.corpus.tokens import duplicate_key
from odio_desktop.learning.near_duplicates import find_near_duplicates
from tests.benchmarks.invented import invented_texts

if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 450_000
    planted = count // 100
    texts = [text for text, _ in invented_texts(count - planted)]
    texts += [f"{text} añadido" for text in texts[:planted]]
    start = perf_counter()
    for text in texts:
        duplicate_key(text)
    tokenised = perf_counter()
    duplicates = find_near_duplicates(texts)
    searched = perf_counter()
    listed = duplicates.differing(np.arange(count) // (count - planted))
    print(f"Tokenising alone {tokenised - start:.1f} s; the search {searched - tokenised:.1f} s")
    print(f"Comparing labels, as each decision does, {1000 * (perf_counter() - searched):.1f} ms")
    print(f"Found {listed[-planted:].sum():,} of {planted:,} planted near-duplicates")
