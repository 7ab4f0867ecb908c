"""A user's file as bytes, text or TOML, with each fault in the user's words."""

import hashlib
import io
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import T
from odio_desktop.common.wording import os_reason

MAX_TOML_BYTES = 1_000_000
_SAMPLE_CHARACTERS = 65_536
# Less used Latin code pages, for which a few words of Spanish or Polish are easily taken.
_NOT_GUESSED = ("cp775", "cp1257", "cp1258", "mac-latin2", *(f"iso8859-{part}" for part in (3, 4, 13, 16)))
_FEW_WORDS = 2_000  # bytes
_ODDS: dict[str | None, float] = {"es": 1.1, "pl": 1.1}  # a near tie goes to the languages of Odio's users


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


def checksum(path: Path) -> str:
    """Its SHA-256, or nothing if the file cannot be read."""
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return ""


def detect_encoding(name: str, data: bytes) -> str:
    import chardet  # slow to load, and the window opens without it

    unlikely = _NOT_GUESSED if len(data) < _FEW_WORDS else None
    guesses = chardet.detect_all(data, ignore_threshold=True, max_bytes=len(data), exclude_encodings=unlikely)
    encoding = max(guesses, key=lambda each: each["confidence"] * _ODDS.get(each["language"], 1))["encoding"]
    if not encoding:
        raise user_error("“{name}” is not a text file, nor any other kind that Odio reads.", name=name)
    return encoding


def encoding_doubts(name: str, detected: str) -> list[str]:
    if detected.lower().startswith(("utf", "ascii")):
        return []
    return [
        tr(
            "“{name}” is not in UTF-8, and was taken to be in {encoding}. Check the accents; if they are "
            "wrong, name the encoding (in a command, with --encoding).",
            name=name,
            encoding=detected,
        )
    ]


def text_start(data: bytes, encoding: str) -> str:
    try:
        stream = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
    except LookupError as error:
        raise user_error("There is no encoding “{encoding}”.", encoding=encoding) from error
    return stream.read(_SAMPLE_CHARACTERS).removeprefix("\ufeff")


def encoding_name(encoding: str) -> str:
    return encoding.upper().removesuffix("-SIG")
