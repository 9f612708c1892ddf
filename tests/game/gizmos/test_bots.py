import os
import subprocess
import sys
from random import Random

import pytest

import game
from game.bots.hidden_layer import ONE
from game.core.chance import Chance
from game.gizmos.bots import hard
from game.gizmos.bots.evaluation import INPUTS
from game.gizmos.bots.network import Network, shipped_weights
from game.gizmos.bots.outlook import outlook
from game.gizmos.entry import GAME
from tests.game.gizmos.plays import box_with, play, random_game, start

LEVELS = ("easy", "medium", "hard")

BOXES = {
    "runs dry": {
        "spheres": {"heat": 2, "electric": 2, "atomic": 2, "battery": 2},
        "levels": {f"level{level}": {"display": 2, "removed": 30} for level in (1, 2, 3)},
        "ending": {"gizmos": 16, "level3": 4, "rounds": 20},
    },
    "strong cards": {
        "cards": {
            "L0-01": {"trigger": "pick heat or atomic", "effect": "gain 99"},
            "L0-02": {"trigger": "file", "effect": "free build level 3"},
        },
        "limits": {"storage": 99, "archive": 9, "research": 20},
        "ending": {"gizmos": 6, "level3": 4, "rounds": 12},
    },
}


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(hard, "WORK_A_TURN", 400)


def bot(level, seed=1):
    return GAME.bots[level](seed=seed, think=None)


def play_out(state, levels):
    bots = [bot(level, seat) for seat, level in enumerate(levels)]
    while not state.is_over:
        state.apply(bots[state.current_player].choose(state.view(state.current_player)))
    return state


def moments(seed, players=2, every=9):
    return [state.copy() for step, (state, _) in enumerate(random_game(seed, players)) if not step % every]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_medium_and_hard_finish_a_game_briskly(players):
    state = play_out(game.new("gizmos", players, seed=players), ["hard", *["medium"] * (players - 1)])
    assert state.round <= 26
    assert max(state.scores) >= 25


@pytest.mark.parametrize("box", BOXES)
def test_every_level_plays_a_changed_box_to_its_end(box):
    state = play_out(start(box=box_with(**BOXES[box]), players=3, row=[]), ["hard", "medium", "easy"])
    assert min(state.scores) > 0


def test_medium_beats_easy():
    games = [play_out(game.new("gizmos", seed=seed), ["easy", "medium"]) for seed in range(10)]
    assert sum(state.winners == (1,) for state in games) >= 7


@pytest.mark.parametrize("level", LEVELS)
def test_what_is_hidden_never_changes_a_choice(level):
    for state in moments(seed=3, every=13):
        view = state.view(state.current_player)
        twin = view.sample(Random(1))
        assert bot(level).choose(view) == bot(level).choose(twin.view(state.current_player))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_copes_with_views_of_other_games_seats_and_moments(level):
    player = bot(level)
    for state in Chance(1).shuffled(moments(4, every=17) + moments(5, players=4, every=29)):
        assert player.choose(state.view(state.current_player)) in state.legal_actions()


def test_a_seed_plays_alike_in_every_process():
    script = """
import game
from game.gizmos.entry import GAME
from game.gizmos.bots import hard
hard.WORK_A_TURN = 600
state, bots = game.new("gizmos", seed=2), [GAME.bots[level](seed=1) for level in ("hard", "medium")]
while state.round < 8:
    action = bots[state.current_player].choose(state.view(state.current_player))
    print(action)
    state.apply(action)
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": salt})
        for salt in "12"
    )
    assert first == second


@pytest.mark.parametrize(("rival_tokens", "ends_it"), [(20, True), (26, False)])
def test_hard_builds_the_gizmo_that_ends_the_game_only_if_it_wins(monkeypatch, rival_tokens, ends_it):
    monkeypatch.setattr(hard, "WORK_A_TURN", 3000)
    last_seat = {"gizmos": ["L3-35", "L3-36", "L3-09"], "spheres": {"electric": 4}}
    state = start(tokens=rival_tokens, rival=last_seat, display="L3-23", current_player=1, round=12)
    action = bot("hard").choose(state.view(1))
    assert str(action).startswith("build L3-23") == ends_it


def test_the_weights_are_those_of_the_inputs():
    assert {group: tuple(shipped_weights()[group]) for group in INPUTS} == INPUTS


def test_the_network_adds_up_its_units_that_are_above_zero():
    network = Network(
        {
            "inputs": {"a": [ONE, -ONE, 0], "b": [ONE, 0, -2 * ONE]},
            "hidden": {"bias": [0, ONE, ONE]},
            "outputs": {"value": [ONE, 10 * ONE, -100 * ONE]},
        }
    )
    assert network.output("value", network.signal("inputs", (3, -1))) == 2 + 0 - 300


def test_the_outlook_uses_nothing_hidden():
    for state in moments(seed=6, players=3, every=5):
        assert outlook(state) == outlook(state.view(None).sample(Random(1)))


def test_the_outlook_starts_near_a_usual_score_and_ends_at_the_real_one():
    state = game.new("gizmos", seed=1)
    assert all(25 < score < 45 for score in outlook(state))
    assert outlook(play_out(state, ["medium", "medium"])) == state.scores


def test_the_outlook_prefers_building_to_a_wasted_turn():
    built, wasted = (start(heat=2, display="L2-09") for _ in range(2))
    play(built, "build L2-09 heat heat", "end")
    play(wasted, "research 3", "skip", "return", "end")
    assert outlook(built)[0] > outlook(wasted)[0] + 1
