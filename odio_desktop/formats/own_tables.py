"""Tells the tables that Odio itself writes by their columns."""

from collections.abc import Set

VOTE_COLUMNS = ("id", "text", "round", "voter", "count")
REPLIED_TO = "replied_to"  # in a sample, the post that a tweet answers
_SPAN_ROWS = ["id", "text", "question", "start", "end", "label", "marked"]
_LOG = {"entry", "action", "kind", "state", "id", "question", "label", "adjudicator", "reason", "content"}


def is_log(names: Set[str]) -> bool:
    return names >= _LOG


def is_gold(names: Set[str]) -> bool:
    # JSON's map of votes is read as a column for each label.
    whole = {name.rpartition("_votes.")[0] + "_votes" if "_votes." in name else name for name in names}
    return "id" in names and any({f"{n}_source", f"{n}_mode", f"{n}_votes"} <= whole for n in names)


def is_sample(names: Set[str]) -> bool:
    """With nothing added."""
    return names - {"id", REPLIED_TO} == {"text", "date", "rule", "group", "terms"}


def is_span_rows(names: Set[str]) -> bool:
    return [*names] in (_SPAN_ROWS, [name for name in _SPAN_ROWS if name not in ("text", "marked")])


def is_votes(names: Set[str]) -> bool:
    """The names must be in the file's order."""
    order = [name for name in names if name != "text"]
    after_context = order.index("round") if "round" in order else 0
    return (*order[:1], *order[after_context:][:3]) == ("id", *VOTE_COLUMNS[2:])
