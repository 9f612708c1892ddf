"""What a game tells the coach about itself."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.coach.facts import Fact, Voice
from game.core.words import Phrase
from game.events import Plan

if TYPE_CHECKING:  # importing `game.bots` imports the catalog
    from game.bots.lines import Line


class Advice(NamedTuple):
    plan: Plan
    deeds: tuple[Phrase, ...]  # what to do, as clauses in order
    reasons: tuple[Phrase, ...]  # sentences, the weightiest first; a value called `place` is pointed at
    price: tuple[Phrase, ...] = ()  # what it gives away, which is never left unsaid


class Tip(NamedTuple):
    words: Phrase  # its key names the tip
    place: str  # what it is about, as the table names it
    spot: tuple[float, float] = 0, 0  # for its badge, as shares of the place's width and height


class Comparison(Protocol):
    """Two plans, searched and played on through deals that no analysis has met."""

    @property
    def lines(self) -> tuple["Line", "Line"]: ...

    def facts(self, voice: Voice) -> Iterable[Fact]:
        """What speaks for the first plan, and not for the second."""


@dataclass(frozen=True)
class Coaching:
    """Each function takes the mover's view first. Only `compare` loads NumPy."""

    deeds: Callable[[Any, Any], tuple[Phrase, ...]]  # a plan, as clauses in order
    doing: Callable[[Any, Any, Any], Phrase]  # a plan as a noun that tells it from a second plan
    gist: Callable[[Any, Any], Hashable]  # equal for plans that a player would call the same move
    is_routine: Callable[[Any, Any], bool]  # whether there was nothing to decide in a plan
    is_in_sight: Callable[[Any, Any], bool]  # whether a later action names only what is on the table now
    obvious: Callable[[Any], Sequence[Plan]]  # what would tempt a beginner, the most tempting first
    compare: Callable[[Any, Any, Any, float], Comparison]  # two plans, with that effort
    tips: Callable[[Any], Iterable[Tip]]  # those that matter now, the most pressing first
    price: Callable[[Any, Any, Sequence[str]], tuple[Phrase, ...]] = lambda view, plan, names: ()
    holds_secrets: Callable[[Any], bool] = lambda view: False  # that a plan or a reason might name
