"""A post, whatever its network, and how to reach into JSON that may have any shape."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from odio_desktop.formats.containers.json_values import Record

# not translated: keys in JSON
PRIVATE, NO_ORIGINAL, UNAVAILABLE, NOT_A_POST = "private", "repost", "unavailable", "not a post"
# It came along with a reply or a repost. It may be a parent, but was not collected for its own sake.
INCLUDED = "included"


class Post(NamedTuple):
    """One post of a dump."""

    text: str = ""
    id: str = ""
    date: str = ""
    parent_id: str = ""  # of the post that it answers
    left_out: str = ""  # the reason, if it is no candidate
    is_cut: bool = False  # the network gave only the start of its text
    record: Record | None = None  # where to find a field that the user names


def included(posts: Iterable[Post]) -> list[Post]:
    return [post._replace(left_out=INCLUDED) for post in posts if not post.left_out]


def nested(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def string_at(value: Any, *paths: str) -> str:
    """The first that is filled. A dump's numbers are strings too."""
    for path in paths:
        if (found := nested(value, path)) and isinstance(found, str):
            return found
    return ""


def records_at(value: Any, path: str) -> list[Record]:
    """Whether there is one or a list of them."""
    found = nested(value, path)
    return [each for each in (found if isinstance(found, list) else [found]) if isinstance(each, dict)]
