"""What an export holds and what it leaves out."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from odio_desktop.common.language import number, tr, tr_as, tr_n
from odio_desktop.exporting.options import CSV, GOLD


@dataclass(frozen=True)
class ExportSummary:
    """What `Project.export` wrote, and what it left out."""

    rows: int
    left_out: dict[str, int]
    questions: dict[str, dict[str, int]]
    warnings: list[str]
    what: str = GOLD
    format: str = CSV
    splits: dict[str, int] = field(default_factory=dict)  # rows in each
    entries: dict[str, int] = field(default_factory=dict)  # of the log, by state
    files: list[str] = field(default_factory=list)  # once written
    pending: dict[str, int] = field(default_factory=dict)  # by question: items with no vote or decision
    splits_kept: int = 0  # rows whose split a release had settled
    mended: int = 0  # items whose text is not the imported one

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def to_text(self, name: Callable[[str], str] = str) -> str:
        """`name` gives what to call a question, by its key."""
        parts = _listed(self.splits or self.entries)
        lines = [tr_n(self.rows, "{n:,} row", "{n:,} rows") + (f": {parts}." if parts else ".")]
        if self.splits_kept:
            lines.append(kept_in_words(self.splits_kept))
        if self.mended:
            lines.append(mended_in_words(self.mended))
        describe = _sources if self.what == GOLD else _votes
        for key, counts in self.questions.items():
            pending = f"; {_pending(self.pending[key])}" if key in self.pending else ""
            lines.append(f"{name(key)}: {describe(counts)}{pending}.")
        if self.left_out:
            lines.append(tr("Left out: {reasons}.", reasons=_listed(self.left_out)))
        return "\n".join(lines)


def kept_in_words(count: int) -> str:
    return tr_n(
        count,
        "{n:,} tweet keeps the split that it or a duplicate has in an earlier release.",
        "{n:,} tweets keep the split that they or their duplicates have in an earlier release.",
    )


def mended_in_words(count: int) -> str:
    return tr_n(
        count, "{n:,} text was corrected after its import.", "{n:,} texts were corrected after their import."
    )


def _pending(count: int) -> str:
    return tr_n(count, "{n:,} pending, with no vote or decision", "{n:,} pending, with no votes or decisions")


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(_counted_as(name, count) for name, count in counts.items())


def _counted_as(name: str, n: int) -> str:
    """A split keeps its name, which is a value in the file."""
    worded = {
        "excluded": tr_as("in an export", "{n:,} excluded", n=n),
        "in_conflict": tr_as("in an export", "{n:,} in conflict", n=n),
        "ambiguous": tr_as("in an export", "{n:,} ambiguous", n=n),
        "undecidable": tr_as("in an export", "{n:,} undecidable", n=n),
        "unvoted": tr_as("in an export", "{n:,} unvoted", n=n),
        "not_asked": tr_as("in an export", "{n:,} not asked", n=n),
        "without_text": tr_as("in an export", "{n:,} without text", n=n),
        "contradictory": tr_as("in an export", "{n:,} contradictory", n=n),
        "standing": tr_as("in an export", "{n:,} standing", n=n),
        "replaced": tr_as("in an export", "{n:,} replaced", n=n),
        "undone": tr_as("in an export", "{n:,} undone", n=n),
    }
    return worded.get(name, f"{number(n)} {name}")


def _sources(counts: dict[str, int]) -> str:
    if "crowd_weak" in counts:
        return tr(
            "{expert:,} labelled by an expert and {crowd:,} by the crowd, and {crowd_weak:,} filled with a "
            "narrow lead; {open:,} left open, {undecidable:,} undecidable",
            **counts,
        )
    return tr(
        "{expert:,} labelled by an expert and {crowd:,} by the crowd; {open:,} open, {undecidable:,} "
        "undecidable",
        **counts,
    )


def _votes(counts: dict[str, int]) -> str:
    items = tr_n(counts["items"], "{n:,} item", "{n:,} items")
    return tr_n(counts["votes"], "{n:,} vote on {items}", "{n:,} votes on {items}", items=items)
