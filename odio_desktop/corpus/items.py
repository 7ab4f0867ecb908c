from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cached_property
from itertools import count

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import (
    Decision,
    Entry,
    Exclusion,
    ItemBatch,
    Mending,
    VoteBatch,
    pack_context,
    unpack_context,
)
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import MARKED, Scheme
from odio_desktop.corpus.text_index import Indexing

BEFORE_CONTEXT = "\x1e"  # the record separator, which counts as a space


def own_text(text: str) -> str:
    """Of one from `Items.with_context`."""
    return text.partition(BEFORE_CONTEXT)[0]


def columns_read(scheme: Scheme) -> tuple[str, ...]:
    """The context that the models read."""
    return scheme.context if scheme.model_reads_context else ()


class Items:
    """The items that a log holds, in import order."""

    def __init__(self, log: Log, assigned: Set[str] = frozenset()) -> None:
        """`assigned` are a packet's own, which stay though it may lack the votes that rest on them."""
        self.ids: list[str] = []
        self.texts: list[str | None] = []
        self.rows: dict[str, int] = {}
        self.kept: set[str] = set()  # here only because live work rests on them
        self.left_over: set[str] = set()  # they have their text, or their place, from a removed import
        self.removed_texts: set[str] = set()  # a live import has the item, and only a removed one its text
        self.drawn_on: set[str] = set()  # the ids of the batches that are not live, yet give something
        self._marked: set[str] = set()
        self._contexts: list[str] = []
        self._with_context: dict[tuple[str, ...], list[str]] = {}  # by the columns of context
        batches = log.of_kind(ItemBatch)
        for entry in batches:
            if log.is_live(entry):
                self._take(entry.body)
        undone = [entry for entry in batches if not log.is_live(entry)]
        if undone:
            self._keep_in_use(log, undone, _ids_in_use(log) | assigned)
        if any(map(log.is_removed, batches)):
            self._keep_texts(log, batches, assigned)
        self.mendings = log.mendings
        self.mended = {
            row: text for i, text in log.mendings.texts.items() if (row := self.rows.get(i)) is not None
        }
        for row, text in self.mended.items():
            self.texts[row] = text

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def index(self) -> Indexing:
        return Indexing(self.texts)

    @cached_property
    def context_index(self) -> Indexing:
        return Indexing(self.context_values())

    @cached_property
    def first_copy(self) -> Ints:
        """For each item, the first with the same text but for spaces around it. -1 if it has no text."""
        firsts, texts = {"": -1}, ((text or "").strip() for text in self.texts)
        return np.fromiter(map(firsts.setdefault, texts, count()), np.int64)

    def inherit(self, earlier: "Items") -> None:
        """Keep what was worked out for the same items."""
        known = {name: value for name, value in vars(earlier).items() if name in ("index", "first_copy")}
        if (known or earlier._with_context) and (self.ids, self.texts) == (earlier.ids, earlier.texts):
            vars(self).update(known)
            if self._contexts == earlier._contexts:
                self._with_context, self.context_index = earlier._with_context, earlier.context_index

    def original(self, row: int) -> str | None:
        """The text as it was imported."""
        return self.mendings.originals[self.ids[row]] if row in self.mended else self.texts[row]

    @property
    def has_context(self) -> bool:
        return any(self._contexts)

    def context(self, row: int) -> dict[str, str]:
        return unpack_context(self._contexts[row])

    def turns(self, row: int, columns: Iterable[str]) -> list[tuple[str, str]]:
        """What is read before the text: those of `Scheme.context` that the item has, with their names."""
        context = self.context(row) if columns else {}
        return [(name, context[name]) for name in columns if context.get(name, "").strip()]

    def with_context(self, columns: tuple[str, ...]) -> Sequence[str]:
        """Each text, then BEFORE_CONTEXT and its turns. The text comes first, so that its offsets hold."""
        if columns not in self._with_context:
            texts = [(text or "").replace(BEFORE_CONTEXT, " ") for text in self.texts]
            for row, text in enumerate(texts if columns else ()):
                if text.strip() and (context := self._joined_turns(row, columns)):
                    texts[row] = f"{text}{BEFORE_CONTEXT}{context}"
            self._with_context[columns] = texts
        return self._with_context[columns]

    def for_models(self, scheme: Scheme) -> Sequence[str]:
        return self.with_context(columns_read(scheme))

    def context_values(self) -> Iterator[str]:
        """Each item's other columns as one text. Nothing if no item has any."""
        contexts = self._contexts if self.has_context else []
        return ("\n".join(unpack_context(packed).values()) for packed in contexts)

    def require(self, item_id: str) -> int:
        if item_id not in self.rows:
            raise user_error("The project has no item with the id “{item_id}”.", item_id=item_id)
        return self.rows[item_id]

    def renews(self, item: str, text: str | None) -> bool:
        """Whether an import may bring a left-over item afresh. Its accents may change, but not its words."""
        if item not in self.left_over:
            return False
        stored = self.texts[self.rows[item]]
        if stored is None or stored == text:
            return True
        words = _ascii(text or "")
        # In another script, the words cannot be compared in this way.
        is_latin = sum(map(len, words)) * 2 > len(text or "")
        return is_latin and words == _ascii(stored) and item not in self._marked

    def _joined_turns(self, row: int, columns: Iterable[str]) -> str:
        return "\n".join(turn for _, turn in self.turns(row, columns))

    def _take(self, batch: ItemBatch) -> None:
        if not self.ids:
            self.ids, self.texts, self._contexts = [*batch.ids], [*batch.texts], [*batch.contexts]
            self.rows = dict(zip(self.ids, range(len(self.ids)), strict=True))
            return
        for item in zip(batch.ids, batch.texts, batch.contexts, strict=True):
            self._add(*item)

    def _add(self, item_id: str, text: str | None, context: str) -> None:
        """What an item already has stays; a later batch only fills its gaps."""
        row = self.rows.setdefault(item_id, len(self.ids))
        if row == len(self.ids):
            self.ids.append(item_id)
            self.texts.append(text)
            self._contexts.append(context)
            return
        if self.texts[row] is None:
            self.texts[row] = text
        if context:
            known = self.context(row)
            self._contexts[row] = pack_context(known | unpack_context(context) | known)

    def _keep_in_use(self, log: Log, undone: list[Entry[ItemBatch]], in_use: set[str]) -> None:
        """Undoing an import must not take away the items that other work rests on."""
        self.kept = in_use - self.rows.keys()
        for entry in reversed(undone):
            batch, is_removed = entry.body, log.is_removed(entry)
            for item, text, context in zip(batch.ids, batch.texts, batch.contexts, strict=True):
                # A file that was read twice counts as it was last read.
                is_outdated = is_removed and text and item in self.rows and self.texts[self.rows[item]]
                if item in self.kept and not is_outdated:
                    self._add(item, text, context)
                    self.drawn_on.add(entry.id)

    def _keep_texts(self, log: Log, batches: list[Entry[ItemBatch]], assigned: Set[str]) -> None:
        """A removed text stays if answers rest on it, or if a later file added only context to it."""
        self._marked = with_spans(log)
        needed = {entry.item for entry in log.live(Decision)} | self._marked | assigned
        removed: dict[str, tuple[str | None, str, str]] = {}  # text, context and batch
        for entry in batches:
            items = zip(entry.body.ids, entry.body.texts, entry.body.contexts, strict=True)
            if log.is_removed(entry):
                removed |= {i: (text, more, entry.id) for i, text, more in items if text or i not in removed}
            elif log.is_live(entry):
                needed.update(item for item, text, more in items if more and not text and item in removed)
        bare = (item for item, row in self.rows.items() if self.texts[row] is None and item in removed)
        self.removed_texts = {item for item in bare if removed[item][0]}
        for item in self.removed_texts & needed:
            text, context, batch = removed[item]
            self._add(item, text, context)
            self.drawn_on.add(batch)
        self.left_over = (self.kept & removed.keys()) | (self.removed_texts & needed)


def _ascii(text: str) -> list[bytes]:
    """What stays of its words in any encoding, and however its line breaks are spelt."""
    return text.replace("\\n", " ").encode("ascii", "ignore").split()


def with_spans(log: Log) -> set[str]:
    """The items in whose texts something is marked."""
    items = {entry.item for entry in log.live(Decision) if entry.body.spans}
    for batch in (entry.body for entry in log.live(VoteBatch) if MARKED in entry.body.labels):
        items.update(batch.items[batch.item[at]] for at in batch.details)
    return items


def _ids_in_use(log: Log) -> set[str]:
    ids = {entry.item for entry in log.live(Decision)} | {entry.item for entry in log.live(Exclusion)}
    ids.update(entry.item for entry in log.live(Mending))
    for entry in log.live(VoteBatch):
        ids.update(entry.body.items)
    return ids
