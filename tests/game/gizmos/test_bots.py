import os
import subprocess
import sys
from random import Random

import pytest

import game
from game import bots
from game.core.chance import Chance
from game.gizmos.actions import END, Build, Research
from game.gizmos.bots.ladder import LADDER
from tests.game.gizmos.plays import box_with, moments, play, start

DEAR = {
    f"L{level}-{n:02}": {"cost": 4 + 2 * level, "points": 30 * level}
    for level in (1, 2, 3)
    for n in range(1, 37)
}
BOXES = {
    "runs dry": {
        "spheres": {"heat": 2, "electric": 2, "atomic": 2, "battery": 2},
        "levels": {f"level{level}": {"display": 2, "removed": 30} for level in (1, 2, 3)},
        "ending": {"gizmos": 16, "level3": 4, "rounds": 12},
    },
    "strong cards": {
        "cards": {
            "L0-01": {"trigger": "pick heat or atomic", "effect": "gain 99"},
            "L0-02": {"trigger": "file", "effect": "free build level 3"},
        },
        "limits": {"storage": 99, "archive": 9, "research": 20},
        "ending": {"gizmos": 6, "level3": 4, "rounds": 12},
    },
    "nothing on display": {
        "levels": {f"level{level}": {"display": 0, "removed": 0} for level in (1, 2, 3)},
        "ending": {"gizmos": 16, "level3": 4, "rounds": 8},
    },
    "dear cards": {
        "cards": DEAR,
        "limits": {"storage": 14, "archive": 1, "research": 3},
        "ending": {"gizmos": 16, "level3": 4, "rounds": 16},
    },
}


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setitem(LADDER, "hard", LADDER["hard"]._replace(work=1))
    monkeypatch.setitem(LADDER, "expert", LADDER["expert"]._replace(work=1))


def play_out(state, levels):
    players = [bots.create(level, seat) for seat, level in enumerate(levels)]
    while not state.is_over:
        state.apply(players[state.current_player].choose(state.view(state.current_player)))
    return state


def choice(level, state, seed=1):
    return bots.create(level, seed).choose(state.view(state.current_player))


def test_the_ladder_has_every_level_in_order():
    assert tuple(LADDER) == bots.OPPONENTS


@pytest.mark.parametrize("players", [2, 4])
def test_a_game_is_finished_briskly(players):
    state = play_out(
        game.new("gizmos", players, seed=players), ["expert", "medium", "novice", "hard"][:players]
    )
    assert state.round <= 26
    assert max(state.scores) >= 25


@pytest.mark.parametrize("box", BOXES)
def test_every_kind_of_level_scores_with_a_box_far_from_the_shipped_one(box):
    state = play_out(start(box=box_with(**BOXES[box]), players=3, row=[]), ["expert", "medium", "novice"])
    assert min(state.scores) > 0


def test_easy_beats_random_with_every_kind_of_action_and_wastes_no_gizmo():
    verbs = set()
    for seed in range(3):
        state, players = (
            game.new("gizmos", seed=seed),
            [bots.create(level, seed) for level in ("easy", "random")],
        )
        while not state.is_over:
            action = players[state.current_player].choose(state.view(state.current_player))
            if state.current_player == 0:
                verbs.add(str(action).split()[0])
                assert action != END or state.legal_actions() == [END]
            state.apply(action)
        assert state.winners == (0,)
    assert verbs >= {"file", "pick", "build", "research", "use"}


def test_the_seed_decides_how_a_weak_level_plays():
    first, again, other = (
        [choice("easy", state, seed) for state in moments(1, every=7)] for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize("level", LADDER)
def test_what_is_hidden_never_changes_a_choice(monkeypatch, level):
    if LADDER[level].work:
        monkeypatch.setitem(LADDER, level, LADDER[level]._replace(work=2500))
    for state in moments(seed=3, every=61):
        assert choice(level, state) == choice(level, state.view(state.current_player).sample(Random(1)))


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_a_bot_copes_with_views_of_other_games_seats_and_moments(level):
    player = bots.create(level, 1)
    for state in Chance(1).shuffled(moments(4, every=17) + moments(5, players=4, every=29)):
        assert player.choose(state.view(state.current_player)) in state.legal_actions()


def test_a_seed_plays_alike_whatever_the_hashes_and_the_kernels_of_blas():
    script = """
import game
from game.gizmos.bots.ladder import Level, LadderBot
state, bots = game.new("gizmos", seed=2), [LadderBot(Level(work=2500), 1), LadderBot(Level(3, 6), 1)]
while state.round < 5:
    state.apply(action := bots[state.current_player].choose(state.view(state.current_player)))
    print(action, game.catalog.find("gizmos").outlook(state))
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | settings)
        for settings in ({"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2", "OPENBLAS_CORETYPE": "Nehalem"})
    )
    assert first == second


@pytest.mark.parametrize(("rival_tokens", "ends_it"), [(20, True), (26, False)])
def test_expert_builds_the_gizmo_that_ends_the_game_only_if_it_wins(monkeypatch, rival_tokens, ends_it):
    monkeypatch.setitem(LADDER, "expert", LADDER["expert"]._replace(work=10_000))
    last_seat = {"gizmos": ["L3-35", "L3-36", "L3-09"], "spheres": {"electric": 4}}
    state = start(tokens=rival_tokens, rival=last_seat, display="L3-23", current_player=1, round=12)
    assert str(choice("expert", state)).startswith("build L3-23") == ends_it


def test_novice_never_researches_for_nothing():
    state = start(archive="L3-15")
    assert not any(isinstance(choice("novice", state, seed), Research) for seed in range(20))


def test_novice_takes_what_is_free():
    state = start("L3-07", atomic=1, display="L1-09 L1-05")
    play(state, "build L1-09 atomic", "use L3-07")
    assert all(isinstance(choice("novice", state, seed), Build) for seed in range(5))
