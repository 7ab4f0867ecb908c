"""Gold in the columns of the thesis's corpus, which resources/exports/thesis.toml lists."""

import tomllib
from collections.abc import Mapping
from typing import Any

from odio_desktop.common.errors import user_error
from odio_desktop.common.folders import resource
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.gold import Status, is_open
from odio_desktop.corpus.scheme import PICK_ONE
from odio_desktop.exporting.formats.base import Format
from odio_desktop.exporting.labels import Labels, count_sources, export_labels, labelled_rows, left_out
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.delimited import write_tsv


def thesis_sheet(request: Request) -> ExportTable:
    layout = tomllib.loads(resource("exports", "thesis.toml").read_text("utf-8"))
    every = export_labels(request.corpus, request.options.fill_weak)
    every = {key: labels for key, labels in every.items() if labels.question.declared.kind == PICK_ONE}
    main = layout["columns"][0]["question"]
    if main not in every:
        raise user_error(
            "The thesis’s TSV needs the question “{main}” with one label, which this project does not ask.",
            main=main,
        )
    rows = labelled_rows(request, [every[main]])
    sheet = request.item_sheet(rows.tolist())
    sheet.left_out = left_out(request, [every[main]], rows)
    for column in layout["columns"]:
        name, key = column["name"], column["question"]
        if key in every:
            sheet.add(name, _cells(every[key], rows, column, layout["none"]))
            count_sources(request, sheet, [every[key]], rows)
        else:
            sheet.add(name, [layout["none"]] * len(rows))
            sheet.warnings.append(
                tr(
                    "The project has no pick-one question “{key}”, so {name} is always {value}.",
                    key=key,
                    name=name,
                    value=layout["none"],
                )
            )
    if others := [key for key in request.corpus.scheme.declared.keys if key not in sheet.questions]:
        sheet.warnings.append(
            tr("The thesis’s TSV has no column for {questions}.", questions=", ".join(others))
        )
    return sheet


def _cells(labels: Labels, rows: Ints, column: Mapping[str, Any], none: str) -> list[str]:
    status, spellings = labels.status[rows], column.get("spellings", {})
    unsettled = (is_open(status) | (status == Status.UNDECIDABLE)).tolist()
    return [
        spellings.get(key, key) if key else column["ambiguous"] if ambiguous else none
        for key, ambiguous in zip(labels.keys(rows), unsettled, strict=True)
    ]


FORMAT = Format(
    tr("Thesis TSV"),
    ".tsv",
    write_tsv,
    frozenset({"for_excel", "private", "question", "context"}),
    thesis_sheet,
    meaning=tr("The columns of Kunc and Saravia’s corpus. Each split is a file of its own."),
    for_training=True,
)
