"""Finds the command, runs it, and reports its outcome."""

import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from odio_desktop.cli import (
    agreement,
    checking,
    crowd_round,
    deciding,
    exporting,
    importing,
    learning,
    lexicon,
    models,
    sampling,
    scheme,
    softening,
    status,
    team,
    window,
)
from odio_desktop.cli.command import Commands, Parser, print_output, printable
from odio_desktop.cli.opening import names_a_file
from odio_desktop.corpus.errors import OdioError
from odio_desktop.corpus.language import tr
from odio_desktop.project.fault_log import log_fault

USER_ERROR, INTERRUPTED = 2, 130
_MODULES = (
    window,
    importing,
    status,
    checking,
    deciding,
    learning,
    lexicon,
    models,
    exporting,
    scheme,
    agreement,
    team,
    crowd_round,
    sampling,
    softening,
)


def dispatch(arguments: Sequence[str]) -> int:
    words = list(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    parser = Parser(
        prog="odio", description=tr("Turn crowd votes into a gold corpus. “odio [PROJECT]” opens the window.")
    )
    parser.add_argument("--version", action="version", version=" ".join(["odio", version("odio-desktop")]))
    commands = Commands(parser)
    for module in _MODULES:
        module.register(commands)
    if not words or (words[0] not in commands and names_a_file(words[0])):
        words.insert(0, "open")
    try:
        options = parser.parse_args(words)
        print_output(options.handler(options), options.json)
        sys.stdout.flush()
    except OdioError as error:
        print("odio:", printable(str(error)), file=sys.stderr)
        return USER_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        if log := log_fault(error):
            print(
                "odio:",
                tr("Odio ran into a fault of its own, and noted it in {log}", log=log),
                file=sys.stderr,
            )
        raise
    return 0
