"""One question's gold labels with their texts, as fastText trains on them: a label, then the text."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.exporting.formats.base import Format
from odio_desktop.exporting.labels import count_sources, export_labels, labelled_rows, left_out
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.cells import Rows

_LABEL_PREFIX = re.compile(r"(?<!_)_{2,}label_{2,}")


def class_name(label: str) -> str:
    return "__label__" + "_".join(_words(label))


def one_line(text: str) -> str:
    """The text without what fastText would read as a class or as the end of the example."""
    return " ".join(_words(_LABEL_PREFIX.sub("_label_", text).replace("</s>", "< /s>")))


def write_fasttext(path: Path, _: Sequence[str], rows: Rows) -> None:
    """Each row holds a label and a text. The format has no header."""
    with path.open("w", encoding="utf-8", newline="") as stream:
        stream.writelines(f"{class_name(str(label))} {one_line(str(text))}\n" for label, text in rows)


def _words(text: str) -> list[str]:
    return text.replace("\0", " ").split()


def fasttext_sheet(request: Request) -> ExportTable:
    corpus, options = request.corpus, request.options
    question = corpus.scheme.require(options.question)
    classes: dict[str, str] = {}
    for key in question.label_keys:
        if (twin := classes.setdefault(class_name(key), key)) != key:
            raise user_error(
                "fastText cannot tell the labels “{twin}” and “{key}” apart: it allows no spaces.",
                twin=twin,
                key=key,
            )
    labels = export_labels(corpus, options.fill_weak)[question.key]
    labelled = labelled_rows(request, [labels])
    rows = labelled[
        np.array([bool((corpus.items.texts[row] or "").strip()) for row in labelled.tolist()], bool)
    ]
    sheet = ExportTable({"label": labels.keys(rows), "text": request.texts(rows.tolist())}, rows.tolist())
    sheet.left_out = left_out(request, [labels], labelled)
    if len(rows) < len(labelled):
        sheet.left_out["without_text"] = len(labelled) - len(rows)
    count_sources(request, sheet, [labels], rows)
    return sheet


_LACKS = frozenset({"for_excel", "private", "all_items", "no_text"})
FORMAT = Format(
    "fastText",
    ".txt",
    write_fasttext,
    _LACKS,
    fasttext_sheet,
    meaning=tr("A line for each tweet, with one question’s label. Each split is a file of its own."),
    one_question=True,
)
