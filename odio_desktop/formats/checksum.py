"""A file's SHA-256."""

import hashlib
from pathlib import Path


def checksum(path: Path) -> str:
    """Empty if the file cannot be read."""
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return ""
