"""A user's file as bytes, text or TOML, with each fault in the user's words."""

import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.tasks import T
from odio_desktop.common.wording import os_reason

MAX_TOML_BYTES = 1_000_000


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise user_error("“{path}” cannot be read: {reason}.", path=path, reason=os_reason(error)) from error


@contextmanager
def decoding(name: str, encoding: Callable[[], str]) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise user_error(
            "“{name}” is not all in {encoding}. Save it again as UTF-8.", name=name, encoding=encoding()
        ) from error


def read_bytes(path: Path, most: int) -> bytes:
    with reading(path), path.open("rb") as stream:
        # A pipe has no size to ask for.
        if (
            path.stat().st_size > most
            or len(data := stream.read(most + 1 if not path.is_file() else -1)) > most
        ):
            size = f"{most // 10**9} GB" if most >= 10**9 else f"{most // 10**6} MB"  # not translated: units
            raise user_error(
                "“{name}” is over {size}, which is too large. Split it into smaller files.",
                name=path.name,
                size=size,
            )
    return data


def read_toml(path: Path, build: Callable[[dict[str, Any]], T]) -> T:
    data = read_bytes(path, MAX_TOML_BYTES)
    try:
        return build(tomllib.loads(data.decode("utf-8-sig")))
    except UnicodeError as error:
        raise user_error("“{name}” must be saved as UTF-8.", name=path.name) from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise user_error("“{name}” is not valid TOML: {error}.", name=path.name, error=error) from error
    except OdioError as error:
        raise user_error("“{name}” cannot be used. {error}", name=path.name, error=error) from error
