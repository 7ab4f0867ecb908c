"""Recognises the files that Odio itself exports, so that they come back as they left."""

import codecs
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from odio_desktop.common.language import tr
from odio_desktop.corpus.answers import UNDECIDABLE
from odio_desktop.corpus.current_scheme import merged_scheme
from odio_desktop.corpus.entries import Action, Entry, Exclusion, Guide, SetAside, Undo, VoterAside
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.scheme_data import scheme_from_data
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.formats.own_tables import is_gold, is_log, is_span_rows, is_votes
from odio_desktop.formats.table import Table
from odio_desktop.formats.writers.delimited import looks_like_formula
from odio_desktop.importing.answer_file import AnswerFile, RowAccount
from odio_desktop.importing.cells import holds_spans
from odio_desktop.importing.left_out import KNOWN, NOT_OF_AN_ITEM, SUPERSEDED
from odio_desktop.importing.options import DECISIONS, VOTES, ColumnRole, Kind

_VOTES = {"id": Kind.ID, "text": Kind.TEXT, "round": Kind.ROUND, "voter": Kind.PERSON, "count": Kind.COUNT}
_OF_A_DECISION = {
    "id": Kind.ID,
    "text": Kind.TEXT,
    "adjudicator": Kind.PERSON,
    "note": Kind.NOTE,
    "tags": Kind.TAGS,
    "detail": Kind.DETAIL,
    "kind": Kind.IGNORED,
    "reason": Kind.IGNORED,
}
_FLAGS: dict[str, type[Exclusion | SetAside]] = {"exclusion": Exclusion, "set_aside": SetAside}


@dataclass(frozen=True, eq=False)
class LogTable(Table):
    """The decisions and flags that stand in an exported log, with the scheme and guide in force."""

    scheme: Scheme | None = None
    guide: str = ""
    voters_aside: Sequence[VoterAside] = ()


def recognise(table: Table) -> Table:
    names = table.columns.keys()
    if is_span_rows(names):
        return replace(_unguarded(table), exact_texts=True, holds=DECISIONS)
    if not (is_gold(names) or is_votes(names) or is_log(names)):
        return table
    table = _unguarded(replace(table, exact_texts=True))
    if is_log(names):
        return _standing_log(table)
    if is_gold(names):
        keys = [name for name in names if f"{name}_source" in names]
        labels = _answers(table, keys, [key for key in keys if f"{key}_mode" not in names])
        counts = tuple(f"{key}_votes." for key in keys)
        labels |= {name: ColumnRole.ignored() for name in names if name.startswith(counts)}
        return replace(table, form=tr("Odio’s gold, {form}", form=table.form), holds=DECISIONS, roles=labels)
    keys = [*names][[*names].index("count") + 1 :]  # any context comes before
    # The list of a tick-all question follows its options.
    roles = _answers(table, keys, [key for option, key in pairwise(keys) if option.startswith(f"{key}.")])
    for name in names:
        parent = name.removesuffix("_detail")
        if name in _VOTES:
            roles[name] = ColumnRole(_VOTES[name])
        elif parent != name and parent in names:
            roles[name] = ColumnRole(Kind.DETAIL, parent)
    return replace(table, form=tr("Odio’s votes, {form}", form=table.form), holds=VOTES, roles=roles)


def with_undecidable(table: Table, role: str | None) -> Table:
    """A gold file leaves such a label empty, and says so under its source."""
    if role not in (None, DECISIONS) or not is_gold(table.columns.keys()):
        return table
    columns = dict(table.columns)
    for key in (key for key in table.roles if f"{key}_source" in columns):
        pairs = zip(columns[key], columns[f"{key}_source"], strict=True)
        columns[key] = [cell or UNDECIDABLE * (source == UNDECIDABLE) for cell, source in pairs]
    return replace(table, columns=columns)


def _answers(table: Table, keys: Sequence[str], groups: Sequence[str]) -> dict[str, ColumnRole]:
    """The options' columns say more than the list, which is empty if one is open or none is ticked."""
    roles = {}
    for key in keys:
        cells, group = table.columns[key], next((each for each in groups if key.startswith(f"{each}.")), None)
        if key in groups or group:
            roles[key] = ColumnRole(Kind.OPTION, group) if group else ColumnRole.ignored()
        else:
            roles[key] = ColumnRole(Kind.SPANS if "[]" in cells or holds_spans(cells) else Kind.LABEL, key)
    return roles


def _unguarded(table: Table) -> Table:
    """Take off the apostrophes of an export for Excel, which its byte order mark gives away."""
    if not table.path.name:  # it comes from no file
        return table
    with table.path.open("rb") as stream:
        if stream.read(3) != codecs.BOM_UTF8:
            return table
    columns = {
        name: [c[1:] if c[:1] == "'" and (looks_like_formula(c[1:]) or c[1:].isdigit()) else c for c in cells]
        for name, cells in table.columns.items()
    }
    return replace(table, columns=columns)


def _standing_log(table: Table) -> LogTable:
    cells, rows, contents = table.columns, [], {}
    left_out, aside = Counter(table.left_out), []
    for row, (kind, state) in enumerate(zip(cells["kind"], cells["state"], strict=True)):
        if state != "standing":
            left_out[SUPERSEDED] += 1
        elif kind == "decision" or (kind in _FLAGS and cells["label"][row] == "on"):
            rows.append(row)
        else:
            left_out[NOT_OF_AN_ITEM] += 1
            contents[kind] = row
            if kind == "voter_aside" and cells["label"][row] == "on":
                aside.append(VoterAside(True, cells["content"][row], cells["reason"][row]))
    columns: dict[str, Sequence[str]] = {
        n: [cells[n][row] for row in rows] for n in _OF_A_DECISION if n in cells
    }
    roles = {name: ColumnRole(_OF_A_DECISION[name]) for name in columns}
    spans = cells.get("spans") or [""] * len(table)
    for key in dict.fromkeys(filter(None, (cells["question"][row] for row in rows))):
        header = f"label of {key}"  # not translated: a column’s name
        columns[header] = [spans[r] or cells["label"][r] if cells["question"][r] == key else "" for r in rows]
        roles[header] = ColumnRole(Kind.SPANS if holds_spans(columns[header]) else Kind.LABEL, key)
    changes: dict[str, Any] = {
        "columns": columns,
        "lines": [table.lines[row] for row in rows],
        "form": tr("Odio’s log, {form}", form=table.form),
        "left_out": left_out,
        "holds": DECISIONS,
        "roles": roles,
    }
    guide = cells["content"][contents["guide"]] if "guide" in contents else ""
    return LogTable(**vars(table) | changes, scheme=_scheme_in_force(table), guide=guide, voters_aside=aside)


def _scheme_in_force(table: Table) -> Scheme | None:
    """After a merge, several versions stand and are in force together."""
    cells = table.columns
    entries: list[Entry[Any]] = []
    for row in (row for row, kind in enumerate(cells["kind"]) if kind == "scheme"):
        own, state = cells["entry"][row], cells["state"][row]
        replaces = tuple(cells["replaces"][row].replace(";", " ").split()) if "replaces" in cells else ()
        try:
            scheme = scheme_from_data(json.loads(cells["content"][row]))
        except (ValueError, RecursionError) as error:
            raise table.error(row, tr("the scheme is damaged.")) from error
        # Only to earlier rows, so that an edited file cannot make a circle.
        replaces = tuple(each for each in replaces if any(entry.id == each for entry in entries))
        entries.append(Entry(own, own, "", "", row, scheme, replaces=replaces))
        if state != "standing":
            entries.append(Entry(f"undo-{own}", f"undo-{own}", "", "", row, Undo(own)))
    log = Log(entries)
    return merged_scheme(log).scheme if log.standing(Scheme) else None


@dataclass
class LogDraft:
    """What an exported log holds besides decisions."""

    corpus: Corpus
    flags: dict[tuple[str, type], tuple[str, Exclusion | SetAside]] = field(default_factory=dict)
    guide: str = ""
    voters_aside: list[VoterAside] = field(default_factory=list)

    def take(self, table: Table, sheet: AnswerFile, account: RowAccount) -> bool:
        """True if it adds anything. `table` is the sheet's before it was rewritten."""
        before = (len(self.flags) + len(self.voters_aside), self.guide)
        if not isinstance(table, LogTable) or sheet.columns.role != DECISIONS:
            return False
        cells, origin = table.columns, sheet.columns.origin or range(len(table))
        for row, (at, item) in enumerate(zip(origin, sheet.items.of_row, strict=True)):
            if item and (kind := cells["kind"][at]) in _FLAGS:
                flag = _FLAGS[kind](True, cells["reason"][at])
                # What the project's own people said of an item stays.
                if self.corpus.log.standing(type(flag), item):
                    account.leave_out([row], KNOWN)
                else:
                    self.flags[item, type(flag)] = cells["adjudicator"][at], flag
                    account.take([row])
        settled = {person_key(entry.body.voter) for entry in self.corpus.log.live(VoterAside)}
        self.voters_aside += [each for each in table.voters_aside if person_key(each.voter) not in settled]
        if self.corpus.guide is None:
            self.guide = table.guide
        return (len(self.flags) + len(self.voters_aside), self.guide) != before

    def write(self, action: Action) -> None:
        if self.guide:
            action.add(Guide(self.guide))
        for voter in self.voters_aside:
            action.add(voter)
        for (item, _), (author, flag) in self.flags.items():
            action.add(flag, item=item, author=author or None)
