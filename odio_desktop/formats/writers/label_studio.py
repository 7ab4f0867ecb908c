"""Label Studio's tasks, and the labelling configuration that asks a scheme's questions."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from odio_desktop.corpus.scheme import TICK_ALL, Question, Scheme
from odio_desktop.formats.tools.label_studio_round import (
    CONTEXT,
    FIELDS,
    LISTS,
    TEXT,
    TEXT_BOX,
    UNLABELLED,
    alias,
    pack_lists,
    tag_name,
)

_JOINER = "\u2060"  # invisible
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


class TaskItem(NamedTuple):
    """One item, with the turns that are read before it."""

    id: str
    text: str
    turns: Sequence[tuple[str, str]]


def write_tasks(path: Path, items: Iterable[TaskItem], scheme: Scheme, round_name: str) -> None:
    asked, lists = " ".join(map(tag_name, scheme.keys)), pack_lists(scheme)

    def data(task: TaskItem) -> dict[str, object]:
        fields: dict[str, object] = dict(zip(FIELDS, (task.id, task.text, round_name, asked), strict=True))
        if scheme.context:
            fields[CONTEXT] = [{"author": name, "text": turn} for name, turn in task.turns]
        return fields | {LISTS: lists} if lists else fields

    lines = ",\n".join(json.dumps({"data": data(task)}, ensure_ascii=False) for task in items)
    path.write_text(f"[\n{lines}\n]\n", "utf-8")


# not translated: Label Studio’s tags
def configuration(scheme: Scheme) -> str:
    root = Element("View")
    if any(question.takes_spans for question in scheme.questions):
        # Offsets count every space, so every space must show.
        SubElement(root, "Style").text = ".htx-text { white-space: pre-wrap; }"
    if scheme.context:
        SubElement(root, "Paragraphs", name=CONTEXT, value=f"${CONTEXT}", layout="dialogue")
    SubElement(root, "Text", name=TEXT, value=f"${TEXT}")
    views: dict[str, Element] = {}
    for question in scheme.questions:
        when = question.when
        shown = _shown_when(when.question, [when.label]) if when else {}
        # Inside its parent's view, a question is hidden whenever the parent is.
        view = views[question.key] = SubElement(views[when.question] if when else root, "View", shown)
        SubElement(view, "Header", value=_literal(question.title))
        _add_control(view, question, shown)
    indent(root)
    return tostring(root, "unicode") + "\n"


# not translated: Label Studio’s tags
def _add_control(view: Element, question: Question, shown: dict[str, str]) -> None:
    """Ticking or marking nothing is an answer, so only a single choice is required."""
    name, labels = tag_name(question.key), [(label.title, alias(label.key)) for label in question.labels]
    attributes = {"name": name, "toName": TEXT}
    if question.takes_spans:
        control, child = SubElement(view, "Labels", attributes), "Label"
        labels = labels or [(question.title, UNLABELLED)]
    else:
        how = (
            {"choice": "multiple"}
            if question.kind == TICK_ALL
            else {"choice": "single-radio", "required": "true"}
        )
        in_a_row = {} if question.level == "nominal" else {"showInline": "true"}
        control, child = SubElement(view, "Choices", attributes | how | in_a_row | shown), "Choice"
    # Label Studio finds a choice by its alias or by its value, so no value may be another choice's.
    taken = {own for _, own in labels}
    for title, own in labels:
        value = _literal(title)
        while value in taken and value != own:
            value += _JOINER
        taken.add(value)
        SubElement(control, child, value=value, alias=own)
    if free := [label.key for label in question.labels if label.free_text]:
        box = SubElement(view, "View", _shown_when(question.key, free))
        SubElement(box, "TextArea", name=name + TEXT_BOX, toName=TEXT, maxSubmissions="1", editable="true")


def _shown_when(question: str, labels: Iterable[str]) -> dict[str, str]:
    return {
        "visibleWhen": "choice-selected",
        "whenTagName": tag_name(question),
        "whenChoiceValue": ",".join(map(alias, labels)),
    }


def _literal(caption: str) -> str:
    """Label Studio reads `$word` as a field of the task, and has no way to escape it."""
    return _NOT_IN_XML.sub(" ", caption).replace("$", f"{_JOINER}${_JOINER}")
