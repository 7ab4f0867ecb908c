"""Any number of varied texts in an invented language, for benchmarks at scale."""

import itertools
import random

_SYLLABLES = [c + v for c in ["", *"bcdfglmnñprstvz", "ch", "tr"] for v in [*"aeiouáó", "an", "es"]]


def invented_texts(count, seed=0):
    """Yields texts whose words follow Zipf's law, each with whether it holds a telling word."""
    chance = random.Random(seed)
    words = ["".join(chance.choices(_SYLLABLES, k=chance.randint(1, 4))) for _ in range(100_000)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    telling = set(words[100:250])
    for _ in range(count):
        chosen = chance.choices(words, cum_weights=weights, k=chance.randint(6, 35))
        yield " ".join(chosen), not telling.isdisjoint(chosen[:6])
