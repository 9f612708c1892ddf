import itertools
import math
import os

import pytest

from game.jobs import Job, JobFailed
from tests.waiting import wait_for


@pytest.fixture
def job():
    job = Job()
    yield job
    job.close()


def poll_until(job, is_reached):
    wait_for(is_reached, meanwhile=job.poll)


def test_a_job_streams_until_it_is_cancelled_and_then_takes_other_work(job):
    job.start(itertools.count)
    poll_until(job, lambda: (job.latest or 0) > 3)
    assert job.is_running
    job.cancel()
    assert (job.poll(), job.is_running) == (None, False)
    job.start(reversed, "abc")
    poll_until(job, lambda: not job.is_running)
    assert job.latest == "a"


def test_a_failure_is_one_line_and_the_process_serves_on(job):
    job.start(int, "many")
    with pytest.raises(JobFailed, match=r"^ValueError: .*'many'$"):
        poll_until(job, lambda: False)
    job.start(math.sqrt, 9)
    poll_until(job, lambda: job.latest == 3)


def test_new_work_supersedes_a_generator_in_the_same_process(job):
    job.start(os.getpid)
    poll_until(job, lambda: job.latest)
    process = job.latest
    job.supersede(itertools.count, -1, -1)
    poll_until(job, lambda: job.latest)
    job.drop()
    assert (job.poll(), job.is_running) == (None, False)
    job.supersede(itertools.count, -1, -1)
    job.supersede(os.getpid)
    poll_until(job, lambda: job.latest)
    assert job.latest == process
