"""Two plans side by side, each played on through the same deals."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import fsum, sqrt
from typing import Any, Generic, TypeVar

from game.bots.lines import Line
from game.coach.facts import DECISIVE, Fact, Voice, odds
from game.coach.playouts import Future, Playout, S
from game.core.view import View
from game.core.words import Phrase

V = TypeVar("V", bound=View[Any])

LIKELY, GAP = 0.5, 0.3  # the least share of the deals for a thing to be foretold, and to differ by


@dataclass(frozen=True)
class Pair(Generic[V, S]):
    """What a game's reasons are read from. They speak for `own`, and against `other`."""

    view: V
    own: Future[S]
    other: Future[S]
    lines: tuple[Line, Line]
    voice: Voice

    @property
    def seat(self) -> int:
        return self.view.current_player

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(self.view.players) if seat != self.seat]

    @property
    def goes_on(self) -> bool:
        """Whether the mover is likely to have another turn, after either plan."""
        return all(each.mean(lambda deal: bool(deal.later)) >= LIKELY for each in (self.own, self.other))

    def merit(self, key: str, /, **values: object) -> Phrase:
        return Phrase(f"{self.view.game}_coach.merit.{key}", **values)

    def flaw(self, key: str, /, **values: object) -> Phrase:
        return Phrase(f"{self.view.game}_coach.flaw.{key}", other=self.voice.other, **values)

    def amount(self, unit: str, future: Future[S], measure: Callable[..., int], *args: object) -> Phrase:
        """Exactly so many, or about so many if the deals differ."""
        amount = Phrase(f"{self.view.game}_coach.{unit}", count=round(future.mean(measure, *args)))
        return Phrase("verdict.about", amount=amount) if future.fixed(measure, *args) is None else amount

    def clear_gap(self, measure: Callable[..., float], *args: object) -> float:
        """By how much the measure is greater after `own`; 0 if that is within two standard errors."""
        deals = zip(self.own.playouts, self.other.playouts, strict=True)
        gaps = [measure(own, *args) - measure(other, *args) for own, other in deals]
        mean = fsum(gaps) / len(gaps)
        error = sqrt(fsum([(gap - mean) * (gap - mean) for gap in gaps])) / max(1, len(gaps) - 1)
        return mean if abs(mean) > 2 * error else 0


def gain(deal: Playout[Any]) -> int:
    """What the mover scores in this turn."""
    return deal.now.gain


def gain_of(deal: Playout[Any], rival: int) -> int:
    """What a rival scores in reply."""
    return sum(turn.gain for turn in deal.reply(rival))


def result(pair: Pair[Any, Any]) -> Iterator[Fact]:
    """The fact that a plan ends the game, and wins it more surely than the other."""

    def ends_now(deal: Playout[Any]) -> bool:
        return bool(deal.now.after.is_over)

    def shares(deal: Playout[Any]) -> bool:
        return pair.seat in deal.end.winners and len(deal.end.winners) > 1

    (best, worse), other = pair.lines, pair.voice.other
    if not pair.own.always(ends_now) or best.win <= worse.win:
        return
    if best.win == 1 or pair.own.always(shares):
        merit = Phrase("verdict.merit.wins" if best.win == 1 else "verdict.merit.shares")
    elif round(10 * best.win) > round(10 * worse.win):
        merit = Phrase("verdict.merit.may_win", odds=odds(best.win))
    else:
        return
    if not pair.other.always(ends_now):
        flaw = Phrase("verdict.flaw.goes_on", other=other)
    elif pair.other.always(shares):
        flaw = Phrase("verdict.flaw.shares", other=other)
    elif worse.win:
        key = {0: "hardly_wins", 10: "needs_luck"}.get(round(10 * worse.win), "may_win")
        flaw = Phrase(f"verdict.flaw.{key}", other=other, odds=odds(worse.win))
    else:
        winner = max(pair.rivals, key=worse.chances.__getitem__)
        flaw = Phrase("verdict.flaw.loses", other=other, name=pair.voice.names[winner])
    yield Fact("end", DECISIVE, merit, flaw, "missed_win")
