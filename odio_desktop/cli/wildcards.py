import glob
import os
from argparse import Namespace
from pathlib import Path

from odio_desktop.common.errors import user_error


def expand_wildcards(options: Namespace) -> None:
    """Windows' shells hand `packets/*.odio` over as typed. Only arguments of several files are expanded."""
    for value in vars(options).values():
        if isinstance(value, list) and all(isinstance(each, Path) for each in value):
            value[:] = [path for typed in value for path in _matches(typed)]


def _matches(typed: Path) -> list[Path]:
    # The anchor may be \\?\C:\, whose question mark is no wildcard.
    pattern = str(typed).removeprefix(typed.anchor)
    if not {"*", "?"} & set(pattern) or os.path.lexists(typed):
        return [typed]
    # As on Windows, brackets are part of a name. Unlike Path.glob, this leaves out macOS's “._” files.
    found = glob.glob(pattern.replace("[", "[[]"), root_dir=typed.anchor or None)  # noqa: PTH207
    if not found:
        raise user_error("No file matches “{pattern}”.", pattern=typed)
    return [Path(typed.anchor, name) for name in sorted(found)]
