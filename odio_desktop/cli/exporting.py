"""`odio export`."""

from argparse import Namespace
from pathlib import Path

from odio_desktop.cli.command import Commands, Output, add_overwrite, filled_in, show_progress, whole_number
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.exporting.formats import FORMATS
from odio_desktop.exporting.options import CONTENTS, GOLD, ExportOptions, parse_splits
from odio_desktop.project.project import Project

_SWITCHES = {
    "--all": tr("every item, with a label or not"),
    "--for-excel": tr("a CSV that is safe to open in a spreadsheet"),
    "--private": tr("add adjudicators' names, notes and tags"),
    "--fresh-splits": tr("deal every item afresh, wherever a release has placed it"),
    "--no-text": tr("ids without the texts"),
    "--context": tr("add the items' other columns, the scheme's turns first"),
    "--anonymise": tr("replace voters, adjudicators, mentions and links"),
    "--fill-weak": tr("give undecided items the crowd's narrow lead, with the source crowd_weak"),
}


def register(commands: Commands) -> None:
    parser = commands.add("export", _export, tr("Write the gold corpus, the votes, soft labels or the log."))
    parser.add_argument("out", metavar="OUT", type=Path)
    parser.add_argument(
        "--what",
        choices=CONTENTS,
        default=GOLD,
        help=tr("by default, the gold; readable is a table for people"),
    )
    parser.add_argument(
        "--format", choices=FORMATS, default="", help=tr("by default, from the file's ending")
    )
    parser.add_argument("--question", metavar="KEY", help=tr("only this question"))
    parser.add_argument("--splits", metavar="80/10/10", help=tr("percentages for train, dev and test"))
    parser.add_argument("--seed", metavar="N", type=whole_number, help=tr("of the splits; 0 by default"))
    for flag, meaning in _SWITCHES.items():
        parser.add_argument(flag, action="store_true", help=meaning)
    add_overwrite(parser)


def _export(options: Namespace) -> Output:
    if options.seed is not None and options.splits is None:
        raise user_error("--seed draws the splits. Add --splits, such as --splits 80/10/10.")
    splits = () if options.splits is None else parse_splits(options.splits)
    chosen = filled_in(ExportOptions, options, all_items=options.all, splits=splits, seed=options.seed or 0)
    with Project.open(options.project) as project:
        summary = project.export(options.out, chosen, show_progress, overwrite=options.overwrite)
    text = tr("Wrote {files}: {summary}", files=", ".join(summary.files), summary=summary.to_text())
    return Output(summary.to_json(), text, summary.warnings)
