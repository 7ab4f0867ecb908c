"""What an export holds and what it leaves out."""

from dataclasses import asdict, dataclass, field
from typing import Any

from odio_desktop.corpus.text import counted
from odio_desktop.project.exporting.options import CSV, GOLD


@dataclass(frozen=True)
class ExportSummary:
    rows: int
    left_out: dict[str, int]
    questions: dict[str, dict[str, int]]
    warnings: list[str]
    what: str = GOLD
    format: str = CSV
    splits: dict[str, int] = field(default_factory=dict)  # rows in each
    entries: dict[str, int] = field(default_factory=dict)  # of the log, by state
    files: list[str] = field(default_factory=list)  # once written

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def to_text(self) -> str:
        parts = _listed(self.splits or self.entries)
        lines = [counted(self.rows, "row") + (f": {parts}." if parts else ".")]
        describe = _sources if self.what == GOLD else _votes
        lines += [f"{key}: {describe(counts)}." for key, counts in self.questions.items()]
        if self.left_out:
            lines.append(f"Left out: {_listed(self.left_out)}.")
        return "\n".join(lines)


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {name.replace('_', ' ')}" for name, count in counts.items())


def _sources(counts: dict[str, int]) -> str:
    weak = f", and {counts['crowd_weak']:,} filled with a narrow lead" if "crowd_weak" in counts else ""
    return (
        f"{counts['expert']:,} labelled by an expert and {counts['crowd']:,} by the crowd{weak}; "
        f"{counts['open']:,} {'left ' if weak else ''}open, {counts['undecidable']:,} undecidable"
    )


def _votes(counts: dict[str, int]) -> str:
    return f"{counted(counts['votes'], 'vote')} on {counted(counts['items'], 'item')}"
