"""The exports' tables as DataFrames, and a DataFrame as a file's records. Loading this loads pandas."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from odio_desktop.common.array_cache import digest
from odio_desktop.common.errors import user_error
from odio_desktop.corpus.gold import is_asked
from odio_desktop.corpus.scheme import MARKED, TICK_ALL, UNMARKED
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.exporting.context import add_context
from odio_desktop.exporting.formats.dataset import class_order
from odio_desktop.exporting.formats.span_rows import SPAN_COLUMNS
from odio_desktop.exporting.options import CONTENTS, GOLD, LOG, OPTION_NAMES, SOFT, VOTES, ExportOptions
from odio_desktop.exporting.settling import options_for, settle
from odio_desktop.exporting.spans import spans_cell
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.exporting.writing import build_table, warnings_on
from odio_desktop.formats.containers.json_values import Records
from odio_desktop.formats.containers.typed_columns import as_records
from odio_desktop.formats.table import header_key
from odio_desktop.formats.writers.cells import Cell, JoinedText, JsonText, unpacked
from odio_desktop.learning.predictions import PredictionsByKey, suggested

ITEMS, DECISIONS, SPANS, PREDICTIONS = "items", "decisions", "spans", "predictions"
_OPTIONS = {
    ITEMS: {"anonymise", "no_text", "context"},
    **{what: CONTENTS[what].options for what in (VOTES, GOLD, SOFT)},
    DECISIONS: CONTENTS[LOG].options | {"question"},
    SPANS: options_for(GOLD, SPANS),
    PREDICTIONS: {"anonymise", "no_text", "question"},
}
_PREDICTED = ("question", "source", "model", "label", "probability", "calibrated", "spans")
# The columns whose type their cells cannot tell, or not when they are empty.
_NAMED = dict.fromkeys(("question", "label"), "category")
_TYPES: dict[str, dict[str, Any]] = {
    VOTES: {"round": "category", "count": "Int64"},
    DECISIONS: _NAMED | {"mode": "category", "suggestion": "category", "confidence": "float64"},
    SPANS: _NAMED | {"start": "Int64", "end": "Int64"},
    PREDICTIONS: _NAMED
    | {"source": "category", "model": "category", "probability": "float64", "calibrated": "boolean"}
    | {"spans": object},
}


def to_frame(
    corpus: Corpus, predictions: PredictionsByKey, what: str, options: ExportOptions
) -> pd.DataFrame:
    if not isinstance(what, str) or what not in _OPTIONS:
        raise user_error("“{typed}” is not one of {known}.", typed=what, known=", ".join(_OPTIONS))
    for name, doing in OPTION_NAMES.items():
        if getattr(options, name) and (name not in _OPTIONS[what] or name == "for_excel"):
            raise user_error("{doing} does not apply to the export “{export}”.", doing=doing, export=what)
    request = Request(corpus, _as_export(what, options), None)
    sheet = _sheet(request, predictions, what)
    types = {"split": "category"} | _TYPES.get(what, {})
    for name, question in sheet.answers.items():
        is_nested = question.takes_spans or question.kind == TICK_ALL
        is_ordered = question.level != "nominal"
        labels = pd.CategoricalDtype(
            question.ranked_keys if is_ordered else class_order(question), is_ordered
        )
        types[name] = object if is_nested else labels
        types |= dict.fromkeys((f"{name}_source", f"{name}_mode") if what == GOLD else (), "category")
    parts = [_typed(name, cells, types.get(name)) for name, cells in sheet.columns.items()]
    frame = pd.concat(parts, axis="columns")
    if what == DECISIONS:
        frame = _standing_decisions(frame, request, options.question)
    frame.attrs["warnings"] = warnings_on(request, sheet)
    return frame


def frame_records(frame: object, name: str, known_headers: Collection[str]) -> Records:
    """Without a name it gets one from its content, so that it never replaces another frame's counts."""
    if not isinstance(frame, pd.DataFrame):
        raise user_error("Pass a pandas DataFrame. For files, use import_files.")
    index = frame.index
    levels = [
        ("index" if level is None else level, index.get_level_values(at).to_series())
        for at, level in enumerate(index.names)
        if level not in frame.columns
        and (level is not None or not pd.api.types.is_numeric_dtype(index.get_level_values(at)))
    ]
    named = [*levels, *frame.items()]
    header = [
        ".".join(filter(None, map(str, key))) if isinstance(key, tuple) else str(key) for key, _ in named
    ]
    for title, (_, column) in zip(header, named, strict=True):
        if header_key(title) in known_headers and column.dtype.kind == "f" and (column >= 2**53).any():
            raise user_error(
                "“{column}” holds floats, which have lost the last digits of long ids. Read the file again "
                "with dtype=str.",
                column=title,
            )
    # Not `to_numpy`, which makes floats of whole numbers with a gap.
    columns = (
        [None if gap else value for value, gap in zip(column.array, column.isna(), strict=True)]
        for _, column in named
    )
    records = as_records(name or "frame", "DataFrame", header, columns, known_headers)
    name = name or f"frame-{digest(map(repr, records.values))[:8]}"
    return replace(records, frame=replace(records.frame, name=name))


def _as_export(what: str, options: ExportOptions) -> ExportOptions:
    if what == DECISIONS:
        return settle(replace(options, what=LOG, format="jsonl", question=None))
    content = {SPANS: GOLD, ITEMS: VOTES, PREDICTIONS: VOTES}.get(what, what)
    return settle(replace(options, what=content, format=SPANS if what == SPANS else "jsonl"))


def _sheet(request: Request, predictions: PredictionsByKey, what: str) -> ExportTable:
    if what == ITEMS:
        sheet = request.item_sheet(range(len(request.corpus.items)))
        if not request.options.no_text:
            add_context(request, sheet)
        return sheet
    if what == PREDICTIONS:
        lines = [line for each in request.questions for line in _predicted(request, each, predictions)]
        return _from_lines(request, _PREDICTED, lines)
    if what == SPANS and not any(question.takes_spans for question in request.corpus.scheme.questions):
        return _from_lines(request, SPAN_COLUMNS, [])
    return build_table(request)[0]


def _from_lines(request: Request, names: Sequence[str], lines: Sequence[tuple[Any, ...]]) -> ExportTable:
    """Each line starts with its item's row."""
    sheet = request.item_sheet([line[0] for line in lines])
    for at, name in enumerate(names, 1):
        sheet.add(name, [line[at] for line in lines])
    return sheet


def _predicted(
    request: Request, answers: QuestionState, predictions: PredictionsByKey
) -> Iterator[tuple[Any, ...]]:
    """Nothing on the items that are to be decided blind, or that the question is not asked of."""
    corpus, key, labels = request.corpus, answers.question.key, answers.question.label_keys
    own = predictions.get(key)
    for row in np.flatnonzero(is_asked(answers.status) & ~corpus.kept_blind).tolist():
        if own and own.words is None:
            yield row, key, "suggestion", None, *suggested(own, row), own.is_calibrated(row), None
            yield row, key, "svm", None, labels[own.model[row].argmax()], own.model[row].max(), None, None
        elif own and own.words is not None and len(own.words[row]):
            spans = own.suggested_spans(row, corpus.items.texts[row])
            cell = spans_cell(request, row, spans)
            yield row, key, "suggestion", None, MARKED if spans else UNMARKED, None, None, cell
        for model, opinion in answers.opinions.items():
            if (label := opinion.label[row]) >= 0:
                yield row, key, "outside", model, labels[label], opinion.probabilities[row, label], None, None


def _typed(name: str, cells: Sequence[Cell], dtype: Any) -> "pd.DataFrame | pd.Series[Any]":
    first = next((cell for cell in cells if cell is not None), "")
    if isinstance(first, JsonText | JoinedText):
        values = [*map(unpacked, cells)]
        if isinstance(unpacked(first), dict):
            # The votes for each label, under the names that an import gives them.
            return pd.DataFrame(values).add_prefix(f"{name}.")
        return pd.Series(values, dtype=object, name=name)
    return pd.Series(cells, dtype=dtype or ("string" if isinstance(first, str) else "float64"), name=name)


def _standing_decisions(log: pd.DataFrame, request: Request, question: str | None) -> pd.DataFrame:
    kept = (log["kind"] == "decision") & (log["state"] == "standing")
    if question is not None:
        kept &= log["question"].isin([part.key for part in request.corpus.scheme.parts(question)])
    frame = log[kept].reset_index(drop=True)
    for name in frame.select_dtypes("category"):
        frame[name] = frame[name].cat.remove_unused_categories()
    return frame.assign(time=pd.to_datetime(frame["time"], utc=True, format="ISO8601"))
