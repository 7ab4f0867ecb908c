"""Mastodon: the statuses of its API, and the activities in the outbox of an account's archive."""

from html.parser import HTMLParser
from typing import Any

from odio_desktop.formats.containers.json_values import Record
from odio_desktop.formats.posts.base import NO_ORIGINAL, NOT_A_POST, PRIVATE, Post, records_at, string_at

OUTBOX_FILE = "outbox.json"

_LISTS = ("statuses", "ancestors", "descendants")  # of a search, and of a thread
# not translated: ActivityPub’s names
_EVERYONE = ("https://www.w3.org/ns/activitystreams#Public", "as:Public", "Public")
_POSTED, _BOOSTED = "Create", "Announce"  # not translated: ActivityPub’s names
_BREAKS = {"li": "\n"} | dict.fromkeys(("p", "blockquote", "pre", "ul", "ol"), "\n\n")


def read(value: Record) -> list[Post] | None:
    if _is_status(value):
        return [_status(value)]
    if "actor" in value and "object" in value and "type" in value:
        return [_activity(value)]
    if "orderedItems" in value:
        return [*map(_activity, records_at(value, "orderedItems"))]
    if lists := [key for key in _LISTS if isinstance(value.get(key), list)]:
        statuses = [each for key in lists for each in records_at(value, key)]
        if all(map(_is_status, statuses)) and "text" not in value:
            return [*map(_status, statuses)]
    return None


def _is_status(record: Record) -> bool:
    return (
        "visibility" in record and "content" in record and ("account" in record or "spoiler_text" in record)
    )


def _status(status: Record) -> Post:
    """A boost has no text, so the original stands for it."""
    shown = next(iter(records_at(status, "reblog")), status)
    if any(each.get("visibility") not in ("public", "unlisted") for each in (status, shown)):
        return Post(left_out=PRIVATE)
    return Post(
        _text(string_at(shown, "spoiler_text"), string_at(shown, "content")),
        string_at(shown, "id"),
        string_at(shown, "created_at"),
        string_at(shown, "in_reply_to_id"),
        record=shown,
    )


def _activity(activity: Record) -> Post:
    note = activity.get("object")
    if activity.get("type") == _BOOSTED:  # the outbox has only the original's address
        return Post(left_out=NO_ORIGINAL)
    if activity.get("type") != _POSTED or not isinstance(note, dict):
        return Post(left_out=NOT_A_POST)
    if not any(map(_is_everyone, (note.get("to"), note.get("cc")))):
        return Post(left_out=PRIVATE)
    return Post(
        _text(string_at(note, "summary"), string_at(note, "content")),
        string_at(note, "id"),
        string_at(note, "published"),
        string_at(note, "inReplyTo"),
        record=activity,
    )


def _is_everyone(audience: Any) -> bool:
    return any(each in _EVERYONE for each in (audience if isinstance(audience, list) else [audience]))


def _text(content_warning: str, content: str) -> str:
    """The warning is the author's own words, and is read first."""
    parser = _PlainText()
    parser.feed(content.replace("<![", "&lt;!["))  # the parser fails on a marked section
    parser.close()
    return "\n\n".join(filter(None, (content_warning.strip(), parser.text.strip())))


class _PlainText(HTMLParser):
    text = ""

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "br":
            self.text += "\n"
        elif tag in _BREAKS and not self.text.endswith(_BREAKS[tag]):
            self.text = self.text.rstrip("\n") + _BREAKS[tag]

    def handle_endtag(self, tag: str) -> None:
        if tag in _BREAKS:
            self.handle_starttag(tag, ())

    def handle_data(self, data: str) -> None:
        self.text += data
