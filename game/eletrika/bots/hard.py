"""The hard bot: it searches whole turns and the replies to them, judged by a network fitted in self-play."""

from game.bots.budget import Budget
from game.eletrika.bots.network import read_network
from game.eletrika.bots.planner import Planner
from game.eletrika.bots.search import Search
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.state import EletrikaState

TURNS_IMAGINED = 2100  # when it is given no time limit


class HardBot(Planner):
    """A `Search` of one determinization of the view, with the fitted network as its evaluation."""

    def __init__(self, seed: int, think: float | None = None, effort: float = 1) -> None:
        super().__init__(seed, think)
        self._work = round(TURNS_IMAGINED * effort)
        self._network = read_network()

    def plan(self, state: EletrikaState, is_correction: bool) -> tuple[Sketch, Turn]:
        is_worth_thought = not (is_correction or state.in_setup)
        budget = Budget(self._work, self._think) if is_worth_thought else Budget(1, None)
        sketch = Sketch.of(state)
        return sketch, Search(sketch, self._network.evaluate, budget).best_turn()
