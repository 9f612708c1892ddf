"""A hint, worked out in the background and kept for as long as the player follows it."""

from game.coach.coaching import Advice, Plan
from game.coach.plans import advise
from game.jobs import Job
from game.play.client import Client


class Hint:
    def __init__(self, client: Client, think: float | None = None) -> None:
        self._client, self._think = client, think
        self.job: Job[Advice] = Job()
        self._asked_at = client.latest.revision, len(client.steps)

    def ask(self) -> None:
        self._asked_at = self._client.latest.revision, len(self._client.steps)
        self.job.start(advise, self._client.view, self._think)

    def poll(self) -> None:
        if not self._is_on_course():
            self.job.cancel()
        self.job.poll()

    @property
    def advice(self) -> Advice | None:
        return self.job.latest if self._is_on_course() else None

    @property
    def remaining(self) -> Plan:
        """The part of the hint that is still to be played."""
        return self.advice.plan[len(self._played()) :] if self.advice else ()

    def _played(self) -> Plan:
        return tuple(step.action for step in self._client.steps[self._asked_at[1] :])

    def _is_on_course(self) -> bool:
        played, plan = self._played(), self.job.latest.plan if self.job.latest else ()
        # Going back is a revision too, so the same moves made again do not revive a hint.
        if self._client.latest.revision != self._asked_at[0] + len(played):
            return False
        return not played or (len(played) < len(plan) and played == plan[: len(played)])
