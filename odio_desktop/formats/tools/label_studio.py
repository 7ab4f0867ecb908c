"""Label Studio's JSON: tasks with their annotations and predictions, or annotations with their tasks."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from odio_desktop.formats.containers.json_values import Record, Records, cell
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools import label_studio_round
from odio_desktop.formats.tools.annotations import Annotations, ToolPrediction, long_table, prediction_tables
from odio_desktop.formats.tools.answers import Ticks, are_spans, spans, ticks
from odio_desktop.formats.tools.fields import list_in, object_in
from odio_desktop.formats.tools.items import items_of

TOOL = "Label Studio"  # not translated: a name
TASK_ID = "task id"  # not translated: a column’s name
_WORK = ("annotations", "completions", "predictions")


@dataclass(frozen=True, eq=False)
class _Stored(Table):
    """A file of a target storage. One annotation does not show the kinds of the questions."""

    annotations: Sequence[Record] = ()
    known_headers: Collection[str] = ()


def read_together(tables: Sequence[Table], zipped: bool) -> list[Table]:
    """The files of a target storage as one export. Other tables pass through."""
    stored = [table for table in tables if isinstance(table, _Stored)]
    if not stored:
        return list(tables)
    # In the order of their numbers, so that a user's latest counts.
    done = sorted(
        (each for table in stored for each in table.annotations), key=lambda a: cell(a.get("id")).zfill(20)
    )
    tasks = [{"id": a["task"].get("id"), "data": a["task"]["data"], "annotations": [a]} for a in done]
    path, warnings = stored[0].path, [warning for table in stored for warning in table.warnings]
    frame = Table(
        path.name, {}, range(1, len(tasks) + 1), stored[0].form, path=path, warnings=warnings, unit="record"
    )
    others = [table for table in tables if not isinstance(table, _Stored)]
    return [*read(Records(tasks, frame, stored[0].known_headers)), *others]


def read(records: Records) -> list[Table]:
    tasks, frame = records.values, records.frame
    if all(map(_is_stored, tasks)):
        return [_Stored(**vars(frame), annotations=tasks, known_headers=records.known_headers)]
    if not _are_tasks(tasks):
        return []
    inputs = records.table([object_in(task, "data", frame, row) for row, task in enumerate(tasks)]).columns
    items = items_of(frame, inputs, TASK_ID, [cell(task.get("id")) for task in tasks], "text")
    boxes = label_studio_round.text_boxes(inputs)
    annotations = Annotations(unmarked_is_absent=not label_studio_round.questions(inputs))
    predictions: list[ToolPrediction] = []
    for row, task in enumerate(tasks):
        done = list_in(task, "annotations" if "annotations" in task else "completions", frame, row, dict)
        for each in done:
            answers: dict[str, Ticks] = {}
            for question, answer, _ in _results(each, frame, row):
                # Each span is a result of its own.
                earlier = answers.get(question) if are_spans([answer]) else None
                answers[question] = (*(earlier or ()), *(answer or ()))
            answers |= _typed(each, boxes, frame, row) if boxes else {}
            annotations.unread += _unread(each, answers, frame, row)
            cancelled = each.get("was_cancelled") or each.get("skipped")
            annotations.add(row, _person(each.get("completed_by")), answers, "cancelled" if cancelled else "")
        drafts = list_in(task, "drafts", frame, row)
        for _ in drafts:
            annotations.add(row, reason="draft")
        if not done and not drafts:
            annotations.add(row)
        predictions += _predictions(task, frame, row)
    label_studio_round.add_empty_answers(annotations, inputs)
    votes = long_table(TOOL, items, annotations)
    return [label_studio_round.restore(votes), *prediction_tables(TOOL, items, votes, predictions)]


def answer_in(value: Record) -> Ticks:
    """What one result says of the whole text, or marks in it."""
    if "start" in value:
        # Spans of paragraphs and of HTML have offsets within an element, and those of sound are seconds.
        is_of_text = "labels" in value and value.keys().isdisjoint(("startOffset", "channel"))
        return spans([value] * is_of_text) or None
    if isinstance(paths := value.get("taxonomy"), list):
        return ticks([" > ".join(ticks(path) or ()) for path in paths])
    return ticks(value.get("choices", value.get("rating")))


def _is_stored(record: Record) -> bool:
    task = record.get("task")
    return "result" in record and isinstance(task, dict) and isinstance(task.get("data"), dict)


def _are_tasks(tasks: Sequence[Record]) -> bool:
    if not isinstance(tasks[0].get("data"), dict):
        return False
    work = [task[key] for task in tasks for key in _WORK if task.get(key)]
    if work:
        return any(
            isinstance(each, list) and isinstance(each[0], dict) and "result" in each[0] for each in work
        )
    return any(key in tasks[0] for key in _WORK) or set(tasks[0]) == {"data"}


def _results(work: Record, frame: Table, row: int) -> Iterator[tuple[str, Ticks, Any]]:
    for result in list_in(work, "result", frame, row, dict):
        answer = answer_in(object_in(result, "value", frame, row))
        if answer is not None:
            yield cell(result.get("from_name")) or "label", answer, result.get("score")


def _unread(work: Record, answered: Collection[str], frame: Table, row: int) -> list[str]:
    results = list_in(work, "result", frame, row, dict)
    names = [cell(each.get("from_name") or each.get("type")) for each in results]
    return [name for name in names if name and name not in answered]


def _typed(work: Record, boxes: Collection[str], frame: Table, row: int) -> dict[str, Ticks]:
    return {
        name: label_studio_round.typed(object_in(result, "value", frame, row).get("text"))
        for result in list_in(work, "result", frame, row, dict)
        if (name := cell(result.get("from_name"))) in boxes
    }


def _predictions(task: Record, frame: Table, row: int) -> Iterator[ToolPrediction]:
    for each in list_in(task, "predictions", frame, row):
        # Some versions export only a prediction's number.
        results = list(_results(each, frame, row)) if isinstance(each, dict) else []
        for question, answer, score in results:
            if score is None and len(results) == 1:
                score = each.get("score")
            yield ToolPrediction(row, cell(each.get("model_version")), question, answer, score)


def _person(completed_by: Any) -> str:
    if isinstance(completed_by, dict):
        return cell(completed_by.get("id")) or cell(completed_by.get("email"))
    return cell(completed_by)
