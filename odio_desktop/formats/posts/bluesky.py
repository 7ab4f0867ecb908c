"""Bluesky: the views of posts, feeds and threads that its API gives, and Jetstream's events."""

from collections.abc import Iterator

from odio_desktop.formats.containers.json_values import Record
from odio_desktop.formats.posts.base import NOT_A_POST, UNAVAILABLE, Post, included, records_at, string_at

_POST = "app.bsky.feed.post"
_LISTS = ("posts", "feed", "thread")


def read(value: Record) -> list[Post] | None:
    if "did" in value and "time_us" in value:
        return [_event(value)]
    if ("uri" in value or "post" in value) and _is_view(value):
        return [*_views([value])]
    for key in _LISTS:
        if isinstance(value.get(key), list | dict) and "text" not in value:
            views = records_at(value, key)
            if all(map(_is_view, views)) and (views or value.keys() <= {key, "cursor", "hitsTotal"}):
                return [*_views(views)]
    return None


def _is_view(record: Record) -> bool:
    """Unlike a row of a user's own, which has the text beside the address."""
    return string_at(record, "uri", "post.uri").startswith("at://") and not (
        record.keys().isdisjoint(("post", "record", "notFound", "blocked"))
    )


def _views(views: list[Record]) -> Iterator[Post]:
    """With the rest of their threads. In a feed, a repost is the view of its original."""
    waiting = views[::-1]
    while waiting:
        view = waiting.pop()
        yield _view(view)
        yield from included(map(_view, records_at(view, "reply.parent") + records_at(view, "reply.root")))
        waiting += reversed(records_at(view, "parent") + records_at(view, "replies"))


def _view(view: Record) -> Post:
    post = next(iter(records_at(view, "post")), view)
    if "record" not in post:  # deleted or blocked
        return Post(left_out=UNAVAILABLE)
    return _post(post["record"], string_at(post, "uri"), view)


def _event(event: Record) -> Post:
    # A deletion has no record.
    records = records_at(event, "commit.record")
    if not records or string_at(event, "commit.collection") != _POST:
        return Post(left_out=NOT_A_POST)
    return _post(
        records[0], f"at://{string_at(event, 'did')}/{_POST}/{string_at(event, 'commit.rkey')}", event
    )


def _post(record: object, uri: str, whole: Record) -> Post:
    text, date = string_at(record, "text"), string_at(record, "createdAt", "created_at")
    return Post(text, uri, date, string_at(record, "reply.parent.uri"), record=whole)
