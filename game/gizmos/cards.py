"""A card and the things that can be printed on it. `vocabulary` reads them from words."""

from dataclasses import dataclass
from typing import Literal, get_args

Energy = Literal["heat", "electric", "atomic", "battery"]
EnergyOrAny = Energy | Literal["any"]
Kind = Literal["upgrade", "converter", "file", "pick", "build"]
Limit = Literal["storage", "archive", "research"]
Source = Literal["display", "archive", "research"]  # where a card is taken from

ENERGIES: tuple[Energy, ...] = get_args(Energy)
KINDS: tuple[Kind, ...] = get_args(Kind)
LEVELS = (1, 2, 3)  # those with a deck; the starting cards are level 0


# Triggers.


@dataclass(frozen=True, slots=True)
class OnFile:
    pass


@dataclass(frozen=True, slots=True)
class OnPick:
    energies: tuple[Energy, ...]


@dataclass(frozen=True, slots=True)
class OnBuild:
    energies: tuple[Energy, ...]


@dataclass(frozen=True, slots=True)
class OnBuildFromArchive:
    pass


@dataclass(frozen=True, slots=True)
class OnBuildLevel:
    level: int


@dataclass(frozen=True, slots=True)
class Paying:
    pass


@dataclass(frozen=True, slots=True)
class Always:
    pass


@dataclass(frozen=True, slots=True)
class AtGameEnd:
    pass


Trigger = OnFile | OnPick | OnBuild | OnBuildFromArchive | OnBuildLevel | Paying | Always | AtGameEnd


# Effects of gizmos that fire. Such a card has exactly one.


@dataclass(frozen=True, slots=True)
class DrawSpheres:
    count: int


@dataclass(frozen=True, slots=True)
class PickSpheres:
    count: int


@dataclass(frozen=True, slots=True)
class GainPoints:
    points: int


@dataclass(frozen=True, slots=True)
class FileCard:
    pass


@dataclass(frozen=True, slots=True)
class ResearchDeck:
    pass


@dataclass(frozen=True, slots=True)
class FreeBuild:
    level: int


# Effects of converters.


@dataclass(frozen=True, slots=True)
class Convert:
    """Up to `count` units of this energy each become a colour of the player's choice."""

    energy: EnergyOrAny
    count: int


@dataclass(frozen=True, slots=True)
class Double:
    """One unit of this energy becomes two."""

    energy: Energy


# Effects of upgrades.


@dataclass(frozen=True, slots=True)
class RaiseLimit:
    limit: Limit
    amount: int


@dataclass(frozen=True, slots=True)
class Cannot:
    action: Literal["file", "research"]


@dataclass(frozen=True, slots=True)
class DiscountFrom:
    amount: int
    source: Literal["archive", "research"]


@dataclass(frozen=True, slots=True)
class DiscountLevel:
    amount: int
    level: int


@dataclass(frozen=True, slots=True)
class ScoreStoredEnergy:
    pass


@dataclass(frozen=True, slots=True)
class ScorePointTokens:
    pass


FiredEffect = DrawSpheres | PickSpheres | GainPoints | FileCard | ResearchDeck | FreeBuild
ConverterEffect = Convert | Double
LastingEffect = RaiseLimit | Cannot | DiscountFrom | DiscountLevel
ScoringEffect = ScoreStoredEnergy | ScorePointTokens
Effect = FiredEffect | ConverterEffect | LastingEffect | ScoringEffect


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    level: int
    energy: EnergyOrAny
    cost: int
    points: int
    trigger: Trigger
    effects: tuple[Effect, ...]

    def __hash__(self) -> int:
        return hash(self.id)  # much quicker than hashing every field

    @property
    def kind(self) -> Kind:
        """The column of the dashboard that it goes under."""
        return _KINDS.get(type(self.trigger), "upgrade")


_KINDS: dict[type, Kind] = {
    OnFile: "file",
    OnPick: "pick",
    OnBuild: "build",
    OnBuildFromArchive: "build",
    OnBuildLevel: "build",
    Paying: "converter",
}
