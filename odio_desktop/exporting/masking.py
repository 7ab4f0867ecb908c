"""Taking mentions, links and email addresses out of a text."""

import re
from collections.abc import Iterable

LINK, EMAIL = "<link>", "<email>"

# No word boundary comes first: scraped tweets often have a link glued to the word before it.
_LINK = re.compile(r"(?:https?://|pic\.twitter\.com/|t\.co/|www\.(?=[\w-]{1,63}\.\w))\S*", re.IGNORECASE)
# Without a scheme it takes a known ending and a path, or “bien.y/o mal” would be a link.
_BARE_LINK = re.compile(
    r"\b(?:[\w-]{1,63}\.){1,4}(?:com|org|net|info|edu|gov|ly|gl|be|co|io|me|tv|es|pl|uy|ar|mx|cl)/\S+",
    re.IGNORECASE,
)
_EMAIL = re.compile(r"\b[\w.+-]{1,64}@(?!s\.)(?:[a-zA-Z0-9-]{1,63}\.){1,4}[a-zA-Z]{2,24}\b")
# Inside a word, a short tail is spelling and not a name, as in “tod@s”.
_MENTIONS = re.compile(r"(?:(?<!\w)[@＠]\w+|[@＠]\w{3,})(?:[@＠]\w+)*")
_HANDLE = re.compile(r"[@＠](\w+)")


class Masker:
    """An account's number is its place among those that the texts mention, so it says nothing of the name."""

    def __init__(self, texts: Iterable[str | None]) -> None:
        self._numbers: dict[str, int] = {}
        for text in texts:
            if text and ("@" in text or "＠" in text):
                for handle in _HANDLE.findall("".join(_MENTIONS.findall(_LINK.sub(" ", text)))):
                    self._numbers.setdefault(handle.casefold(), len(self._numbers) + 1)

    def mask(self, text: str) -> str:
        text = _LINK.sub(_link, text)
        if "/" in text:
            text = _BARE_LINK.sub(_link, text)
        if "@" in text or "＠" in text:
            text = _MENTIONS.sub(lambda run: _HANDLE.sub(self._pseudonym, run[0]), _EMAIL.sub(EMAIL, text))
        return text

    def _pseudonym(self, mention: re.Match[str]) -> str:
        return f"@user{self._numbers.get(mention[1].casefold(), '')}"


def _link(found: re.Match[str]) -> str:
    glued = found.string[found.start() - 1 : found.start()].isalnum()
    return f" {LINK}" if glued else LINK
