"""Which keys name the same thing, among the questions or among one question's labels."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class KeyChange(NamedTuple):
    """One renaming, or the merging of one label into another."""

    old: str
    new: str
    merges: bool
    is_live: bool


class FormerKeys:
    """The outcome of some changes in the log's order, which every copy shares."""

    def __init__(
        self,
        changes: Sequence[KeyChange] = (),
        standing: Sequence[Sequence[str]] = (),
        ever: Sequence[Sequence[str]] = (),
    ) -> None:
        """`standing` has the keys of each standing version of the scheme, and `ever` those of every one."""
        self._present: dict[str, str] = {}
        self._keys: dict[str, list[str]] = {}  # by the present one; those merged into it come last
        self.merged_away: set[str] = set()
        refused = [each for each in changes if each.is_live and not self._apply(each, standing)]
        # Changes that would make one of two things, which nobody asked for.
        self.refused = [each for each in refused if self.present(each.old) != self.present(each.new)]
        self.retired = {key for key in self._present if key != self.present(key)}
        # Work done under a key whose renaming was undone goes back with it, unless the key has a new owner.
        for old, new, merges, is_live in reversed(changes):
            if not (is_live or merges or self._are_two(old, new, ever)):
                self._join(old, new, self.present(old))

    def present(self, key: str) -> str:
        return self._present.get(key, key)

    def keys_of(self, key: str) -> list[str]:
        """All that name the same thing as this one."""
        return self._keys.get(self.present(key), [key])

    @property
    def former(self) -> dict[str, str]:
        return {key: present for key, present in self._present.items() if key != present}

    def _apply(self, change: KeyChange, standing: Sequence[Sequence[str]]) -> bool:
        old, new = change.old, change.new
        # Its author had not seen that the label was merged into another.
        is_gone = old in self.merged_away and old != self.present(old)
        if self.present(old) == self.present(new):
            if old == self.present(old) and not change.merges:
                self._join(old, new, new)
        elif change.merges:
            if is_gone:
                return False
            self.merged_away.update(self.keys_of(old))
            self._join(new, old, self.present(new))
        elif self._are_two(old, new, standing):
            return False
        else:
            self._join(old, new, self.present(old if is_gone else new))
        return True

    def _are_two(self, one: str, other: str, versions: Iterable[Sequence[str]]) -> bool:
        pair = {self.present(one), self.present(other)}
        return any(pair <= {*map(self.present, keys)} for keys in versions)

    def _join(self, first: str, second: str, name: str) -> None:
        keys = [*dict.fromkeys([*self.keys_of(first), *self.keys_of(second)])]
        self._keys[name] = keys
        self._present |= dict.fromkeys(keys, name)
