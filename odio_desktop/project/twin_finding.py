"""Looks for near-duplicates in a process of its own: tokenising in a thread would slow the keys."""

import multiprocessing
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection

from odio_desktop.corpus.errors import Cancelled, OdioError
from odio_desktop.corpus.twins import Twins

_POLL_SECONDS = 0.05


def find_twins_apart(texts: Sequence[str | None], wanted: Callable[[], bool]) -> Twins:
    """Waits for the result, or raises Cancelled once it is no longer wanted."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            ours.send(texts)
            while not ours.poll(_POLL_SECONDS):
                if not wanted():
                    raise Cancelled
            twins: Twins = ours.recv()
            return twins
        except (EOFError, OSError) as error:
            raise OdioError("The search for duplicates stopped, perhaps for lack of memory.") from error
        finally:
            process.kill()
            process.join()


def _serve(pipe: Connection) -> None:
    # Imported here to keep SciPy out of the window's process.
    from odio_desktop.learning.near_duplicates import find_twins

    pipe.send(find_twins(pipe.recv()))
