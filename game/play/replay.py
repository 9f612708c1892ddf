"""Hosting a record, to be watched."""

from collections.abc import Hashable

from game.core.words import Words
from game.play.host import Host
from game.play.match import Match


class ReplayHost(Host):
    """It stands at any move of a whole game, and what is due is the next move, while it runs."""

    def __init__(self, whole: Match, move: int = 0) -> None:
        super().__init__(whole.until(move))
        self.whole = whole
        self.is_running = False

    @property
    def move(self) -> int:
        return len(self.match.steps)

    @property
    def length(self) -> int:
        return len(self.whole.steps)

    @property
    def is_finished(self) -> bool:
        return self.whole.is_over

    def due(self) -> Hashable | None:
        return self.whole.steps[self.move].action if self.is_running and self.move < self.length else None

    def play(self, action: Hashable) -> None:
        self.match = self.whole.until(self.move + 1)
        self.is_running &= self.move < self.length
        self._changed(self.match.steps[-1])

    def seek(self, move: int, *, steps_forward: bool = True) -> None:
        """The very next move is shown as a step, if `steps_forward`. Any other is a jump."""
        move = max(0, min(move, self.length))
        if steps_forward and move == self.move + 1:
            self.play(self.whole.steps[self.move].action)
        elif move != self.move:
            self.load(self.whole.until(move))

    def practice_match(self, words: Words, seat: int | None = None) -> Match:
        """A new game from here, with a person in that seat. Among bots alone, the mover's seat is taken."""
        match = self.whole.branch(self.move, words)
        if seat is None and not match.people:
            seat = match.state.current_player
        if seat is not None and match.seats[seat].bot:
            match.hand_over(seat, None)
        return match
