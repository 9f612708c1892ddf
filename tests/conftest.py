import compileall
import os
import sys

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
import pytest


def pytest_configure(config):
    """Where Python keeps no bytecode, each of the processes that tests start would compile the game again."""
    if sys.dont_write_bytecode and not hasattr(config, "workerinput"):
        for package in ("game", "scenes", "sprites", "sounds", "data"):
            compileall.compile_dir(config.rootpath / package, quiet=2)


@pytest.fixture(scope="session", autouse=True)
def _display():
    pygame.display.init()
    pygame.display.set_mode((1, 1))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real folder of saves and settings."""
    monkeypatch.setenv("MEGAWATT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
