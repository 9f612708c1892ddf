"""What one seat may know of a state."""

from collections.abc import Sequence
from random import Random
from typing import Any, Generic, TypeVar

from game.core.chance import Chance
from game.core.state import State

S = TypeVar("S", bound=State[Any])


class View(Generic[S]):
    """One seat's knowledge. It wraps a copy with the secrets taken out, so it has none to leak."""

    def __init__(self, masked: S, seat: int | None) -> None:
        if seat is not None and seat not in range(masked.players):
            raise ValueError(f"there is no seat {seat!r} in a game of {masked.players} players")
        self._state = masked
        self.seat = seat
        self.game = masked.game
        self.players = masked.players
        self.current_player = masked.current_player
        self.round = masked.round
        self.is_over = masked.is_over
        self.scores = masked.scores
        self.winners = masked.winners

    def legal_actions(self) -> Sequence[Any]:
        """Empty unless it is this seat's turn."""
        return self._state.legal_actions() if self.seat == self.current_player else ()

    def sample(self, rng: Random) -> S:
        """A full state that agrees with this view."""
        return self.imagine(Chance(rng.getrandbits(64)))

    def imagine(self, chance: Chance) -> S:
        """`sample`, with our own random numbers."""
        state = self._state.copy()
        state.deal_unseen(chance)
        return state
