from collections import Counter

import pytest

import game
import game.bots
from game.gizmos.actions import Use
from tests.game.gizmos.plays import box_with, start


def played_out(state, levels, seed):
    """Plays the game to its end, and gives seat 0's actions."""
    bots = [game.bots.create(level, seed) for level in levels]
    actions = []
    while not state.is_over:
        seat = state.current_player
        action = bots[seat].choose(state.view(seat))
        if seat == 0:
            actions.append(str(action))
            if str(action) == "end":
                assert not any(isinstance(other, Use) for other in state.legal_actions())
        state.apply(action)
    return actions


def test_easy_beats_random_with_every_kind_of_action_and_wastes_no_gizmo():
    verbs, wins = Counter(), 0
    for seed in range(20):
        state = game.new("gizmos", seed=seed)
        verbs.update(action.split()[0] for action in played_out(state, ["easy", "random"], seed))
        wins += state.winners == (0,)
    assert wins >= 19
    assert min(verbs[verb] for verb in ("file", "pick", "build", "research", "use")) >= 20


@pytest.mark.parametrize("players", [2, 3, 4])
def test_easy_bots_never_stall_a_game(players):
    for seed in range(4):
        state = game.new("gizmos", players, seed)
        played_out(state, ["easy"] * players, seed)
        assert state.round < 35


def test_the_seed_decides_how_easy_plays():
    def actions(seed):
        return played_out(game.new("gizmos", seed=1), ["easy", "easy"], seed)

    assert actions(1) == actions(1) != actions(2)


def test_easy_plays_to_the_end_of_a_box_that_runs_out_of_spheres_and_cards():
    box = box_with(
        spheres={"heat": 2, "electric": 2, "atomic": 2, "battery": 2},
        levels={f"level{level}": {"display": 2, "removed": 30} for level in (1, 2, 3)},
    )
    state = start(box=box)
    census = state.census()
    played_out(state, ["easy", "easy"], seed=1)
    assert state.census() == census
