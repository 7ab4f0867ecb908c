"""Text that runs from right to left, as Arabic and Hebrew do."""

import re
import unicodedata

ADDRESSES = re.compile(r"(@\w+|https?://\S+)")
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ENOUGH = 1000


def is_right_to_left(text: str) -> bool:
    """By its first letter, or by most, so that “RT” does not turn it. Mentions and links do not count."""
    if not _RIGHT_TO_LEFT.search(text, 0, _ENOUGH):
        return False
    kinds = map(unicodedata.bidirectional, ADDRESSES.sub("", text[:_ENOUGH]))
    letters = [kind != "L" for kind in kinds if kind in ("L", "R", "AL")]
    return bool(letters) and (letters[0] or 2 * sum(letters) > len(letters))


def isolated(text: str) -> str:
    """For quoting it in a line that runs the other way, whose marks and numbers would mix with its own."""
    return f"\u2067{text}\u2069" if is_right_to_left(text) else text
