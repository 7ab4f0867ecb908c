"""Background work: a `Job` runs on a thread, and a `Task` is heavy enough for a process of its own."""

import multiprocessing
import os
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import count
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from odio_desktop.common.errors import Cancelled, OdioError, user_error
from odio_desktop.common.faults import OutOfMemory, RemoteFault, describe_fault, ran_out_of_memory
from odio_desktop.common.piping import has_started, receive, say_started, send

T = TypeVar("T")
Progress = Callable[[int, int], None]  # done and total; it may raise Cancelled
_POLL_SECONDS = 0.05
# Each may hold a copy of the corpus. The SVM's worker is not counted.
MOST_PROCESSES = 3
_free_processes = threading.BoundedSemaphore(MOST_PROCESSES)


def no_progress(done: int, total: int) -> None:
    pass


def part_of(progress: Progress | None, number: int, parts: int) -> Progress:
    """Shares one progress bar among the parts of some work."""
    whole = progress or no_progress
    return lambda done, total: whole(1000 * number + 1000 * done // max(total, 1), 1000 * parts)


def stepper(progress: Progress, total: int) -> Callable[[], None]:
    """Reports the start, and then a further step at each call."""
    done = count(1)
    progress(0, total)
    return lambda: progress(next(done), total)


class Job(Generic[T]):
    """Work on a thread. It touches no widget, so that it can outlive the one that wanted it."""

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.progress = (0, 0)
        self.cancelled = False  # the work's next report of progress then raises Cancelled
        self._outcome = Future[T]()
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it has ended."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def result(self) -> T:
        """The work's value, or its exception raised again."""
        self.wait()
        return self._outcome.result()

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self._outcome.set_result(work(self._report))
        except BaseException as error:
            self._outcome.set_exception(OutOfMemory() if ran_out_of_memory(error) else error)

    def _report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise Cancelled
        self.progress = (done, total)


def _unchanged(result: Any) -> Any:
    return result


@dataclass(frozen=True)
class Task(Generic[T]):
    """A call whose arguments are already copied from the project, so that the project may go on changing."""

    work: Callable[[Progress], Any]  # a `partial` of a module's function, so that it can be pickled
    finish: Callable[[Any], T] = _unchanged  # runs in the caller's process

    def run(self, progress: Progress | None = None) -> T:
        return self.finish(self.work(progress or no_progress))

    def in_process(self, progress: Progress) -> T:
        """Waits for its turn and for the result. The process is killed as soon as `progress` raises."""
        while not _free_processes.acquire(timeout=_POLL_SECONDS):
            progress(0, 0)
        try:
            result = self._in_new_process(progress)
        finally:
            _free_processes.release()
        return self.finish(result)

    def _in_new_process(self, progress: Progress) -> Any:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with ours, tempfile.TemporaryDirectory(prefix="odio-", ignore_cleanup_errors=True) as scratch:
            process = context.Process(target=_serve, args=(theirs, scratch), daemon=True)
            with theirs:
                process.start()
            try:
                while not has_started(process, ours, _POLL_SECONDS):
                    progress(0, 0)
                send(ours, self.work)
                return _await(ours, progress)
            except (EOFError, OSError) as error:
                raise user_error(
                    "The work stopped, perhaps for lack of memory. Nothing was changed."
                ) from error
            finally:
                process.kill()
                process.join()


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
    say_started(pipe)
    lower_priority()
    tempfile.tempdir = scratch  # a killed process cannot tidy up, so its parent does
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        send(pipe, ("result", receive(pipe)(lambda *reached: send(pipe, ("progress", reached)))))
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
