"""A hint, worked out in the background and kept for as long as the player follows it."""

from game.coach.advice import advise
from game.coach.coaching import Advice
from game.events import Plan
from game.play.client import Client
from scenes.coach.thinking import Thinking
from scenes.table.log import shortened


class Hint:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.thinking: Thinking[Advice] = Thinking()
        self._asked_at: tuple[int, int] | None = None  # the revision, and the number of steps

    @property
    def is_wanted(self) -> bool:
        return self._asked_at is not None

    def ask(self) -> None:
        client = self._client
        self._asked_at = client.latest.revision, len(client.steps)
        self.thinking.ask(
            self._asked_at, advise, client.view, [shortened(seat.name) for seat in client.seats]
        )

    def take(self, advice: Advice) -> None:
        """Takes an answer that is known already."""
        self._asked_at = self._client.latest.revision, len(self._client.steps)
        self.thinking.take(advice)

    def drop(self) -> None:
        self._asked_at = None
        self.thinking.drop()

    def poll(self) -> None:
        if not self._is_on_course():
            self.drop()
        self.thinking.poll()

    @property
    def advice(self) -> Advice | None:
        return self.thinking.answer if self._is_on_course() else None

    @property
    def remaining(self) -> Plan:
        """The part of the hint that is still to be played."""
        return self.advice.plan[len(self._played()) :] if self.advice else ()

    def _played(self) -> Plan:
        return (
            tuple(step.action for step in self._client.steps[self._asked_at[1] :]) if self._asked_at else ()
        )

    def _is_on_course(self) -> bool:
        played, plan = self._played(), self.thinking.answer.plan if self.thinking.answer else ()
        # Going back is a revision too, so the same moves made again do not revive a hint.
        if self._asked_at is None or self._client.latest.revision != self._asked_at[0] + len(played):
            return False
        return not played or (len(played) < len(plan) and played == plan[: len(played)])
