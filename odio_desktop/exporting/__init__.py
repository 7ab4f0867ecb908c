"""Exports. Each is a function of a `Corpus` and the options alone, so the same state gives the same file."""

from odio_desktop.exporting.options import ExportOptions
from odio_desktop.exporting.settling import target_files
from odio_desktop.exporting.summary import ExportSummary
from odio_desktop.exporting.writing import export, summarise_export, write_rows

__all__ = [
    "ExportOptions",
    "ExportSummary",
    "export",
    "summarise_export",
    "target_files",
    "write_rows",
]
