"""One question's gold labels with their texts, as fastText trains on them: a label, then the text."""

import re
from collections.abc import Sequence
from pathlib import Path

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import Question
from odio_desktop.exporting.formats.base import Format
from odio_desktop.exporting.labels import asked_labels, training_rows
from odio_desktop.exporting.table import ExportTable, Request
from odio_desktop.formats.writers.cells import JoinedText, Rows

_LABEL_PREFIX = re.compile(r"(?<!_)_{2,}label_{2,}")


def class_name(label: str) -> str:
    return "__label__" + "_".join(_words(label))


def one_line(text: str) -> str:
    """The text without what fastText would read as a class or as the end of the example."""
    return " ".join(_words(_LABEL_PREFIX.sub("_label_", text).replace("</s>", "< /s>")))


def write_fasttext(path: Path, _: Sequence[str], rows: Rows) -> None:
    """Each row holds a label, or several, and a text. The format has no header."""
    with path.open("w", encoding="utf-8", newline="") as stream:
        for cell, text in rows:
            labels = cell.split(";") if isinstance(cell, JoinedText) else [str(cell)]
            stream.write(f"{' '.join(map(class_name, labels))} {one_line(str(text))}\n")


def _words(text: str) -> list[str]:
    return text.replace("\0", " ").split()


def _takes(question: Question) -> bool:
    return not question.takes_spans


def fasttext_sheet(request: Request) -> ExportTable:
    question = request.asked_of(_takes, tr("fastText cannot hold spans. Export them as CoNLL."))[0]
    classes: dict[str, str] = {}
    for key in question.label_keys:
        if (twin := classes.setdefault(class_name(key), key)) != key:
            raise user_error(
                "fastText cannot tell the labels “{twin}” and “{key}” apart: it allows no spaces.",
                twin=twin,
                key=key,
            )
    [labels] = asked_labels(request, [question])
    sheet, rows = training_rows(request, labels)
    sheet.columns = {"label": labels.keys(rows), "text": request.texts(rows.tolist())}
    return sheet


_LACKS = frozenset({"for_excel", "private", "all_items", "no_text", "context"})
FORMAT = Format(
    "fastText",
    ".txt",
    write_fasttext,
    _LACKS,
    fasttext_sheet,
    meaning=tr("A line for each tweet, with one question’s label. Each split is a file of its own."),
    one_question=True,
    for_training=True,
    takes=_takes,
)
