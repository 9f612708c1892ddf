"""The public analysis."""

import pytest

import game
from game import catalog


@pytest.mark.parametrize("name", catalog.GAMES)
def test_each_line_can_be_played_and_has_a_chance_of_winning(name):
    state = game.new(name, seed=1)
    lines = game.analyse(state.view(0), think=0.02)
    assert len({line.plan for line in lines}) == len(lines) > 1
    for line in lines:
        after = state.copy()
        for action in line.plan:
            assert after.current_player == 0
            after.apply(action)
        assert line.plan and 0 <= line.win <= 1 and abs(line.lead) < 100


@pytest.mark.parametrize(
    ("view_of", "think", "cause"),
    [
        (lambda state: state, None, "needs a view"),
        (lambda state: None, None, "needs a view"),
        (lambda state: state.view(1), None, "whose turn it is"),
        (lambda state: state.view(None), None, "whose turn it is"),
        (lambda state: state.view(0), -1, "number of seconds"),
        (lambda state: state.view(0), "long", "number of seconds"),
        (lambda state: state.view(0), float("inf"), "number of seconds"),
    ],
)
def test_a_wrong_argument_is_refused(view_of, think, cause):
    with pytest.raises(ValueError, match=cause):
        game.analyse(view_of(game.new("gizmos", seed=1)), think)
