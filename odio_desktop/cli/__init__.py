"""Arguments in, text or JSON out."""

from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    # The worker process imports the `odio` script again, and should not load every command.
    from odio_desktop.cli.dispatch import dispatch

    return dispatch(arguments)
