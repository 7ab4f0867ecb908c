"""What a change to the scheme would do to gold, to the open items and to alpha."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np

from odio_desktop.common.language import number, tr, tr_as, tr_n
from odio_desktop.corpus.arrays import NO_LABEL, Flags
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.progress import progress
from odio_desktop.corpus.renames import Renames
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import tweets
from odio_desktop.corpus.tick_all import AnyState, parts_of, state_of

# Passed in, since the coefficients lie in a higher layer.
AlphaOf = Callable[[AnyState], float | None]


@dataclass(frozen=True)
class Effect:
    """One question before and after a change. None: the scheme does not have it, or alpha is undefined."""

    question: str
    gold: tuple[int | None, int | None]
    open: tuple[int | None, int | None]
    alpha: tuple[float | None, float | None] = (None, None)  # the crowd's
    relabelled: int = 0  # items with gold before and after, but another label
    conflicts: int = 0  # new ones
    dormant: int = 0  # decided items on which the question would no longer be asked
    reopened: int = 0  # for review
    former_key: str = ""
    # On a scale:
    steps_change: bool = False  # some two labels are another number of steps apart
    means_change: bool = False  # some label counts as another number

    @property
    def remarks(self) -> str:
        parts = {
            tr("new question"): self.gold[0] is None,
            tr_as("question", "removed"): self.gold[1] is None,
            tr("was “{key}”", key=self.former_key): self.former_key,
            tr("another gold label on {tweets}", tweets=tweets(self.relabelled)): self.relabelled,
            tr_n(self.conflicts, "{n:,} new conflict", "{n:,} new conflicts"): self.conflicts,
            tr_n(
                self.dormant,
                "no longer asked on {n:,} decided tweet",
                "no longer asked on {n:,} decided tweets",
            ): self.dormant,
            tr("{tweets} to review", tweets=tweets(self.reopened)): self.reopened,
            tr("distances in steps change, and with them what is a near miss"): self.steps_change,
            tr(
                "the steps count as other numbers in means and in an interval or ratio alpha"
            ): self.means_change,
        }
        return "; ".join(text for text, applies in parts.items() if applies)

    @property
    def is_none(self) -> bool:
        return len({*self.gold}) == len({*self.open}) == len({*self.alpha}) == 1 and not self.remarks


def shift(values: tuple[Any, Any], show: Callable[[Any], str] = number) -> str:
    """`12 → 15`, or `12` if it stays."""
    return " → ".join(dict.fromkeys("–" if value is None else show(value) for value in values))


def effects_of(
    corpus: Corpus, entries: Sequence[Entry[Any]], alpha: AlphaOf = lambda _: None
) -> list[Effect]:
    """Tries the entries on a copy, so the figures come from the gold rule itself. Slow on a large project."""
    after = Corpus([*corpus.log, *entries], corpus.packet_id) if entries else corpus
    renames, new = after.log.renames, _states(after)
    old = {renames.question(key): state for key, state in _states(corpus).items()}
    return [_effect(key, old.get(key), new.get(key), renames, alpha) for key in new | old]


def _states(corpus: Corpus) -> dict[str, AnyState]:
    return {key: state_of(corpus, key) for key in corpus.scheme.declared.keys}


def _effect(key: str, old: AnyState | None, new: AnyState | None, renames: Renames, alpha: AlphaOf) -> Effect:
    before, after = (progress(state) if state else {} for state in (old, new))
    gold, still_open = ((before.get(name), after.get(name)) for name in ("gold", "open"))
    alphas = (alpha(old) if old else None, alpha(new) if new else None)
    if old is None or new is None:
        return Effect(key, gold, still_open, alphas)
    parts = {part.question.key: part for part in parts_of(new)}
    pairs = ((part, parts.get(renames.question(part.question.key))) for part in parts_of(old))
    changes = [_changes(earlier, later, renames) for earlier, later in pairs if later]
    counts = np.any(changes, axis=0).sum(axis=1).tolist() if changes else []
    former = old.question.key if old.question.key != key else ""
    effect = Effect(key, gold, still_open, alphas, *counts)
    return _on_scale(replace(effect, former_key=former), old.question, new.question, renames)


def _on_scale(effect: Effect, old: Question, new: Question, renames: Renames) -> Effect:
    if "nominal" in (old.level, new.level):
        return effect
    keys = map(renames.labels_of(new.key).present, old.label_keys)
    places = [(at, new.label_keys.index(key)) for at, key in enumerate(keys) if key in new.label_keys]
    return replace(
        effect,
        steps_change=any(abs(a - c) != abs(b - d) for (a, b), (c, d) in combinations(places, 2)),
        means_change=any(old.scores[before] != new.scores[after] for before, after in places),
    )


def _changes(old: QuestionState, new: QuestionState, renames: Renames) -> list[Flags]:
    """The items that `Effect` counts, in its order."""
    places = {label: place for place, label in enumerate(new.question.label_keys)}
    present = str if new.spans else renames.labels_of(new.question.key).present
    moved = np.array([places.get(present(label), NO_LABEL) for label in old.question.label_keys])
    decided = np.zeros(len(new.gold), bool)
    decided[list(new.decisions)] = True
    return [
        (old.gold >= 0) & (new.gold >= 0) & (moved[old.gold] != new.gold),
        (new.status == Status.CONFLICT) & (old.status != Status.CONFLICT),
        (new.status == Status.NOT_ASKED) & (old.status != Status.NOT_ASKED) & decided,
        new.awaiting_review & ~old.awaiting_review,
    ]
