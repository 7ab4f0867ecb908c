"""Tells a bug from a lack of memory, and describes it without anything that a user wrote or loaded."""

import errno
import traceback
from collections.abc import Iterator
from pathlib import PurePath

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr

# not translated: the log is for developers
_CAUSE, _FRAME = "caused by", "  {file}:{line} in {function}"
# The loaders of libraries, Python's threads and torch raise no MemoryError.
_WORDS_FOR_NO_MEMORY = (
    "failed to map segment",  # not translated: another program's wording
    "paging file is too small",  # not translated: another program's wording
    "can't start new thread",  # not translated: another program's wording
    "DefaultCPUAllocator",  # not translated: another program's wording
)
_WINDOWS_PAGING_FILE_IS_FULL = 1455


class RemoteFault(RuntimeError):
    """A bug in another process, already described."""


class OutOfMemory(OdioError):
    """It can strike after a save, so it does not promise that nothing was changed."""

    def __init__(self) -> None:
        super().__init__(
            tr(
                "There is not enough free memory. Whatever Odio showed as saved is safe. "
                "Close other programs, and start Odio again."
            )
        )


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        yield error
        seen.add(id(error))
        error = error.__cause__ or error.__context__


def _is_lack_of_memory(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno == errno.ENOMEM or getattr(error, "winerror", 0) == _WINDOWS_PAGING_FILE_IS_FULL
    if isinstance(error, ImportError | RuntimeError):
        return any(words in str(error) for words in _WORDS_FOR_NO_MEMORY)
    return isinstance(error, MemoryError)


def ran_out_of_memory(error: BaseException) -> bool:
    """Also if that only led to the error, since libraries wrap it and cleaning up tends to fail too."""
    return any(map(_is_lack_of_memory, _causes(error)))


def describe_fault(error: BaseException) -> str:
    """Its kind and its stack. Messages and values stay out, since they can quote a tweet or a name."""
    lines: list[str] = []
    for cause in _causes(error):
        kind = f"{type(cause).__module__}.{type(cause).__qualname__}"
        lines.append(f"{_CAUSE} {kind}" if lines else kind)
        for frame, line in traceback.walk_tb(cause.__traceback__):
            file = "/".join(PurePath(frame.f_code.co_filename).parts[-2:])
            lines.append(_FRAME.format(file=file, line=line, function=frame.f_code.co_qualname))
        if isinstance(cause, RemoteFault):
            lines.append(str(cause))
    return "\n".join(lines)
