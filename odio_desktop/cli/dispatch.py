"""Finds the command, runs it, and reports its outcome."""

import sys
import traceback
from collections.abc import Sequence
from dataclasses import replace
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
    teamwork,
    window,
)
from odio_desktop.cli.command import Commands, Output, Parser, print_output, printable
from odio_desktop.cli.opening import names_a_file
from odio_desktop.cli.streams import prepare_streams, writing_to
from odio_desktop.cli.wildcards import expand_wildcards
from odio_desktop.common.errors import OdioError
from odio_desktop.common.fault_log import log_fault
from odio_desktop.common.faults import OutOfMemory, ran_out_of_memory
from odio_desktop.common.language import tr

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
    teamwork,
    crowd_round,
    sampling,
    softening,
)


def dispatch(arguments: Sequence[str]) -> int:
    words = list(arguments)
    prepare_streams()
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
        expand_wildcards(options)
        output = options.handler(options)
        # Either stream may have lost its reader while the other has not.
        with writing_to(sys.stderr):
            print_output(Output(None, "", output.warnings), as_json=False)
        with writing_to(sys.stdout):
            print_output(replace(output, warnings=()), options.json)
    except SystemExit:
        with writing_to(sys.stdout):
            pass  # the help or the version is still in the buffer
        raise
    except OdioError as error:
        _complain(printable(str(error)))
        return USER_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if ran_out_of_memory(error):
            traceback.clear_frames(error.__traceback__)  # frees what filled the memory
            _complain(str(OutOfMemory()))
            return USER_ERROR
        if log := log_fault(error):
            _complain(tr("Odio ran into a fault of its own, and noted it in {log}", log=log))
        raise
    return 0


def _complain(message: str) -> None:
    with writing_to(sys.stderr):
        print("odio:", message, file=sys.stderr)
