import errno
import io
import os
import subprocess
import sys

import pytest

from odio_desktop.cli import main
from tests.support import write_table

# Python then writes ASCII on Linux, and Windows has its code page whatever is set.
NO_UTF8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}


def odio(*words, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    environment = os.environ | NO_UTF8 | {"PYTHONUNBUFFERED": ""}
    return subprocess.run([sys.executable, "-m", "odio_desktop", *words], env=environment, **streams)


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


def test_redirected_output_and_errors_are_utf8(empty, tmp_path):
    rows = [("1", "Łucja 😀", "v1", "1"), ("1", "Łucja 😀", "v2", "0")]
    empty.import_files([write_table(tmp_path / "votes.csv", ("id", "text", "voter", "hate"), rows)])
    assert "Łucja 😀" in odio("queue", empty.path).stdout.decode()
    assert "“2”" in odio("decide", empty.path, "2", "hate=1", "--by", "A").stderr.decode()


@pytest.mark.parametrize("flags", [[], ["--json"], ["--help"]])
def test_a_reader_that_has_left_is_no_error(small, closed_pipe, flags):
    done = odio("status", small.path, *flags, stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_error_that_nobody_reads_keeps_its_status(tmp_path, closed_pipe):
    assert odio("status", tmp_path / "missing.odio", stderr=closed_pipe).returncode == 2


def test_the_output_still_comes_when_nobody_reads_the_warnings(tmp_path, closed_pipe):
    rows = [("1", "Hola", "v1", "1"), ("1", "Hola", "v1", "0"), ("2", "", "v1", "0")]
    votes = write_table(tmp_path / "votes.csv", ("id", "text", "voter", "hate"), rows)
    heard = odio("import", tmp_path / "a.odio", votes, "--json")
    assert b"warning" in heard.stderr
    unheard = odio("import", tmp_path / "b.odio", votes, "--json", stderr=closed_pipe)
    assert (unheard.returncode, unheard.stdout) == (0, heard.stdout)


def refusing(path, code):
    class Refusing(io.FileIO):
        def write(self, data):
            if os.path.samestat(os.fstat(self.fileno()), path.stat()):
                raise OSError(code, os.strerror(code))
            return super().write(data)

    return io.TextIOWrapper(Refusing(path, "w"), encoding="cp1252")


def test_windows_word_for_a_closed_pipe_is_understood(small, tmp_path, monkeypatch):
    with refusing(tmp_path / "pipe", errno.EINVAL) as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert main(["status", str(small.path)]) == 0


def test_the_same_error_from_a_command_is_not_taken_for_a_closed_pipe(small, monkeypatch):
    def fail(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("odio_desktop.Project.open", fail)
    with pytest.raises(OSError, match="Invalid argument"):
        main(["status", str(small.path)])
