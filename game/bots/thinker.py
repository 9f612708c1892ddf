"""Bots thinking in another process."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from game.bots import outside
from game.core.chance import stream
from game.core.game import Bot
from game.core.view import View
from game.play.match import Match
from game.worker import Worker

ATTEMPTS = 2


class BotFailure(Exception):
    """A bot raised, died twice, or chose something illegal."""


class Thinker:
    def __init__(self) -> None:
        self._worker = Worker()
        self._question: Hashable = None
        self._attempts = 0
        self._choice: str | None = None

    def choice(self, match: Match) -> Hashable | None:
        """The action of the bot whose turn it is, or None while it thinks. Ask again each frame."""
        seat = match.state.current_player
        level = match.seats[seat].bot
        # An answer belongs to its position, so one that lands after an undo is never played.
        question = match.state, len(match.steps), level
        if question != self._question:
            self.cancel()
            self._question = question
        for answer in self._worker.answers():
            self._choice = answer.value
            if answer.failure and self._attempts == ATTEMPTS:
                raise BotFailure(answer.cause)
        if self._choice is not None:
            return _checked(match, self._choice)
        if not self._worker.waiting:
            self._attempts += 1
            seed = stream(match.setup.seed, f"seat {seat}")
            self._worker.ask(None, _choose, level, seed, match.state.view(seat))
        return None

    def cancel(self) -> None:
        if self._worker.waiting:
            self._worker.stop()
        self._question, self._choice, self._attempts = None, None, 0

    def close(self) -> None:
        self._worker.stop()


def _checked(match: Match, notation: str) -> Hashable:
    try:
        action: Hashable = match.state.parse(notation)
    except ValueError as error:
        raise BotFailure(str(error)) from None
    if reason := match.state.why_not(action):
        raise BotFailure(f"{notation}: {reason}")
    return action


@lru_cache(maxsize=8)
def _bot(level: str, seed: int) -> Bot:
    """Kept from one question to the next, with its plan."""
    return outside.load(level, seed, None)


def _choose(level: str, seed: int, view: View[Any]) -> str:
    return str(_bot(level, seed).choose(view))
