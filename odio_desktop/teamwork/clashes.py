"""Refuses a merge that would put two meanings under one name: an item's id, or a setting of the scheme."""

from collections import defaultdict
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.wording import all_of
from odio_desktop.corpus.current_scheme import merged_scheme
from odio_desktop.corpus.entries import Decision, Entry, Exclusion, ItemBatch, Mending, VoteBatch
from odio_desktop.corpus.items import Items, with_spans
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.scheme_versions import KEYS, ORDER, SPELLING, WHOLE, Clash, Merged
from odio_desktop.importing.items import same_text
from odio_desktop.importing.options import listed


@dataclass(eq=False)
class Copy:
    """One of the files that meet in a merge."""

    name: str  # as a message gives it
    ids: Set[str]  # of its entries
    united: Log

    @cached_property
    def log(self) -> Log:
        return Log(entry for entry in self.united if entry.id in self.ids)

    @cached_property
    def scheme(self) -> Merged:
        return merged_scheme(self.log)

    @cached_property
    def texts(self) -> dict[str, str | None]:
        items = Items(self.log)
        return {item: items.original(row) for item, row in items.rows.items()}


def check_schemes(copies: Sequence[Copy], clashes: Sequence[Clash]) -> None:
    """A clash that one of the files already holds is not this merge's doing."""
    new = [c for c in clashes if not any(c.is_part_of(old) for copy in copies for old in copy.scheme.clashes)]
    if not new:
        return
    first = new[0]
    names = all_of(copy.name for copy in _parties(copies, first.question))
    values = sorted(map(str, first.values))
    if first.setting == WHOLE:
        message = tr(
            "The schemes of {names} make no scheme together. {reason} Change that in one of the files, under "
            "Edit ▸ Questions and labels, and merge again.",
            names=names,
            reason=values[0],
        )
    elif first.setting == KEYS:
        message = tr(
            "In {names}, a renaming or merging of {keys} clashes with what the other file did. Undo it in "
            "one of the files, and merge again.",
            names=names,
            keys=listed(values),
        )
    elif first.setting == SPELLING:
        message = tr(
            "In {names}, one label of “{question}” is spelt in two ways, {labels}, whose votes would count "
            "apart. In one of the files, undo the imports and decisions that use it, then merge and repeat "
            "them. If they are two labels, give one file both, under Edit ▸ Questions and labels.",
            names=names,
            question=first.question,
            labels=listed(values),
        )
    else:
        settings = [c for c in new if c.question == first.question and c.setting not in (SPELLING, KEYS)]
        message = tr(
            "The schemes of {names} clash: they differ in {clash} of “{question}”. Make that the same in "
            "each of these files, under Edit ▸ Questions and labels, and merge again.",
            names=names,
            clash=", ".join(dict.fromkeys(map(_setting, settings))),
            question=first.question,
        )
    raise OdioError(message)


def _parties(copies: Sequence[Copy], key: str) -> list[Copy]:
    """Those that have the question, and of them those whose version stands, if that makes two."""
    standing = copies[0].united.standing(Scheme)
    holders = [copy for copy in copies if not key or copy.scheme.scheme.find(key)]
    editors = [copy for copy in holders if any(version.id in copy.ids for version in standing)]
    differ = len({copy.scheme.scheme.find(key) or copy.scheme.scheme for copy in editors}) > 1
    return editors if differ else holders or [*copies]


def _setting(clash: Clash) -> str:
    if clash.label:
        return {
            "caption": tr("the caption of the label “{key}”", key=clash.label),
            "shortcut": tr("the shortcut of the label “{key}”", key=clash.label),
            "free_text": tr("the free text of the label “{key}”", key=clash.label),
        }[clash.setting]
    return {
        "caption": tr("the caption"),
        "margin": tr("the margin"),
        "min_votes": tr("the minimum of votes"),
        "level": tr("the level"),
        "kind": tr("the kind"),
        "rule": tr("the rule"),
        "tolerance": tr("the tolerance"),
        "when": tr("the condition"),
        ORDER: tr("the labels and their order"),
    }[clash.setting]


def check_texts(copies: Sequence[Copy]) -> None:
    united = copies[0].united
    marked = with_spans(united)

    def is_same(item: str, one: str, other: str) -> bool:
        """Other spaces would move the spans."""
        return one == other or (item not in marked and same_text(one, other))

    retold = _retold(united, is_same)
    work = _work_on(united, retold.keys())

    def has_live(copy: Copy, item: str, text: str) -> bool:
        return any(
            batch.id in copy.ids and united.is_live(batch) and is_same(item, own, text)
            for batch, own in retold[item]
        )

    def stands_by(copy: Copy, other: Copy, item: str, text: str) -> bool:
        """An undone text gives way, unless it has work on it that the other copy has not seen."""
        return has_live(copy, item, text) or any(e in copy.ids and e not in other.ids for e in work[item])

    ids: dict[str, None] = {}
    parties: set[Copy] = set()
    for item in retold:
        shown = [(copy, text) for copy in copies if (text := copy.texts.get(item))]
        for (one, ours), (other, theirs) in combinations(shown, 2):
            if (
                not is_same(item, ours, theirs)
                and stands_by(one, other, item, ours)
                and stands_by(other, one, item, theirs)
                # A file that holds both has pooled them already.
                and not any(has_live(copy, item, ours) and has_live(copy, item, theirs) for copy in copies)
            ):
                ids[item] = None
                parties |= {one, other}
    if ids:
        problem = tr_n(
            len(ids),
            "In {names}, {n:,} id stands for different tweets: {ids}.",
            "In {names}, {n:,} ids stand for different tweets: {ids}.",
            names=all_of(copy.name for copy in copies if copy in parties),
            ids=listed([*ids]),
        )
        advice = tr(
            "Nothing was merged. In one of the files, undo the import of those tweets and any work on them, "
            "then merge, and import them under new ids. To keep that work, first export that file’s log, and "
            "import it with the same new ids."
        )
        raise OdioError(f"{problem} {advice}")


def _retold(
    log: Log, is_same: Callable[[str, str, str], bool]
) -> dict[str, list[tuple[Entry[ItemBatch], str]]]:
    """The ids that have had more than one text, with each text and the batch that gave it."""
    batches = log.of_kind(ItemBatch)
    first: dict[str, str] = {}
    found: dict[str, list[tuple[Entry[ItemBatch], str]]] = {}
    for batch in batches if len(batches) > 1 else ():
        for item, text in zip(batch.body.ids, batch.body.texts, strict=True):
            if text and first.setdefault(item, text) != text and not is_same(item, first[item], text):
                found[item] = []
    for batch in batches if found else ():
        for item, text in zip(batch.body.ids, batch.body.texts, strict=True):
            if text and item in found:
                found[item].append((batch, text))
    return found


def _work_on(log: Log, items: Set[str]) -> dict[str, list[str]]:
    """For each item, the ids of the live entries that rest on its text."""
    work: dict[str, list[str]] = defaultdict(list)
    entries: list[Entry[Any]] = (
        [*log.live(Decision), *log.live(Exclusion), *log.live(Mending), *log.live(VoteBatch)] if items else []
    )
    for entry in entries:
        for item in entry.body.items if isinstance(entry.body, VoteBatch) else [entry.item]:
            if item in items:
                work[item].append(entry.id)
    return work
