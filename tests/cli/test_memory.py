import errno
import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from odio_desktop import OdioError
from odio_desktop.cli import main
from odio_desktop.common.fault_log import log_file
from odio_desktop.common.tasks import Task
from tests.support import write_table

# Once the commands are loaded, the process may grow by 30 MB.
LIMITED = """
import os, resource, sys
import odio_desktop.cli.dispatch, odio_desktop.importing
from odio_desktop.cli import main
most = int(open("/proc/self/statm").read().split()[0]) * os.sysconf("SC_PAGE_SIZE") + 30_000_000
resource.setrlimit(resource.RLIMIT_AS, (most, most))
sys.exit(main())
"""


def wrapped():
    error = ValueError("The rollback failed.")
    error.__context__ = MemoryError()
    return error


LACKS = [
    MemoryError(),
    wrapped(),
    OSError(errno.ENOMEM, "Cannot allocate memory"),
    ImportError("libopenblas.so: failed to map segment from shared object"),
    RuntimeError("can't start new thread"),
    RuntimeError("DefaultCPUAllocator: not enough memory: you tried to allocate 9437184 bytes."),
]


class Arriving:
    """Makes a call in the process that unpickles it."""

    def __init__(self, function, *arguments):
        self.call = function, arguments

    def __reduce__(self):
        return self.call


@pytest.mark.parametrize("lack", LACKS, ids=repr)
def test_a_lack_of_memory_is_one_message_and_no_bug(small, monkeypatch, capsys, lack):
    def fail(_):
        raise lack

    monkeypatch.setattr("odio_desktop.Project.open", fail)
    assert main(["status", str(small.path), "--json"]) == 2
    out, err = capsys.readouterr()
    assert out == "" and err.startswith("odio: There is not enough free memory.") and err.count("\n") == 1
    assert not log_file().exists()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces this limit on memory.")
def test_an_import_that_really_runs_out_changes_nothing(small, tmp_path):
    rows = ((f"n{n}", f"El texto número {n}", f"v{n % 7}", "1") for n in range(300_000))
    votes = write_table(tmp_path / "many.csv", ("id", "text", "voter", "hate"), rows)
    before = small.path.read_bytes()
    done = subprocess.run([sys.executable, "-c", LIMITED, "import", small.path, votes], capture_output=True)
    assert done.stderr.startswith(b"odio: There is not enough free memory.")
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert small.path.read_bytes() == before


@pytest.mark.parametrize(
    "ending",
    [
        Arriving(bytearray, 2**60),
        Arriving(exec, f"raise OSError({errno.ENOMEM}, 'Cannot allocate memory')"),
        Arriving(signal.raise_signal, signal.SIGKILL) if os.name == "posix" else Arriving(os._exit, 1),
    ],
    ids=["Python's error", "the system's error", "killed"],
)
def test_a_task_whose_process_runs_out_is_a_plain_error(ending, capfd):
    with pytest.raises(OdioError, match="lack of memory"):
        Task(partial(print, ending)).in_process(lambda *_: None)
    assert capfd.readouterr().err == ""
