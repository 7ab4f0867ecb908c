"""The same votes, imported on several copies. One file takes them once, and so do merged ones."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.entries import ANONYMOUS, Entry, Import, VoteBatch
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.text import person_key

# The round and the file name that stand in for the voter of anonymous counts.
File = tuple[str, str]


def file_of(batch: VoteBatch) -> File:
    return batch.round, batch.source


class Repeats:
    """On one question. Names under which the same counts came in are names of one file."""

    def __init__(self, log: Log, batches: Sequence[Entry[VoteBatch]], rounds: Sequence[str]) -> None:
        self._log = log
        self._equals: dict[str, list[Entry[VoteBatch]]] = {}  # by id; each list holds that entry too
        self._names: dict[File, set[File]] = {}
        self.first: dict[str, Entry[VoteBatch]] = {}  # for each live repeat's id, the batch that counts
        # Format 2 counted them all.
        for same in _by_content(log, batches) if log.format >= 3 else ():
            if (same[0].body.voter == ANONYMOUS).any():
                files = set().union(*(self.names(file_of(entry.body)) for entry in same))
                self._names |= dict.fromkeys(files, files)
            for equals in _by_generation(log, same):
                self._equals |= {entry.id: equals for entry in equals}
                live = sorted(filter(log.is_live, equals), key=lambda entry: rounds.index(entry.body.round))
                self.first |= {entry.id: live[0] for entry in live[1:]}

    def names(self, file: File) -> set[File]:
        return self._names.get(file, {file})

    def name_in(self, round_name: str, file: File) -> str | None:
        """One name for all that the file is called in that round. None if it is not in it."""
        return min((name for its_round, name in self.names(file) if its_round == round_name), default=None)

    def equals(self, entry: Entry[VoteBatch]) -> list[Entry[VoteBatch]]:
        return self._equals.get(entry.id, [entry])

    def replaced_by(self, entry: Entry[VoteBatch]) -> set[str]:
        """To correct a batch is to correct its repeats, and they replace what it does."""
        found: set[str] = set()
        reached = self.equals(entry)
        while new := self._log.replaced_by(reached) - found:
            reached = [equal for each in new & self._equals.keys() for equal in self._equals[each]]
            found |= new | {equal.id for equal in reached}
        return found


def _by_content(log: Log, batches: Sequence[Entry[VoteBatch]]) -> list[list[Entry[VoteBatch]]]:
    """Groups of equal batches. An undone one takes part if a live one corrects it."""
    actions: dict[str, set[str]] = defaultdict(set)
    for imported in log.of_kind(Import) if batches else ():
        # A digest holds the keys and offsets of its time, so after a change a file is known by its bytes.
        same_bytes = imported.body.checksum if log.rereads else ""
        for part in f"{imported.body.digest} {same_bytes}".split():
            actions[part].add(imported.action)
    # The digests of the imports spare nearly every project the reading of its batches.
    suspects = {action for sharing in actions.values() if len(sharing) > 1 for action in sharing}
    if not suspects:
        return []
    in_force = {entry.id for entry in batches} | log.replaced_by(batches)
    found = [entry for entry in log.of_kind(VoteBatch) if entry.action in suspects and entry.id in in_force]
    groups: dict[tuple[bytes, int], list[Entry[VoteBatch]]] = defaultdict(list)
    seen: Counter[tuple[bytes, str]] = Counter()  # a file of several rounds can hold the same votes twice
    for entry in found if len(found) > 1 else ():
        content = _content(entry.body)
        seen[content, entry.action] += 1
        groups[content, seen[content, entry.action]].append(entry)
    return [group for group in groups.values() if len(group) > 1]


def _by_generation(log: Log, same: list[Entry[VoteBatch]]) -> Iterable[list[Entry[VoteBatch]]]:
    """Votes that were imported again to settle a clash are a correction, and no repeat."""
    generation: dict[str, int] = {}
    groups: dict[int, list[Entry[VoteBatch]]] = defaultdict(list)
    for entry in same:
        earlier = log.replaced_by([entry]) & generation.keys()
        generation[entry.id] = max((generation[each] + 1 for each in earlier), default=0)
        groups[generation[entry.id]].append(entry)
    return groups.values()


def _content(batch: VoteBatch) -> bytes:
    """The same for the same votes in any order."""
    hashed = hashlib.sha256()

    def places(names: Sequence[str]) -> Ints:
        order = sorted(range(len(names)), key=names.__getitem__)
        hashed.update(ascii([names[at] for at in order]).encode())
        return np.argsort(order)

    detail = np.zeros(len(batch.item), np.int64)
    texts = {text: number for number, text in enumerate(sorted(set(batch.details.values())), 1)}
    detail[list(batch.details)] = [texts[text] for text in batch.details.values()]
    hashed.update(ascii([*texts]).encode())
    # ANONYMOUS is -1, so it picks the last.
    voter = places([*map(person_key, batch.voters), ""])[batch.voter]
    votes = np.stack(
        [places(batch.items)[batch.item], voter, places(batch.labels)[batch.label], batch.count, detail]
    )
    hashed.update(votes[:, np.lexsort(votes)].tobytes())
    return hashed.digest()
