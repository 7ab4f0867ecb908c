import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from odio_desktop.corpus.snapshot import Explanation
from odio_desktop.learning.learner import Learner
from odio_desktop.learning.service import Failed, Trained
from odio_desktop.learning.worker import MAX_RESTARTS, Worker
from tests.learning.corpora import invented

CORPUS = invented()
SNAPSHOT = CORPUS.snapshot()
DECIDED = np.arange(50)
# Questions share no fits, so this keeps the process busy for many seconds.
ENDLESS = [replace(SNAPSHOT, question=str(n)) for n in range(2000)]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and priorities")


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        worker.set_texts(CORPUS.texts)
        yield worker


def eventually(look):
    deadline = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def results_until(worker, ticket):
    results = []

    def arrived():
        results.extend(worker.poll())
        return any(isinstance(result, Trained) and result.ticket == ticket for result in results)

    eventually(arrived)
    return results


def trained(worker, ticket, snapshot=SNAPSHOT):
    worker.train(ticket, [snapshot])
    return results_until(worker, ticket)


def kill_process(worker):
    pid = eventually(lambda: worker.pid)
    os.kill(pid, signal.SIGTERM)
    eventually(lambda: worker.pid != pid)


def test_the_window_can_import_it_without_the_heavy_libraries():
    code = (
        "import sys, odio_desktop.learning.worker, odio_desktop.queue.orders;"
        "sys.exit('sklearn' in sys.modules or 'scipy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_only_the_newest_waiting_requests_are_answered_and_as_the_learner_would(worker):
    for number in range(20):
        worker.train(number, [SNAPSHOT])
        worker.explain("other", [number], DECIDED)
    results = results_until(worker, 19)
    if len(results) == 1:
        results += eventually(worker.poll)
    explanation, training = sorted(results, key=lambda result: isinstance(result, Trained))
    learner = Learner(CORPUS.texts)
    np.testing.assert_allclose(training.results[0].suggestion, learner.train(SNAPSHOT).suggestion)
    assert explanation == learner.explain("other", 19, DECIDED)


def test_explaining_and_closing_do_not_wait_for_a_training(worker):
    trained(worker, 1)
    worker.train(2, ENDLESS)
    worker.explain("q", [7], DECIDED)
    (explanation,) = eventually(worker.poll)
    assert isinstance(explanation, Explanation) and explanation.evidence
    worker.close()
    eventually(lambda: not [thread for thread in threading.enumerate() if thread.name.startswith("odio-")])
    assert worker.poll() == []


def test_the_first_question_interrupts_the_others_and_is_trained_as_it_would_be_alone(worker):
    trained(worker, 1)
    worker.train(2, ENDLESS)
    alone = Learner(CORPUS.texts)
    for ticket in (3, 4):
        snapshot = CORPUS.snapshot(CORPUS.candidates[: 5 * ticket])
        worker.train(ticket, [snapshot], first=True)
        (result,) = results_until(worker, ticket)
        np.testing.assert_allclose(result.results[0].suggestion, alone.train(snapshot).suggestion)


def test_results_for_replaced_texts_never_come_out(worker):
    trained(worker, 1)
    worker.explain("q", [7], DECIDED)
    worker.train(2, ENDLESS[:20])
    time.sleep(0.1)  # one result is waiting and the other is on its way
    smaller = invented(100)
    worker.set_texts(smaller.texts)
    (result,) = trained(worker, 3, smaller.snapshot())
    assert len(result.results[0].model) == 100


@posix_only
def test_no_call_waits_for_a_frozen_process_which_runs_at_low_priority(worker):
    trained(worker, 1)
    assert os.getpriority(os.PRIO_PROCESS, worker.pid) >= min(os.nice(0) + 10, 19)
    os.kill(worker.pid, signal.SIGSTOP)
    for ticket in range(3):
        worker.set_texts([f"{n} más de lo que cabe" for n in range(50_000)])
        worker.train(ticket, [SNAPSHOT])
        worker.explain("q", [0], DECIDED)
        assert worker.poll() == []
    worker.close()
    eventually(lambda: worker.pid is None)


def test_an_error_is_reported_and_the_process_carries_on(worker):
    worker.train(1, [invented(20).snapshot()])
    (failure,) = eventually(worker.poll)
    assert "20 items for 300 texts" in failure.message
    pid = worker.pid
    assert len(trained(worker, 2)) == 1
    assert worker.pid == pid


def test_a_dead_process_takes_up_the_request_and_recovers_its_model(worker):
    worker.train(1, [SNAPSHOT])
    kill_process(worker)
    assert len(results_until(worker, 1)) == 1
    kill_process(worker)

    def evidence():
        worker.explain("q", [7], DECIDED)
        (explanation,) = eventually(worker.poll)
        return explanation.evidence

    eventually(evidence)
    assert [result.ticket for result in trained(worker, 2)] == [2]


def test_it_gives_up_after_a_few_deaths_until_asked_to_train_again(worker):
    worker.train(1, ENDLESS)
    for _ in range(MAX_RESTARTS + 1):
        kill_process(worker)
    assert [type(result) for result in eventually(worker.poll)] == [Failed]
    assert worker.pid is None
    assert len(trained(worker, 2)) == 1


@pytest.mark.parametrize("ending", ["os._exit(0)", "sys.exit(0)"])
def test_the_process_ends_with_its_parent(ending):
    code = f"""
import os, sys, time
from odio_desktop.learning.worker import Worker
worker = Worker()
worker.train(1, [])
while not worker.poll():
    time.sleep(0.01)
{ending}
"""
    # The child shares the parent's output pipes, so this returns only once both have ended.
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")
