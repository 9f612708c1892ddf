"""A hint, worked out in another process and kept for as long as the player follows it."""

from game.coach.coaching import Advice, Plan
from game.coach.plans import advise
from game.play.match import Match
from game.worker import Worker


class CoachFailure(Exception):
    """The coach's process raised, or died."""


class Hinter:
    def __init__(self, match: Match, think: float | None = None) -> None:
        self._match, self._think = match, think
        self._worker = Worker()
        self._asked_at = match.state, len(match.steps)
        self._advice: Advice | None = None

    def ask(self) -> None:
        self.cancel()
        state = self._match.state
        self._asked_at = state, len(self._match.steps)
        self._worker.ask(None, advise, state.view(state.current_player), self._think)

    def poll(self) -> None:
        """Call each frame."""
        if not self._is_on_course():
            self.cancel()
        for answer in self._worker.answers():
            if answer.failure:
                raise CoachFailure(answer.cause)
            self._advice = answer.value

    @property
    def is_thinking(self) -> bool:
        return bool(self._worker.waiting)

    @property
    def advice(self) -> Advice | None:
        return self._advice if self._is_on_course() else None

    @property
    def remaining(self) -> Plan:
        """The part of the hint that is still to be played."""
        return self.advice.plan[len(self._played()) :] if self.advice else ()

    def cancel(self) -> None:
        if self.is_thinking:
            self._worker.stop()
        self._advice = None

    def close(self) -> None:
        self._worker.stop()

    def _played(self) -> Plan:
        return tuple(step.action for step in self._match.steps[self._asked_at[1] :])

    def _is_on_course(self) -> bool:
        # Going back gives the match a new state, so the same moves made again do not revive a hint.
        if self._match.state is not self._asked_at[0]:
            return False
        played, plan = self._played(), self._advice.plan if self._advice else ()
        return not played or (len(played) < len(plan) and played == plan[: len(played)])
