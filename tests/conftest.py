import gc
import os
import sys

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle ones spin, on cores that other tests need

import pygame
import pytest


def pytest_configure():
    # With no bytecode kept, each of the processes that tests start would compile the game again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    gc.set_threshold(50_000)  # by default, a twentieth of the run goes on looking for garbage


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _display():
    pygame.display.init()
    pygame.display.set_mode((1, 1))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real folder of saves and settings."""
    monkeypatch.setenv("MEGAWATT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
