"""The tiles on the map, and where another one fits."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import compress, product, repeat
from operator import itemgetter
from typing import NamedTuple, Self

from game.eletrika.actions import PlaceTile
from game.eletrika.components import FORESTS, WATERS, ground
from game.eletrika.grid import SIDES, Cell, neighbours, opposite, rotated

Edges = tuple[str, ...]
Rotations = tuple[int, ...]

# A pattern holds the ground of each edge in two bits, with zero for an edge that may be anything.
Pattern = int
GROUND_BITS = {"land": 0b01, "river": 0b10, "lake": 0b11}
_SOME_EDGES = [*map(sum, product(*[(0, 0b11 << 2 * edge) for edge in range(SIDES)]))]
_FLAGS = [bytes(chosen >> rotation & 1 for rotation in range(SIDES)) for chosen in range(1 << SIDES)]
_ROTATIONS = [tuple(compress(range(SIDES), flags)) for flags in _FLAGS]
EVERY_ROTATION = _ROTATIONS[-1]


def _bits(word: str, edge: int) -> Pattern:
    return GROUND_BITS[ground(word)] << 2 * edge


@cache
def looks(edges: Edges) -> dict[int, Edges]:
    """The tile's edges in each rotation that looks like no lower one."""
    turns = [rotated(edges, rotation) for rotation in range(SIDES)]
    return {turns.index(turned): turned for turned in turns}


def is_dry(edges: Edges) -> bool:
    return not any(water in edges for water in WATERS)


class Fits(NamedTuple):
    """The rotations in which a tile shows what a space wants, by the space's pattern."""

    rotations: Sequence[Rotations]
    flags: Sequence[bytes]  # a byte for each rotation


@cache
def fits(edges: Edges) -> Fits:
    return _tabulated(tuple((rotation, _pattern(turned)) for rotation, turned in looks(edges).items()))


@cache
def _tabulated(patterns: tuple[tuple[int, Pattern], ...]) -> Fits:
    """A rotation fits each pattern that asks for some of its edges. Tiles with the same waters share this."""
    fitting = bytearray(1 << 2 * SIDES)
    for (rotation, pattern), edges in product(patterns, _SOME_EDGES):
        fitting[pattern & edges] |= 1 << rotation
    return Fits([_ROTATIONS[each] for each in fitting], [_FLAGS[each] for each in fitting])


def _pattern(edges: Edges) -> Pattern:
    return sum(_bits(word, edge) for edge, word in enumerate(edges))


@cache
def _wanted_around(edges: Edges) -> tuple[tuple[int, Pattern], ...]:
    return tuple((edge, _bits(word, opposite(edge))) for edge, word in enumerate(edges))


class Terrain(NamedTuple):
    tiles: dict[Cell, Edges]
    spaces: dict[Cell, Pattern]  # each empty cell that touches a tile, and what its neighbours ask of it

    @classmethod
    def of(cls, tiles: Mapping[Cell, Edges]) -> Self:
        """The tiles are laid in their order, which is that of the spaces too."""
        terrain = cls({}, {})
        for cell, edges in tiles.items():
            terrain = terrain.with_tile(cell, edges)
        return terrain

    def with_tile(self, cell: Cell, edges: Edges) -> Self:
        tiles, spaces = self.tiles.copy(), self.spaces.copy()
        tiles[cell] = edges
        spaces.pop(cell, None)
        around = neighbours(cell)
        for edge, wanted in _wanted_around(edges):
            if (neighbour := around[edge]) not in tiles:
                spaces[neighbour] = spaces.get(neighbour, 0) | wanted
        return type(self)(tiles, spaces)

    def placements(self, tiles: Sequence[str], faces: Mapping[str, Edges]) -> tuple[PlaceTile, ...]:
        """Every way to lay one of the tiles.

        Making these is half of the engine's work, so the loops over spaces and rotations all run in C.
        Interning them, or keeping an open tile's from turn to turn, is no quicker.
        """
        for_spaces, flags = itemgetter(*self.spaces.values()), []
        for tile in tiles:
            flags += for_spaces(fits(faces[tile]).flags)
        fields = compress(product(tiles, self.spaces, EVERY_ROTATION), b"".join(flags))
        return tuple(map(tuple.__new__, repeat(PlaceTile), fields))

    def has_room_for(self, edges: Edges) -> bool:
        return any(map(fits(edges).rotations.__getitem__, reversed(self.spaces.values())))

    def facing(self, cell: Cell) -> dict[int, str]:
        """What the neighbouring tiles show to each of the cell's edges."""
        return {
            edge: self.tiles[neighbour][opposite(edge)]
            for edge, neighbour in enumerate(neighbours(cell))
            if neighbour in self.tiles
        }

    def mismatches(self, cell: Cell, edges: Edges) -> tuple[int, ...]:
        return tuple(edge for edge, word in self.facing(cell).items() if ground(word) != ground(edges[edge]))

    def forest_edges(self, cell: Cell) -> tuple[int, ...]:
        """The cell's edges that face forest of the most numerous colour."""
        facing = self.facing(cell)
        return max((tuple(edge for edge in facing if facing[edge] == colour) for colour in FORESTS), key=len)
