"""The log of Odio's own faults, which a user can send to the developers: it holds no tweet and no name."""

import faulthandler
import platform
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from odio_desktop.common.faults import describe_fault
from odio_desktop.common.folders import data_folder

_MOST_BYTES = 1_000_000


def log_file() -> Path:
    return data_folder() / "logs" / "errors.log"


def log_fault(error: BaseException) -> Path | None:
    """None if even the log cannot be written."""
    path = log_file()
    facts = (
        f"{datetime.now(UTC):%FT%TZ}",
        version("odio-desktop"),
        platform.python_version(),
        platform.platform(),
    )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MOST_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8") as stream:
            stream.write(f"{' '.join(facts)}\n{describe_fault(error)}\n\n")
    except OSError:
        return None
    return path


def log_crashes() -> None:
    """A crash in compiled code ends the process at once, so only its stack can be kept."""
    with suppress(OSError):
        log_file().parent.mkdir(parents=True, exist_ok=True)
        faulthandler.enable(log_file().with_name("crashes.log").open("ab"))
