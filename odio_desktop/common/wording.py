"""Phrases that many messages share."""

import errno
from collections.abc import Iterable
from datetime import datetime

from odio_desktop.common.language import tr

# The system gives its reasons in English, whatever the user's language.
_OS_REASONS: dict[int | None, str] = {
    errno.ENOENT: tr("No such file or directory"),
    errno.EACCES: tr("Permission denied"),
    errno.EISDIR: tr("Is a directory"),
    errno.ENOTDIR: tr("Not a directory"),
    errno.EEXIST: tr("File exists"),
    errno.ENOSPC: tr("No space left on device"),
    errno.EROFS: tr("Read-only file system"),
    errno.ENAMETOOLONG: tr("File name too long"),
}


def os_reason(error: OSError) -> str:
    return _OS_REASONS.get(error.errno) or error.strerror or str(error)


def quote(name: str) -> str:
    return tr("“{name}”", name=name)


def all_of(names: Iterable[str]) -> str:
    *first, last = names
    return tr("{first} and {last}", first=", ".join(first), last=last) if first else last


def one_of(names: Iterable[str]) -> str:
    *first, last = names
    return tr("{first} or {last}", first=", ".join(first), last=last) if first else last


def local_time(stamp: str) -> str:
    try:
        return f"{datetime.fromisoformat(stamp).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):
        return stamp
