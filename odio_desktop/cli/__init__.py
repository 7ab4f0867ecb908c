"""Arguments in, text or JSON out."""

import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    # The worker process imports the `odio` script again, and should not load every command.
    from odio_desktop.cli.opening import choose_language

    words = list(sys.argv[1:] if arguments is None else arguments)
    # Modules make their messages as they load, so the language comes first.
    choose_language(words)
    from odio_desktop.cli.dispatch import dispatch

    return dispatch(words)
