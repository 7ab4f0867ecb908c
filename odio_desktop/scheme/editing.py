"""A new version of the scheme: what it must keep, and its entry in the log."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.wording import all_of
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.current_scheme import labels_in_use, merged_scheme, span_labels
from odio_desktop.corpus.entries import Decision, Entry, VoteBatch
from odio_desktop.corpus.former_keys import FormerKeys
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.renames import Renames
from odio_desktop.corpus.scheme import YES, Scheme
from odio_desktop.corpus.spans import are_sound, unpack_spans
from odio_desktop.corpus.state import Corpus, QuestionState

PREVIEW_AUTHOR = "preview"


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
        self._kinds: dict[str, str] = {}
        for key, used in labels_in_use(corpus.log).items():
            parts = [corpus.answers[part.key] for part in corpus.scheme.parts(key)]
            self._kinds[key] = parts[0].question.declared.kind
            # One answer to a tick-all question is a vote or a decision on each option.
            self.questions[key] = UseCount(
                max(int(part.votes.standing.count.sum()) for part in parts),
                max(sum(map(len, part.decisions.values())) for part in parts),
            )
            votes, decisions = _by_label(parts)
            self.labels |= {(key, label): UseCount(votes[label], decisions[label]) for label in sorted(used)}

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
        for key, kind in self._kinds.items():
            if scheme.require(key).kind != kind:
                raise user_error(
                    "The question “{key}” cannot change its kind, because it is used by {use}.",
                    key=key,
                    use=self.questions[key],
                )


def _by_label(parts: Sequence[QuestionState]) -> tuple[Counter[str], Counter[str]]:
    """The standing votes and decisions that choose each label, tick each option or mark with each label."""
    votes: Counter[str] = Counter()
    decisions: Counter[str] = Counter()
    for part in parts:
        question, standing = part.question, part.votes.standing
        decided = [entry.body for each in part.decisions.values() for entry in each]
        if part.spans:
            for batch, position, count in zip(standing.batch, standing.position, standing.count, strict=True):
                votes.update(dict.fromkeys(_span_labels(part.votes.detail(batch, position)), int(count)))
            decisions.update(label for body in decided for label in _span_labels(body.spans))
            continue
        totals = np.bincount(standing.label, standing.count, len(question.labels))
        chosen = Counter(body.label for body in decided)
        for label, total in zip(question.label_keys, totals, strict=True):
            if label == YES or not question.is_option:
                name = question.option.key if question.is_option else label
                votes[name], decisions[name] = int(total), chosen[label]
    return votes, decisions


def _span_labels(packed: str) -> set[str]:
    return {span.label for span in unpack_spans(packed)} if are_sound(packed) else set()


def check_keys(corpus: Corpus, scheme: Scheme) -> None:
    if not corpus.log.renames:
        return
    renames = _with_version(corpus, scheme).renames
    for question in scheme.questions:
        require_free(corpus.log, None, question.key, renames)
        for label in question.label_keys:
            require_free(corpus.log, question.key, label, renames)


def require_free(log: Log, question: str | None, key: str, afterwards: Renames | None = None) -> None:
    """Refuses a former key of a question or, with `question`, of one of its labels.

    One whose renaming was undone is free, unless work was saved under it or it is still former `afterwards`.
    """

    def keys_in(renames: Renames) -> FormerKeys:
        return renames.questions if question is None else renames.labels_of(question)

    keys = keys_in(log.renames)
    if (present := keys.present(key)) != key and (
        key in keys.retired
        or (afterwards and keys_in(afterwards).present(key) != key)
        or any(key in _keys_saved(log, entry, question) for entry in log)
    ):
        raise user_error(
            "“{key}” is a former key of “{present}”, and cannot name anything else.", key=key, present=present
        )


def _keys_saved(log: Log, entry: Entry[Any], question: str | None) -> set[str]:
    """Those that a vote or a decision was saved under: of its question, or of the labels of this one."""
    body, read = entry.body, log.read(entry)
    if read is entry or not isinstance(body, VoteBatch | Decision):
        return set()
    whole, _, option = entry.question.rpartition(".")
    if question is None:
        return {entry.question, whole}
    if read.question != question:
        return {option} if read.question.startswith(f"{question}.") else set()
    return {*(body.labels if isinstance(body, VoteBatch) else [body.label or ""]), *span_labels([body])}


def _with_version(corpus: Corpus, scheme: Scheme) -> Log:
    return Log([*corpus.log, corpus.begin(PREVIEW_AUTHOR).add(scheme, replaces=corpus.log.standing(Scheme))])


def require_one_version(corpus: Corpus) -> None:
    if rival_versions(corpus):
        raise user_error(
            "Copies of the project changed the scheme in different ways. Save one version of it first."
        )


def rival_versions(corpus: Corpus) -> list[Entry[Scheme]]:
    """The standing versions, if they clash. Those that do not are in force together."""
    standing = corpus.log.standing(Scheme)
    return standing if corpus.scheme_clashes and len(standing) > 1 else []


def plan_scheme(corpus: Corpus, scheme: Scheme, by: str) -> list[Entry[Any]]:
    """The entries that put the scheme in force; none if it already is."""
    action, scheme = begin_as(corpus, by), scheme.declared
    check_keys(corpus, scheme)
    Usage(corpus).check(scheme)
    if corpus.log.renames.scheme(scheme) != corpus.scheme.declared or rival_versions(corpus):
        action.add(scheme, replaces=corpus.log.standing(Scheme))
    return action.entries


def with_what_is_used(corpus: Corpus, scheme: Scheme) -> Scheme:
    """The scheme, plus the questions and labels in use that it lacks."""
    return merged_scheme(_with_version(corpus, corpus.log.renames.scheme(scheme))).scheme
