"""Forbids the network in each Python process that has this folder on its path, and notes any attempt."""

import os
import sys

LOCAL_FAMILY = 1  # AF_UNIX, which the pipes between processes use


def note(line):
    with open(os.environ["ODIO_SOCKET_LOG"], "a") as log:  # noqa: PTH123
        log.write(f"{line}\n")


def forbid(event, arguments):
    is_local = event == "socket.gethostname" or (event == "socket.__new__" and arguments[1] == LOCAL_FAMILY)
    if event.startswith("socket.") and not is_local:
        note(event)
        raise OSError("Sockets are forbidden.")


sys.addaudithook(forbid)
note("guarded")
