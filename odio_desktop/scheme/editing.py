"""A new version of the scheme: what it must keep, what it would do to gold, and its entry in the log."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import number, tr, tr_as, tr_n
from odio_desktop.common.wording import all_of
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.current_scheme import labels_in_use, merged_scheme
from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.progress import progress
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import tweets

_PREVIEW_AUTHOR = "preview"


@dataclass(frozen=True)
class UseCount:
    """The standing votes and decisions on a question or a label. With none, replaced ones still name it."""

    votes: int
    decisions: int

    def __str__(self) -> str:
        votes = tr_n(self.votes, "{n:,} vote", "{n:,} votes")
        decisions = tr_n(self.decisions, "{n:,} decision", "{n:,} decisions")
        parts = [words for words, count in ((votes, self.votes), (decisions, self.decisions)) if count]
        return all_of(parts) if parts else tr("earlier votes or decisions that an undo could bring back")


class Usage:
    """Holds only the questions and labels that are in use."""

    def __init__(self, corpus: Corpus) -> None:
        self.questions: dict[str, UseCount] = {}
        self.labels: dict[tuple[str, str], UseCount] = {}
        for key, used in labels_in_use(corpus.log).items():
            answers = corpus.answers[key]
            keys, standing = answers.question.label_keys, answers.votes.standing
            votes = np.bincount(standing.label, standing.count, len(keys))
            decided = Counter(entry.body.label for each in answers.decisions.values() for entry in each)
            self.questions[key] = UseCount(int(votes.sum()), decided.total())
            for label, total in zip(keys, votes, strict=True):
                if label in used:
                    self.labels[key, label] = UseCount(int(total), decided[label])

    def lacking(self, scheme: Scheme) -> list[str]:
        """A phrase for each thing in use that the scheme does not have."""
        phrases = [
            tr("the question “{key}”, used by {use}", key=key, use=use)
            for key, use in self.questions.items()
            if not scheme.find(key)
        ]
        for (key, label), use in self.labels.items():
            if (question := scheme.find(key)) and label not in question.label_keys:
                phrases.append(
                    tr("the label “{label}” of {key}, used by {use}", label=label, key=key, use=use)
                )
        return phrases

    def check(self, scheme: Scheme) -> None:
        if not scheme.questions:
            raise user_error("A scheme needs at least one question.")
        if lacking := self.lacking(scheme):
            raise user_error(
                "What is in use cannot vanish or change its key: {lacking}.", lacking="; ".join(lacking)
            )


def rival_versions(corpus: Corpus) -> list[Entry[Scheme]]:
    """The standing versions, if they clash. Those that do not are in force together."""
    standing = corpus.log.standing(Scheme)
    return standing if corpus.scheme_clashes and len(standing) > 1 else []


def plan_scheme(corpus: Corpus, scheme: Scheme, by: str) -> list[Entry[Any]]:
    """The entries that put the scheme in force; none if it already is."""
    action = begin_as(corpus, by)
    Usage(corpus).check(scheme)
    if scheme != corpus.scheme or rival_versions(corpus):
        action.add(scheme, replaces=corpus.log.standing(Scheme))
    return action.entries


def with_what_is_used(corpus: Corpus, scheme: Scheme) -> Scheme:
    """The scheme, plus the questions and labels in use that it lacks."""
    entry = corpus.begin(_PREVIEW_AUTHOR).add(scheme, replaces=corpus.log.standing(Scheme))
    return merged_scheme(Log([*corpus.log, entry])).scheme


@dataclass(frozen=True)
class Effect:
    """One question before and after a change. None: the scheme does not have it."""

    question: str
    gold: tuple[int | None, int | None]
    open: tuple[int | None, int | None]
    relabelled: int = 0  # items with gold before and after, but another label
    conflicts: int = 0  # new ones
    dormant: int = 0  # decided items on which the question would no longer be asked

    @property
    def remarks(self) -> str:
        parts = {
            tr("new question"): self.gold[0] is None,
            tr_as("question", "removed"): self.gold[1] is None,
            tr("another gold label on {tweets}", tweets=tweets(self.relabelled)): self.relabelled,
            tr_n(self.conflicts, "{n:,} new conflict", "{n:,} new conflicts"): self.conflicts,
            tr_n(
                self.dormant,
                "no longer asked on {n:,} decided tweet",
                "no longer asked on {n:,} decided tweets",
            ): self.dormant,
        }
        return "; ".join(text for text, applies in parts.items() if applies)


def shift(counts: tuple[int | None, int | None]) -> str:
    """`12 → 15`, or `12` if it stays."""
    return " → ".join("–" if count is None else number(count) for count in dict.fromkeys(counts))


def effects_of(corpus: Corpus, entries: Sequence[Entry[Any]]) -> list[Effect]:
    """Tries the entries on a copy, so the figures come from the gold rule itself. Slow on a large project."""
    after = Corpus([*corpus.log, *entries]) if entries else corpus
    keys = dict.fromkeys([*after.scheme.keys, *corpus.scheme.keys])
    return [_effect(key, corpus.answers.get(key), after.answers.get(key)) for key in keys]


def _effect(key: str, old: QuestionState | None, new: QuestionState | None) -> Effect:
    before, after = (progress(answers) if answers else {} for answers in (old, new))
    gold, still_open = ((before.get(name), after.get(name)) for name in ("gold", "open"))
    if old is None or new is None:
        return Effect(key, gold, still_open)
    places = {label: place for place, label in enumerate(new.question.label_keys)}
    moved = np.array([places.get(label, NO_LABEL) for label in old.question.label_keys])
    relabelled = (old.gold >= 0) & (new.gold >= 0) & (moved[old.gold] != new.gold)
    conflicts = (new.status == Status.CONFLICT) & (old.status != Status.CONFLICT)
    dormant = ((new.status == Status.NOT_ASKED) & (old.status != Status.NOT_ASKED))[list(new.decisions)]
    return Effect(key, gold, still_open, int(relabelled.sum()), int(conflicts.sum()), int(dormant.sum()))
