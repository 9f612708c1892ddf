"""What a game tells the coach about itself."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.words import Phrase

Plan = tuple[Hashable, ...]  # one seat's actions, as far as the first that reveals something or ends the turn


class Advice(NamedTuple):
    plan: Plan
    deeds: tuple[Phrase, ...]  # what to do, as clauses in order
    reasons: tuple[Phrase, ...]  # sentences, the weightiest first; a value called `place` is pointed at
    price: tuple[Phrase, ...] = ()  # what it gives away, which is never left unsaid


class Tip(NamedTuple):
    words: Phrase  # its key names the tip
    place: str  # what it is about, as the table names it
    spot: tuple[float, float] = 0, 0  # for its badge, as shares of the place's width and height


@dataclass(frozen=True)
class Coaching:
    outlook: Callable[[Any], Sequence[float]]  # each seat's expected final score in a state
    explain: Callable[[Any, Any], Advice]  # a plan, from the mover's view
    tips: Callable[[Any], Iterable[Tip]]  # those that matter in the mover's view, the most pressing first
    remarks: Collection[str]  # the keys of reasons that describe a move without speaking for it
