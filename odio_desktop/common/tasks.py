"""Heavy work in a process of its own: in a thread it would slow the keys, and could not be stopped."""

import multiprocessing
import os
import pkgutil
import sys
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from odio_desktop.common.errors import OdioError
from odio_desktop.common.faults import RemoteFault, describe_fault, ran_out_of_memory
from odio_desktop.common.language import tr
from odio_desktop.common.piping import receive, send

T = TypeVar("T")
Progress = Callable[[int, int], None]  # done and total; it may raise Cancelled
_POLL_SECONDS = 0.05


def _unchanged(result: Any) -> Any:
    return result


@dataclass(frozen=True)
class Task(Generic[T]):
    """A call whose arguments are already copied from the project, so that the project may go on changing."""

    function: str  # as "package.module:name", imported only where it runs; its last argument is a Progress
    arguments: tuple[Any, ...]
    finish: Callable[[Any], T] = _unchanged  # runs in the caller's process

    def run(self, progress: Progress | None = None) -> T:
        function = pkgutil.resolve_name(f"odio_desktop.{self.function}")
        return self.finish(function(*self.arguments, progress or (lambda done, total: None)))

    def in_process(self, progress: Progress) -> T:
        """Waits for the result. The process is killed as soon as `progress` raises."""
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with ours, tempfile.TemporaryDirectory(prefix="odio-", ignore_cleanup_errors=True) as scratch:
            process = context.Process(target=_serve, args=(theirs, scratch), daemon=True)
            with theirs:
                process.start()
            try:
                send(ours, Task[Any](self.function, self.arguments))
                result = _await(ours, progress)
            except (EOFError, OSError) as error:
                raise OdioError(
                    tr("The work stopped, perhaps for lack of memory. Nothing was changed.")
                ) from error
            finally:
                process.kill()
                process.join()
        return self.finish(result)


def _await(pipe: Connection, progress: Progress) -> Any:
    reached = (0, 0)
    while True:
        progress(*reached)
        if pipe.poll(_POLL_SECONDS):
            kind, content = receive(pipe)
            if kind == "result":
                return content
            if kind == "error":
                raise content
            reached = content


def _serve(pipe: Connection, scratch: str) -> None:

    lower_priority()
    tempfile.tempdir = scratch  # a killed process cannot tidy up, so its parent does
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        send(pipe, ("result", receive(pipe).run(lambda *reached: send(pipe, ("progress", reached)))))
    except OdioError as error:
        send(pipe, ("error", error))
    except Exception as error:
        # A message may be half sent. The parent takes this process's end for a lack of memory.
        if ran_out_of_memory(error):
            return
        send(pipe, ("error", RemoteFault(describe_fault(error))))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(10)
