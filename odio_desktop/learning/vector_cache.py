"""An encoder's vectors, kept outside the project by each text's digest. The file may vanish at any time."""

import hashlib
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np

from odio_desktop.corpus.arrays import Floats


@contextmanager
def _opened(file: str) -> Iterator[sqlite3.Connection]:
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(file)) as cache, cache:
            # not translated: SQL
            cache.execute("CREATE TABLE IF NOT EXISTS vectors (digest BLOB PRIMARY KEY, vector BLOB)")
            yield cache
    except sqlite3.DatabaseError as error:
        # Left in place, a damaged file would have every text encoded again on every run.
        if error.sqlite_errorcode in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            Path(file).unlink()
        raise


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()


def cached_vectors(file: str, texts: Sequence[str]) -> dict[str, Floats]:
    found: dict[str, Floats] = {}
    if file:
        with suppress(OSError, sqlite3.Error), _opened(file) as cache:
            for text in texts:
                for (vector,) in cache.execute(
                    "SELECT vector FROM vectors WHERE digest = ?", [_digest(text)]
                ):
                    found[text] = np.frombuffer(vector, np.float32)
    return found


def keep_vectors(file: str, vectors: Mapping[str, Floats]) -> None:
    if file:
        with suppress(OSError, sqlite3.Error), _opened(file) as cache:
            rows = [(_digest(text), vector.astype(np.float32).tobytes()) for text, vector in vectors.items()]
            cache.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)


class KnownVectors:
    """Reads each row's vector once, and never runs the encoder."""

    def __init__(self, file: str, texts: Sequence[str]) -> None:
        self._file, self._texts = file, texts
        self._known: dict[str, Floats] = {}

    def of(self, rows: Sequence[int]) -> Floats | None:
        """None unless every row has one."""
        if not self._file:
            return None
        texts = [self._texts[row] for row in rows]
        self._known |= cached_vectors(self._file, [text for text in texts if text not in self._known])
        return np.array([self._known[text] for text in texts]) if self._known.keys() >= set(texts) else None
