"""Whether an entry from somebody else's file has the shape that Odio writes. The log keeps it for ever."""

import math
import re
from collections.abc import Callable, Mapping
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import numpy as np

from odio_desktop.corpus.entries import (
    ANONYMOUS,
    MODES,
    AcceptedError,
    Audit,
    Decision,
    Entry,
    ItemBatch,
    KeptPair,
    Mending,
    OptionSplit,
    PredictionBatch,
    Removal,
    Rename,
    RetestAnswer,
    ReturnedBallot,
    SvmSettings,
    VoteBatch,
    VoterBatch,
    unpack_context,
)
from odio_desktop.corpus.lexicon import LANGUAGES, VERDICTS, Expression, Language, Word
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.spans import are_sound

_Test = Callable[[Any], bool]
_HIGHEST_RANK = 2**53


def is_sound(entry: Entry[Any]) -> bool:
    body = entry.body
    kind: type = type(body)
    stamps = (entry.id, entry.action, entry.author, entry.time, entry.item, entry.question)
    if any(type(stamp) is not str for stamp in stamps) or type(entry.rank) is not int:
        return False
    if not (0 < entry.rank < _HIGHEST_RANK and all(test(getattr(body, n)) for n, test in _fields(kind))):
        return False
    if isinstance(body, Decision):
        return body.mode in MODES and bool(entry.item and entry.question) and are_sound(body.spans)
    if isinstance(body, Mending):
        return bool(entry.item and not entry.question and (body.text.strip() or body.text == body.original))
    if isinstance(body, KeptPair):
        return len(body.decisions) == 2
    if isinstance(body, RetestAnswer):
        return not entry.item and are_sound(body.spans)
    if isinstance(body, VoterBatch):
        return all(len(values) == len(body.voters) for values in body.attributes.values())
    if isinstance(body, Removal):
        return bool(body.entries)
    if isinstance(body, ReturnedBallot):
        checks = all(len(each) == 5 and are_sound(each[3]) for each in body.checks)
        return bool(body.entries) and checks and all(0 <= each < math.inf for each in body.seconds)
    if isinstance(body, Rename):
        return bool(entry.question and body.to.strip() and (body.label or not body.merges))
    if isinstance(body, OptionSplit):
        return bool(entry.question and body.into)
    if isinstance(body, Language):
        return body.code in LANGUAGES
    if isinstance(body, Word):
        return body.verdict in VERDICTS and bool(body.lemma.strip())
    if isinstance(body, Expression):
        return body.verdict in VERDICTS and 0 <= body.start < body.end <= len(body.context)
    if isinstance(body, SvmSettings):
        return body.are_usable
    if isinstance(body, VoteBatch):
        return _votes_are_sound(body)
    if isinstance(body, PredictionBatch):
        return _predictions_are_sound(body)
    if isinstance(body, ItemBatch):
        return all(
            type(value) is str for packed in set(body.contexts) for value in unpack_context(packed).values()
        )
    if isinstance(body, AcceptedError):
        return bool(entry.question) and 0 <= body.share < 1
    return not isinstance(body, Audit) or _audit_is_sound(body)


def _audit_is_sound(audit: Audit) -> bool:
    size, labels = len(audit.gold), len(audit.frame_labels)
    return (
        len(audit.items) == len(audit.leads) == len(audit.settled)
        and (not audit.frame or (len({*audit.frame}) == len(audit.frame) == size))
        and all(-1 <= label < labels for label in audit.gold)
        and all(
            len(packed) == 2 * size * labels and re.fullmatch("[0-9a-f]*", packed)
            for packed in audit.chances.values()
        )
    )


def _votes_are_sound(batch: VoteBatch) -> bool:
    ranges = (
        (batch.item, 0, len(batch.items)),
        (batch.voter, ANONYMOUS, len(batch.voters)),
        (batch.label, 0, len(batch.labels)),
        (batch.count, 0, 2**31),
    )
    return all(
        column.shape == (batch.item.size,)
        and (not column.size or low <= column.min() <= int(column.max()) < high)
        for column, low, high in ranges
    )


def _predictions_are_sound(batch: PredictionBatch) -> bool:
    size, labels = len(batch.items), len(batch.labels)
    return (
        len(batch.label) == len(batch.probabilities) == size
        and len(batch.reasons) in (0, size)
        and all(0 <= label < labels for label in batch.label)
        and all(len(given) == labels for given in batch.probabilities)
    )


@cache
def _fields(kind: type) -> list[tuple[str, _Test]]:
    # A scheme checks itself as it is read.
    return [] if kind is Scheme else [(name, _test(hint)) for name, hint in get_type_hints(kind).items()]


def _test(hint: Any) -> _Test:
    origin = get_origin(hint)
    if origin is None:
        allowed = (int, float) if hint is float else (hint,)
        return lambda value: type(value) in allowed
    if origin not in (UnionType, list, tuple, dict, Mapping):
        return lambda value: isinstance(value, np.ndarray)
    parts = [_test(part) for part in get_args(hint) if part is not ...]
    if origin is UnionType:
        return lambda value: any(part(value) for part in parts)
    if origin in (list, tuple):
        return lambda value: type(value) is origin and all(map(parts[0], value))
    return lambda value: type(value) is dict and all(map(parts[1], value.values()))
