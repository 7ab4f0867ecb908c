"""Potato saves a page's HTML inputs, and not the kinds of its questions. This works them out."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from odio_desktop.formats.containers.json_values import Record, parse_cell
from odio_desktop.formats.tools.annotations import Annotations
from odio_desktop.formats.tools.answers import spans, ticks

VALUE_INPUTS = ("slider", "number", "select-one", "text_box")  # each holds its scheme's whole answer
_OWN_NAMES = (*VALUE_INPUTS, "rank_order", "free_response", "bad_text")
_NUMBER = re.compile(r"-?\d+([.,]\d+)?")
_KEY = re.compile(r".(\.0)?")
_POINT = re.compile(r"scale_(\d+)", re.IGNORECASE)


@dataclass
class Form:
    """What one user left on one item's page."""

    item: str
    user: str
    text: str = ""
    origin: str = ""
    inputs: dict[str, dict[str, str]] = field(default_factory=dict)  # by scheme, then by name
    spans: dict[str, list[Record]] = field(default_factory=dict)  # by scheme

    def fill(self, scheme: str, name: str, value: str) -> None:
        name = name.lower() if name.lower() in _OWN_NAMES else name
        if scheme.lower() == "slider" and name != "slider":  # version 1 has these the other way round
            scheme, name = name, "slider"
        if name == "free_response":
            scheme, name = f"{scheme} {name}", "text_box"
        # A scale's "bad text" button declines to rate.
        if value.strip() and name != "bad_text":
            self.inputs.setdefault(scheme, {})[name] = value.strip()


def add_answers(annotations: Annotations, forms: Sequence[Form]) -> None:
    votes = [
        Form("", "") if reason else form for form, reason in zip(forms, annotations.reasons, strict=True)
    ]
    for scheme in dict.fromkeys(scheme for form in votes for scheme in form.inputs):
        _add_scheme(annotations, scheme, [form.inputs.get(scheme, {}) for form in votes])
    for scheme in dict.fromkeys(scheme for form in votes for scheme, own in form.spans.items() if own):
        annotations.answers[scheme] = [
            spans(map(_span, form.spans.get(scheme, ()))) or None for form in votes
        ]
    annotations.unmarked_is_absent = True


def _span(span: Record) -> Record:
    return span | {
        "label": span.get("annotation", span.get("name")),
        "text": span.get("span", span.get("text")),
    }


def _add_scheme(annotations: Annotations, scheme: str, given: Sequence[Mapping[str, str]]) -> None:
    values = defaultdict(set)
    for inputs in given:
        for name, value in inputs.items():
            values[name].add(value)
    is_prose = not all(map(_NUMBER.fullmatch, values.get("text_box", ())))
    is_radio = len(values) > 1 and max(map(len, given)) == 1
    if is_prose or "rank_order" in values or any(parse_cell(v) for own in values.values() for v in own):
        annotations.unread.append(scheme)
    elif values.keys() <= {"", *VALUE_INPUTS}:
        annotations.answers[scheme] = [ticks([*inputs.values()]) or None for inputs in given]
    elif is_radio or all(_is_button(scheme, name, own) for name, own in values.items() if name):
        label = {name: found[1] if (found := _POINT.fullmatch(name)) else name for name in values}
        # Where a radio group was saved with several values, a column with no input's name has the last.
        annotations.answers[scheme] = [
            ticks(inputs.get("") or sorted(label[name] for name in inputs)) or None for inputs in given
        ]
    else:  # a grid, with a rating for each name
        for name in values:
            annotations.answers[f"{scheme} {name}".strip()] = [ticks(inputs.get(name)) for inputs in given]


def _is_button(scheme: str, name: str, values: set[str]) -> bool:
    """A radio button or checkbox holds its own name, a word for "ticked", or its shortcut key."""
    own = {" ".join(each.lower().split()) for each in ("true", "on", name, f"{scheme}:::{name}")}
    keys = {value for value in values if " ".join(value.lower().split()) not in own}
    return bool(_POINT.fullmatch(name)) or (len(keys) <= 1 and all(map(_KEY.fullmatch, keys)))
