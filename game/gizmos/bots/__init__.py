"""The bots' entry points. Each imports what thinks, and NumPy with it, only when it is called."""

from collections.abc import Iterator, Sequence

from game.bots.lines import Line, Outlook
from game.core.game import Bot
from game.events import Plan
from game.gizmos.state import GizmosState
from game.gizmos.view import GizmosView


def create(level: str, seed: int, think: float | None = None) -> Bot:
    from game.gizmos.bots.ladder import LADDER, LadderBot

    return LadderBot(LADDER[level], seed, think)


def analyse(
    view: GizmosView, think: float | None = None, plans: Sequence[Plan] = (), effort: float = 1
) -> Iterator[tuple[Line, ...]]:
    from game.gizmos.bots import analysis

    return analysis.analyse(view, think, plans, effort)


def outlook(state: GizmosState) -> Outlook:
    from game.gizmos.bots import analysis

    return analysis.outlook(state)
