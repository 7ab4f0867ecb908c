"""Seeded train, dev and test splits, stratified by gold labels, with duplicates together.

All the project's items are dealt, whichever are exported. So one seed puts an item in the same split in
every export of one state, and a model trained on one file is never tested on its own tweets from another.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from odio_desktop.project.exporting.sheet import Request

Stratum = tuple[int, ...]  # an item's gold label on each question
_LOT_BYTES = 6


def assign_splits(request: Request) -> list[str]:
    """The split of each of the project's items."""
    corpus, options = request.corpus, request.options
    golds = [answers.gold.tolist() for answers in corpus.answers.values()]
    strata: list[Stratum] = [tuple(gold[row] for gold in golds) for row in range(len(corpus.items))]
    lots = [_lot(options.seed, item) for item in corpus.items.ids]
    dealer = _Dealer(options.split_shares, strata)
    singles: dict[Stratum, list[int]] = defaultdict(list)
    # The large groups go first, and single items then even out what they have upset.
    for group in sorted(_duplicates(request), key=lambda group: (-len(group), lots[group[0]])):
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


def _duplicates(request: Request) -> list[list[int]]:
    from odio_desktop.learning.tokens import duplicate_key, forms

    texts = request.corpus.items.texts
    groups: dict[str | int, list[int]] = defaultdict(list)
    for row, text in enumerate(request.tracked(texts, len(texts))):
        # A text of nothing but links and mentions has no key, and only its exact copies are duplicates.
        groups[duplicate_key(forms(text)) or text if text else row].append(row)
    return list(groups.values())


class _Dealer:
    def __init__(self, shares: Mapping[str, int], strata: Sequence[Stratum]) -> None:
        self.split_of_row = [""] * len(strata)
        self._shares, self._strata = shares, strata
        # What each split still needs of each stratum, in hundredths of an item.
        self._needs = {
            stratum: {split: share * size for split, share in shares.items()}
            for stratum, size in Counter(strata).items()
        }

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
            self.split_of_row[row] = chosen
            self._needs[self._strata[row]][chosen] -= 100

    def deal_singles(self, singles: Mapping[Stratum, Sequence[int]]) -> None:
        """What rounding leaves over in one stratum carries to the next, so that the totals come out right."""
        owed: Counter[str] = Counter()
        for stratum in sorted(self._needs):
            owed.update(self._needs[stratum])
            for row in singles.get(stratum, ()):
                chosen = max(owed, key=owed.__getitem__)
                self.split_of_row[row] = chosen
                owed[chosen] -= 100
