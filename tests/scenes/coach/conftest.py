import pytest

from game import jobs
from scenes.coach import analysis, companion, hint, reviewing
from tests.scenes.coach.inline import InlineWorker


@pytest.fixture(autouse=True)
def _no_processes(monkeypatch):
    monkeypatch.setattr(jobs, "Worker", InlineWorker)


@pytest.fixture
def damaged_weights(monkeypatch):
    def fail(*args):
        raise ValueError("damaged weights")

    for module, work in (
        (hint, "advise"),
        (analysis, "analysing"),
        (companion, "judging_ahead"),
        (reviewing, "review_record"),
    ):
        monkeypatch.setattr(module, work, fail)
