"""An X account's archive: scripts that each hold a JSON list, with the long posts apart from the tweets."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from email.utils import parsedate_to_datetime

from odio_desktop.formats.containers.json_values import Record
from odio_desktop.formats.posts.base import Post, string_at
from odio_desktop.formats.posts.x_api import unescaped

# No other file of an archive is opened, so neither direct messages nor deleted tweets are.
TWEET_FILES = re.compile(r"tweets?(-part\d+)?\.js")
NOTE_FILES = re.compile(r"note-tweet(-part\d+)?\.js")
SCRIPT = re.compile(r"\s*window\.YTD\.(\w+)\.part\d+\s*=")
TWEET_SCRIPTS = ("tweet", "tweets")

# A tweet and its note differ in their links, and in the accounts named before a reply.
_NOT_COMPARED = re.compile(r"https?://\S+|@\w+|\W")
_COMPARED = 60


class LongPosts:
    """The archive's notes. None names its tweet, so they are matched by their time and their start."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._by_second: dict[int, list[str]] = defaultdict(list)
        for record in records:
            if second := _second(string_at(record, "noteTweet.createdAt")):
                self._by_second[second].append(unescaped(string_at(record, "noteTweet.core.text")))

    def completed(self, post: Post) -> Post:
        if not self._by_second:
            return post
        second = _second(post.date)
        for near in (second, second - 1, second + 1):
            for text in self._by_second.get(near, ()):
                if (start := _letters(post.text)[:_COMPARED]) and _letters(text).startswith(start):
                    return post._replace(text=text, is_cut=False)
        return post


def _letters(text: str) -> str:
    return _NOT_COMPARED.sub("", text)


def _second(date: str) -> int:
    parse = datetime.fromisoformat if date[:1].isdigit() else parsedate_to_datetime
    try:
        return int(parse(date).timestamp())
    except (ValueError, OverflowError, OSError):
        return 0
