"""Finding a strong move, and weighing one move against another, from one seat's view alone."""

from typing import Any

from game import bots, catalog
from game.coach.coaching import Advice, Plan
from game.core.chance import Chance, stream
from game.core.state import State
from game.core.view import View
from game.events import ends_turn

SEED = 0  # fixed, so that one position always gets the same advice
GLANCE = 0.0  # seconds to think, which leaves the hard bot its first impression


def advise(view: View[Any], think: float | None = None) -> Advice:
    return explain(view, best_plan(view, think))


def explain(view: View[Any], plan: Plan) -> Advice:
    return catalog.find(view.game).coaching.explain(view, plan)


def best_plan(view: View[Any], think: float | None) -> Plan:
    """The best actions as far as the first reveal, since all that follows would rest on a guess."""
    *_, lines = catalog.find(view.game).analyse(view, think)
    return lines[0].plan


def gains(view: View[Any], played: Plan, other: Plan, deals: int) -> list[float]:
    """What the other plan adds to the mover's lead in each imagined deal. Both meet the same luck."""
    imagined = (view.imagine(Chance(stream(SEED, f"deal {deal}"))) for deal in range(deals))
    return [_lead_after(state.copy(), other) - _lead_after(state, played) for state in imagined]


def _lead_after(state: State[Any], plan: Plan) -> float:
    seat = state.current_player
    events = [event for action in plan for event in state.apply(action)]
    bot = bots.create("hard", SEED, GLANCE)
    while not (state.is_over or ends_turn(events)):
        events = state.apply(bot.choose(state.view(seat)))
    rivals = list(catalog.find(state.game).coaching.outlook(state))
    own = rivals.pop(seat)
    return own - max(rivals)
