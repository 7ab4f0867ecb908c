"""Objects through a pipe in small pieces.

`Connection.send` and `recv` pickle in one go, and no other thread runs meanwhile: with a large project's
texts or predictions, the window would stand still for tenths of a second.
"""

import io
import pickle
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

_PIECE = 1 << 16


def send(pipe: Connection, message: object) -> None:
    pickle.Pickler(_Writer(pipe), protocol=5).dump(message)
    pipe.send_bytes(b"")


def receive(pipe: Connection) -> Any:
    """Only for a pipe between Odio's own processes, since unpickling runs code."""
    with io.BufferedReader(_Reader(pipe), _PIECE) as stream:
        message = pickle.load(stream)
        stream.read()
    return message


def say_started(pipe: Connection) -> None:
    pipe.send_bytes(b"")


def has_started(process: BaseProcess, pipe: Connection, timeout: float | None = None) -> bool:
    """Ask this before using the pipe. On Windows it never closes if the process dies while starting."""
    ready = wait([pipe, process.sentinel], timeout)
    if pipe in ready:
        pipe.recv_bytes()
    elif ready:
        raise EOFError
    return bool(ready)


class _Writer:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def write(self, data: Any) -> None:
        view = pickle.PickleBuffer(data).raw()
        for start in range(0, len(view), _PIECE):
            self._pipe.send_bytes(view[start : start + _PIECE])


class _Reader(io.RawIOBase):
    """One message, which an empty piece ends."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._left, self._ended = pipe, b"", False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._left and not self._ended:
            self._left = self._pipe.recv_bytes()
            self._ended = not self._left
        size = min(len(buffer), len(self._left))
        buffer[:size], self._left = self._left[:size], self._left[size:]
        return size
