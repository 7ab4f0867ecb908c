import multiprocessing
import time

import pytest

from odio_desktop.common.errors import Cancelled
from odio_desktop.common.tasks import MOST_PROCESSES, Job, Task
from tests.support import work_for_ever


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_only_a_few_processes_run_at_once_and_a_cancelled_one_makes_room():
    def processes():
        return {each.pid for each in multiprocessing.active_children()}

    jobs = [Job(Task(work_for_ever).in_process) for _ in range(MOST_PROCESSES + 2)]
    until(lambda: sum(job.progress == (1, 2) for job in jobs) == MOST_PROCESSES)
    first = processes()
    assert len(first) == MOST_PROCESSES
    next(job for job in jobs if job.progress == (1, 2)).cancelled = True
    until(lambda: processes() - first)
    assert len(processes()) == MOST_PROCESSES
    for job in jobs:
        job.cancelled = True
    for job in jobs:
        with pytest.raises(Cancelled):
            job.result()
    assert not processes()
