"""The history of the scheme: which version stems from which, and whose change of a setting holds."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from odio_desktop.corpus.entries import Entry
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import Label, Question, Scheme

KEYS, ORDER, SPELLING, WHOLE = "keys", "order", "spelling", "whole"
Version: TypeAlias = Entry[Scheme]
Questions: TypeAlias = Mapping[str, Question]


@dataclass(frozen=True)
class Clash:
    """Something that copies changed in ways that cannot both hold."""

    question: str
    setting: str  # a field of the question or of the label, or KEYS, ORDER, SPELLING or WHOLE
    label: str = ""
    values: frozenset[Hashable] = frozenset()

    def is_part_of(self, other: "Clash") -> bool:
        return replace(self, values=other.values) == other and self.values <= other.values


@dataclass(frozen=True)
class Merged:
    """The scheme that several versions make together, and where they clash."""

    scheme: Scheme
    clashes: tuple[Clash, ...] = ()


def _is_bare(question: Question) -> bool:
    """As an import makes it from a file's values, with nothing that a person chose."""
    labels = tuple(Label(label.key, aliases=label.aliases) for label in question.labels)
    return question == Question(question.key, labels)


def by_key(scheme: Scheme) -> dict[str, Question]:
    return dict(zip(scheme.keys, scheme.questions, strict=True))


class Versions:
    """The versions of the scheme in a log, and how they descend from each other."""

    def __init__(self, log: Log, merge: Callable[["Versions", Sequence[Version]], Merged]) -> None:
        self._log, self._merge, self._every = log, merge, log.chain(Scheme)
        self._histories: dict[Version, list[Version]] = {}
        self._commons: dict[tuple[Version, ...], Merged] = {}
        self._starts: dict[tuple[Version, Version], tuple[Merged, Questions]] = {}

    def last_with(self, has: Callable[[Scheme], object]) -> list[Version]:
        """The latest versions that had something. Undone ones count only if no other had it."""
        found = [version for version in self._every if has(version.body)]
        return self._latest([*filter(self._log.is_live, found)] or found)

    def is_as_imported(self, version: Version, key: str) -> bool:
        question = version.body.require(key)
        return _is_bare(question) and question == self._origin(version, key)

    def is_kept(self, versions: Sequence[Version], key: str) -> bool:
        """A question that one copy removed stays if another changed it."""

        def changed(one: Version, other: Version) -> bool:
            return self._start(one, other)[0].scheme.find(key) != one.body.find(key)

        return any(_prevailing({each: each.body.find(key) for each in versions}, changed))

    def setting(self, versions: Sequence[Version], name: str) -> Any:
        """One of the scheme's own. It changes no figure, so two new values are not worth a question."""

        def changed(one: Version, other: Version) -> bool:
            return bool(getattr(self._start(one, other)[0].scheme, name) != getattr(one.body, name))

        return max(_prevailing({each: getattr(each.body, name) for each in versions}, changed), key=repr)

    def prevailing(
        self, versions: Sequence[Version], about: Clash, read: Callable[[Questions], Hashable]
    ) -> set[Hashable]:
        """The values of one setting that no other version's change supersedes. Several are a clash."""
        values = {each: read(by_key(each.body)) for each in versions}

        def changed(one: Version, other: Version) -> bool:
            common, start = self._start(one, other)
            # Whichever value a copy chose to settle a clash, it made a choice.
            was_open = any(about.is_part_of(clash) for clash in common.clashes)
            return was_open or (read(start) or None) != (values[one] or None)

        return _prevailing(values, changed)

    def _latest(self, versions: list[Version]) -> list[Version]:
        replaced = self._log.replaced_by(versions)
        return [version for version in versions if version.id not in replaced]

    def _history(self, version: Version) -> list[Version]:
        if version not in self._histories:
            ids = {version.id, *self._log.replaced_by([version])}
            self._histories[version] = [each for each in self._every if each.id in ids]
        return self._histories[version]

    def _origin(self, version: Version, key: str) -> Question | None:
        return next(filter(None, (each.body.find(key) for each in self._history(version))), None)

    def _start(self, one: Version, other: Version) -> tuple[Merged, Questions]:
        """Their common version, and the questions from which the changes of `one` are measured."""
        if (one, other) not in self._starts:
            theirs = set(self._history(other))
            shared = tuple(self._latest([each for each in self._history(one) if each in theirs]))
            if shared not in self._commons:
                self._commons[shared] = self._merge(self, shared)
            start = by_key(self._commons[shared].scheme)
            # A question that each copy made for itself starts as an import or the built-in scheme gave it.
            for key in one.body.keys:
                origin = None if key in start else self._origin(one, key)
                if origin and (_is_bare(origin) or origin == self._origin(other, key)):
                    start[key] = origin
            self._starts[one, other] = self._commons[shared], start
        return self._starts[one, other]


def _prevailing(
    values: Mapping[Version, Hashable], changed: Callable[[Version, Version], bool]
) -> set[Hashable]:
    standing = {
        value
        for one, value in values.items()
        if not any(
            theirs != value and changed(other, one) and not changed(one, other)
            for other, theirs in values.items()
        )
    }
    return standing or set(values.values())
