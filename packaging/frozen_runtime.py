"""What a frozen program needs at its start, and one run by Python does not."""

import io
import os
import sys


class _Nowhere(io.TextIOWrapper):
    def isatty(self) -> bool:
        """Windows takes its null device for a terminal, and errors would be printed there, not shown."""
        return False


def provide_streams() -> None:
    """A windowed program on Windows has None for each, which breaks whatever writes or flushes."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, _Nowhere(io.FileIO(os.devnull, mode), encoding="utf-8", errors="replace"))


def restore_environment() -> None:
    """A browser or file manager that Odio starts must load the system's libraries, not the bundled ones."""
    if sys.platform == "linux":
        for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
            os.environ.pop(name, None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original
        # Workers then find the bundle for themselves, as the first process did.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
