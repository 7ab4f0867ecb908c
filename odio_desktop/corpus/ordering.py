"""One order of keys from what several lists say about pairs of them."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise

from odio_desktop.corpus.scheme import spelling

# For each key, the keys that should come before it, and how much each of those claims weighs.
Precedence = Mapping[str, Mapping[str, int]]


def natural_order(key: str) -> tuple[float, str, str]:
    number = re.match(r"-?\d{1,15}(\.\d+)?", key)
    return float(number[0]) if number else float("inf"), spelling(key), key


def arrange(before: Precedence) -> list[str]:
    """Where the claims form a circle, the lightest give way. Where they say nothing, the keys decide."""
    left, order = sorted(before, key=natural_order), []
    waiting = {key: sum(before[key].values()) for key in left}
    while left:
        order.append(first := min(left, key=waiting.__getitem__))
        left.remove(first)
        for key in left:
            waiting[key] -= before[key].get(first, 0)
    return order


def in_doubt(before: Precedence, kept: Iterable[str]) -> set[str]:
    """The kept keys whose place the claims contradict or leave open."""
    earlier: dict[str, set[str]] = {}
    doubtful: set[str] = set()
    for key in arrange(before):
        if overruled := before[key].keys() - earlier.keys():
            doubtful |= {key, *overruled}
        earlier[key] = set(before[key]).union(*(earlier.get(each, ()) for each in before[key]))
    wanted = set(kept)
    for first, second in pairwise(key for key in earlier if key in wanted):
        if first not in earlier[second]:
            doubtful |= {first, second}
    return doubtful & wanted
