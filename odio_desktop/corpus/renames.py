"""Reads entries under the present keys of their questions and labels. What is saved never changes."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.entries import (
    ANONYMOUS,
    Assignment,
    Audit,
    Body,
    Decision,
    Entry,
    PredictionBatch,
    Rename,
    RetestAnswer,
    VoteBatch,
)
from odio_desktop.corpus.former_keys import FormerKeys, KeyChange
from odio_desktop.corpus.scheme import MARKED, SPANS, TICK_ALL, UNMARKED, Condition, Label, Question, Scheme
from odio_desktop.corpus.spans import are_sound, pack_spans, unpack_spans

_UNCHANGED = FormerKeys()


class Renames:
    """What the `Rename` entries of a log amount to. It is false if there are none."""

    def __init__(
        self,
        entries: Sequence[Entry[Rename]] = (),
        is_live: Callable[[Entry[Rename]], bool] = bool,
        standing: Sequence[Scheme] = (),
        ever: Sequence[Scheme] = (),
    ) -> None:
        self._entries, self.standing = entries, standing
        self.questions = FormerKeys(
            [KeyChange(e.question, e.body.to, False, is_live(e)) for e in entries if not e.body.label],
            [scheme.keys for scheme in standing],
            [scheme.keys for scheme in ever],
        )
        now, always = self._by_key(standing), self._by_key(ever)
        changes: dict[str, list[KeyChange]] = defaultdict(list)
        for entry in (entry for entry in entries if entry.body.label):
            key, body = self.questions.present(entry.question), entry.body
            merges = body.merges and all(each.kind != TICK_ALL for each in now[key])
            changes[key].append(KeyChange(body.label, body.to, merges, is_live(entry)))
        self.labels = {
            key: FormerKeys(own, [q.label_keys for q in now[key]], [q.label_keys for q in always[key]])
            for key, own in changes.items()
        }
        self._spanned = {key for key, own in always.items() if any(each.kind == SPANS for each in own)}
        # With the keys by which options are counted.
        self.former = self.questions.former
        for key, own in always.items():
            labels = self.labels_of(key)
            for option in {option for each in own if each.kind == TICK_ALL for option in each.label_keys}:
                present = f"{key}.{labels.present(option)}"
                names = map(".".join, product(self.questions.keys_of(key), labels.keys_of(option)))
                self.former |= {name: present for name in names if name != present and name not in always}

    def __bool__(self) -> bool:
        return bool(self._entries)

    def question(self, key: str) -> str:
        return self.former.get(key, key)

    def labels_of(self, question: str) -> FormerKeys:
        return self.labels.get(self.question(question), _UNCHANGED)

    def entry(self, entry: Entry[Any]) -> Entry[Any]:
        """The same object if it names no former key."""
        body, key = entry.body, self.question(entry.question)
        if isinstance(body, Rename):
            return entry
        if isinstance(body, Scheme):
            try:
                body = self.scheme(body)
            except OdioError:  # as when its scale needs numbers, and a key has become a word
                return entry
        elif isinstance(body, Assignment):
            body = replace(body, items={self.question(each): items for each, items in body.items.items()})
        elif key in self.labels:
            body = self._relabelled(body, self.labels[key], key in self._spanned)
        unchanged = body is entry.body and key == entry.question
        return entry if unchanged else replace(entry, body=body, question=key)

    def scheme(self, scheme: Scheme) -> Scheme:
        """Of a declared one. Raises OdioError if the present keys do not suit it."""
        questions: dict[str, Question] = {}
        for question in scheme.questions:
            key, when = self.question(question.key), question.when
            if when:
                label = self.labels_of(when.question).present(when.label)
                when = Condition(self.question(when.question), label)
            labels = _present_labels(question.labels, self.labels_of(key))
            questions.setdefault(key, replace(question, key=key, labels=labels, when=when))
        return replace(scheme, questions=tuple(questions.values()))

    def _by_key(self, schemes: Sequence[Scheme]) -> dict[str, list[Question]]:
        found = defaultdict(list)
        for question in (question for scheme in schemes for question in scheme.questions):
            found[self.questions.present(question.key)].append(question)
        return found

    @staticmethod
    def _relabelled(body: Body, keys: FormerKeys, takes_spans: bool) -> Body:
        def label(key: Any) -> Any:
            return key if takes_spans and key in (MARKED, UNMARKED) else keys.present(key)

        def spans(packed: str) -> str:
            if not (takes_spans and are_sound(packed)):
                return packed
            return pack_spans(span._replace(label=keys.present(span.label)) for span in unpack_spans(packed))

        if isinstance(body, Decision):
            new = label(body.label), label(body.suggestion), spans(body.spans)
            if new != (body.label, body.suggestion, body.spans):
                return replace(body, label=new[0], suggestion=new[1], spans=new[2])
        elif isinstance(body, RetestAnswer):
            return replace(body, label=label(body.label), spans=spans(body.spans))
        elif isinstance(body, Audit):
            return replace(
                body, leads=[*map(label, body.leads)], frame_labels=[*map(label, body.frame_labels)]
            )
        elif isinstance(body, VoteBatch | PredictionBatch):
            if takes_spans and isinstance(body, VoteBatch):
                body = replace(body, details={at: spans(packed) for at, packed in body.details.items()})
            labels = [*map(label, body.labels)]
            if len(set(labels)) < len(labels):
                return _pooled(body, labels) if isinstance(body, VoteBatch) else _summed(body, labels)
            if labels != body.labels:
                return replace(body, labels=labels)
        return body


def _present_labels(labels: Sequence[Label], keys: FormerKeys) -> tuple[Label, ...]:
    """A label that others were merged into keeps its place and caption, and takes on their spellings."""
    by_key, found = {label.key: label for label in labels}, []
    for label in labels:
        key, every = keys.present(label.key), keys.keys_of(label.key)
        kept, *merged = (by_key[each] for each in every if each in by_key)
        if kept is label and len(every) == 1:
            found.append(label)
        elif kept is label:
            names = [name for each in merged for name in (each.name, *each.aliases)]
            names = [*label.aliases, *(each for each in every if each in keys.retired), *names]
            aliases = tuple(name for name in dict.fromkeys(names) if name != key)
            free_text = any(each.free_text for each in (label, *merged))
            found.append(replace(label, key=key, aliases=aliases, free_text=free_text))
    return tuple(found)


def _pooled(batch: VoteBatch, labels: list[str]) -> VoteBatch:
    """As an import of the same file would now make it, with one anonymous count for each item and label."""
    distinct = [*dict.fromkeys(labels)]
    label = np.array([*map(distinct.index, labels)], np.int32)[batch.label]
    if (batch.voter != ANONYMOUS).all():
        return replace(batch, labels=distinct, label=label)
    firsts: dict[object, int] = {}
    votes = enumerate(zip(batch.item.tolist(), batch.voter.tolist(), label.tolist(), strict=True))
    first = [firsts.setdefault((vote, batch.details.get(at)), at) for at, vote in votes]
    kept = [*firsts.values()]
    return replace(
        batch,
        labels=distinct,
        item=batch.item[kept],
        voter=batch.voter[kept],
        label=label[kept],
        count=np.bincount(first, batch.count)[kept].astype(np.int32),
        details={place: batch.details[at] for place, at in enumerate(kept) if at in batch.details},
    )


def _summed(batch: PredictionBatch, labels: list[str]) -> PredictionBatch:
    distinct = [*dict.fromkeys(labels)]
    places = [*map(distinct.index, labels)]

    def added(given: list[float | None]) -> list[float | None]:
        sums: list[float | None] = [None] * len(distinct)
        for place, probability in zip(places, given, strict=True):
            if probability is not None:
                sums[place] = (sums[place] or 0) + probability
        return sums

    label, probabilities = [places[each] for each in batch.label], [*map(added, batch.probabilities)]
    return replace(batch, labels=distinct, label=label, probabilities=probabilities)
