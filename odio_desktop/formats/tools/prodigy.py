"""Prodigy's JSON Lines: a line per annotation, of a yes/no question, a choice or spans."""

from dataclasses import replace

from odio_desktop.formats.containers.json_values import Number, Record, Records, cell
from odio_desktop.formats.roles import DECISIONS, Kind
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools.annotations import Annotations, long_table
from odio_desktop.formats.tools.answers import Ticks, spans, ticks
from odio_desktop.formats.tools.fields import list_in, object_in
from odio_desktop.formats.tools.items import items_of

_TOOL = "Prodigy"  # not translated: a name
_ANSWERS = {"answer", "accept", "label", "spans", "relations", "user_input", "flagged", "versions"}
_SETTINGS = {"options", "config", "tokens", "html", "sessions", "view_id"}
_MODEL_HINTS = {"score", "priority", "pattern"}
_BOOKKEEPING = _ANSWERS | _SETTINGS | _MODEL_HINTS
_YES_NO: dict[str, Ticks] = {"accept": ("yes",), "reject": ("no",)}
_REASONS = {"reject": "rejected", "ignore": "skipped"}
NO_ANSWER = "no answer"  # not translated: a key in JSON


def read(records: Records) -> list[Table]:
    tasks, frame = records.values, records.frame
    if "_input_hash" not in tasks[0] or not any("answer" in task for task in tasks):
        return []
    inputs = records.table(list(map(_inputs, tasks))).columns
    items = items_of(frame, inputs, "_input_hash", [cell(task.get("_input_hash")) for task in tasks], "text")
    votes = Annotations()
    decisions = Annotations(options=votes.options, kinds=votes.kinds)
    for row, task in enumerate(tasks):
        versions = list_in(task, "versions", frame, row, dict)
        if not versions:
            _add(votes, task, _person(task), frame, row)
            continue
        # The output of `review` has each different answer once, with the sessions that gave it.
        view = {"_view_id": task.get("view_id")}
        for version in versions:
            for session in list_in(version, "sessions", frame, row) or [_person(version)]:
                _add(votes, view | version, cell(session), frame, row)
        # A line that still has its voters' view was copied there, and no reviewer saw it.
        if task.get("_view_id") not in [version.get("_view_id", "") for version in versions]:
            _add(decisions, task | view, _person(task), frame, row)
    tables = [long_table(_TOOL, items, votes)]
    if decisions.rows:
        # not translated: the log keeps it
        reviewed = replace(items, name=f"{items.name}: review", left_out={}, warnings=(), is_review=True)
        tables.append(long_table(_TOOL, reviewed, replace(decisions, unread=[]), DECISIONS))
    return tables


def _person(task: Record) -> str:
    return cell(task.get("_annotator_id") or task.get("_session_id"))


def _add(annotations: Annotations, task: Record, person: str, frame: Table, row: int) -> None:
    verdict, question = cell(task.get("answer")), cell(task.get("label"))
    if "options" in task or "accept" in task:
        question = question or "label"
        answer = _choice(task, question, annotations, frame, row)
        is_vote = verdict == "accept"
    else:
        answer = _YES_NO.get(verdict) if question else None
        is_vote = verdict in _YES_NO
    answers = {question: answer}
    if _marks_spans(task):
        answers["spans"] = spans(list_in(task, "spans", frame, row)) if verdict == "accept" else None
        annotations.kinds["spans"] = Kind.SPANS
        is_vote = verdict == "accept" or (is_vote and answer is not None)
    annotations.add(row, person, answers, "" if is_vote else _REASONS.get(verdict, NO_ANSWER))
    annotations.unread += [name for name in ("relations", "user_input") if task.get(name)]


def _marks_spans(task: Record) -> bool:
    """In other views, spans are a model's or a pattern's, shown to be accepted or as a hint."""
    view = cell(task.get("_view_id"))
    if view in ("", "blocks"):
        return "tokens" in task and not task.get("_is_binary") and (bool(view) or "label" not in task)
    return view in ("ner_manual", "spans_manual")


def _inputs(task: Record) -> Record:
    own = {key: value for key, value in task.items() if key not in _BOOKKEEPING and key[:1] != "_"}
    if isinstance(meta := own.get("meta"), dict):
        own["meta"] = {key: value for key, value in meta.items() if key not in _MODEL_HINTS}
    return own


def _choice(task: Record, question: str, annotations: Annotations, frame: Table, row: int) -> Ticks:
    # An option's number says nothing to a reader, and could be taken for another label's key.
    names = {
        cell(option.get("id")): cell(option.get("text") if isinstance(option.get("id"), Number) else None)
        or cell(option.get("id"))
        for option in list_in(task, "options", frame, row, dict)
    }
    style = object_in(task, "config", frame, row).get("choice_style")
    accepted = ticks([names.get(cell(each), each) for each in list_in(task, "accept", frame, row)])
    if style == "multiple" or len(accepted or ()) > 1:
        annotations.options[question] = list(
            dict.fromkeys([*annotations.options.get(question, ()), *names.values()])
        )
    return None if style == "single" and not accepted else accepted
