"""Turns a plan for a whole turn into one action at a time."""

from abc import ABC, abstractmethod
from operator import attrgetter

from game.core.chance import Chance
from game.eletrika.actions import Action
from game.eletrika.bots.sketch import Turn
from game.eletrika.state import EletrikaState
from game.eletrika.view import EletrikaView

# All that a plan rests on.
_situation = attrgetter(
    *("rules", "round", "last_round", "current_player", "main", "bonus_cell", "sets_scored"),
    *("terrain", "structures", "markers", "open_tiles", "supply", "bonus", "pawns", "gains"),
)


class Planner(ABC):
    """A bot that plans at the first action of a turn, and again whenever the board is not as expected."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._rest: Turn = ()
        self._expected: object = None

    @abstractmethod
    def plan(self, state: EletrikaState, is_correction: bool) -> Turn:
        """The rest of the turn. A correction, of a plan that the rules refuse, has had its time already."""

    def choose(self, view: EletrikaView) -> Action:
        state = view.imagine(self._chance)
        is_expected = self._expected == _situation(state)
        if not is_expected or view.why_not(self._rest[0]):
            if not state.has_choice():
                return state.shortlist()[0]
            self._rest = self.plan(state.copy(), is_correction=is_expected)
        action, self._rest, self._expected = self._rest[0], self._rest[1:], None
        if self._rest and not state.in_setup:
            state.perform(action)
            self._expected = _situation(state)
        return action
