"""Records name their bots' versions, which say nothing unless a change of play brings a new one."""

from zlib import crc32

import pytest

import game
from game import bots, catalog
from game.eletrika.bots.ladder import LADDER as ELETRIKA
from game.gizmos.bots.ladder import LADDER as GIZMOS

ACTIONS = {"random": 60, "easy": 60, "medium": 40, "hard": 30}
# By game, level and version. When a level's play changes, raise its version and add a line.
OPENINGS = {
    ("eletrika", "random", 1): 4102684146,
    ("eletrika", "easy", 4): 4037125102,
    ("eletrika", "medium", 4): 3468830987,
    ("eletrika", "hard", 3): 4038282436,
    ("gizmos", "random", 1): 2421952711,
    ("gizmos", "easy", 3): 3995720724,
    ("gizmos", "medium", 3): 2255417190,
    ("gizmos", "hard", 3): 2251620886,
}


def opening(name, level):
    state, played = game.new(name, seed=1), []
    bot = bots.create(level, 1)
    for _ in range(ACTIONS[level]):
        played.append(action := bot.choose(state.view(state.current_player)))
        state.apply(action)
    return crc32("\n".join(map(str, played)).encode())


@pytest.mark.parametrize("level", ACTIONS)
@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_level_opens_as_its_version_always_has(monkeypatch, name, level):
    for ladder, work in (ELETRIKA, 30), (GIZMOS, 2500):
        monkeypatch.setitem(ladder, "hard", ladder["hard"]._replace(work=work))
    assert opening(name, level) == OPENINGS.get((name, level, bots.version(name, level)))
