"""Records name their bots' versions, which say nothing unless a change of play brings a new one."""

from zlib import crc32

import pytest

import game
from game import bots, catalog
from game.eletrika.bots.ladder import LADDER as ELETRIKA
from game.gizmos.bots.ladder import LADDER as GIZMOS

ACTIONS = {"random": 60, "easy": 60, "medium": 40, "hard": 30}
PLAYERS = 2, 4  # a group has networks of its own
# By game, level and version. When a level's play changes, raise its version and add a line.
OPENINGS = {
    ("eletrika", "random", 1): (4102684146, 4052477191),
    ("eletrika", "easy", 4): (4037125102, 1313050168),
    ("eletrika", "medium", 4): (3468830987, 3772328678),
    ("eletrika", "hard", 3): (4038282436, 2689294082),
    ("gizmos", "random", 1): (2421952711, 3386079380),
    ("gizmos", "easy", 3): (3995720724, 1032099143),
    ("gizmos", "medium", 3): (2255417190, 4252747074),
    ("gizmos", "hard", 3): (2251620886, 582694185),
}


def opening(name, level, players):
    state, played = game.new(name, players, seed=1), []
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
    openings = tuple(opening(name, level, players) for players in PLAYERS)
    assert openings == OPENINGS.get((name, level, bots.version(name, level)))
