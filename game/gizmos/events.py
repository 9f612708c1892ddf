"""What happens in a game of Gizmos. Cards are named by their ids."""

from dataclasses import dataclass, replace

from game.events import Event
from game.gizmos.cards import Energy, Source


@dataclass(slots=True)
class _Revealing(Event):
    @property
    def reveals(self) -> bool:
        return True


# Spheres.


@dataclass(slots=True)
class SpherePicked(Event):
    energy: Energy
    index: int  # where it lay in the row; those after it move up


@dataclass(slots=True)
class RowRefilled(_Revealing):
    energy: Energy
    index: int


@dataclass(slots=True)
class SphereDrawn(_Revealing):
    energy: Energy
    gizmo: str


@dataclass(slots=True)
class Paid(Event):
    """The spheres went back into the dispenser, and the converters are spent for this turn."""

    card: str
    cost: int
    spheres: tuple[Energy, ...]
    converters: tuple[str, ...]


# Cards.


@dataclass(slots=True)
class _CardTaken(Event):
    card: str
    source: Source
    slot: int  # where it lay: in its level's display, in the archive, or among the researched cards

    @property
    def reveals(self) -> bool:
        return self.source == "research"


@dataclass(slots=True)
class CardFiled(_CardTaken):
    pass


@dataclass(slots=True)
class CardBuilt(_CardTaken):
    pass


@dataclass(slots=True)
class DisplayRefilled(_Revealing):
    card: str
    level: int
    slot: int


# Chain reactions.


@dataclass(slots=True)
class GizmoFired(Event):
    gizmo: str
    cause: str | None  # the gizmo whose effect did it, or None for the turn's own action


@dataclass(slots=True)
class GizmoUsed(Event):
    gizmo: str


@dataclass(slots=True)
class EffectSkipped(Event):
    gizmo: str


@dataclass(slots=True)
class PointsGained(Event):
    points: int
    gizmo: str


# Research.


@dataclass(slots=True)
class ResearchBegun(_Revealing):
    level: int
    count: int
    cards: tuple[str, ...] | None  # None for anyone but the researcher

    @property
    def audience(self) -> tuple[int, ...]:
        return (self.seat,)

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else replace(self, cards=None)


@dataclass(slots=True)
class NothingTaken(Event):
    """The researcher neither builds nor files."""


@dataclass(slots=True)
class CardReturned(Event):
    level: int
    card: str | None  # None for anyone but the researcher

    @property
    def audience(self) -> tuple[int, ...]:
        return (self.seat,)

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else replace(self, card=None)


@dataclass(slots=True)
class ResearchEnded(Event):
    level: int
