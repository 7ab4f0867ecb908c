"""Errors that are not bugs. Each message is a whole sentence for the user, and nothing has changed."""


class OdioError(Exception):
    """The request or its input is at fault."""


class StorageError(OdioError):
    """The surroundings are at fault: a full disk, or a read-only, locked or damaged file."""


class Cancelled(OdioError):
    """The user stopped a long task."""

    def __init__(self) -> None:
        super().__init__("Cancelled. Nothing was changed.")
