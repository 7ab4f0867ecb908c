"""Searches of a large project, each beside one regular expression over the texts."""

import argparse
import re
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

from odio_desktop import Project
from odio_desktop.queue.concordance import Concordance, aligned_on
from odio_desktop.queue.search import Search
from odio_desktop.queue.typical import label_groups, typical_words
from tests.benchmarks.large_project import large_project, word

A, B, C, D, RARE = *map(word, range(4)), word(30_000)
QUERIES = {
    A: rf"\b{A}\b",
    RARE: rf"\b{RARE}\b",
    f'"{A} {B}"': rf"\b{A}\W+{B}\b",
    f"{A} {B} OR {C} -{D}": rf"^(?=.*\b{A}\b)(?=.*\b(?:{B}|{C})\b)(?!.*\b{D}\b)",
    f"{A}*": rf"\b{A}",
    f"*{A}": rf"{A}\b",
    "*a*": "a",
    "lemma:puta": r"\bputas?\b",
    f"/{A}[lr]es/": f"{A}[lr]es",
}


def timed(work, *arguments):
    wall, processor = time.perf_counter(), time.process_time()
    result = work(*arguments)
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    return result, f"{1000 * wall:,.0f} ms (CPU {1000 * processor:,.0f})"


def measure(corpus):
    memory, search, steps = psutil.Process().memory_info().rss, Search(corpus), [0.0]
    while not search.is_indexed:
        start = time.thread_time()
        search.index_further()
        steps.append(1000 * (time.thread_time() - start))
    grown = psutil.Process().memory_info().rss - memory
    print(f"Indexing: {sum(steps):,.0f} ms, in steps of {np.median(steps):.0f} (worst {max(steps):.0f})")
    print(f"Memory: {grown / 1e6:.0f} MB more than the open project's {memory / 1e6:.0f}")
    for query, pattern in QUERIES.items():
        found, ours = timed(Search(corpus).matches, query)
        _, plain = timed(list, filter(re.compile(pattern, re.IGNORECASE).search, corpus.items.texts))
        print(f"{query:20} {found.sum():7,} found in {ours}; baseline {plain}")
    every = np.ones(len(corpus.items), bool)
    lines, taken = timed(Concordance, search, [*map(search.hits, aligned_on(A))], every, "after")
    print(f"A concordance of {len(lines):,} lines: {taken}")
    print("Typical words:", timed(typical_words, search.index, label_groups(corpus, "hate", every)[0])[1])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=450_000)
    parser.add_argument("--decisions", type=int, default=20_000)
    parser.add_argument("--folder", type=Path, help="where the project is kept between runs")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        Project.open(
            large_project(options.folder or Path(scratch), options.items, options.decisions)
        ) as project,
    ):
        measure(project.corpus)
