"""The things that can be held, hovered, lit or opened. Each is a value, and equals no other kind."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RowSphere:
    place: int


@dataclass(frozen=True)
class TableCard:
    card: str


@dataclass(frozen=True)
class Deck:
    level: int


@dataclass(frozen=True)
class RingOf:
    seat: int


@dataclass(frozen=True)
class LabOf:
    seat: int


@dataclass(frozen=True)
class UnseenOf:
    level: int


@dataclass(frozen=True)
class PaymentFor:
    card: str


@dataclass(frozen=True)
class HarmlessGizmos:
    """Those that the meter's button uses, one after another."""
