"""Tells the tables that Odio itself writes by their columns."""

from collections.abc import Set

VOTE_COLUMNS = ("id", "text", "round", "voter", "count")
_LOG = {"entry", "action", "kind", "state", "id", "question", "label", "adjudicator", "reason", "content"}


def is_log(names: Set[str]) -> bool:
    return names >= _LOG


def is_gold(names: Set[str]) -> bool:
    return "id" in names and any({f"{n}_source", f"{n}_mode", f"{n}_votes"} <= names for n in names)


def is_votes(names: Set[str]) -> bool:
    """The names must be in the file's order."""
    return [name for name in names if name != "text"][:4] == [name for name in VOTE_COLUMNS if name != "text"]
