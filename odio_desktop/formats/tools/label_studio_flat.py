"""Label Studio's CSV and JSON-MIN: a row per annotation, with inputs and answers side by side."""

from typing import Any

from odio_desktop.formats.containers.json_values import parse_cell
from odio_desktop.formats.roles import VOTES
from odio_desktop.formats.table import Table
from odio_desktop.formats.tools import label_studio_round
from odio_desktop.formats.tools.annotations import Annotations, long_table
from odio_desktop.formats.tools.answers import Ticks, are_spans, holds_objects, ticks, varies
from odio_desktop.formats.tools.fields import column
from odio_desktop.formats.tools.items import items_of
from odio_desktop.formats.tools.label_studio import TASK_ID, TOOL, answer_in

_MARKS = ("id", "annotator", "annotation_id", "lead_time")
_BOOKKEEPING = set(label_studio_round.BOOKKEEPING) - {"id"}
_RESULT_KEYS = {"choices", "taxonomy", "rating", "start"}


def read(table: Table) -> list[Table]:
    if not all(column(table, name) for name in _MARKS):
        return []
    # The task is `id`; beside it, `ID` is the user's.
    task = "id" if "id" in table.columns else next(each for each in table.columns if each.lower() == "id")
    tasks = table.columns[task]
    asked, boxes = label_studio_round.questions(table.columns), label_studio_round.text_boxes(table.columns)
    inputs, answers, unread = {}, {}, []
    for header, cells in table.columns.items():
        if header == task or header.lower() in _BOOKKEEPING:
            continue
        results = {text: _results(parse_cell(text)) for text in set(cells)}
        if asked and header in label_studio_round.OWN_INPUTS:
            inputs[header] = cells
        elif header in boxes:
            answers[header] = [label_studio_round.typed(text) for text in cells]
        elif header.endswith(".choices"):
            answers[header.removesuffix(".choices")] = [ticks(parse_cell(text)) for text in cells]
        elif not any(results.values()) and holds_objects(cells) and varies(cells, tasks):
            unread.append(header)
        elif header in asked or any(results.values()) or varies(cells, tasks):
            given = {text: _answer(found) if found else ticks(text) for text, found in results.items()}
            answers[header] = [given[text] for text in cells]
        else:
            inputs[header] = cells
    items = items_of(table, inputs, TASK_ID, tasks, "text")
    annotations = Annotations.one_per_row(table, column(table, "annotator"), answers)
    annotations.unmarked_is_absent, annotations.unread = not asked, unread
    label_studio_round.add_empty_answers(annotations, inputs)
    return [label_studio_round.restore(long_table(TOOL, items, annotations, VOTES))]


def _answer(results: list[dict[str, Any]]) -> Ticks:
    answers = [*map(answer_in, results)]
    return tuple(span for answer in answers for span in answer or ()) if are_spans(answers) else answers[0]


def _results(value: Any) -> list[dict[str, Any]]:
    values = value if isinstance(value, list) else [value]
    return [each for each in values if isinstance(each, dict) and not _RESULT_KEYS.isdisjoint(each)]
