"""The posts in a social network's own JSON, recognised from its content."""

from odio_desktop.formats.containers.json_values import Record
from odio_desktop.formats.posts import bluesky, mastodon, x_api
from odio_desktop.formats.posts.base import NOT_A_POST, Post

# Each returns None for another's content.
NETWORKS = (x_api.read, mastodon.read, bluesky.read)


def posts_in(value: Record) -> list[Post] | None:
    """Of one post, or a page of them. None if no network's reader knows it."""
    # Bluesky's and Mastodon's answer to a failed request, which a script may have saved among the pages.
    if "error" in value and value.keys() <= {"error", "message", "error_description"}:
        return [Post(left_out=NOT_A_POST)]
    for read in NETWORKS:
        if (posts := read(value)) is not None:
            return posts
    return None
