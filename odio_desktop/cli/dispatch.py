"""Finds the command, runs it, and reports its outcome."""

import sys
import traceback
from collections.abc import Sequence
from importlib.metadata import version

from odio_desktop.cli import (
    agreement,
    asking,
    consistency,
    deciding,
    exporting,
    finding,
    importing,
    learning,
    lexicon,
    mending,
    models,
    sampling,
    scheme,
    softening,
    sources,
    status,
    teamwork,
    window,
)
from odio_desktop.cli.command import Commands, Parser, complain, print_output, printable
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
    sources,
    status,
    deciding,
    mending,
    consistency,
    finding,
    learning,
    asking,
    lexicon,
    models,
    exporting,
    scheme,
    agreement,
    teamwork,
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
        print_output(options.handler(options), options.json)
    except SystemExit:
        with writing_to(sys.stdout):
            pass  # the help or the version is still in the buffer
        raise
    except OdioError as error:
        complain(printable(str(error)))
        return USER_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if ran_out_of_memory(error):
            traceback.clear_frames(error.__traceback__)  # frees what filled the memory
            complain(str(OutOfMemory()))
            return USER_ERROR
        if log := log_fault(error):
            complain(tr("Odio ran into a fault of its own, and noted it in {log}", log=log))
        raise
    return 0
