"""The formats of exports, a file each. The window and the command offer all that are listed here."""

from odio_desktop.exporting.formats import (
    conll,
    csv,
    dataset,
    fasttext,
    jsonl,
    parquet,
    span_rows,
    thesis,
    xlsx,
)

FORMATS = {
    "csv": csv.FORMAT,
    "xlsx": xlsx.FORMAT,
    "jsonl": jsonl.FORMAT,
    "parquet": parquet.FORMAT,
    "dataset": dataset.FORMAT,
    "thesis": thesis.FORMAT,
    "fasttext": fasttext.FORMAT,
    "spans": span_rows.FORMAT,
    "conll": conll.FORMAT,
}
