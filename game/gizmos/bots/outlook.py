"""How a game is likely to end, for hints and reviews."""

from game.gizmos.bots.evaluation import Judge, shipped_evaluation
from game.gizmos.bots.forecast import Forecast, at_rest, choices, foresee
from game.gizmos.rules.turns import clear_turn
from game.gizmos.state import GizmosState


def outlook(state: GizmosState) -> tuple[float, ...]:
    """Each seat's expected final score, from public information alone."""
    if state.is_over:
        return tuple(map(float, state.scores))
    return tuple(_final_score(state, seat) for seat in range(state.players))


def _final_score(state: GizmosState, seat: int) -> float:
    if seat < state.current_player and state.last_round:
        return float(state.scores[seat])
    judge = Judge(shipped_evaluation(state.components), state, seat)
    return judge.final_score(max(_forecasts(state, seat), key=judge.value))


def _forecasts(state: GizmosState, seat: int) -> list[Forecast]:
    """What the seat might be left with after its turn in this round."""
    if seat < state.current_player:
        return [at_rest(state, seat)]
    if seat > state.current_player:
        state = state.copy()
        state.current_player = seat
        clear_turn(state)
    elif state.stage in ("chain", "choose", "return"):
        researching = state.research_level if state.stage == "choose" else 0
        return [at_rest(state, seat)._replace(waiting=state.fired, researching=researching)]
    return [foresee(state, action) for action in choices(state)]
