"""X's API: the pages of version 2 as twarc2 saves them, flattened or not, and the tweets of version 1.1."""

import re
from collections.abc import Mapping

from odio_desktop.formats.containers.json_values import Record
from odio_desktop.formats.posts.base import NO_ORIGINAL, Post, included, records_at, string_at

_OF_A_TWEET = {
    *("__twarc", "referenced_tweets", "edit_history_tweet_ids", "public_metrics", "note_tweet"),
    *("id_str", "in_reply_to_status_id", "retweeted_status", "extended_tweet"),
}
_OF_A_PAGE = {"includes", "meta", "errors", "__twarc"}
_ENDS_CUT = re.compile(r"…(?: https://t\.co/\w+)*$")
_NEARLY_FULL = 250  # of 280 characters, since X cuts between words


def read(value: Record) -> list[Post] | None:
    if _is_tweet(value):
        # Flattening copies each tweet that is referred to into the reference.
        others = [each for each in records_at(value, "referenced_tweets") if "text" in each]
        return _posts([value], others)
    if "text" in value:
        return None
    tweets = records_at(value, "data") or records_at(value, "tweet")
    if not tweets:
        return [] if value and value.keys() <= {"data", *_OF_A_PAGE} and not value.get("data") else None
    is_page = not _OF_A_PAGE.isdisjoint(value) and all("text" in each for each in tweets)
    return _posts(tweets, records_at(value, "includes.tweets")) if is_page or _is_tweet(tweets[0]) else None


def _is_tweet(record: Record) -> bool:
    return not _OF_A_TWEET.isdisjoint(record) and ("text" in record or "full_text" in record)


def _posts(tweets: list[Record], others: list[Record]) -> list[Post]:
    by_id = {item: each for each in others if (item := string_at(each, "id"))}
    return [*(_original(each, by_id) for each in tweets), *included(map(_post, others))]


def _original(tweet: Record, others: Mapping[str, Record]) -> Post:
    """A retweet's own text is cut short, so the original stands for it."""
    original = tweet.get("retweeted_status") or others.get(_referred(tweet, "retweeted"))
    return _post(original if string_at(original, "text", "full_text") and original else tweet)


def _referred(tweet: Record, kind: str) -> str:
    references = records_at(tweet, "referenced_tweets")
    return next((string_at(each, "id") for each in references if each.get("type") == kind), "")


def unescaped(text: str) -> str:
    """X escapes only these three. A reader of all HTML's entities would spoil `&copy=1` in a link."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _post(tweet: Record) -> Post:
    whole = string_at(tweet, "note_tweet.text", "extended_tweet.full_text")
    text = unescaped(whole or string_at(tweet, "full_text", "text"))
    ends_cut = not whole and "…" in text and bool(_ENDS_CUT.search(text))
    return Post(
        text,
        string_at(tweet, "id_str", "id"),
        string_at(tweet, "created_at"),
        _referred(tweet, "replied_to")
        or string_at(tweet, "in_reply_to_status_id_str", "in_reply_to_status_id"),
        NO_ORIGINAL if ends_cut and text.startswith("RT @") else "",
        ends_cut and (len(text) >= _NEARLY_FULL or tweet.get("truncated") is True),
        tweet,
    )
