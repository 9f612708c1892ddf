import shutil
import sys
from itertools import count
from pathlib import Path

import pytest

from game.arena import lanes
from game.play import bot_turns
from game.worker import Worker


@pytest.fixture
def outside_bots(tmp_path, monkeypatch):
    """`my_bots.py` is in the current folder. The bots' clock runs only while one of them hangs."""
    shutil.copy(Path(__file__).with_name("my_bots.py"), tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    asleep, seconds = tmp_path / "asleep", count(1)
    now = 0

    def clock():
        nonlocal now
        if asleep.exists():
            now = next(seconds)
        return now

    def stop(worker, stop=Worker.stop):
        stop(worker)
        asleep.unlink(missing_ok=True)

    monkeypatch.setattr(Worker, "stop", stop)
    for module in (lanes, bot_turns):
        monkeypatch.setattr(module, "monotonic", clock)
    yield
    sys.modules.pop("my_bots", None)
