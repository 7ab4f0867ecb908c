"""Errors that are not bugs. Each message is a whole sentence for the user, and nothing has changed."""

from odio_desktop.common import language
from odio_desktop.common.language import tr


class OdioError(Exception):
    """The request or its input is at fault."""


def user_error(text: str, /, **values: object) -> OdioError:
    """An OdioError whose message goes through `tr`. Pass a literal."""
    return OdioError(language.tr(text, **values))


class StorageError(OdioError):
    """The surroundings are at fault: a full disk, or a read-only, locked or damaged file."""


class Damaged(StorageError):
    """A project file's content is not as Odio wrote it."""


class NotAProject(StorageError):
    """Nothing in the file says that Odio wrote it."""


class Busy(StorageError):
    """Another program holds the file for now."""


class MidSave(Busy):
    """A crash left a journal beside the file, which only a writer may clear."""


class Replaced(StorageError):
    """A copy of the open project has taken its file's place, and lacks some of its work."""


class Cancelled(OdioError):
    """The user stopped a long task."""

    def __init__(self) -> None:
        super().__init__(tr("Cancelled. Nothing was changed."))
