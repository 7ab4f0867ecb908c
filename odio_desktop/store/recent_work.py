"""A second record of what was saved since the last backup, for when the project's file is then replaced."""

import json
from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self

from odio_desktop.corpus.entries import Entry, ItemBatch
from odio_desktop.store.rows import UNREADABLE, from_row, to_row


@dataclass(frozen=True)
class RecentWork:
    """A line for each transaction: JSON for its origin and ids, a tab, JSON for its rows, and a tab.

    It is not flushed to the disk, so a key press never waits for it.
    """

    path: Path
    source: str  # the project's file
    uuid: str
    packet_id: str

    @classmethod
    def at(cls, path: Path) -> Self | None:
        return next((cls(path, *origin) for origin, _, _ in _lines(path)), None)

    def add(self, entries: Sequence[Entry[Any]]) -> None:
        """A failure is not reported, since the work is saved, and the next backup meets the same cause."""
        head = [[self.source, self.uuid, self.packet_id], [entry.id for entry in entries]]
        rows = [[to_row(entry), _items(entry.body)] for entry in entries]
        # The line break comes first, so that a line which a kill cut short does not spoil the next.
        line = f"\n{json.dumps(head)}\t{json.dumps(rows)}\t"
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as stream:
                stream.write(line.encode())

    def ids(self) -> set[str]:
        return {entry_id for _, ids, _ in _lines(self.path) for entry_id in ids}

    def entries(self) -> list[Entry[Any]]:
        found = []
        for _, _, rows in _lines(self.path):
            with suppress(*UNREADABLE):
                found += [from_row(row, partial(ItemBatch, *items)) for row, items in json.loads(rows)]
        return found

    def forget_if_within(self, backed_up: Set[str]) -> None:
        with suppress(OSError):
            size = self.path.stat().st_size
            if self.ids() <= backed_up and self.path.stat().st_size == size:
                self.path.unlink()


def _items(body: object) -> list[object]:
    return [body.ids, body.texts, body.contexts] if isinstance(body, ItemBatch) else []


def _lines(path: Path) -> Iterator[tuple[list[str], list[str], bytes]]:
    with suppress(OSError), path.open("rb") as stream:
        for line in stream:
            try:
                head, rows, _ = line.split(b"\t")
                (source, uuid, packet), ids = json.loads(head)
            except UNREADABLE:
                continue
            yield [source, uuid, packet], ids, rows
