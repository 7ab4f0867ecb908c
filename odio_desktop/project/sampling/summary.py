"""What a sample holds."""

from collections import Counter
from dataclasses import dataclass, field

from odio_desktop.corpus.text import counted


@dataclass
class SampleSummary:
    read: int = 0
    matched: int = 0  # tweets that meet a rule, copies included
    left_out: Counter[str] = field(default_factory=Counter)
    by_rule: dict[str, int] = field(default_factory=dict)
    by_group: dict[str, int] = field(default_factory=dict)
    by_month: dict[str, int] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    @property
    def picked(self) -> int:
        return sum(self.by_rule.values())

    def headline(self) -> str:
        left_out = "".join(f" Left out {reason}: {count:,}." for reason, count in self.left_out.items())
        return (
            f"Picked {self.picked:,} of {counted(self.read, 'tweet')}. "
            f"Tweets that meet a rule, copies included: {self.matched:,}.{left_out}"
        )

    def tables(self) -> dict[str, dict[str, int]]:
        return {"By rule": self.by_rule, "By target group": self.by_group, "By month": self.by_month}

    def to_text(self) -> str:
        lines = [self.headline()]
        for title, counts in self.tables().items():
            lines += [title, *(f"{count:>9,}  {name}" for name, count in counts.items())]
        return "\n".join(lines)

    def to_json(self) -> dict[str, object]:
        return {"picked": self.picked, **vars(self)}
