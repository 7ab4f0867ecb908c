"""From a file's bytes to its text."""

import io

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr


def detect_encoding(name: str, data: bytes) -> str:
    import chardet  # slow to load, and the window opens without it

    encoding = chardet.detect(data, max_bytes=len(data))["encoding"]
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


_SAMPLE_CHARACTERS = 65_536


def text_start(data: bytes, encoding: str) -> str:
    try:
        stream = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
    except LookupError as error:
        raise user_error("There is no encoding “{encoding}”.", encoding=encoding) from error
    return stream.read(_SAMPLE_CHARACTERS).removeprefix("\ufeff")


def encoding_name(encoding: str) -> str:
    return encoding.upper().removesuffix("-SIG")
