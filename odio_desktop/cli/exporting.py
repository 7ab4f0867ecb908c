"""`odio export`."""

from argparse import Namespace
from pathlib import Path

from odio_desktop.cli.command import Commands, Output
from odio_desktop.project.exporting import ExportOptions
from odio_desktop.project.project import Project


def register(commands: Commands) -> None:
    parser = commands.add("export", _export, "Write the gold corpus.")
    parser.add_argument("out", metavar="OUT", type=Path)
    parser.add_argument("--all", action="store_true", help="every item, with a gold label or not")
    parser.add_argument(
        "--for-excel", action="store_true", help="a CSV that is safe to open in a spreadsheet"
    )
    parser.add_argument("--private", action="store_true", help="add adjudicators' names, notes and tags")


def _export(options: Namespace) -> Output:
    chosen = ExportOptions(all_items=options.all, for_excel=options.for_excel, private=options.private)
    with Project.open(options.project) as project:
        summary = project.export(options.out, chosen)
    return Output(summary.to_json(), f"Wrote {options.out}: {summary.to_text()}", summary.warnings)
