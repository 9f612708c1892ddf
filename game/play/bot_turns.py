"""Asking bots for their moves, in another process, since a searching thread would hold up frames."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from time import monotonic
from typing import Any, NamedTuple

from game.bots import outside
from game.core.errors import IllegalAction, quoted
from game.core.game import Bot
from game.core.view import View
from game.core.words import Phrase
from game.jobs import Job, JobFailed

ATTEMPTS = 2


class Reply(NamedTuple):
    """A bot's answer. An empty one comes first, to say that it is imported and has begun to think."""

    notation: str = ""


class BotTurns:
    """The question that is put to the bot on turn. An outside bot is on the clock, as in the arena."""

    def __init__(self) -> None:
        self._job: Job[Reply] = Job()
        self._question: Hashable = None  # that the job was asked
        self._attempts = 0
        self._since = 0.0  # when the bot was asked, and then when it was found to be imported

    def choice(self, question: Hashable, level: str, seed: int, view: View[Any]) -> Hashable | None:
        """The mover's action, or None while it thinks. JobFailed if it fails twice, hangs, or is illegal."""
        if question != self._question:
            self._question, self._attempts = question, 0
            self._ask(level, seed, view)
        was_imported = self._job.latest is not None
        try:
            reply = self._job.poll()
        except JobFailed:
            if self._attempts == ATTEMPTS:
                raise
            self._ask(level, seed, view)
            return None
        if reply and not self._job.is_running:
            return _checked(view, reply.notation)
        if reply and not was_imported:
            self._since = monotonic()
        limit = outside.seconds_for_an_action() if reply else outside.IMPORT_SECONDS
        # Ours count their work, so a busy machine only slows them.
        if outside.is_outside(level) and monotonic() > self._since + limit:
            self.cancel()
            raise JobFailed(Phrase("match.too_slow", seconds=f"{limit:g}"))
        return None

    def cancel(self) -> None:
        self._job.cancel()

    def close(self) -> None:
        self._job.close()

    def _ask(self, level: str, seed: int, view: View[Any]) -> None:
        self._attempts += 1
        self._since = monotonic()
        self._job.start(_choose, level, seed, view)


def _checked(view: View[Any], notation: str) -> Hashable:
    try:
        return outside.action_meant(view, notation)
    except IllegalAction as error:
        raise JobFailed(Phrase("match.illegal", choice=quoted(notation), reason=error.reason)) from None


@lru_cache(maxsize=8)
def _bot(level: str, seed: int) -> Bot:
    """The bot is kept from one question to the next, with its plan."""
    return outside.load(level, seed, None)


def _choose(level: str, seed: int, view: View[Any]) -> Iterator[Reply]:
    outside.admit(level)
    yield Reply()
    yield Reply(str(_bot(level, seed).choose(view)))
