"""What follows a plan in some imagined deals, turn by turn, for a game to read its facts from."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from math import fsum
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.state import State
from game.events import Event, ends_turn

S = TypeVar("S", bound=State[Any])
E = TypeVar("E", bound=Event)


class PlayedTurn(NamedTuple, Generic[S]):
    before: S
    after: S
    events: list[Event]

    @property
    def seat(self) -> int:
        return self.before.current_player

    @property
    def gain(self) -> int:
        return self.after.scores[self.seat] - self.before.scores[self.seat]

    def each(self, sort: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, sort)]


class Playout(Generic[S]):
    """The rest of the mover's turn, and the whole turns that follow it in one deal."""

    def __init__(self, deal: S, actions: Iterable[Hashable]) -> None:
        self.turns: list[PlayedTurn[S]] = []
        before, state, events = deal, deal.copy(), list[Event]()
        for action in actions:
            events += (new := state.perform(action))
            if ends_turn(new) or state.is_over:
                self.turns.append(PlayedTurn(before, state.copy(), events))
                before, events = self.turns[-1].after, []
        self.now, self.end = self.turns[0], self.turns[-1].after
        self.later = [turn for turn in self.turns[1:] if turn.seat == self.now.seat]  # the mover's own

    def reply(self, seat: int) -> list[PlayedTurn[S]]:
        """That rival's next turn, unless the game ends first."""
        return [turn for turn in self.turns[1 : self.end.players] if turn.seat == seat]


class Future(Generic[S]):
    """One plan's playouts. A measure is a function of one of them, and of any more arguments."""

    def __init__(self, plan: Sequence[Hashable], playouts: Sequence[Playout[S]]) -> None:
        self.plan, self.playouts = plan, playouts

    def mean(self, measure: Callable[..., float], *args: object) -> float:
        """Of a test, the share of the deals that pass it."""
        return fsum(measure(playout, *args) for playout in self.playouts) / len(self.playouts)

    def always(self, test: Callable[..., object], *args: object) -> bool:
        return all(test(playout, *args) for playout in self.playouts)

    def fixed(self, measure: Callable[..., int], *args: object) -> int | None:
        """The measure, if it is the same in every deal."""
        first, *others = {measure(playout, *args) for playout in self.playouts}
        return None if others else first
