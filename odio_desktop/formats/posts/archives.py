"""Finds the files of posts in an account's archive, zipped or unpacked."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress, no_progress, part_of
from odio_desktop.formats.containers.archive import ZIP_STARTS, opened_zip, visible_members
from odio_desktop.formats.containers.json_values import parse_cell
from odio_desktop.formats.containers.text_stream import FORMS, TextStream
from odio_desktop.formats.files import reading
from odio_desktop.formats.posts.mastodon import OUTBOX_FILE
from odio_desktop.formats.posts.x_archive import NOTE_FILES, SCRIPT, TWEET_FILES, TWEET_SCRIPTS

# An outbox is one object around all of an account's posts.
_OUTBOX = re.compile(r'\s*\{\s*(?:"(?:@context|id|type|totalItems)".*?)?"orderedItems"\s*:(?=\s*\[)', re.S)


class DumpFiles(NamedTuple):
    """What is read for the file that the user chose."""

    posts: list[TextStream]
    notes: list[TextStream]  # an X archive's long posts


def dump_files(path: Path, encoding: str, progress: Progress) -> DumpFiles:
    def found(names: Iterable[str], opened: Callable[[str, Progress], TextStream]) -> DumpFiles:
        files = {name: PurePosixPath(name.replace("\\", "/")).name for name in sorted(names)}
        posts = [name for name, last in files.items() if TWEET_FILES.fullmatch(last) or last == OUTBOX_FILE]
        return DumpFiles(
            [opened(name, part_of(progress, at, len(posts))) for at, name in enumerate(posts)],
            [opened(name, no_progress) for name, last in files.items() if NOTE_FILES.fullmatch(last)],
        )

    if _is_zip(path):
        with opened_zip(path.name, path) as archive:
            members = [member.filename for member in visible_members(archive)]
        zipped = found(members, lambda name, part: TextStream(path, encoding or "utf-8", part, name))
        if not zipped.posts:
            raise user_error(
                "“{name}” is a spreadsheet, or a ZIP with neither tweets.js nor outbox.json. {advice}",
                name=path.name,
                advice=FORMS,
            )
        return zipped
    chosen = TextStream(path, encoding, progress)
    if not (script := SCRIPT.match(chosen.start)):
        return DumpFiles([chosen], [])
    if script[1] not in TWEET_SCRIPTS:
        raise user_error(
            "“{name}” is not the tweets of an X archive. Choose tweets.js, or the archive’s ZIP file.",
            name=path.name,
        )
    # A renamed file is read without the other parts, of which it may be a copy.
    is_part = TWEET_FILES.fullmatch(path.name)
    with reading(path.parent):
        names = [each.name for each in path.parent.glob("*.js") if is_part or NOTE_FILES.fullmatch(each.name)]
    beside = found(names, lambda name, part: TextStream(path.with_name(name), encoding, part))
    return DumpFiles(beside.posts or [chosen], beside.notes)


def head_of(stream: TextStream) -> re.Match[str] | None:
    """What an archive's file has before its list."""
    outbox = _OUTBOX.match(stream.start)
    # The list must be the first object's own, or what stands before it would be lost.
    return outbox if outbox and parse_cell(outbox[0].lstrip() + "[]}") else SCRIPT.match(stream.start)


def _is_zip(path: Path) -> bool:
    with reading(path):
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            return stream.read(4).startswith(ZIP_STARTS)
