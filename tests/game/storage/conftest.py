import errno
import os
from pathlib import Path

import pytest

from game.storage.library import Library


@pytest.fixture
def samples():
    return Path(__file__).parents[2] / "released" / "v1" / "records"


@pytest.fixture
def library():
    return Library()


@pytest.fixture
def fill_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", refuse)
