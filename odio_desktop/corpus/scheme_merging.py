"""Makes one scheme of several versions, setting by setting, with all that is in use."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from functools import partial
from itertools import combinations, product
from typing import Any

from odio_desktop.common.errors import OdioError
from odio_desktop.corpus.ordering import arrange, in_doubt, natural_order
from odio_desktop.corpus.scheme import BY_MARGIN, PICK_ONE, SPANS, Label, Question, Scheme
from odio_desktop.corpus.scheme_versions import (
    ORDER,
    SPELLING,
    Clash,
    Merged,
    Questions,
    Version,
    Versions,
    by_key,
)

_OF_A_QUESTION = ("caption", "level", "margin", "min_votes", "when", "kind", "rule", "tolerance")
_OF_A_SCHEME = ("guide", "context", "model_reads_context")
_OF_A_LABEL = ("caption", "shortcut", "free_text")
# The weight of a claim that one key comes before another.
_NO_LIST, _ONE_LIST, _SEVERAL_LISTS, _CONDITION = 1, 10**3, 10**6, 10**12


def merge_versions(
    versions: Versions,
    heads: Sequence[Version],
    used: Mapping[str, Set[str]] | None = None,
    kinds: Mapping[str, Set[str]] | None = None,
) -> Merged:
    """`kinds` holds those as which each question has been answered.

    Raises OdioError if the parts make no scheme together, as with conditions in a circle.
    """
    used, kinds = used or {}, kinds or {}
    if len(heads) == 1 and all(
        has_labels(heads[0].body, key, labels) and {heads[0].body.require(key).kind} >= kinds.get(key, set())
        for key, labels in used.items()
    ):
        return Merged(heads[0].body)
    keys = {key for head in heads for key in head.body.keys}
    waiting = [*used, *(key for key in keys if versions.is_kept(heads, key))]
    drafts: dict[str, _Draft] = {}
    while waiting:
        if (key := waiting.pop()) not in drafts:
            drafts[key] = _Draft(versions, heads, key, kinds.get(key, set()))
            waiting += [when.question] if (when := drafts[key].settings.get("when")) else []
    conditions = {key: when for key, draft in drafts.items() if (when := draft.settings.get("when"))}
    restored = {key: draft.holders for key, draft in drafts.items() if key not in keys}
    before = _precedence(versions, heads, restored, Clash("", ORDER), lambda questions: [*questions])
    for key, other in product(restored, keys):
        if key not in before[other]:
            before[key].setdefault(other, _NO_LIST)
    for key, when in conditions.items():
        before[key][when.question] = _CONDITION
    questions = [
        drafts[key].build(
            used.get(key, set()), {when.label for when in conditions.values() if when.question == key}
        )
        for key in arrange(before)
        if key in drafts
    ]
    clashes = tuple(clash for question in questions for clash in drafts[question.key].clashes)
    settings = {name: versions.setting(heads, name) for name in _OF_A_SCHEME if heads}
    return Merged(Scheme(tuple(questions), **settings), clashes)


def has_labels(scheme: Scheme, key: str, labels: Iterable[str] = ()) -> bool:
    question = scheme.find(key)
    return question is not None and all(label in question.label_keys for label in labels)


def _precedence(
    versions: Versions,
    heads: Sequence[Version],
    restored: Mapping[str, Sequence[Version]],
    about: Clash,
    keys_in: Callable[[Questions], Sequence[str]],
) -> dict[str, dict[str, int]]:
    """Which key comes before which. A restored key has its place from the last versions that had it."""

    def first_of(pair: Set[str], questions: Questions) -> str | None:
        keys = keys_in(questions)
        return min(pair, key=keys.index) if all(key in keys for key in pair) else None

    held = {each: set(keys_in(by_key(each.body))) for group in (heads, *restored.values()) for each in group}
    before: dict[str, dict[str, int]] = {key: {} for key in set(restored).union(*(held[e] for e in heads))}
    for one, other in combinations(before, 2):
        sources = dict.fromkeys([*heads, *restored.get(one, ()), *restored.get(other, ())])
        if both := [each for each in sources if {one, other} <= held[each]]:
            firsts = versions.prevailing(both, about, partial(first_of, {one, other}))
            for first, second in ((one, other), (other, one)):
                if first in firsts:
                    before[second][first] = _SEVERAL_LISTS if len(both) > 1 else _ONE_LIST
    return before


class _Draft:
    """One question. A setting that clashes gets one of its values, by the values alone."""

    def __init__(self, versions: Versions, heads: Sequence[Version], key: str, kinds: Set[str]) -> None:
        self._versions, self._key = versions, key
        # A question that has been answered keeps its kind, whatever another copy made of it.
        self._kind = min(kinds, default=None)
        self.clashes = [Clash(key, "kind", values=frozenset(kinds))] if len(kinds) > 1 else []
        self.holders = self._holding(heads)
        self.settings = self._settings(self.holders, _OF_A_QUESTION, "columns")

    def build(self, used: Set[str], in_conditions: Set[str]) -> Question:
        held = {label for each in self.holders for label in self._label_keys(by_key(each.body))}
        kept = {*used, *in_conditions, *filter(self._is_kept, held)} or held
        if not kept and self.settings.get("kind") != SPANS:
            kept = {"?"}
        sources = {label: self._holding(self.holders, label) for label in kept}
        restored = {label: sources[label] for label in kept - held}
        labels = [
            Label(label, **self._settings(sources[label], _OF_A_LABEL, "aliases", label))
            for label in self._order(kept, restored)
        ]
        self._check_spellings(used)
        settings: dict[str, Any] = self.settings | {"level": "nominal", "rule": BY_MARGIN}
        if settings.get("kind", PICK_ONE) != PICK_ONE:
            labels = [replace(label, free_text=False) for label in labels]
        question = Question(self._key, _with_free_shortcuts(labels, held), **settings)
        try:
            level = self.settings.get("level", "nominal")
            return replace(
                question, level=level, rule=BY_MARGIN if level == "nominal" else self.settings["rule"]
            )
        except OdioError:  # one copy made it numeric, and another has a label that is no such number
            self.clashes.append(Clash(self._key, "level", values=frozenset([self.settings["level"]])))
            return question

    def _holding(self, heads: Sequence[Version], *label: str) -> list[Version]:
        def has(scheme: Scheme) -> bool:
            return has_labels(scheme, self._key, label) and self._kind in (
                None,
                scheme.require(self._key).kind,
            )

        return [head for head in heads if has(head.body)] or self._versions.last_with(has)

    def _label_keys(self, questions: Questions) -> tuple[str, ...]:
        return questions[self._key].label_keys if self._key in questions else ()

    def _part(self, label: str, questions: Questions) -> Question | Label | None:
        if not label:
            return questions.get(self._key)
        return questions[self._key].label(label) if label in self._label_keys(questions) else None

    def _is_kept(self, label: str) -> bool:
        about = Clash(self._key, "", label)
        return any(self._versions.prevailing(self.holders, about, partial(self._part, label)))

    def _settings(
        self, holders: Sequence[Version], names: Sequence[str], listing: str, label: str = ""
    ) -> dict[str, Any]:
        """`listing` names the setting that is a list, whose members come and go one by one."""

        def read(name: str, questions: Questions) -> Any:
            return getattr(self._part(label, questions), name, ())

        def lists(member: str, questions: Questions) -> bool:
            return member in read(listing, questions)

        settings: dict[str, Hashable] = {}
        for name in names if holders else ():
            about = Clash(self._key, name, label)
            values = self._versions.prevailing(holders, about, partial(read, name))
            settings[name] = min(values, key=repr)
            if len(values) > 1:
                self.clashes.append(replace(about, values=frozenset(values)))
        every = sorted(read(listing, by_key(each.body)) for each in holders)
        settings[listing] = tuple(
            member
            for member in dict.fromkeys(member for members in every for member in members)
            if any(self._versions.prevailing(holders, Clash(self._key, listing), partial(lists, member)))
        )
        return settings

    def _order(self, kept: Set[str], restored: Mapping[str, Sequence[Version]]) -> list[str]:
        about, is_ordinal = Clash(self._key, ORDER), self.settings.get("level") == "ordinal"
        lists = [each for each in self.holders if not (is_ordinal and self._is_alphabetical(each))]
        known = _precedence(self._versions, lists, restored, about, self._label_keys)
        before = {label: known.get(label, {}) for label in (*kept, *known)}
        # On any other level the order changes no alpha, and is not worth a question.
        if is_ordinal and (doubtful := in_doubt(before, kept)):
            self.clashes.append(replace(about, values=frozenset(doubtful)))
        return [label for label in arrange(before) if label in kept]

    def _is_alphabetical(self, version: Version) -> bool:
        """An import sorts words by their letters, which says nothing of their place on a scale."""
        words = (
            natural_order(label)[0] == float("inf") for label in version.body.require(self._key).label_keys
        )
        return self._versions.is_as_imported(version, self._key) and any(words)

    def _check_spellings(self, used: Set[str]) -> None:
        """Within one file, an import would have read `Yes` as the `yes` that was there."""
        questions = [each.body.require(self._key) for each in self.holders]
        pairs = {
            (min(label, meant), max(label, meant))
            for label in used
            for question in questions
            if (meant := question.find_label(label)) and meant != label and meant in used
        }
        for pair in sorted(pairs):
            if not any(set(pair) <= set(question.label_keys) for question in questions):
                self.clashes.append(Clash(self._key, SPELLING, values=frozenset(pair)))


def _with_free_shortcuts(labels: Sequence[Label], held: Set[str]) -> tuple[Label, ...]:
    """Of two labels on one digit the first keeps it, unless it was restored."""
    owners: dict[str, str] = {}
    for label in sorted(labels, key=lambda label: label.key not in held):
        owners.setdefault(label.shortcut, label.key)
    return tuple(each if owners[each.shortcut] == each.key else replace(each, shortcut="") for each in labels)
