"""Label Studio's tasks, and the labelling configuration that asks a scheme's questions."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from odio_desktop.corpus.scheme import Question, Scheme
from odio_desktop.formats.tools.label_studio_round import FIELDS, TEXT, TEXT_BOX, alias, tag_name

_JOINER = "\u2060"  # invisible
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def write_tasks(path: Path, items: Iterable[tuple[str, str]], scheme: Scheme, round_name: str) -> None:
    asked = " ".join(map(tag_name, scheme.keys))
    tasks = ({"data": dict(zip(FIELDS, (*item, round_name, asked), strict=True))} for item in items)
    lines = ",\n".join(json.dumps(task, ensure_ascii=False) for task in tasks)
    path.write_text(f"[\n{lines}\n]\n", "utf-8")


# not translated: Label Studio’s tags
def configuration(scheme: Scheme) -> str:
    root = Element("View")
    SubElement(root, "Text", name=TEXT, value=f"${TEXT}")
    views: dict[str, Element] = {}
    for question in scheme.questions:
        when = question.when
        shown = _shown_when(when.question, [when.label]) if when else {}
        # Inside its parent's view, a question is hidden whenever the parent is.
        view = views[question.key] = SubElement(views[when.question] if when else root, "View", shown)
        SubElement(view, "Header", value=_literal(question.title))
        _add_choices(view, question, shown)
    indent(root)
    return tostring(root, "unicode") + "\n"


# not translated: Label Studio’s tags
def _add_choices(view: Element, question: Question, shown: dict[str, str]) -> None:
    name = tag_name(question.key)
    attributes = {"name": name, "toName": TEXT, "choice": "single-radio", "required": "true"}
    choices = SubElement(view, "Choices", attributes | shown)
    # Label Studio finds a choice by its alias or by its value, so no value may be another choice's.
    taken = set(map(alias, question.label_keys))
    for label in question.labels:
        value = _literal(label.title)
        while value in taken and value != alias(label.key):
            value += _JOINER
        taken.add(value)
        SubElement(choices, "Choice", value=value, alias=alias(label.key))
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
