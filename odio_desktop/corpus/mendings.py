"""The texts that people have corrected. Spans are read in the present text; what is saved never changes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from odio_desktop.common.language import tr_n
from odio_desktop.corpus.alignment import moved_spans
from odio_desktop.corpus.answers import Answer, span_answer
from odio_desktop.corpus.entries import Decision, Entry, Mending, RetestAnswer, VoteBatch
from odio_desktop.corpus.scheme import MARKED, UNMARKED
from odio_desktop.corpus.spans import are_sound, unpack_spans
from odio_desktop.corpus.text import shorten


class Mendings:
    """What the `Mending` entries of a log amount to. It is false if there are none."""

    def __init__(
        self, entries: Sequence[Entry[Mending]] = (), standing: Mapping[str, Sequence[Entry[Mending]]] = {}
    ) -> None:
        self._by_id = {entry.id: entry.body for entry in entries}
        # By item:
        self.originals: dict[str, str] = {}
        self.versions: dict[str, list[str]] = {}  # every text that it has had, the original first
        self.texts: dict[str, str] = {}  # where another than the original is in force
        self.in_force: dict[str, str] = {}  # the ids of the entries that give those
        self.conflicts: dict[str, Sequence[Entry[Mending]]] = {}  # the original holds until one is chosen
        for entry in entries:
            original = self.originals[entry.item] = entry.body.original
            if entry.body.text not in self.versions.setdefault(entry.item, [original]):
                self.versions[entry.item].append(entry.body.text)
        for item, own in standing.items():
            if len({entry.body.text for entry in own}) > 1:
                self.conflicts[item] = own
            elif own and own[-1].body.text != self.originals[item]:
                self.texts[item], self.in_force[item] = own[-1].body.text, own[-1].id

    def __bool__(self) -> bool:
        return bool(self._by_id)

    def conflict_warning(self) -> list[str]:
        if not self.conflicts:
            return []
        return [
            tr_n(
                len(self.conflicts),
                "{n:,} text was mended in different ways: {ids}. It stays as imported until you choose, "
                "under Tweet ▸ Mend the text.",
                "{n:,} texts were mended in different ways: {ids}. They stay as imported until you choose, "
                "under Tweet ▸ Mend the text.",
                ids=shorten(", ".join(self.conflicts), 200),
            )
        ]

    def entry(self, entry: Entry[Any]) -> Entry[Any]:
        """The same object if no span of it has moved."""
        body = entry.body
        if isinstance(body, VoteBatch) and MARKED in body.labels:
            body = self._votes(body)
        elif isinstance(body, Decision | RetestAnswer):
            item = body.item if isinstance(body, RetestAnswer) else entry.item
            if moved := self._moved(body.spans, item, body.mending):
                body = replace(body, label=moved.label, spans=moved.spans)
            if isinstance(body, Decision) and (moved := self._moved(body.suggestion, item, body.mending)):
                body = replace(body, suggestion=moved.spans or UNMARKED)
        return entry if body is entry.body else replace(entry, body=body)

    def _moved(self, packed: str | None, item: str, mending: str) -> Answer | None:
        """None unless these are spans, and lie elsewhere in the present text."""
        if item not in self.originals or not packed or not packed.startswith("[[") or not are_sound(packed):
            return None
        original = self.originals[item]
        then = self._by_id[mending].text if mending in self._by_id else original
        moved = span_answer(moved_spans(unpack_spans(packed), then, self.texts.get(item, original)))
        return None if moved.spans == packed else moved

    def _votes(self, batch: VoteBatch) -> VoteBatch:
        mended = [place for place, item in enumerate(batch.items) if item in self.originals]
        moved = {
            at: answer
            for at in (np.flatnonzero(np.isin(batch.item, mended)).tolist() if mended else ())
            for item in [batch.items[batch.item[at]]]
            if (answer := self._moved(batch.details.get(at), item, batch.mendings.get(item, "")))
        }
        if not moved:
            return batch
        details = {**batch.details, **{at: answer.spans for at, answer in moved.items()}}
        batch = replace(batch, details={at: packed for at, packed in details.items() if packed})
        if all(details.values()):
            return batch
        # A voter whose marked words are all gone has marked nothing.
        given = [MARKED if at in batch.details else UNMARKED for at in range(len(batch.label))]
        labels = [*dict.fromkeys(given)]
        return replace(batch, labels=labels, label=np.array([*map(labels.index, given)], np.int32))
