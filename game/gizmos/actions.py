"""What a player can do, and its notation."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.core.errors import BadInput, quoted, unknown
from game.core.problems import fault
from game.files.ids import as_spelled
from game.gizmos.cards import ENERGIES, LEVELS, Card, Energy


@dataclass(frozen=True, slots=True)
class Pick:
    energy: Energy

    def __str__(self) -> str:
        return f"pick {self.energy}"


@dataclass(frozen=True, slots=True)
class File:
    card: str

    def __str__(self) -> str:
        return f"file {self.card}"


@dataclass(frozen=True, slots=True)
class Build:
    card: str
    spheres: tuple[Energy, ...] = ()  # in the order of ENERGIES
    converters: tuple[str, ...] = ()  # in the order of their ids

    def __str__(self) -> str:
        return " ".join(("build", self.card, *self.spheres, *self.converters))


@dataclass(frozen=True, slots=True)
class Research:
    level: int

    def __str__(self) -> str:
        return f"research {self.level}"


@dataclass(frozen=True, slots=True)
class Use:
    card: str

    def __str__(self) -> str:
        return f"use {self.card}"


@dataclass(frozen=True, slots=True)
class Return:
    card: str | None = None  # None returns all that remain, in the order drawn

    def __str__(self) -> str:
        return "return" if self.card is None else f"return {self.card}"


@dataclass(frozen=True, slots=True)
class Skip:
    def __str__(self) -> str:
        return "skip"


@dataclass(frozen=True, slots=True)
class End:
    def __str__(self) -> str:
        return "end"


Action = Pick | File | Build | Research | Use | Return | Skip | End

# Listing the legal actions reuses these, which is several times as fast as making them anew.
PICKS = tuple(Pick(energy) for energy in ENERGIES)
RESEARCHES = tuple(Research(level) for level in LEVELS)
RETURN_ALL, SKIP, END = Return(), Skip(), End()
filing = lru_cache(maxsize=4096)(File)
building = lru_cache(maxsize=16384)(Build)
using = lru_cache(maxsize=4096)(Use)
returning = lru_cache(maxsize=4096)(Return)

_WITHOUT_CARDS: tuple[Action, ...] = (*PICKS, *RESEARCHES, RETURN_ALL, SKIP, END)
_BY_NOTATION = {str(action): action for action in _WITHOUT_CARDS}


def parse(notation: str, cards: Mapping[str, Card]) -> Action:
    """A payment may be written in any order."""

    def known(typed: str) -> str:
        if (card := as_spelled(typed, cards)) not in cards:
            raise unknown("card", card, cards)
        return cards[card].id

    words = notation.split() if isinstance(notation, str) else []
    if (whole := " ".join(words).lower()) in _BY_NOTATION:
        return _BY_NOTATION[whole]
    match [*map(str.lower, words[:1]), *words[1:]]:
        case ["file", card]:
            return filing(known(card))
        case ["use", card]:
            return using(known(card))
        case ["return", card]:
            return returning(known(card))
        case ["build", card, *payment]:
            paid = [word.lower() for word in payment if word not in cards]  # a card may be called `Heat`
            spheres = tuple(energy for energy in ENERGIES for word in paid if word == energy)
            named = (word for word in payment if word in cards or word.lower() not in ENERGIES)
            converters = tuple(sorted(map(known, named)))
            return building(known(card), spheres, converters)
    raise BadInput(fault("gizmos.not_an_action", found=quoted(notation)))
