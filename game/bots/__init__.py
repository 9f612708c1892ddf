"""Bots. A bot is a class that takes `seed=` and has `choose(view)`."""

import math
from typing import Any

from game import catalog
from game.bots.lines import Line
from game.core.chance import Chance, checked_seed, fresh_seed, stream
from game.core.errors import BadInput, quoted, unknown
from game.core.game import Bot
from game.core.view import View
from game.files.shapes import folded

__all__ = ["create"]

LEVELS = ("random", "novice", "easy", "casual", "medium", "sharp", "strong", "hard", "expert")
OPPONENTS = LEVELS[1:]  # the ladder: those that are offered to people, the weakest first
USUAL_RIVAL = "easy"  # of a first game
STAND_IN = "easy"  # plays a seat that is handed over, or whose own bot cannot


def create(level: str, seed: int | None = None, think: float | None = None) -> Bot:
    """A bot for any game. `think` is seconds a turn, for the levels that search."""
    if not isinstance(level, str) or folded(level) not in LEVELS:
        raise unknown("bot", level, LEVELS)
    level = folded(level)
    _check_think(think)
    seed = fresh_seed() if seed is None else checked_seed(seed)
    return RandomBot(seed) if level == "random" else _AnyGameBot(level, seed, think)


def analyse(view: View[Any], think: float | None = None) -> list[Line]:
    """The mover's best lines, best first. `think` is in seconds. A wrong argument raises ValueError."""
    if not isinstance(view, View):
        raise BadInput(f"an analysis needs a view, such as state.view(0), not {type(view).__name__}")
    _check_think(think)
    _check_turn(view)
    *_, final = catalog.find(view.game).analyse(view, think)
    return list(final)


def version(game: str, bot: str | None) -> int | None:
    """The number of the way that a level plays today. A person has none, and nor has an outside bot."""
    return RandomBot.VERSION if bot == "random" else catalog.find(game).bot_versions.get(bot or "")


class RandomBot:
    VERSION = 1

    def __init__(self, seed: int) -> None:
        self._chance = Chance(stream(seed, "random bot"))

    def choose(self, view: View[Any]) -> Any:
        _check_turn(view)
        return self._chance.choice(view.shortlist())


class _AnyGameBot:
    """Hands each view to that game's own bot of one level."""

    def __init__(self, level: str, seed: int, think: float | None) -> None:
        self._level, self._seed, self._think = level, seed, think
        self._bots: dict[str, Bot] = {}

    def choose(self, view: View[Any]) -> Any:
        _check_turn(view)
        if view.game not in self._bots:
            self._bots[view.game] = catalog.find(view.game).bots[self._level](
                seed=self._seed, think=self._think
            )
        return self._bots[view.game].choose(view)


def _check_think(think: float | None) -> None:
    if think is not None and not (isinstance(think, int | float) and 0 <= think < math.inf):
        raise BadInput(f"the time to think is a number of seconds, not {quoted(think)}")


def _check_turn(view: View[Any]) -> None:
    if view.is_over or view.seat != view.current_player:
        raise BadInput(
            "there is nothing to choose: a bot or an analysis needs the view of the seat whose turn it is"
        )
