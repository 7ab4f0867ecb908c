"""What a sample holds."""

from collections import Counter
from dataclasses import dataclass, field

from odio_desktop.common.language import number, tr, tr_as, tr_n
from odio_desktop.formats.posts.base import NO_ORIGINAL, NOT_A_POST, PRIVATE, UNAVAILABLE
from odio_desktop.sampling.days import UNKNOWN

NO_TEXT, HALF_CHARACTER = "without a text", "with half of a character"  # not translated: keys in JSON


@dataclass
class SampleSummary:
    """What a sample holds, by rule and by group."""

    read: int = 0
    matched: int = 0  # tweets that meet a rule, copies included
    left_out: Counter[str] = field(default_factory=Counter)
    files: list[str] = field(default_factory=list)  # that were read
    replies: int = 0  # among the picks
    with_parent: int = 0  # the replies whose parent the dump has
    by_rule: dict[str, int] = field(default_factory=dict)
    by_group: dict[str, int] = field(default_factory=dict)
    by_month: dict[str, int] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    @property
    def picked(self) -> int:
        return sum(self.by_rule.values())

    def headline(self) -> str:
        sentences = [
            tr_n(
                self.read,
                "Picked {picked:,} of {n:,} tweet.",
                "Picked {picked:,} of {n:,} tweets.",
                picked=self.picked,
            ),
            tr("Tweets that meet a rule, copies included: {matched:,}.", matched=self.matched),
        ]
        sentences += self.why_left_out()
        if self.replies:
            sentences.append(
                tr(
                    "Replies among the picks: {replies:,}. With the post that they answer: {found:,}.",
                    replies=self.replies,
                    found=self.with_parent,
                )
            )
        if len(self.files) > 1:
            sentences.append(tr("Files read: {names}.", names=", ".join(self.files)))
        return " ".join(sentences)

    def why_left_out(self) -> list[str]:
        return [_left_out(reason, count) for reason, count in self.left_out.items()]

    def tables(self) -> dict[str, dict[str, int]]:
        """Rules and groups keep their names, which are values in the file."""
        months = {tr_as("month", "unknown") if key == UNKNOWN else key: n for key, n in self.by_month.items()}
        return {tr("By rule"): self.by_rule, tr("By target group"): self.by_group, tr("By month"): months}

    def to_text(self) -> str:
        lines = [self.headline()]
        for title, counts in self.tables().items():
            lines += [title, *(f"{number(count):>9}  {name}" for name, count in counts.items())]
        return "\n".join(lines)

    def to_json(self) -> dict[str, object]:
        return {"picked": self.picked, **vars(self)}


def _left_out(reason: str, count: int) -> str:
    return {
        NO_TEXT: tr("Left out without a text: {count:,}.", count=count),
        HALF_CHARACTER: tr("Left out with half of a character: {count:,}.", count=count),
        PRIVATE: tr("Left out as private or direct: {count:,}.", count=count),
        NO_ORIGINAL: tr("Left out as reposts without the original’s whole text: {count:,}.", count=count),
        UNAVAILABLE: tr("Left out as deleted or blocked: {count:,}.", count=count),
        NOT_A_POST: tr("Left out as events other than a post: {count:,}.", count=count),
    }[reason]
