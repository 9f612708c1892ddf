"""Where everything is. The rules that move it are in `legal`, `reasons`, `moves` and `turns`."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from operator import add
from typing import NamedTuple, Self

from game.core.tuples import replaced, without
from game.eletrika.actions import PlaceTile
from game.eletrika.board.lines import Wiring
from game.eletrika.board.order import Order, order_of
from game.eletrika.board.pieces import Marker, Structure
from game.eletrika.board.power import NO_POWER, Power
from game.eletrika.board.terrain import Edges, Terrain
from game.eletrika.components import Rules, SetRule
from game.eletrika.grid import SOURCE, Cell, touching_pair


class Main(StrEnum):
    """The kinds of main action."""

    TILE = auto()
    BUILD = auto()
    ABANDON = auto()


class Gains(NamedTuple):
    """The parts of a score."""

    head_start: int = 0
    start: int = 0  # what a position begins with
    sets: int = 0
    forests: int = 0
    demand: int = 0
    markers: int = 0


@dataclass(kw_only=True, eq=False, repr=False)
class Board:
    """Every tile and piece, and how far the turn has got.

    No field's value is ever changed, only replaced, so that copies can share them all.
    """

    # The same for the whole game.
    players: int
    rules: Rules
    order: Order = field(init=False)
    sets: tuple[SetRule, ...] = field(init=False)
    tile_edges: dict[str, Edges]

    # The map.
    terrain: Terrain
    structures: dict[Cell, Structure] = field(default_factory=dict)
    markers: dict[Cell, Marker] = field(default_factory=dict)
    sites: tuple[Cell, ...] = field(init=False)  # the empty tiles that can be built on
    short_circuits: frozenset[Cell] = field(init=False)
    power: Power = NO_POWER

    # Beside the map.
    open_tiles: tuple[str | None, ...] = ()
    setup_tile: str | None = None
    # The only secret: the pile from its top, the reserve, then those left out.
    face_down: tuple[str, ...] = ()
    pile_count: int = 0
    reserve_count: int = 0
    discarded: tuple[str, ...] = ()
    supply: dict[str, int]
    reserved: tuple[str, ...]
    bonus: tuple[str, ...]

    # By seat.
    pawns: tuple[int, ...]
    markers_in_hand: tuple[tuple[int, ...], ...]
    gains: tuple[Gains, ...]

    # The turn.
    round: int = 0
    last_round: int | None = None
    is_over: bool = False
    current_player: int = 0
    main: Main | None = None
    bonus_cell: Cell | None = None
    sets_scored: int = 0
    # Remembered until a tile is laid or turned up.
    placements: tuple[PlaceTile, ...] | None = field(init=False)

    def __post_init__(self) -> None:
        self.order = order_of(self.rules.line, self.rules.substation_required)
        self.sets = tuple(sorted(SetRule.named(name, value) for name, value in self.rules.sets.items()))
        self.placements = None
        self.find_sites()

    def find_sites(self) -> None:
        """Works out the sites of a map that was laid out all at once. Moves keep them up to date."""
        empty = [cell for cell in self.terrain.tiles if cell != SOURCE and cell not in self.structures]
        self.short_circuits = frozenset(cell for cell in empty if touching_pair(cell, self.structures))
        self.sites = tuple(cell for cell in empty if cell not in self.short_circuits)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def detach(self) -> None:
        """Stops sharing dictionaries with other boards, for a copy that an outside bot may scribble on."""
        self.tile_edges, self.supply = self.tile_edges.copy(), self.supply.copy()
        self.structures, self.markers = self.structures.copy(), self.markers.copy()
        self.terrain = Terrain(self.terrain.tiles.copy(), self.terrain.spaces.copy())
        self.power = Power(self.power.links, self.power.network.copy())

    @property
    def in_setup(self) -> bool:
        return self.round == 0

    @property
    def wiring(self) -> Wiring:
        return Wiring(self.structures, self.order)

    @property
    def playable_tiles(self) -> list[str]:
        return [*filter(None, (self.setup_tile,) if self.in_setup else self.open_tiles)]

    @property
    def build_cost(self) -> int:
        return self.rules.build_pawns if self.bonus_cell is None else self.rules.bonus_build_pawns

    def owned_by(self, seat: int) -> list[Cell]:
        return [cell for cell, structure in self.structures.items() if structure.owner == seat]

    def unscored(self, seat: int) -> list[Cell]:
        """The seat's structures whose pawns are standing."""
        return [cell for cell in self.owned_by(seat) if not self.structures[cell].lying]

    def pawns_on_map(self, seat: int) -> int:
        return sum(self.structures[cell].pawns for cell in self.owned_by(seat))

    def add_pawns(self, seat: int, count: int) -> None:
        self.pawns = replaced(self.pawns, seat, self.pawns[seat] + count)

    def add_marker(self, seat: int, value: int) -> None:
        hand = tuple(sorted((*self.markers_in_hand[seat], value)))
        self.markers_in_hand = replaced(self.markers_in_hand, seat, hand)

    def take_marker(self, seat: int, value: int) -> None:
        self.markers_in_hand = replaced(
            self.markers_in_hand, seat, without(self.markers_in_hand[seat], value)
        )

    def add_gains(self, seat: int, gains: Gains) -> None:
        total = Gains._make(map(add, self.gains[seat], gains))
        self.gains = replaced(self.gains, seat, total)
