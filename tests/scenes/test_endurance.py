"""Short runs of the scripts that `make bench-full` runs at length."""

import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from benchmarks.monkey import Monkey, never_reached
from benchmarks.monkey_starts import shot
from game import catalog
from scenes.editing.box import BoxScene
from scenes.editing.position import PositionScene
from scenes.play.play import PlayScene
from sprites.render.baker import SpriteBaker
from sprites.render.cache import SpriteCache


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork and SIGKILL")
def test_a_killed_game_resumes_with_at_most_the_action_in_flight_lost():
    # However slow this machine's disk is, each save waits for the one before.
    script = "import benchmarks.soak as s, game.storage.autosave as a; a.LONGEST_WAIT = None; s.main(8)"
    command = [sys.executable, "-c", script]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert "8 kills" in result.stdout, result.stderr


@pytest.fixture
def monkey(pictures):
    return Monkey(SpriteCache(SpriteBaker(pictures), synchronous=True), 1)


def test_random_input_breaks_nothing(monkey):
    monkey.play(1_000)
    for game in catalog.GAMES:
        monkey.play(400, [shot(f"{game}-opening")])
    assert monkey.scenes[PlayScene] > 100


def test_random_input_breaks_no_editor(monkey):
    for game, editor in product(catalog.GAMES, ("box", "empty-position")):
        monkey.play(200, [shot(f"editing-{game}-{editor}")])
    assert min(monkey.scenes[BoxScene], monkey.scenes[PositionScene]) > 50


def test_the_scenes_that_the_monkey_never_reached_are_named():
    missed = never_reached([PlayScene])
    assert {"scenes.net.room.RoomScene", "scenes.app.scene.Sheet"} < set(missed)
    assert not any(name.endswith((".PlayScene", ".TableScene")) for name in missed)
