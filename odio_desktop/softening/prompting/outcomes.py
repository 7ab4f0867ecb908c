"""What became of each text: the model's result was kept, none was asked for, or it fell back for a cause."""

from collections import Counter
from collections.abc import Iterable, Mapping

from odio_desktop.common.language import number, tr
from odio_desktop.learning.asking.record import CAUSE_TITLES

# not translated: JSON has them
REWRITTEN, CLEAN = "rewritten", "clean"
SWEARS, STRAYS, EMPTY, TOO_LONG, STOPPED = "swears", "strays", "empty", "too_long", "stopped"
_FALLBACKS = {
    SWEARS: tr("Still swearing"),
    STRAYS: tr("Too far from the original"),
    EMPTY: tr("Empty answers"),
    **CAUSE_TITLES,
    TOO_LONG: tr("Too long to send"),
    STOPPED: tr("Left when the asking stopped"),
}


def fallbacks(outcomes: Iterable[str]) -> dict[str, int]:
    counts = Counter(outcomes)
    return {cause: counts[cause] for cause in _FALLBACKS}


def outcomes_line(rewritten: int, clean: int, causes: Mapping[str, int]) -> str:
    counts = tr(
        "Rewritten by the model: {rewritten:,}. Not sent, since no swearing was found: {clean:,}. "
        "Fell back to “substitute”: {fallbacks:,}",
        rewritten=rewritten,
        clean=clean,
        fallbacks=sum(causes.values()),
    )
    each = "; ".join(f"{_FALLBACKS[cause].lower()}: {number(n)}" for cause, n in causes.items() if n)
    return f"{counts} ({each})." if each else f"{counts}."
