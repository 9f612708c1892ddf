"""From a set-up to the board before the first action."""

from game.core.problems import Problem, fault, quoted
from game.core.setup import Setup
from game.files.gathering import carrying_on, gathering, report
from game.gizmos.rules import moves, turns
from game.gizmos.setup.arrange import Arrangement
from game.gizmos.setup.deal import Deal, read_deal
from game.gizmos.state import GizmosState


def start(setup: Setup) -> GizmosState:
    with gathering():
        if setup.rules != {}:
            report(Problem(fault("gizmos.no_options", found=quoted(setup.rules)), path=("rules",)))
        deal = Deal(level1=[], level2=[], level3=[])  # in the place of a bad one, to check the position
        with carrying_on():
            deal = read_deal(setup)
        state = Arrangement(setup, deal).state()
    moves.refill_row(state, state.current_player)
    turns.call_last_round_if_due(state)
    return state
