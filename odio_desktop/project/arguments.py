"""What people type in a notebook, as the rest of Odio expects it. A real mistake says what to pass."""

import os
from collections.abc import Iterable
from io import IOBase
from numbers import Integral
from pathlib import Path
from typing import SupportsIndex, TypeAlias, TypeVar

from odio_desktop.common.errors import user_error

T = TypeVar("T")
PathLike: TypeAlias = str | os.PathLike[str]
Paths: TypeAlias = PathLike | Iterable[PathLike]
ItemId: TypeAlias = str | SupportsIndex


def as_path(given: object) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise user_error("Pass a path, as a string or a Path, not {type}.", type=type(given).__name__)
    return Path(os.path.expanduser(given))  # noqa: PTH111 - Path’s raises on a name such as ~$votes.xlsx


def as_paths(given: object) -> list[Path]:
    if hasattr(given, "columns"):
        raise user_error("This takes files. For a DataFrame, use import_frame.")
    if isinstance(given, Iterable) and not isinstance(given, str | bytes | IOBase):
        return [*map(as_path, given)]
    return [as_path(given)]


def as_id(given: object) -> str:
    """A float is refused: it may have lost the digits that tell two items apart."""
    if not isinstance(given, str | Integral):
        raise user_error("Pass an item’s id as a string, not {type}.", type=type(given).__name__)
    return str(given)


def as_options(given: object, kind: type[T]) -> T:
    if given is None:
        return kind()
    if not isinstance(given, kind):
        raise user_error("Pass {wanted}(…), not {type}.", wanted=kind.__name__, type=type(given).__name__)
    return given


def as_count(given: object, name: str) -> int:
    if not str(given).isdecimal():
        raise user_error("Pass a whole number from 0 up as {name}, not “{given}”.", name=name, given=given)
    return int(str(given))


def as_text(given: object, name: str) -> str:
    if not isinstance(given, str | None):
        raise user_error("Pass a string as {name}, not {type}.", name=name, type=type(given).__name__)
    return given or ""
