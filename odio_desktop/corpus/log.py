"""The append-only log: which entries are live, which stand, and what each person can undo."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from odio_desktop.corpus.entries import (
    FORMAT,
    BodyT,
    Entry,
    Guide,
    ItemBatch,
    Mending,
    OptionSplit,
    Removal,
    Rename,
    Run,
    SvmSettings,
    Undo,
    VoteBatch,
    is_asked_for,
    log_order,
)
from odio_desktop.corpus.mendings import Mendings
from odio_desktop.corpus.renames import Renames
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.text import person_key


def _content(entry: Entry[Any]) -> tuple[object, ...]:
    body = entry.body
    if isinstance(body, VoteBatch):
        # By length first, so that round 9 comes before round 10.
        return len(body.round), body.round, body.source, body.voters, body.items, sorted(body.details.items())
    if isinstance(body, ItemBatch):
        return body.ids, [text or "" for text in body.texts], body.contexts
    if isinstance(body, Rename | OptionSplit):
        return entry.question, repr(body)
    return (repr(body),) if isinstance(body, Scheme | Guide | SvmSettings | Mending) else (entry.author,)


class Log:
    """The entries in order, indexed by what they are about.

    Iteration and `get` give them as they were saved. All else gives them as `read`: under today's keys,
    and with their spans in today's texts.
    """

    def __init__(self, entries: Iterable[Entry[Any]] = (), format: int = FORMAT) -> None:
        self.format, self.top_rank = format, 0
        self._entries: dict[str, Entry[Any]] = {}
        self._actions: dict[str, list[Entry[Any]]] = {}
        self._chains: dict[type, dict[tuple[str, str], list[Entry[Any]]]] = defaultdict(dict)
        self._undos: dict[str, list[Entry[Undo]]] = {}
        self._removals: dict[str, list[Entry[Removal]]] = {}  # by the id of the entry that they name
        self._also_replaces: dict[str, list[str]] = {}
        self._done: dict[str, list[str]] = defaultdict(list)
        self._undone: dict[str, list[str]] = defaultdict(list)
        self.renames, self.mendings = Renames(), Mendings()
        self._reread: dict[str, Entry[Any]] = {}  # by id
        self.extend(sorted(entries, key=log_order))

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[Entry[Any]]:
        return iter(self._entries.values())

    @property
    def last_id(self) -> str:
        return next(reversed(self._entries), "")

    def get(self, entry_id: str) -> Entry[Any] | None:
        return self._entries.get(entry_id)

    def read(self, entry: Entry[BodyT]) -> Entry[BodyT]:
        return self._reread.get(entry.id, entry)

    @property
    def rereads(self) -> bool:
        """Whether any entry may be read otherwise than it was saved."""
        return bool(self.renames or self.mendings)

    def extend(self, entries: Sequence[Entry[Any]]) -> None:
        rereads = self.rereads
        for saved in entries:
            self._entries[saved.id] = saved
            entry = self._read_anew(saved) if rereads else saved
            self.top_rank = max(self.top_rank, entry.rank)
            self._chains[type(entry.body)].setdefault((entry.item, entry.question), []).append(entry)
            if isinstance(entry.body, Undo):
                self._undos.setdefault(entry.body.action, []).append(entry)
            elif isinstance(entry.body, Removal):
                self._index_removal(entry)
            if entry.action not in self._actions:
                self._actions[entry.action] = []
                self._stack(entry)
            self._actions[entry.action].append(entry)
        causes = (Mending, Rename, Scheme) if self._chains[Rename] else (Mending,)
        may_have_one = self._chains[Rename] or self._chains[Mending]
        if may_have_one and any(isinstance(entry.body, causes) for entry in self.affected(entries)):
            self._read_all_anew()

    def _index_removal(self, removal: Entry[Removal]) -> None:
        for entry_id in removal.body.entries:
            self._removals.setdefault(entry_id, []).append(removal)
        for later, replaced in removal.body.replaced_by_later.items():
            self._also_replaces.setdefault(later, []).extend(replaced)

    def _read_anew(self, saved: Entry[Any]) -> Entry[Any]:
        entry = self.renames.entry(saved) if self.renames else saved
        if (entry := self.mendings.entry(entry) if self.mendings else entry) is not saved:
            self._reread[saved.id] = entry
        return entry

    def _read_all_anew(self) -> None:
        mended = {item: self.standing(Mending, item) for item, _ in self.subjects(Mending)}
        self.mendings = Mendings(self.of_kind(Mending), mended)
        standing, ever = (
            [self._entries[version.id].body for version in versions]
            for versions in (self.standing(Scheme), self.chain(Scheme))
        )
        if renames := self.of_kind(Rename):
            self.renames = Renames(renames, self.is_live, standing, ever)
        self._reread, self._chains = {}, defaultdict(dict)
        self._actions = {action: [] for action in self._actions}
        for entry in map(self._read_anew, self):
            self._chains[type(entry.body)].setdefault((entry.item, entry.question), []).append(entry)
            self._actions[entry.action].append(entry)

    def _stack(self, first: Entry[Any]) -> None:
        person = person_key(first.author)
        if isinstance(first.body, Run) or is_asked_for(first):
            return
        if not isinstance(first.body, Undo):
            self._done[person].append(first.action)
            self._undone[person].clear()
        elif not any(isinstance(entry.body, Undo) for entry in self.action(first.body.action)):
            self._undone[person].append(first.body.action)

    def action(self, action: str) -> list[Entry[Any]]:
        return self._actions.get(action, [])

    def live_undos(self, action: str) -> list[Entry[Undo]]:
        return [undo for undo in self._undos.get(action, ()) if self.is_live(undo)]

    def is_live(self, entry: Entry[Any]) -> bool:
        if entry.id in self._removals and self.is_removed(entry):
            return False
        return entry.action not in self._undos or not self.live_undos(entry.action)

    def is_removed(self, entry: Entry[Any]) -> bool:
        return any(map(self.is_live, self._removals.get(entry.id, ())))

    def subjects(self, kind: type[BodyT]) -> Iterable[tuple[str, str]]:
        """The (item, question) of each chain of this kind."""
        return self._chains[kind].keys()

    def chain(self, kind: type[BodyT], item: str = "", question: str = "") -> list[Entry[BodyT]]:
        """Every entry of this kind on one subject, undone and replaced ones too, oldest first."""
        return self._sorted(self._chains[kind].get((item, question), ()))

    def of_kind(self, kind: type[BodyT]) -> list[Entry[BodyT]]:
        return self._sorted(entry for chain in self._chains[kind].values() for entry in chain)

    def _sorted(self, entries: Iterable[Entry[BodyT]]) -> list[Entry[BodyT]]:
        """Entries from two copies can share a rank. Their content orders them, as ids are random."""
        ordered = sorted(entries, key=log_order)
        if self.format >= 3 and len(ordered) > 1 and len({entry.rank for entry in ordered}) < len(ordered):
            ordered.sort(key=lambda entry: (entry.rank, _content(entry)))
        return ordered

    def live(self, kind: type[BodyT]) -> list[Entry[BodyT]]:
        return [entry for entry in self.of_kind(kind) if self.is_live(entry)]

    def standing(self, kind: type[BodyT], item: str = "", question: str = "") -> list[Entry[BodyT]]:
        live = [entry for entry in self.chain(kind, item, question) if self.is_live(entry)]
        if len(live) < 2:
            return live
        replaced = self.replaced_by(live)
        return [entry for entry in live if entry.id not in replaced]

    def replaced_by(self, entries: Iterable[Entry[Any]]) -> set[str]:
        """The ids that these entries replace, directly or through a chain, which may hold undone links."""
        found: set[str] = set()
        waiting = [replaced for entry in entries for replaced in self._replaces(entry)]
        while waiting:
            entry_id = waiting.pop()
            if entry_id not in found and entry_id in self._entries:
                found.add(entry_id)
                waiting.extend(self._replaces(self._entries[entry_id]))
        return found

    def _replaces(self, entry: Entry[Any]) -> tuple[str, ...]:
        return (*entry.replaces, *self._also_replaces.get(entry.id, ()))

    def next_undo(self, author: str) -> str | None:
        """The author's latest action that is still in force."""
        actions = reversed(self._done[person_key(author)])
        return next((action for action in actions if not self.live_undos(action)), None)

    def next_redo(self, author: str) -> str | None:
        """The action that the author undid last, unless they have done something else since."""
        actions = reversed(self._undone[person_key(author)])
        return next((action for action in actions if self.live_undos(action)), None)

    def affected(self, entries: Iterable[Entry[Any]]) -> list[Entry[Any]]:
        """The entries themselves or, for an undo or a redo, those that it switches off or on."""
        found: list[Entry[Any]] = []
        for entry in entries:
            if isinstance(entry.body, Undo):
                found += self.affected(self.action(entry.body.action))
            else:
                found.append(self.read(entry))
        return found
