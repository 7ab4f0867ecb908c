"""What removing an import, or reading it again, would do to the project."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from odio_desktop.agreement.tallies import tally
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.progress import progress
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.tick_all import state_of
from odio_desktop.importing.options import listed
from odio_desktop.importing.sources import answers_in, count_votes
from odio_desktop.pages.blocks import figure
from odio_desktop.scheme.effects import shift
from odio_desktop.teamwork.effects import effects


@dataclass(frozen=True)
class SourceEffect:
    """Pairs are before and after."""

    items: tuple[int, int]
    votes: tuple[int, int]
    decisions_kept: int
    decisions_removed: int
    items_kept: int  # only because other work rests on them
    questions: dict[str, dict[str, Any]]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def lines(self) -> list[str]:
        lines = [tr("Tweets: {items}. Votes: {votes}.", items=shift(self.items), votes=shift(self.votes))]
        if self.decisions_kept or self.decisions_removed:
            lines.append(tr("Decisions kept: {kept:,}.", kept=self.decisions_kept))
        if n := self.decisions_removed:
            lines.append(tr_n(n, "{n:,} decision from the file goes.", "{n:,} decisions from the file go."))
        if n := self.items_kept:
            lines.append(
                tr_n(
                    n,
                    "{n:,} tweet stays because other votes or decisions rest on it.",
                    "{n:,} tweets stay because other votes or decisions rest on them.",
                )
            )
        return [*lines, *(_in_words(key, **facts) for key, facts in self.questions.items())]


def effect_of(corpus: Corpus, entries: Sequence[Entry[Any]]) -> SourceEffect:
    """Tries the entries on a copy, so the figures come from the gold rule itself."""
    after = Corpus([*corpus.log, *entries], corpus.packet_id)
    decided, still = (answers_in(each.scheme, _standing(each)) for each in (corpus, after))
    gold, questions = effects(corpus, after), {}
    for key in dict.fromkeys([*after.scheme.declared.keys, *corpus.scheme.declared.keys]):
        old, new = (state_of(c, key) if c.scheme.declared.find(key) else None for c in (corpus, after))
        counts = [progress(state)["gold"] if state else None for state in (old, new)]
        labels = [state.question.declared.label_keys if state else () for state in (old, new)]
        questions[key] = {
            "gold": counts,
            "relabelled": gold[key]["relabelled"] if new else 0,
            "unlabelled": gold[key]["unlabelled"] if new else counts[0],
            "alpha": [tally(state).alpha().value if state else None for state in (old, new)],
            "labels_removed": [label for label in labels[0] if label not in labels[1]],
        }
    return SourceEffect(
        items=(len(corpus.items), len(after.items)),
        votes=(_votes(corpus), _votes(after)),
        decisions_kept=len(decided & still),
        decisions_removed=len(decided - still),
        items_kept=len(after.items.kept - corpus.items.kept),
        questions=questions,
    )


def _standing(corpus: Corpus) -> Iterator[Entry[Any]]:
    return (entry for each in corpus.answers.values() for own in each.decisions.values() for entry in own)


def _votes(corpus: Corpus) -> int:
    return count_votes(corpus.scheme, ((key, int(each.counts.sum())) for key, each in corpus.answers.items()))


def _in_words(
    key: str, gold: Any, relabelled: int, unlabelled: int, alpha: Any, labels_removed: list[str]
) -> str:
    if gold[1] is None:
        return tr("The question {key} goes, as nothing uses it.", key=key)
    parts = {
        tr("{key}: gold {gold}", key=key, gold=shift(gold)): True,
        tr("the crowd’s alpha {alpha}", alpha=shift(alpha, figure)): True,
        tr("tweets that get another gold label: {relabelled:,}", relabelled=relabelled): relabelled,
        tr("tweets that lose their gold label: {unlabelled:,}", unlabelled=unlabelled): unlabelled,
        tr("labels that go: {labels}", labels=listed(labels_removed)): labels_removed,
    }
    return ", ".join(words for words, applies in parts.items() if applies) + "."
