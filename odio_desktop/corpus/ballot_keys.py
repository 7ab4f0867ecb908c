"""How a voting page names its project and its tweets, so that only the project can tell what they are."""

from collections.abc import Collection
from hashlib import blake2b
from typing import NamedTuple

from odio_desktop.corpus.entries import ItemBatch
from odio_desktop.corpus.log import Log


def short_hash(text: str, size: int = 8) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=size).hexdigest()


class BallotTweet(NamedTuple):
    """What a key stands for."""

    item: str
    is_check: bool
    text: str | None  # as the voter saw it; None if the project no longer has that version


class BallotKeys:
    """The secret is the random id of an import's items. Every copy and backup since has it, and no page."""

    def __init__(self, log: Log, secret: str) -> None:
        self._log, self._secret, self.project = log, secret, short_hash(secret)

    @classmethod
    def for_writing(cls, log: Log) -> "BallotKeys":
        return cls(log, (log.live(ItemBatch) or log.of_kind(ItemBatch))[0].id)

    @classmethod
    def for_reading(cls, log: Log, project: str) -> "BallotKeys | None":
        """None for another project's page."""
        return next((cls(log, e.id) for e in log.of_kind(ItemBatch) if short_hash(e.id) == project), None)

    def key(self, item: str, text: str, *, is_check: bool) -> str:
        return f"{self._name(item, is_check)}-{short_hash(text, 3)}"

    def find(
        self, keys: Collection[str], ids: Collection[str], texts: Collection[str | None]
    ) -> dict[str, BallotTweet]:
        """Those of the keys that name one of these items."""
        names, by_name, found = {key.partition("-")[0] for key in keys}, {}, {}
        for item, text in zip(ids, texts, strict=True):
            for is_check in (False, True):
                if (name := self._name(item, is_check)) in names:
                    by_name[name] = BallotTweet(item, is_check, text)
        for key in keys:
            name, _, seen = key.partition("-")
            if tweet := by_name.get(name):
                versions = self._log.mendings.versions.get(tweet.item, [tweet.text or ""])
                found[key] = tweet._replace(
                    text=next((t for t in versions if short_hash(t, 3) == seen), None)
                )
        return found

    def _name(self, item: str, is_check: bool) -> str:
        return short_hash(f"{self._secret}\0{is_check}\0{item}")
