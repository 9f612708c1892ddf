"""Asking bots for their moves, in another process, since a searching thread would hold up frames."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from game.bots import outside
from game.core.chance import stream
from game.core.game import Bot
from game.core.view import View
from game.jobs import Job, JobFailed
from game.play.match import Match

ATTEMPTS = 2


class BotTurns:
    def __init__(self) -> None:
        self._job: Job[str] = Job()
        self._revision: int | None = None  # that the job was asked about
        self._attempts = 0

    def choice(self, match: Match, level: str, revision: int) -> Hashable | None:
        """The mover's action, or None while it thinks. JobFailed if it fails twice, or is illegal."""
        if revision != self._revision:
            self._revision, self._attempts = revision, 0
            self._ask(match, level)
        try:
            notation = self._job.poll()
        except JobFailed:
            if self._attempts == ATTEMPTS:
                raise
            self._ask(match, level)
            return None
        return None if notation is None else _checked(match, notation)

    def cancel(self) -> None:
        self._job.cancel()

    def close(self) -> None:
        self._job.close()

    def _ask(self, match: Match, level: str) -> None:
        seat = match.state.current_player
        self._attempts += 1
        self._job.start(_choose, level, stream(match.setup.seed, f"seat {seat}"), match.state.view(seat))


def _checked(match: Match, notation: str) -> Hashable:
    try:
        action: Hashable = match.state.parse(notation)
    except ValueError as error:
        raise JobFailed(str(error)) from None
    if reason := match.state.why_not(action):
        raise JobFailed(f"{notation}: {reason}")
    return action


@lru_cache(maxsize=8)
def _bot(level: str, seed: int) -> Bot:
    """The bot is kept from one question to the next, with its plan."""
    return outside.load(level, seed, None)


def _choose(level: str, seed: int, view: View[Any]) -> str:
    return str(_bot(level, seed).choose(view))
