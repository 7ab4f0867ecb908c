import threading

from PySide6.QtCore import QObject

from odio_desktop.ui.tasks import Background, runner


def test_a_result_waits_while_the_project_changes_and_a_stale_one_never_lands(qtbot):
    owner, landed, go_on = QObject(), [], threading.Event()
    background = Background(owner)
    background.finished.connect(lambda job: landed.append(job.result()))
    background.start(lambda _: go_on.wait() and "stale")
    background.start(lambda _: "fresh")
    go_on.set()
    with runner().holding():
        for _ in range(3):
            qtbot.waitSignal(runner().ticked).wait()
        assert landed == []
    qtbot.waitUntil(lambda: not background.busy)
    assert landed == ["fresh"]
