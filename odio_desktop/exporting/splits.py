"""Seeded train, dev and test splits, stratified by gold labels, with duplicates together.

What a release has placed stays where it is. All the project's other items are dealt, whichever are exported.
So a model trained on one file is never tested on its own tweets from another.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.wording import quote
from odio_desktop.corpus.entries import ItemBatch, Release, unpack_context
from odio_desktop.corpus.items import BEFORE_CONTEXT
from odio_desktop.corpus.state import Corpus
from odio_desktop.exporting.labels import export_labels, labelled_rows
from odio_desktop.exporting.released import binding_releases, frozen_corpus, release_options
from odio_desktop.exporting.table import Request

Stratum = tuple[int, ...]  # an item's gold label on each question
DuplicateKey = str | int  # what duplicates share; for an item without text, its row
_LOT_BYTES = 6


@dataclass(frozen=True)
class Splits:
    """Each item's split, and how far releases have settled it."""

    of_item: list[str]  # for each of the project's items
    kept: set[int]  # the rows that are where a release put them or their duplicates
    warnings: list[str]


def assign_splits(request: Request) -> Splits:
    corpus, options = request.corpus, request.options
    texts = corpus.items.texts
    keys = [
        _duplicate_key(corpus, text, corpus.items.context(row) if corpus.scheme.context else {})
        if text
        else row
        for row, text in enumerate(request.tracked(texts, len(texts)))
    ]
    releases = [entry.body for entry in binding_releases(corpus, options)]
    kept, moved = _kept(request, () if options.fresh_splits else releases, keys)
    warnings = [
        tr_n(
            count,
            "Releases disagree on the split of {n:,} tweet or its duplicates, which is not where "
            "“{name}” has it.",
            "Releases disagree on the splits of {n:,} tweets or their duplicates, which are not where "
            "“{name}” has them.",
            name=name,
        )
        for name, count in moved.items()
    ]
    dealt = _deal(request, keys, kept)

    def is_upset(release: Release) -> bool:
        rows = corpus.items.rows
        return any(item in rows and dealt[rows[item]] != split for item, split in placed_by(request, release))

    # An undone release binds nothing, but its folder may be in use.
    superseded = corpus.log.replaced_by(corpus.log.live(Release))
    others = [
        e.body for e in corpus.log.of_kind(Release) if e.id not in superseded and e.body not in releases
    ]
    if unfollowed := [*(releases if options.fresh_splits else ()), *filter(is_upset, others)]:
        warnings.append(
            tr(
                "These splits do not keep those released as {names}. A model trained on one must not be "
                "tested on the other.",
                names=", ".join(quote(release.name) for release in unfollowed),
            )
        )
    return Splits(dealt, set(kept), warnings)


def placement(request: Request) -> tuple[dict[str, list[str]], Splits]:
    """The items of a gold export by split, as a release records them."""
    corpus, splits = request.corpus, assign_splits(request)
    placed: dict[str, list[str]] = {split: [] for split in request.options.split_shares}
    for row in labelled_rows(request, [*export_labels(corpus, fill_weak=False).values()]).tolist():
        placed[splits.of_item[row]].append(corpus.items.ids[row])
    return placed, splits


def placed_by(request: Request, release: Release) -> Iterator[tuple[str, str]]:
    """Each of the release's items with its split. Format 2 recorded none, so they are dealt as they were."""
    options, placed = release_options(release), release.placed
    if release.format < 3:
        placed, _ = placement(Request(frozen_corpus(request.corpus, release), options, request.progress))
    return ((item, split) for split in options.split_shares for item in placed.get(split, ()))


def _kept(
    request: Request, releases: Sequence[Release], keys: Sequence[DuplicateKey]
) -> tuple[dict[int, str], Counter[str]]:
    """The splits that releases have settled, by row, and how many of each release's items have another."""
    log, rows = request.corpus.log, request.corpus.items.rows
    # An item whose import was undone can come back under another id.
    undone = [entry.body for entry in log.of_kind(ItemBatch) if not log.is_live(entry)]
    former = {
        item: (text, context)
        for batch in undone
        for item, text, context in zip(batch.ids, batch.texts, batch.contexts, strict=True)
    }
    of_row: dict[int, str] = {}
    of_key: dict[DuplicateKey, str] = {}
    moved: Counter[str] = Counter()
    for release in releases:
        own: dict[DuplicateKey, str] = {}
        for item, split in placed_by(request, release):
            if (row := rows.get(item)) is not None:
                if of_row.setdefault(row, of_key.get(keys[row], split)) != split:
                    moved[release.name] += 1
                own.setdefault(keys[row], split)
            text, context = former.get(item, (None, ""))
            if text:
                own.setdefault(_duplicate_key(request.corpus, text, unpack_context(context)), split)
        of_key = own | of_key
    return {row: of_key[key] for row, key in enumerate(keys) if key in of_key} | of_row, moved


def _deal(request: Request, keys: Sequence[DuplicateKey], kept: Mapping[int, str]) -> list[str]:
    """With nothing kept, this must deal as format 2 did, or that format's releases would change."""
    corpus, options = request.corpus, request.options
    golds = [answers.gold.tolist() for answers in corpus.answers.values()]
    strata: list[Stratum] = [tuple(gold[row] for gold in golds) for row in range(len(corpus.items))]
    lots = [_lot(options.seed, item) for item in corpus.items.ids]
    dealer = _Dealer(options.split_shares, strata)
    duplicates: dict[DuplicateKey, list[int]] = defaultdict(list)
    for row, key in enumerate(keys):
        if row in kept:
            dealer.place(row, kept[row])
        else:
            duplicates[key].append(row)
    singles: dict[Stratum, list[int]] = defaultdict(list)
    # The large groups go first, and single items then even out what they have upset.
    for group in sorted(duplicates.values(), key=lambda group: (-len(group), lots[group[0]])):
        if len(group) > 1:
            dealer.deal_group(group, lots[group[0]])
        else:
            singles[strata[group[0]]] += group
    dealer.deal_singles(singles)
    return dealer.split_of_row


def _lot(seed: int, item: str) -> float:
    """From 0 to 1. Unlike a library's generator, a hash draws the same lot in every version."""
    digest = hashlib.blake2b(f"{seed}:{item}".encode(), digest_size=_LOT_BYTES).digest()
    return int.from_bytes(digest) / (1 << 8 * _LOT_BYTES)


def _duplicate_key(corpus: Corpus, text: str, context: Mapping[str, str]) -> str:
    """The same words after other turns are another item."""
    from odio_desktop.corpus.tokens import context_key, duplicate_key, forms, key_of_forms

    # With no key, only exact copies are duplicates. Format 2 took a spelt-out line break for letters.
    key = (duplicate_key(text) if corpus.format >= 3 else key_of_forms(forms(text))) or text
    turns = context_key("\n".join(context.get(name, "") for name in corpus.scheme.context))
    return f"{key}{BEFORE_CONTEXT}{turns}" if turns else key


class _Dealer:
    def __init__(self, shares: Mapping[str, int], strata: Sequence[Stratum]) -> None:
        self.split_of_row = [""] * len(strata)
        self._shares, self._strata = shares, strata
        # What each split still needs of each stratum, in hundredths of an item.
        self._needs = {
            stratum: {split: share * size for split, share in shares.items()}
            for stratum, size in Counter(strata).items()
        }

    def place(self, row: int, split: str) -> None:
        self.split_of_row[row] = split
        self._needs[self._strata[row]][split] -= 100

    def deal_group(self, rows: Sequence[int], lot: float) -> None:
        """By lot among the splits with room for it, so that duplicates do not all land in the largest."""
        members = Counter(self._strata[row] for row in rows)
        room = {
            split: min(self._needs[stratum][split] - 100 * count for stratum, count in members.items())
            for split in self._shares
        }
        fitting = [split for split in room if room[split] >= 0] or [max(room, key=room.__getitem__)]
        tickets = [split for split in fitting for _ in range(self._shares[split])]
        chosen = tickets[int(lot * len(tickets))]
        for row in rows:
            self.place(row, chosen)

    def deal_singles(self, singles: Mapping[Stratum, Sequence[int]]) -> None:
        """What rounding leaves over in one stratum carries to the next, so that the totals come out right."""
        owed: Counter[str] = Counter()
        for stratum in sorted(self._needs):
            owed.update(self._needs[stratum])
            for row in singles.get(stratum, ()):
                chosen = max(owed, key=owed.__getitem__)
                self.split_of_row[row] = chosen
                owed[chosen] -= 100
