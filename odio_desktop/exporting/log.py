"""The decision log: everything that adjudicators did, with what they replaced or undid."""

import json
from collections import Counter
from typing import Any

from odio_desktop.common.language import tr
from odio_desktop.corpus.answers import UNDECIDABLE
from odio_desktop.corpus.entries import (
    Decision,
    Entry,
    Exclusion,
    Guide,
    OptionSplit,
    Rename,
    SetAside,
    Undo,
    VoterAside,
    log_order,
)
from odio_desktop.corpus.scheme import MARKED, UNMARKED, Scheme
from odio_desktop.corpus.scheme_data import scheme_to_data
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.exporting.privacy import ADJUDICATORS_WORK, Privacy
from odio_desktop.exporting.spans import spans_cell
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.cells import Cell
from odio_desktop.store.bodies import kind_name

COLUMNS = (
    *("entry", "action", "time", "kind", "state", "id", "text", "question", "label", "adjudicator", "mode"),
    *("note", "tags", "detail", "suggestion", "confidence", "guide", "reason", "replaces", "content"),
    "softened",
)
_SEPARATOR = "; "


def log_sheet(request: Request) -> ExportTable:
    corpus, privacy = request.corpus, request.privacy
    log = corpus.log
    entries = sorted(
        (log.read(entry) for entry in log if isinstance(entry.body, ADJUDICATORS_WORK)), key=log_order
    )
    standing = {
        entry.id
        for kind in ADJUDICATORS_WORK
        for subject in log.subjects(kind)
        for entry in log.standing(kind, *subject)
    }
    states = ["standing" if e.id in standing else "replaced" if log.is_live(e) else "undone" for e in entries]
    columns: dict[str, list[Cell]] = {
        name: [] for name in COLUMNS if name != "text" or not request.options.no_text
    }
    on_spans = {question.key for question in corpus.scheme.questions if question.takes_spans}
    on_spans.update(entry.question for entry in log.of_kind(Decision) if entry.body.spans)
    if on_spans:
        columns["spans"] = []
    for entry, state in request.tracked(zip(entries, states, strict=True), len(entries)):
        row = corpus.items.rows.get(entry.item)
        cells: dict[str, Cell] = {
            "entry": entry.id,
            "action": entry.action,
            "time": entry.time,
            "kind": kind_name(entry.body),
            "state": state,
            "id": entry.item,
            "text": None if row is None else privacy.mask(corpus.items.texts[row] or ""),
            "question": entry.question,
            "adjudicator": privacy.adjudicator(entry.author),
            "replaces": _SEPARATOR.join(entry.replaces),
            **_body_cells(entry, privacy),
        }
        body = entry.body
        if isinstance(body, Decision) and entry.question in on_spans and body.label in (MARKED, UNMARKED):
            cells["spans"] = spans_cell(request, row, unpack_spans(body.spans))
        for name, column in columns.items():
            column.append(None if (cell := cells.get(name)) == "" else cell)
    sheet = ExportTable({**columns}, entries=dict(Counter(states).most_common()))
    sheet.warnings += [
        tr(
            "{question} has a label “{undecidable}”, which the log cannot tell from giving no label.",
            question=question.key,
            undecidable=UNDECIDABLE,
        )
        for question in corpus.scheme.questions
        if UNDECIDABLE in question.label_keys
    ]
    return sheet


def _tags(tags: tuple[str, ...], privacy: Privacy) -> str:
    return _SEPARATOR.join(filter(None, map(privacy.remark, tags)))


def _body_cells(entry: Entry[Any], privacy: Privacy) -> dict[str, Cell]:
    body = entry.body
    if isinstance(body, Decision):
        return {
            "label": UNDECIDABLE if body.label is None else body.label,
            "mode": body.mode,
            "note": privacy.remark(body.note),
            "tags": _tags(body.tags, privacy),
            "detail": privacy.remark(body.detail),
            "suggestion": body.suggestion,
            "confidence": body.confidence,
            "guide": body.guide,
            "softened": "yes" if body.softened else "no",
        }
    if isinstance(body, Exclusion | SetAside | VoterAside):
        return {
            "label": "on" if body.on else "off",
            "reason": privacy.remark(body.reason),
            "tags": _tags(body.tags, privacy) if isinstance(body, SetAside) else "",
            "content": privacy.voter(body.voter) if isinstance(body, VoterAside) else "",
        }
    if isinstance(body, Scheme):
        return {"content": json.dumps(scheme_to_data(body), ensure_ascii=False)}
    if isinstance(body, Rename):
        return {"label": body.label, "content": body.to}
    if isinstance(body, OptionSplit):
        return {"content": _SEPARATOR.join(body.into)}
    if isinstance(body, Guide):
        return {"content": privacy.mask(body.markdown)}
    assert isinstance(body, Undo)
    return {"replaces": body.action}
