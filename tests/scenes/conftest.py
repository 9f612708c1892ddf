import os

import pytest

from scenes.coach.thinking import Thinking
from tests.scenes.driver import Driver


@pytest.fixture(scope="session")
def pictures(tmp_path_factory, worker_id):
    """Slow pictures are painted once in a run, however many processes share the tests."""
    own = tmp_path_factory.getbasetemp()
    return (own if worker_id == "master" else own.parent) / "pictures" / "edition"


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """Every move and step is saved, and only a power cut could tell that it was not synced."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def _a_glance_from_the_coach(monkeypatch):
    monkeypatch.setattr(Thinking, "effort", 0)


@pytest.fixture
def start(pictures):
    """Starts the application, and stops its workers afterwards."""
    drivers = []

    def start(**options):
        drivers.append(Driver(pictures, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.app.quit()
