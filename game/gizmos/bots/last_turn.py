"""Whether the last seat can end the game with a win that no luck can spoil."""

from collections.abc import Sequence

from game.bots.budget import Budget
from game.gizmos.actions import Action
from game.gizmos.bots.choices import choices
from game.gizmos.bots.rollouts import A_DECISION
from game.gizmos.cards import LEVELS
from game.gizmos.events import RowRefilled
from game.gizmos.state import GizmosState

BUILDS_A_TURN = 3  # a turn with more is too rare to look for
MOST_STEPS = 300  # for a plan; only crowded labs have more ways through a chain


def may_end(state: GizmosState) -> bool:
    """Whether the game could be over when this turn is."""
    ending, lab = state.components.ending, state.lab
    is_near = ending.gizmos - len(lab.gizmos) <= BUILDS_A_TURN or ending.level3 - lab.level3 == 1
    return state.current_player == state.players - 1 and (is_near or state.last_round is not None)


def sure_win(state: GizmosState, plan: Sequence[Action], budget: Budget) -> GizmosState | None:
    """The best such end that follows the plan, by depth-first search of a turn in which nothing turns up."""
    seat, start = state.current_player, state.copy()
    for action in plan:
        _perform_blind(start, action)
    wins, waiting = [], [start]
    for _ in range(MOST_STEPS):
        if not waiting:
            break
        state = waiting.pop()
        if seat in state.winners:
            wins.append(state)
        elif not state.is_over and state.current_player == seat and (state.last_round or _may_build(state)):
            for action in reversed(choices(state)):
                budget.spend(A_DECISION)
                waiting.append(_perform_blind(state.copy(), action))
    return max(wins, key=lambda end: end.score(seat), default=None)


def _may_build(state: GizmosState) -> bool:
    return bool(state.fired) or state.stage != "chain"


def _perform_blind(state: GizmosState, action: Action) -> GizmosState:
    """No card comes from a deck, and no sphere to the row. One that is drawn counts, but never pays."""
    state.decks = dict.fromkeys(LEVELS, ())
    refills = sum([isinstance(event, RowRefilled) for event in state.perform(action)])
    state.row = state.row[: len(state.row) - refills]
    return state
