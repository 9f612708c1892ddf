"""Where every card and sphere is, and how they move. Whether they may is for the state to say."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Self

from game.core.chance import BITS, Chance, roll
from game.core.tuples import without
from game.events import Event
from game.gizmos.board.lab import Lab
from game.gizmos.board.spheres import COLOUR, Heap, plus
from game.gizmos.cards import ENERGIES, LEVELS, Card, Energy, Source
from game.gizmos.components import Components
from game.gizmos.events import CardReturned, DisplayRefilled, RowRefilled, SphereDrawn, SpherePicked

HIDDEN = ""  # stands for a card that a view's seat cannot see


@dataclass
class Pieces:
    """Only the lists and dicts are ever changed in place, so a copy shares all that is in them."""

    components: Components
    # By seat.
    labs: list[Lab]
    rings: list[Heap]
    archives: list[tuple[str, ...]]
    tokens: list[int]
    # By level.
    display: dict[int, tuple[str | None, ...]]
    decks: dict[int, tuple[str, ...]]  # from the top
    removed: dict[int, tuple[str, ...]]  # out of the game, with the spare starting cards as level 0

    row: tuple[Energy, ...]
    dispenser: Heap
    draws: tuple[Energy, ...]  # what a fixed deal has yet to roll out
    chance: int

    # For each of the last cards of a deck, the seat that put it there and so knows it.
    returned_by: dict[int, tuple[int, ...]] = field(default_factory=lambda: dict.fromkeys(LEVELS, ()))
    researched: tuple[str, ...] = ()  # in the hand of the current player, in the order drawn
    research_level: int = 0

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.labs, twin.rings = self.labs.copy(), self.rings.copy()
        twin.archives, twin.tokens = self.archives.copy(), self.tokens.copy()
        twin.display, twin.decks = self.display.copy(), self.decks.copy()
        twin.returned_by = self.returned_by.copy()
        return twin

    # Spheres.

    def room(self, seat: int) -> int:
        return self.labs[seat].storage - sum(self.rings[seat])

    def pick(self, seat: int, energy: Energy, events: list[Event]) -> None:
        index = self.row.index(energy)
        self.row = self.row[:index] + self.row[index + 1 :]
        self.rings[seat] = plus(self.rings[seat], COLOUR[energy])
        events.append(SpherePicked(seat, energy, index))
        self.refill_row(seat, events)

    def draw(self, seat: int, count: int, gizmo: str, events: list[Event]) -> None:
        for _ in range(min(count, self.room(seat), sum(self.dispenser))):
            colour = self._roll_out()
            self.rings[seat] = plus(self.rings[seat], colour)
            events.append(SphereDrawn(seat, ENERGIES[colour], gizmo))

    def spend(self, seat: int, spheres: tuple[Energy, ...]) -> None:
        ring, dispenser = list(self.rings[seat]), list(self.dispenser)
        for energy in spheres:
            ring[COLOUR[energy]] -= 1
            dispenser[COLOUR[energy]] += 1
        self.rings[seat], self.dispenser = tuple(ring), tuple(dispenser)

    def refill_row(self, seat: int, events: list[Event]) -> None:
        while len(self.row) < self.components.row and any(self.dispenser):
            self.row += (ENERGIES[self._roll_out()],)
            events.append(RowRefilled(seat, self.row[-1], len(self.row) - 1))

    def _roll_out(self) -> int:
        colour = self._next_colour()
        self.dispenser = plus(self.dispenser, colour, -1)
        return colour

    def _next_colour(self) -> int:
        while self.draws:
            colour, self.draws = COLOUR[self.draws[0]], self.draws[1:]
            if self.dispenser[colour]:
                return colour
        self.chance, sphere = roll(self.chance, sum(self.dispenser))
        colour = 0
        while sphere >= self.dispenser[colour]:
            sphere -= self.dispenser[colour]
            colour += 1
        return colour

    # Cards.

    def displayed(self) -> list[str]:
        return [*filter(None, chain(*self.display.values()))]

    def source_of(self, seat: int, card: Card) -> Source | None:
        if card.id in self.display.get(card.level, ()):
            return "display"
        if card.id in self.archives[seat]:
            return "archive"
        return "research" if card.id in self.researched else None

    def take(self, seat: int, card: Card) -> tuple[Source, int]:
        """Lifts a card, and says where from. A display slot is left for `refill_slot`."""
        if card.id in (slots := self.display[card.level]):
            slot = slots.index(card.id)
            self.display[card.level] = (*slots[:slot], None, *slots[slot + 1 :])
            return "display", slot
        if card.id in (archive := self.archives[seat]):
            self.archives[seat] = without(archive, card.id)
            return "archive", archive.index(card.id)
        slot = self.researched.index(card.id)
        self.researched = without(self.researched, card.id)
        return "research", slot

    def refill_slot(self, seat: int, level: int, slot: int, events: list[Event]) -> None:
        for card in self._take_top(level, 1):
            slots = self.display[level]
            self.display[level] = (*slots[:slot], card, *slots[slot + 1 :])
            events.append(DisplayRefilled(seat, card, level, slot))

    def research(self, seat: int, level: int) -> None:
        self.researched, self.research_level = self._take_top(level, self.labs[seat].research), level

    def put_under(self, seat: int, card: str, events: list[Event]) -> None:
        level = self.research_level
        self.researched = without(self.researched, card)
        self.decks[level] += (card,)
        self.returned_by[level] += (seat,)
        events.append(CardReturned(seat, level, card))

    def _take_top(self, level: int, count: int) -> tuple[str, ...]:
        deck = self.decks[level]
        self.decks[level] = rest = deck[count:]
        if (drawn_again := len(self.returned_by[level]) - len(rest)) > 0:
            self.returned_by[level] = self.returned_by[level][drawn_again:]
        return deck[:count]

    def every_card(self) -> Iterator[str]:
        yield from self.displayed()
        yield from self.researched
        for lab in self.labs:
            yield from lab.gizmos
        for pile in (*self.archives, *self.decks.values(), *self.removed.values()):
            yield from pile

    def census(self) -> Counter[str]:
        counts = Counter(self.every_card())
        for energy, *heaps in zip(ENERGIES, self.dispenser, *self.rings, strict=True):
            counts[energy] = sum(heaps) + self.row.count(energy)
        return counts

    # Secrets.

    def hide(self, seat: int | None, researcher: int) -> None:
        """Takes out all that the seat cannot know."""
        self.draws, self.chance = (), 0
        if seat != researcher:
            self.researched = (HIDDEN,) * len(self.researched)
        self.removed = self.removed | {level: (HIDDEN,) * len(self.removed[level]) for level in LEVELS}
        for level, deck in self.decks.items():
            returners = self.returned_by[level]
            untouched = len(deck) - len(returners)
            bottom = zip(deck[untouched:], returners, strict=True)
            known = tuple([card if returner == seat else HIDDEN for card, returner in bottom])
            self.decks[level] = (HIDDEN,) * untouched + known

    def deal_unseen(self, chance: Chance) -> None:
        self.chance = chance.below(BITS)
        seen, self.removed = set(self.every_card()), self.removed.copy()
        for level in LEVELS:
            unseen = iter(chance.shuffled(card for card in self.components.ids(level) if card not in seen))
            if level == self.research_level:
                self.researched = tuple([card or next(unseen) for card in self.researched])
            self.decks[level] = tuple([card or next(unseen) for card in self.decks[level]])
            self.removed[level] = tuple(unseen)
