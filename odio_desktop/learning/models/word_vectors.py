"""Pretrained word vectors in fastText's text format, of which only the project's words are kept."""

import gzip
import zlib
from collections.abc import Collection
from pathlib import Path

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.wording import os_reason
from odio_desktop.corpus.text import fold
from odio_desktop.learning.models.base import WordVectors

MOST_DIMENSIONS = 1_024
_LONGEST_LINE = 50_000


def read_vectors(file: str, wanted: Collection[str]) -> WordVectors:
    """By token. Such files list common words first, so the first spelling of each wins."""
    name, found = Path(file).name, WordVectors()
    try:
        with gzip.open(file) if name.lower().endswith(".gz") else Path(file).open("rb") as stream:
            header = stream.readline(100).decode("utf-8-sig").split()
            if len(header) != 2 or not 0 < (dimensions := int(header[1])) <= MOST_DIMENSIONS:
                raise ValueError(header)
            while line := stream.readline(_LONGEST_LINE):
                word, _, numbers = line.partition(b" ")
                if (token := fold(word.decode(errors="replace"))) in wanted and token not in found:
                    found[token] = np.asarray_chkfinite(numbers.split(), np.float32).reshape(dimensions)
    except (ValueError, EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise user_error(
            "“{name}” is not a whole file of word vectors in text form, with at most "
            "{most_dimensions:,} dimensions. Choose a .vec or .vec.gz file, not a .bin.",
            name=name,
            most_dimensions=MOST_DIMENSIONS,
        ) from error
    except OSError as error:
        raise user_error("“{name}” cannot be read: {cause}.", name=name, cause=os_reason(error)) from error
    if not found:
        raise user_error("“{name}” has a vector for none of the project’s words.", name=name)
    return found
