"""Describes a bug without anything that a user wrote or loaded."""

import traceback
from pathlib import PurePath

# not translated: the log is for developers
_CAUSE, _FRAME = "caused by", "  {file}:{line} in {function}"


class RemoteFault(RuntimeError):
    """A bug in another process, already described."""


def describe_fault(error: BaseException) -> str:
    """Its kind and its stack. Messages and values stay out, since they can quote a tweet or a name."""
    lines: list[str] = []
    seen: set[int] = set()
    cause: BaseException | None = error
    while cause is not None and id(cause) not in seen:
        kind = f"{type(cause).__module__}.{type(cause).__qualname__}"
        lines.append(f"{_CAUSE} {kind}" if seen else kind)
        for frame, line in traceback.walk_tb(cause.__traceback__):
            file = "/".join(PurePath(frame.f_code.co_filename).parts[-2:])
            lines.append(_FRAME.format(file=file, line=line, function=frame.f_code.co_qualname))
        if isinstance(cause, RemoteFault):
            lines.append(str(cause))
        seen.add(id(cause))
        cause = cause.__cause__ or cause.__context__
    return "\n".join(lines)
