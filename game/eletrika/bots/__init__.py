"""The bots' entry points. Each imports the search, and NumPy with it, only when it is called."""

from collections.abc import Iterator, Sequence

from game.bots.lines import Line, Outlook
from game.core.game import Bot
from game.eletrika.state import EletrikaState
from game.eletrika.view import EletrikaView
from game.events import Plan


def create(level: str, seed: int, think: float | None = None) -> Bot:
    from game.eletrika.bots.ladder import LADDER, Rival

    return Rival(LADDER[level], seed, think)


def analyse(
    view: EletrikaView, think: float | None = None, plans: Sequence[Plan] = (), effort: float = 1
) -> Iterator[tuple[Line, ...]]:
    from game.eletrika.bots import analysis

    return analysis.analyse(view, think, plans, effort)


def outlook(state: EletrikaState) -> Outlook:
    from game.eletrika.bots import analysis

    return analysis.outlook(state)
