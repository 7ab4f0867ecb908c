"""Krippendorff's alpha from a coincidence matrix that can follow each decision."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Floats, Ints

LIBRARY_CELLS = 12_000_000
NO_PAIRS = tr("No item has two votes to compare.")
ONE_LABEL = tr(
    "Items with two or more votes have only one label among them, so agreement cannot be told from chance."
)


@dataclass(frozen=True)
class Coefficient:
    """A coefficient's value, or why it has none."""

    value: float | None
    undefined_because: str = ""
    computed_by: str = ""  # a library and its version, unless Odio's own matrices gave the value


class Coincidences:
    """The coincidence matrix from which alpha follows."""

    def __init__(self, labels: int) -> None:
        self.matrix: Floats = np.zeros((labels, labels))
        # Whole numbers, so that rounding can never hide an undefined alpha.
        self.totals: Ints = np.zeros(labels, np.int64)
        self.items = 0

    @classmethod
    def of(cls, counts: Ints) -> "Coincidences":
        coincidences = cls(counts.shape[1])
        coincidences.add(counts)
        return coincidences

    def add(self, counts: Ints, sign: int = 1) -> None:
        """Take in, or with a sign of -1 take out, items given as votes per label."""
        sizes = counts.sum(axis=1)
        pairable = counts[sizes > 1]
        weighted = pairable / (sizes[sizes > 1, None] - 1)
        self.matrix += sign * (weighted.T @ pairable - np.diag(weighted.sum(axis=0)))
        self.totals += sign * pairable.sum(axis=0)
        self.items += sign * len(pairable)

    def alpha(self, level: str = "nominal", values: Sequence[float] = ()) -> Coefficient:
        if not self.items:
            return Coefficient(None, NO_PAIRS)
        totals = self.totals.astype(float)
        distance = squared_distances(level, values, totals)
        expected = totals @ distance @ totals
        if expected == 0:
            return Coefficient(None, ONE_LABEL)
        return Coefficient(float(1 - (totals.sum() - 1) * (self.matrix * distance).sum() / expected))


def fits_library(units: int, values: int) -> bool:
    """`krippendorff` holds several arrays of units by values by values, which can outgrow the memory."""
    return units * values**2 <= LIBRARY_CELLS


def by_library(counts: Ints, level: Any = "nominal", values: Sequence[float] = ()) -> Coefficient | None:
    """From the package `krippendorff`, or None if it is too large for that. The alpha must be defined.

    `level` may be a function that gives the distances between the columns of `counts`, all of them in use.
    """
    from importlib.metadata import version  # slow to load

    import krippendorff

    pairable = counts[counts.sum(axis=1) > 1]
    used = np.flatnonzero(pairable.any(axis=0))
    if not fits_library(len(pairable), len(used)):
        return None
    domain = np.asarray(values, float)[used] if level in ("interval", "ratio") else used
    value = krippendorff.alpha(
        value_counts=pairable[:, used], value_domain=domain, level_of_measurement=level
    )
    # not translated: a library’s name
    return Coefficient(float(value), computed_by=f"krippendorff {version('krippendorff')}")


def squared_distances(level: str, values: Sequence[float], totals: Floats) -> Floats:
    """How much two labels differ. `values` places them on an interval or ratio scale."""
    if level == "nominal":
        return 1 - np.eye(len(totals))
    places = np.cumsum(totals) - totals / 2 if level == "ordinal" else np.asarray(values, float)
    difference = places[:, None] - places[None, :]
    if level == "ratio":
        total = places[:, None] + places[None, :]
        difference = np.divide(difference, total, out=np.zeros_like(difference), where=total != 0)
    return np.square(difference)
