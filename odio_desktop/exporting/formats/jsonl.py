"""JSON Lines: an object for each row."""

import json
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from odio_desktop.exporting.formats.base import Format
from odio_desktop.formats.writers.cells import Rows, unpacked

_encode = json.JSONEncoder(ensure_ascii=False).encode
# JSON allows these inside a string, but many programs end a line at them.
_LINE_ENDS = {end: f"\\u{ord(end):04x}" for end in "\x85\u2028\u2029"}


def write_jsonl(path: Path, header: Sequence[str], rows: Rows) -> None:
    value = partial(unpacked, loads=cache(json.loads))
    with path.open("w", encoding="utf-8", newline="") as stream:
        for row in rows:
            line = _encode(dict(zip(header, map(value, row), strict=True)))
            for end, escape in _LINE_ENDS.items():
                line = line.replace(end, escape)
            stream.write(f"{line}\n")


FORMAT = Format("JSON Lines", ".jsonl", write_jsonl)  # not translated: a name
