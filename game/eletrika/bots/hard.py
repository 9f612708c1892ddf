"""The hard bot: it searches whole turns and the replies to them."""

from game.bots.budget import Budget
from game.eletrika.bots.medium import rule_of_thumb
from game.eletrika.bots.planner import Planner
from game.eletrika.bots.search import Search
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.state import EletrikaState

TURNS_IMAGINED = 1500


class HardBot(Planner):
    def plan(self, state: EletrikaState, is_correction: bool) -> tuple[Sketch, Turn]:
        budget = Budget(1, None) if is_correction or state.in_setup else Budget(TURNS_IMAGINED, self._think)
        sketch = Sketch.of(state)
        return sketch, Search(sketch, rule_of_thumb, budget).best_turn()
