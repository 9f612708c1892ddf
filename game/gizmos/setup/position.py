"""The format of a position: a moment between turns. A new game is the position that says nothing."""

from typing import Generic, TypeVar

from game.files.documents import Model
from game.files.ids import Id
from game.gizmos.components import Amount, Count, KnownEnergy, Positive

T = TypeVar("T")


class ByLevel(Model, Generic[T]):
    level1: T | None = None
    level2: T | None = None
    level3: T | None = None

    def __getitem__(self, level: int) -> T | None:
        return (self.level1, self.level2, self.level3)[level - 1]


class Seat(Model):
    spheres: dict[KnownEnergy, Amount] = {}
    gizmos: list[Id] = []  # the seat's starting card comes first, unless one is listed
    archive: list[Id] = []
    tokens: Count = 0


class Position(Model):
    seats: list[Seat] = []
    current_player: Count = 0
    round: Positive = 1
    passes: Count = 0  # so far in this round
    display: ByLevel[list[Id | None]] = ByLevel()
    decks: ByLevel[list[Id]] = ByLevel()  # the cards on top
    deck_sizes: ByLevel[Count] = ByLevel()
    row: list[KnownEnergy] = []
    draws: list[KnownEnergy] | None = None
