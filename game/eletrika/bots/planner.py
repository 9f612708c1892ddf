"""What the bots that plan a whole turn have in common."""

from abc import ABC, abstractmethod
from operator import attrgetter

from game.core.chance import Chance, stream
from game.eletrika.actions import Action
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.state import EletrikaState
from game.eletrika.view import EletrikaView

# All that a plan rests on.
_situation = attrgetter(
    *("rules", "round", "last_round", "current_player", "main", "bonus_cell", "sets_scored"),
    *("terrain", "structures", "markers", "open_tiles", "supply", "bonus", "pawns", "gains"),
)


class Planner(ABC):
    """A bot that plans at the first action of a turn, and again whenever the board is not as expected."""

    def __init__(self, seed: int, think: float | None = None) -> None:
        self._chance = Chance(stream(seed, "eletrika planner"))
        self._think = think
        self._rest: Turn = ()
        self._expected: Sketch | None = None

    @abstractmethod
    def plan(self, state: EletrikaState, is_correction: bool) -> tuple[Sketch, Turn]:
        """The rest of the turn, and the sketch that it starts from. A correction's time is already spent."""

    def choose(self, view: EletrikaView) -> Action:
        state, sketch = view.imagine(self._chance), self._expected
        is_expected = sketch is not None and _situation(sketch.board) == _situation(state)
        if sketch is None or not is_expected or view.why_not(self._rest[0]):
            if len(actions := state.shortlist()) == 1:
                return actions[0]
            sketch, self._rest = self.plan(state, is_correction=is_expected)
        action, self._rest = self._rest[0], self._rest[1:]
        self._expected = sketch.after([action]) if self._rest else None
        return action
