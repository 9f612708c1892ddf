"""What differs between the systems: the size of a pipe, who holds its ends, and priorities."""

import os
import sys
import time

import psutil
import pytest

from game.worker import DIED, Worker
from tests.waiting import wait_for

MORE_THAN_A_PIPE_HOLDS = bytes(4_000_000)


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


def next_answers(worker):
    return wait_for(lambda: worker.answers() or None)


def test_asking_never_waits_for_a_process_that_is_not_reading(worker):
    worker.ask("busy", time.sleep, 3600)
    worker.ask("large", len, MORE_THAN_A_PIPE_HOLDS)
    assert (worker.answers(), list(worker.waiting)) == ([], ["busy", "large"])


def test_a_worker_that_dies_while_starting_is_noticed_and_replaced(worker, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import os; os._exit(1)")
    worker.ask("first", int)  # so that Python's own helper process is not the one that dies
    worker.stop()
    with monkeypatch.context() as broken:
        broken.setenv("PYTHONPATH", str(tmp_path))
        worker.ask("lost", len, MORE_THAN_A_PIPE_HOLDS)
    assert [(answer.ticket, answer.failure) for answer in next_answers(worker)] == [("lost", DIED)]
    worker.ask("again", len, MORE_THAN_A_PIPE_HOLDS)
    assert next_answers(worker)[0].value == len(MORE_THAN_A_PIPE_HOLDS)


def test_a_worker_gives_way_to_the_window_and_ends_when_it_is_forgotten():
    worker = Worker()
    worker.ask(None, os.getpid)
    process = psutil.Process(next_answers(worker)[0].value)
    if sys.platform == "win32":
        assert process.nice() == psutil.BELOW_NORMAL_PRIORITY_CLASS
    else:
        assert process.nice() >= min(19, psutil.Process().nice() + 5)
    del worker
    wait_for(lambda: not process.is_running() or process.status() == psutil.STATUS_ZOMBIE)
