"""The tiles on the map, and where another one fits."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import compress, product, repeat
from typing import NamedTuple, Self

from game.eletrika.actions import PlaceTile
from game.eletrika.components import FORESTS, ground
from game.eletrika.grid import SIDES, Cell, neighbours, opposite, rotated

Edges = tuple[str, ...]
Rotations = tuple[int, ...]

# A pattern holds the ground of each edge in two bits, with zero for an edge that may be anything.
Pattern = int
GROUND_BITS = {"land": 0b01, "river": 0b10, "lake": 0b11}
LOW_BITS = 0b01_01_01_01_01_01


def _bits(word: str, edge: int) -> Pattern:
    return GROUND_BITS[ground(word)] << 2 * edge


@cache
def looks(edges: Edges) -> dict[int, Edges]:
    """The tile's edges in each rotation that looks like no lower one."""
    turns = [rotated(edges, rotation) for rotation in range(SIDES)]
    return {turns.index(turned): turned for turned in turns}


@cache
def fitting_rotations(edges: Edges) -> Callable[[Pattern], Rotations]:
    """Gives the rotations in which the tile shows what a space wants."""
    return _fitter(tuple((rotation, _pattern(turned)) for rotation, turned in looks(edges).items()))


@cache
def _fitter(patterns: tuple[tuple[int, Pattern], ...]) -> Callable[[Pattern], Rotations]:
    """The fitting rotations by pattern, remembered once for all tiles with the same waters."""

    @cache
    def rotations(wanted: Pattern) -> Rotations:
        matters = ((wanted | wanted >> 1) & LOW_BITS) * 0b11
        return tuple(rotation for rotation, pattern in patterns if pattern & matters == wanted)

    return rotations


@cache
def _as_flags(rotations: Callable[[Pattern], Rotations]) -> Callable[[Pattern], bytes]:
    """The same answers, as a byte for each rotation that says whether it fits."""
    return cache(lambda wanted: bytes(map(rotations(wanted).__contains__, range(SIDES))))


def _pattern(edges: Edges) -> Pattern:
    return sum(_bits(word, edge) for edge, word in enumerate(edges))


@cache
def _wanted_around(edges: Edges) -> tuple[Pattern, ...]:
    return tuple(_bits(word, opposite(edge)) for edge, word in enumerate(edges))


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
        for neighbour, wanted in zip(neighbours(cell), _wanted_around(edges), strict=True):
            if neighbour not in tiles:
                spaces[neighbour] = spaces.get(neighbour, 0) | wanted
        return type(self)(tiles, spaces)

    def placements(self, tile: str, edges: Edges) -> Iterator[PlaceTile]:
        """Every way to lay the tile. It is most of the engine's work, so it has no loop in Python."""
        fits = b"".join(map(_as_flags(fitting_rotations(edges)), self.spaces.values()))
        fields = compress(product((tile,), self.spaces, range(SIDES)), fits)
        return map(tuple.__new__, repeat(PlaceTile), fields)

    def has_room_for(self, edges: Edges) -> bool:
        return any(map(fitting_rotations(edges), reversed(self.spaces.values())))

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
