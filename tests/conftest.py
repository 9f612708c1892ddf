import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
import pytest


@pytest.fixture(scope="session", autouse=True)
def _display():
    pygame.display.init()
    pygame.display.set_mode((1, 1))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real folder of saves and settings."""
    monkeypatch.setenv("MEGAWATT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
