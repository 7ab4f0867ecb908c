"""The formats of exports, a file each. The window and the command offer all that are listed here."""

from odio_desktop.exporting.formats import csv, fasttext, jsonl, thesis, xlsx

FORMATS = {
    "csv": csv.FORMAT,
    "xlsx": xlsx.FORMAT,
    "jsonl": jsonl.FORMAT,
    "thesis": thesis.FORMAT,
    "fasttext": fasttext.FORMAT,
}
