"""Tells Babel where the messages are. `python3 scripts/run.py translations` uses it."""

import ast
import tomllib
from collections.abc import Iterator
from typing import IO, Any

from odio_desktop.corpus.entries import DEFAULT_TAGS
from odio_desktop.corpus.scheme import MARKED_OR_NOT, YES_OR_NO

CALLS = ("tr", "tr_as", "tr_n", "user_error")
Found = tuple[int, str, tuple[Any, ...], list[str]]  # a line, a function, its arguments, and comments


def calls_in(source: bytes) -> Iterator[tuple[ast.Call, str]]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in CALLS:
            yield node, node.func.id


def in_python(file: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    """Babel's own reader misses the calls inside f-strings."""
    for call, name in sorted(calls_in(file.read()), key=lambda found: found[0].lineno):
        yield (
            call.lineno,
            name,
            tuple(each.value if isinstance(each, ast.Constant) else None for each in call.args),
            [],
        )


def in_scheme(file: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    """The built-in captions and tags, as `built_in_caption` looks them up."""
    captioned = [
        each for question in tomllib.load(file)["questions"] for each in (question, *question["labels"])
    ]
    captions = [(each["key"], each["caption"]) for each in captioned] + [("tag", tag) for tag in DEFAULT_TAGS]
    captions += [(label.key, label.caption) for label in (*YES_OR_NO, *MARKED_OR_NOT)]
    return ((1, "tr_as", (f"caption of {key}", caption), []) for key, caption in captions)
