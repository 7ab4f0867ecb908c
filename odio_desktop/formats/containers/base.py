"""What a container is given, and what it must say of itself."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress
from odio_desktop.formats.containers.json_values import Records
from odio_desktop.formats.files import detect_encoding, text_start
from odio_desktop.formats.table import Table


@dataclass(frozen=True)
class Source:
    """A user's file, or a member of an archive."""

    name: str
    data: bytes
    known_headers: Collection[str]  # keys from `header_key`, which tell the header from a title above it
    typed_encoding: str
    progress: Progress
    read_member: Callable[["Source"], list[Table]]
    is_member: bool = False

    @cached_property
    def encoding(self) -> str:
        if not self.data.strip():
            raise user_error("“{name}” is empty.", name=self.name)
        return self.typed_encoding or detect_encoding(self.name, self.data)

    @cached_property
    def start(self) -> str:
        return text_start(self.data, self.encoding)


@dataclass(frozen=True)
class Container:
    """A kind of file that holds tables or records, whoever wrote it."""

    names: tuple[str, ...]  # as users know them
    endings: tuple[str, ...]
    recognises: Callable[[Source], bool]  # by content, since endings are often wrong
    read: Callable[[Source], Sequence[Table | Records]]
    is_text: bool = True
    holds_files: bool = False
