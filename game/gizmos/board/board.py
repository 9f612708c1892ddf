"""Where everything is. The rules that move it are in `legal`, `reasons`, `moves` and `turns`."""

from collections.abc import Iterable, Iterator
from dataclasses import MISSING, dataclass, field, fields
from typing import Self

from game.core.chance import BITS, Chance, roll
from game.core.tuples import without
from game.gizmos.board.conversions import Converter
from game.gizmos.board.lab import Lab
from game.gizmos.board.spheres import COLOUR, Heap, plus
from game.gizmos.board.stages import Stage
from game.gizmos.cards import LEVELS, Card, Energy, FreeBuild, Source
from game.gizmos.components import Components

HIDDEN = ""  # stands for a card that a view's seat cannot see


@dataclass(kw_only=True, eq=False, repr=False)
class Board:
    """Every card and sphere, and how far the turn has got.

    Only the lists and dicts are ever changed in place, so a copy shares all that is in them.
    """

    # The same for the whole game.
    components: Components
    cards: dict[str, Card] = field(init=False)  # the box's, in a plain dict, which is quicker to read
    players: int = field(init=False)

    # By seat.
    labs: list[Lab]
    rings: list[Heap]
    archives: list[tuple[str, ...]]
    tokens: list[int]
    head_start: tuple[int, ...]

    # By level.
    display: dict[int, tuple[str | None, ...]]
    decks: dict[int, tuple[str, ...]]  # from the top
    removed: dict[int, tuple[str, ...]]  # out of the game, with the spare starting cards as level 0
    # For each of the last cards of a deck, the seat that put it there and so knows it.
    returned_by: dict[int, tuple[int, ...]] = field(default_factory=lambda: dict.fromkeys(LEVELS, ()))

    # The spheres that nobody holds.
    row: tuple[Energy, ...]
    dispenser: Heap
    draws: tuple[Energy, ...]  # what a fixed deal has yet to roll out
    chance: int

    # The round.
    round: int = 1
    last_round: int | None = None
    is_over: bool = False
    passes: int = 0

    # The turn.
    current_player: int = 0
    stage: Stage = "action"
    fired: tuple[str, ...] = ()  # waiting to be used
    used: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()  # converters
    in_use: str | None = None  # the gizmo whose effect is under way
    picks_left: int = 0
    researched: tuple[str, ...] = ()  # in the hand of the current player, in the order drawn
    research_level: int = 0

    def __post_init__(self) -> None:
        self.cards, self.players = dict(self.components.cards), len(self.labs)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.labs, twin.rings = self.labs.copy(), self.rings.copy()
        twin.archives, twin.tokens = self.archives.copy(), self.tokens.copy()
        twin.display, twin.decks = self.display.copy(), self.decks.copy()
        twin.returned_by = self.returned_by.copy()
        return twin

    # What the current player has to work with.

    @property
    def lab(self) -> Lab:
        return self.labs[self.current_player]

    def ready_converters(self) -> tuple[Converter, ...]:
        converters = self.labs[self.current_player].converters
        return tuple([c for c in converters if c.id not in self.spent]) if self.spent else converters

    def cost_of(self, card: Card, source: Source) -> int:
        if self.in_use and card.level == self.free_level():
            return 0
        lab = self.labs[self.current_player]
        return lab.cost_of(card, source) if lab.rebate else card.cost

    def free_level(self) -> int | None:
        """The level that the gizmo in use builds for nothing."""
        effect = self.cards[self.in_use].effects[0] if self.in_use else None
        return effect.level if isinstance(effect, FreeBuild) else None

    def yet_to_fire(self, gizmos: Iterable[Card]) -> list[str]:
        return [gizmo.id for gizmo in gizmos if gizmo.id not in self.fired and gizmo.id not in self.used]

    # Spheres.

    def room(self, seat: int) -> int:
        return self.labs[seat].storage - sum(self.rings[seat])

    def spend(self, seat: int, spheres: tuple[Energy, ...]) -> None:
        ring, dispenser = list(self.rings[seat]), list(self.dispenser)
        for energy in spheres:
            ring[COLOUR[energy]] -= 1
            dispenser[COLOUR[energy]] += 1
        self.rings[seat], self.dispenser = tuple(ring), tuple(dispenser)

    def roll_out(self) -> int:
        """Takes a sphere out of the dispenser, and gives its colour."""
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
        display = self.display
        return [*filter(None, display[1] + display[2] + display[3])]

    def source_of(self, seat: int, card: Card) -> Source | None:
        if card.id in self.display.get(card.level, ()):
            return "display"
        if card.id in self.archives[seat]:
            return "archive"
        return "research" if card.id in self.researched else None

    def take(self, seat: int, card: Card) -> tuple[Source, int]:
        """Lifts a card, and says where from. A display slot is left empty."""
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

    def take_top(self, level: int, count: int) -> tuple[str, ...]:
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

    # Secrets.

    def hide(self, seat: int | None) -> None:
        """Takes out all that the seat cannot know."""
        self.draws, self.chance = (), 0
        if seat != self.current_player:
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
        self.cards, self.removed = self.cards.copy(), self.removed.copy()  # a sample shares no dictionary
        seen = set(self.every_card())
        for level in LEVELS:
            unseen = iter(chance.shuffled(card for card in self.components.ids(level) if card not in seen))
            if level == self.research_level:
                self.researched = tuple([card or next(unseen) for card in self.researched])
            self.decks[level] = tuple([card or next(unseen) for card in self.decks[level]])
            self.removed[level] = tuple(unseen)


# Python 3.11 is slow to read an attribute that hides one of the class, which is where a default is left.
for _field in fields(Board):
    if _field.default is not MISSING:
        delattr(Board, _field.name)
