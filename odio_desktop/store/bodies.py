"""An entry's body as the JSON that the file holds."""

import json
from dataclasses import fields
from typing import Any

import numpy as np

from odio_desktop.corpus import entries, lexicon
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.scheme_data import scheme_from_data, scheme_to_data
from odio_desktop.store.vote_columns import read_votes

KINDS: dict[str, type[Any]] = {
    "import": entries.Import,
    "removal": entries.Removal,
    "items": entries.ItemBatch,
    "votes": entries.VoteBatch,
    "voters": entries.VoterBatch,
    "predictions": entries.PredictionBatch,
    "decision": entries.Decision,
    "mending": entries.Mending,
    "exclusion": entries.Exclusion,
    "set_aside": entries.SetAside,
    "voter_aside": entries.VoterAside,
    "model_aside": entries.ModelAside,
    "audit": entries.Audit,
    "accepted_error": entries.AcceptedError,
    "review": entries.Review,
    "kept_pair": entries.KeptPair,
    "retest": entries.Retest,
    "retest_answer": entries.RetestAnswer,
    "retest_end": entries.RetestEnd,
    "release": entries.Release,
    "assignment": entries.Assignment,
    "returned_ballot": entries.ReturnedBallot,
    "skip": entries.Skip,
    "svm_settings": entries.SvmSettings,
    "run": entries.Run,
    "language": lexicon.Language,
    "word": lexicon.Word,
    "expression": lexicon.Expression,
    "rewrite": lexicon.Rewrite,
    "scheme": Scheme,
    "rename": entries.Rename,
    "option_split": entries.OptionSplit,
    "guide": entries.Guide,
    "undo": entries.Undo,
}
_ONLY_IF_SET = ("mending", "mendings", "frame", "gold", "chances", "frame_labels")
_NAMES = {kind: name for name, kind in KINDS.items()}
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=np.ndarray.tolist).encode


def kind_name(body: entries.Body) -> str:
    return _NAMES[type(body)]


def encode_body(body: entries.Body) -> str:
    if isinstance(body, entries.ItemBatch):
        return "{}"  # the items have a table of their own
    if isinstance(body, Scheme):
        return _encode(scheme_to_data(body))
    data = {field.name: getattr(body, field.name) for field in fields(body)}
    return _encode({name: value for name, value in data.items() if name not in _ONLY_IF_SET or value})


def decode_body(kind: str, text: str) -> entries.Body:
    data = read_votes(text) if kind == "votes" else json.loads(text)
    if kind == "scheme":
        return scheme_from_data(data)
    if kind == "votes":
        data["details"] = {int(position): detail for position, detail in data["details"].items()}
    elif kind in ("decision", "set_aside", "word", "expression", "rewrite", "option_split"):
        data = {name: tuple(value) if type(value) is list else value for name, value in data.items()}
    body: entries.Body = KINDS[kind](**data)
    return body
