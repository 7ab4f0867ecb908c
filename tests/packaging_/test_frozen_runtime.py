import os
import sys

import pytest

from frozen_runtime import provide_streams, restore_environment
from odio_desktop.cli import main


def test_a_command_runs_with_no_standard_streams(demo, monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    provide_streams()
    with sys.stdin, sys.stdout, sys.stderr:
        assert main(["status", str(demo.path)]) == 0
        assert not sys.stderr.isatty()


@pytest.mark.skipif(sys.platform != "linux", reason="Only there does the bundle change the library path.")
@pytest.mark.parametrize("before", [{}, {"LD_LIBRARY_PATH": "/own"}])
def test_other_programs_get_the_users_library_path(monkeypatch, before):
    saved = {f"{name}_ORIG": value for name, value in before.items()}
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "/bundle", "QT_PLUGIN_PATH": "/bundle"} | saved)
    restore_environment()
    assert os.environ == before | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}
