"""Simple strategies for the balance study: each has one habit, and otherwise judges a turn as hard does."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from game.eletrika.actions import Build, PlaceTile
from game.eletrika.bots.network import read_network
from game.eletrika.bots.options import lead, options
from game.eletrika.bots.planner import Planner
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.components import SetRule
from game.eletrika.state import EletrikaState

TURNS_COMPARED = 24


class Habit(NamedTuple):
    plays: Callable[[set[type]], bool] = lambda actions: True  # given the sorts of action in a turn
    scores: Callable[[SetRule], bool] = lambda rule: True


HABITS = {
    "no habit": Habit(),
    "identical sets only": Habit(scores=lambda rule: rule.identical),
    "different sets only": Habit(scores=lambda rule: not rule.identical),
    "pairs only": Habit(scores=lambda rule: rule.size == 2),
    "bonus builds only": Habit(plays=lambda actions: Build not in actions or PlaceTile in actions),
    "no bonus builds": Habit(plays=lambda actions: not {Build, PlaceTile} <= actions),
    "markers only": Habit(plays=lambda actions: Build not in actions),
}


class CreatureOfHabit(Planner):
    def __init__(self, habit: Habit, seed: int) -> None:
        super().__init__(seed)
        self._habit = habit

    def plan(self, state: EletrikaState, is_correction: bool) -> tuple[Sketch, Turn]:
        state.sets = tuple(filter(self._habit.scores, state.sets))
        sketch, seat = Sketch.of(state), state.current_player
        best = max(
            islice(options(sketch, read_network().evaluate), TURNS_COMPARED),
            key=lambda option: (self._habit.plays(set(map(type, option.turn))), lead(option.forecast, seat)),
        )
        return sketch, best.turn
