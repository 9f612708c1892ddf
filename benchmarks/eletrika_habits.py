"""Simple strategies for the balance study: each has one habit, and otherwise judges as expert does."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.chance import Chance
from game.eletrika.actions import Build, PlaceTile
from game.eletrika.bots.evaluator import shipped
from game.eletrika.bots.features import Encoding
from game.eletrika.bots.ladder import LADDER, judge_for
from game.eletrika.bots.planner import Planner
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.components import SetRule
from game.eletrika.state import EletrikaState

TURNS_COMPARED = 12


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


class HabitBot(Planner):
    def __init__(self, habit: Habit, seed: int) -> None:
        super().__init__(Chance(seed))
        self._habit = habit

    def plan(self, state: EletrikaState, is_correction: bool) -> Turn:
        state.sets = tuple(filter(self._habit.scores, state.sets))
        encoding = Encoding(Sketch.of(state))
        judge = judge_for(LADDER["expert"], state, shipped(state.players))
        ideas = [*judge.ideas(encoding)]
        allowed = [idea for idea in ideas if self._habit.plays(set(map(type, idea)))] or ideas
        return max(judge.options(encoding.sketch, allowed[:TURNS_COMPARED]), key=judge.worth).turn
