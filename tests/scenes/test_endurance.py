"""Short runs of the scripts that `make bench-full` runs at length."""

import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.monkey import Monkey


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork and SIGKILL")
def test_a_killed_game_resumes_with_at_most_the_action_in_flight_lost():
    # However slow this machine's disk is, each save waits for the one before.
    script = "import benchmarks.soak as s, game.storage.autosave as a; a.LONGEST_WAIT = None; s.main(8)"
    command = [sys.executable, "-c", script]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert "8 kills" in result.stdout, result.stderr


def test_random_input_breaks_nothing(home, pictures):
    monkey = Monkey(home, 1, pictures)
    monkey.run(2_500)
    assert any(scene.startswith("PlayScene") for scene in monkey.scenes)


def test_random_input_breaks_no_editor(home, pictures):
    monkey = Monkey(home, 1, pictures)
    monkey.edit(800)
    assert min(monkey.scenes["BoxScene"], monkey.scenes["PositionScene"]) > 50
