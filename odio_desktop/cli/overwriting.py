"""The flag of every command that writes a project's files."""

from odio_desktop.cli.command import Parser
from odio_desktop.common.language import tr


def add_overwrite(*parsers: Parser) -> None:
    meaning = tr("replace even an imported file, or one beside OUT that Odio did not write")
    for parser in parsers:
        parser.add_argument("--overwrite", action="store_true", help=meaning)
