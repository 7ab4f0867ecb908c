"""The items of an export: the user's own columns, and the best id among them and the tool's."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from odio_desktop.formats.roles import ColumnRole, Kind
from odio_desktop.formats.table import Table, header_key

_SURE_IDS = ("odioid", "tweetid", "idtweet", "tuitid", "idtuit", "statusid")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
# The id of one of these can differ on every item of a file without being the item's.
_PEOPLE = {"user", "usuario", "author", "autor", "worker", "annotator", "account"}
_OTHER_THINGS = _PEOPLE | {"conversation", "thread", "parent", "reply", "quoted", "retweet", "batch", "label"}


def items_of(
    source: Table, inputs: Mapping[str, Sequence[str]], tool_id: str, tool_ids: Sequence[str], text: str = ""
) -> Table:
    """A row for each of the source's. `text` names the input that the tool is known to show."""
    columns = dict(inputs)
    text = text or _only_text(inputs)
    roles = {text: ColumnRole(Kind.TEXT)} if text in columns else {}
    has_tool_ids = bool(tool_ids) and all(tool_ids)
    if own := _own_id(inputs, tool_ids if has_tool_ids else ()):
        roles[own] = ColumnRole(Kind.ID)
    elif has_tool_ids:
        # not translated: a column’s name
        header = f"{tool_id} (tool)" if tool_id in columns else tool_id
        columns = {header: tool_ids, **columns}
        roles[header] = ColumnRole(Kind.ID)
    return replace(source, columns=columns, roles=roles, foreign_ids=has_tool_ids and not own)


def identities(items: Table) -> Sequence[object]:
    """Equal for the rows of one item."""
    for header, role in items.roles.items():
        if role.kind == Kind.ID:
            return items.columns[header]
    return list(zip(*items.columns.values(), strict=True)) or range(len(items))


def _only_text(inputs: Mapping[str, Sequence[str]]) -> str:
    """Workers were shown something, so a lone input of words is the text under any name."""
    shown = [header for header in inputs if not names_an_id(header)]
    return shown[0] if len(shown) == 1 and any(" " in text for text in inputs[shown[0]]) else ""


def _own_id(inputs: Mapping[str, Sequence[str]], tool_ids: Sequence[str]) -> str:
    named = [header for header, cells in inputs.items() if names_an_id(header) and all(cells)]
    for sure in _SURE_IDS:
        for header in named:
            if header_key(header.rpartition(".")[2]) == sure:
                return header
    for header in sorted(named, key=len):
        ids = len(set(inputs[header]))
        if tool_ids:
            units = len(set(tool_ids))
            if len(set(zip(tool_ids, inputs[header], strict=True))) > units:
                continue
            if ids == units:
                return header
        # An item that was uploaded twice has two of the tool's ids, and is the same in all else.
        if len(inputs) > 1 and ids == len(set(zip(*inputs.values(), strict=True))):
            return header
    return ""


def names_an_id(header: str) -> bool:
    words = {word.lower() for word in _WORD.findall(header)}
    return ("id" in words or header_key(header) in _SURE_IDS) and words.isdisjoint(_OTHER_THINGS)
