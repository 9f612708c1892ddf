"""Finding a strong move, and weighing one move against another, from one seat's view alone."""

from collections.abc import Iterator
from typing import Any

from game import bots, catalog
from game.coach.coaching import Advice, Plan
from game.core.chance import Chance, stream
from game.core.game import Bot
from game.core.state import State
from game.core.view import View
from game.play.match import Step

SEED = 0  # fixed, so that one position always gets the same advice
EFFORT = 0.75  # of the hard bot's usual work, so that a hint and its words come sooner than its move
GLANCE = 0.0  # seconds to think, which leaves the hard bot its first impression


def advise(view: View[Any], think: float | None = None) -> Advice:
    return explain(view, best_plan(view, think))


def explain(view: View[Any], plan: Plan) -> Advice:
    return catalog.find(view.game).coaching.explain(view, plan)


def best_plan(view: View[Any], think: float | None) -> Plan:
    """It stops at the first reveal, since all that follows would rest on a guess."""
    plan = []
    adviser = catalog.find(view.game).bots["hard"](seed=SEED, think=think, effort=EFFORT)
    for step in _rest_of_turn(view.imagine(Chance(SEED)), adviser):
        plan.append(step.action)
        if step.is_final:
            break
    return tuple(plan)


def gains(view: View[Any], played: Plan, other: Plan, deals: int) -> list[float]:
    """What the other plan adds to the mover's lead in each imagined deal. Both meet the same luck."""
    imagined = (view.imagine(Chance(stream(SEED, f"deal {deal}"))) for deal in range(deals))
    return [_lead_after(state.copy(), other) - _lead_after(state, played) for state in imagined]


def _lead_after(state: State[Any], plan: Plan) -> float:
    seat = state.current_player
    steps = [Step(state, action, state.apply(action)) for action in plan]
    if not steps[-1].ends_turn:
        list(_rest_of_turn(state, bots.create("hard", SEED, GLANCE)))
    rivals = list(catalog.find(state.game).coaching.outlook(state))
    own = rivals.pop(seat)
    return own - max(rivals)


def _rest_of_turn(state: State[Any], bot: Bot) -> Iterator[Step]:
    """Plays it out on the state, a step at a time."""
    while not state.is_over:
        action = bot.choose(state.view(state.current_player))
        step = Step(state.copy(), action, state.apply(action))
        yield step
        if step.ends_turn:
            return
