"""Arrays that can be worked out again, kept outside the project. A file may vanish at any time."""

import hashlib
import json
import zipfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from odio_desktop.common.atomic import replacing
from odio_desktop.common.errors import OdioError
from odio_desktop.common.folders import cache_folder

UNREADABLE = (OSError, ValueError, TypeError, KeyError, EOFError, zipfile.BadZipFile)
_PARTS_AT_ONCE = 200


def digest(parts: Iterable[str]) -> str:
    """Of the parts joined by NULs. A few at a time, since one huge join would hold up every thread."""
    summary, rest, separator = hashlib.sha256(), iter(parts), b""
    while some := [*islice(rest, _PARTS_AT_ONCE)]:
        summary.update(separator + "\0".join(some).encode(errors="replace"))
        separator = b"\0"
    return summary.hexdigest()


def cache_file(kind: str, project_uuid: str, path: Path, *names: str) -> Path:
    # Copies share a UUID, but not their decisions.
    return cache_folder() / f"{kind}-{digest([f'{project_uuid}{path.resolve()}', *names])[:24]}.npz"


def write_arrays(file: Path, facts: object, arrays: Mapping[str, Any]) -> None:
    # Without a cache, the next start only has to train again.
    with suppress(OSError, OdioError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as draft, draft.open("wb") as stream:
            np.savez(stream, facts=json.dumps(facts), **arrays)


def read_arrays(file: Path) -> tuple[Any, dict[str, Any]]:
    """The facts and the arrays. Raises one of UNREADABLE."""
    with file.open("rb") as stream, np.load(stream, allow_pickle=False) as saved:
        arrays = dict(saved)
    return json.loads(str(arrays.pop("facts"))), arrays
