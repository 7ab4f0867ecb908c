import sys
import threading

import pytest
from PySide6.QtWidgets import QApplication

from odio_desktop.common.fault_log import log_file
from odio_desktop.ui.safety.faults import FaultReporter
from odio_desktop.ui.tasks import attempt


def run_out(*_):
    return bytearray(2**60)


@pytest.mark.parametrize("where", ["a key press", "a thread", "a task"])
def test_a_lack_of_memory_is_a_plain_message_and_work_goes_on(user, small, monkeypatch, where):
    for module, hook in ((sys, "excepthook"), (sys, "__excepthook__"), (threading, "excepthook")):
        monkeypatch.setattr(module, hook, lambda *_: None)
    FaultReporter(user.window).install()
    user.open(small.path).expect_message()
    if where == "a key press":
        with monkeypatch.context() as patch:
            patch.setattr(user.state, "answer", run_out)
            user.press("1")
    elif where == "a thread":
        threading.Thread(target=run_out).start()
    else:
        assert attempt(user.window, "Counting", run_out) is None
    user.wait(lambda: user.messages and not QApplication.activeModalWidget())
    assert user.messages[0].startswith("There is not enough free memory.")
    assert not log_file().exists()
    user.press("1")
    assert user.status_line.startswith("Saved")
