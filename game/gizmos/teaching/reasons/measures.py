"""What can be counted in a deal of Gizmos that was played on."""

from typing import TypeVar

from game.coach.pairs import Pair
from game.coach.playouts import Future, PlayedTurn, Playout
from game.core.words import Phrase
from game.gizmos.board.spheres import NO_SPHERES, Heap
from game.gizmos.cards import Card, Energy
from game.gizmos.events import CardBuilt, CardFiled, GizmoUsed, Paid, SphereDrawn, SpherePicked
from game.gizmos.rules.reasons import shortfall
from game.gizmos.state import GizmosState
from game.gizmos.teaching.deeds import said
from game.gizmos.view import GizmosView

TURNS_AHEAD = 3  # of the mover's own

A = TypeVar("A")
Plans = Pair[GizmosView, GizmosState]
Ahead = Future[GizmosState]
Deal = Playout[GizmosState]
Turn = PlayedTurn[GizmosState]


def first(future: Ahead, sort: type[A]) -> A | None:
    """The plan's first action of that sort."""
    return next((action for action in future.plan if isinstance(action, sort)), None)


def built(turn: Turn) -> list[str]:
    return [event.card for event in turn.each(CardBuilt)]


def taken(turn: Turn) -> list[str]:
    return [*built(turn), *[event.card for event in turn.each(CardFiled)]]


def used(turn: Turn) -> list[str]:
    """The gizmos that worked, converters too."""
    converters = [converter for event in turn.each(Paid) for converter in event.converters]
    return [*converters, *[event.gizmo for event in turn.each(GizmoUsed)]]


def gathered(turn: Turn) -> int:
    return len(turn.each(SpherePicked)) + len(turn.each(SphereDrawn))


def builds(deal: Deal) -> bool:
    return bool(built(deal.now))


def builds_soon(deal: Deal, card: Card) -> bool:
    return any(card.id in built(turn) for turn in (deal.now, *deal.later))


def lacking(state: GizmosState, seat: int, card: Card, without: Heap = NO_SPHERES) -> int:
    """How many more spheres the seat would need for a card, as a turn begins."""
    lab = state.labs[seat]
    cost = lab.cost_of(card, "archive" if card.id in state.archives[seat] else "display")
    ring = tuple(max(0, held - less) for held, less in zip(state.rings[seat], without, strict=True))
    missing = shortfall(card.energy, cost, ring, lab.converters)
    count = missing.values["count"] if missing else 0
    assert isinstance(count, int)
    return count


def short(deal: Deal, card: Card) -> int:
    """What the mover lacks for a card once this turn is over."""
    return lacking(deal.now.after, deal.now.seat, card)


def worth(card: Card) -> Phrase:
    return said("worth", count=card.points) if card.points else said("no_worth")


def so_many_spheres(energy: Energy, count: int) -> Phrase:
    return Phrase(f"gizmos_cards.spheres.{energy}", count=count)
