"""What a search finds, and what an evaluation sees with no search. Neither needs NumPy."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from game.events import Plan


class Move(NamedTuple):
    seat: int
    action: Hashable


@dataclass(frozen=True)
class Line:
    """A way for the mover to go on, and how good it is. `plan`, `win` and `lead` are public."""

    plan: Plan
    win: float  # the mover's chance of winning, from 0 to 1
    lead: float  # the mover's expected final score, less that of the best rival
    chances: tuple[float, ...] = field(repr=False)  # of winning, by seat; they add up to 1
    # What would probably follow the plan. It comes from one imagined deal, so it may not be legal in another.
    sequel: tuple[Move, ...] = field(default=(), repr=False)


class Outlook(NamedTuple):
    """How a state is likely to end, by seat, from public information alone. It is exact once it is over."""

    chances: tuple[float, ...]  # of winning; they add up to 1
    leads: tuple[float, ...]  # over the best rival


class Analyse(Protocol):
    def __call__(
        self, view: Any, think: float | None = None, plans: Sequence[Plan] = (), effort: float = 1
    ) -> Iterator[tuple[Line, ...]]:
        """The mover's best lines, best first: very soon, and again as the search sharpens. The last is final.

        It takes about `think` seconds; with None it counts work instead, and gives the same on any machine.
        `effort` scales that work; at 0 the lines are a first impression.
        Each of `plans` is among the lines, judged on the same imagined deals as the best.
        """
