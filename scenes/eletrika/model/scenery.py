"""Where things stand on the map, in the map's own units. Worked out once for each view."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from game.eletrika.grid import SOURCE, Cell
from game.eletrika.view import Cable, EletrikaView
from sprites.eletrika.hexagon import APOTHEM, RADIUS, ROW_HEIGHT, TILT, Edges, centre_of
from sprites.eletrika.pieces.power import cable_point
from sprites.eletrika.pieces.structures import HOOKS
from sprites.eletrika.terrain.tiles import building_spot, tile
from sprites.render.picture import Picture

PIECE_SCALE, PAWN_SCALE = 1.12, 1.1
TILE_EXTENT = 210, 260
WITH_SPACES = 6 * APOTHEM, 2 * (ROW_HEIGHT + RADIUS * TILT)  # a tile, and the whole of each space around it
MOST_PAWNS_SHOWN = 4


class Wire(NamedTuple):
    cable: Cable
    middle: Vector2
    dx: int
    dy: int

    def point(self, share: float) -> Vector2:
        return self.middle + cable_point(self.dx, self.dy, share)


@lru_cache(maxsize=8)  # most moves leave the ground as it was
def _laid_out(
    ground: tuple[tuple[Cell, Edges], ...],
) -> tuple[list[tuple[Cell, Vector2, Picture]], dict[Cell, Vector2]]:
    """The tiles row by row, and the spot on each where a piece stands."""
    in_rows = sorted(ground, key=lambda laid: laid[0][::-1])
    tiles = [(cell, centre_of(cell), tile(edges, cell == SOURCE)) for cell, edges in in_rows]
    return tiles, {cell: centre_of(cell) + building_spot(edges) for cell, edges in in_rows}


def pawn_scale(zoom: float) -> float:
    """Pawns shrink less than the map does, so that ownership reads from afar."""
    return PAWN_SCALE * min(1.35, max(1, 0.8 / zoom))


class Scenery:
    """One view's map: its tiles' pictures, the spots where pieces stand, and the wires between them."""

    def __init__(self, view: EletrikaView) -> None:
        self.view = view
        self.structures, self.markers, self.energized = view.structures, view.markers, view.energized
        self.ground = tuple(view.tiles.items())
        self.tiles, self.spots = _laid_out(self.ground)
        self.pieces = tuple(self.structures.items()), tuple(self.markers.items()), view.short_circuits

    @cached_property
    def wires(self) -> list[Wire]:
        return [self._wire(cable) for cable in self.view.cables()]

    def pawn_places(self, cell: Cell, count: int) -> list[Vector2]:
        """Beside the structure, on the side that has more of the tile."""
        spot = self.spots[cell]
        side = -1 if spot.x > centre_of(cell).x + 8 else 1
        offsets = [(44 * side, 26), (-40 * side, 28), (16 * side, 38), (-12 * side, 40)]
        return [spot + offset for offset in offsets[: min(count, MOST_PAWNS_SHOWN)]]

    @cached_property
    def bounds(self) -> FRect:
        """The tiles, and the spaces beside them while any tile is left to lay."""
        across, down = zip(*(centre for _, centre, _ in self.tiles), strict=True)
        centres = FRect(min(across), min(down), max(across) - min(across), max(down) - min(down))
        may_grow = any(self.view.open_tiles) and not self.view.is_over
        return centres.inflate(WITH_SPACES if may_grow else TILE_EXTENT)

    @cached_property
    def feeds(self) -> dict[Cell, Wire]:
        """The wire by which the current first gets to each structure, those nearest a plant first."""
        live = [wire for wire in self.wires if wire.cable.live]
        reached = {wire.cable.from_cell for wire in live} - {wire.cable.to_cell for wire in live}
        feeds: dict[Cell, Wire] = {}
        while onward := {
            wire.cable.to_cell: wire
            for wire in live
            if wire.cable.from_cell in reached and wire.cable.to_cell not in reached
        }:
            feeds |= onward
            reached.update(onward)
        return feeds

    @cached_property
    def hops(self) -> dict[Cell, int]:
        """How many cables lie between each energized structure and its plant."""
        hops = dict.fromkeys(self.energized, 0)
        for cell, wire in self.feeds.items():
            hops[cell] = hops[wire.cable.from_cell] + 1
        return hops

    def stages_to(self, cells: Iterable[Cell]) -> list[list[Cell]]:
        """Those structures and all that feed them, grouped by their hops from the plant."""
        route = set(cells)
        for cell, wire in reversed(self.feeds.items()):
            if cell in route:
                route.add(wire.cable.from_cell)
        farthest = max(self.hops[cell] for cell in route)
        return [sorted(cell for cell in route if self.hops[cell] == hop) for hop in range(farthest + 1)]

    def _wire(self, cable: Cable) -> Wire:
        # Between rows the near hooks are almost one above the other, so the cable is tied further in.
        reach = 0.5 if cable.from_cell[1] == cable.to_cell[1] else 0.12
        reach *= 1 if centre_of(cable.to_cell).x > centre_of(cable.from_cell).x else -1
        start, end = self._hook(cable.from_cell, 0.5 + reach), self._hook(cable.to_cell, 0.5 - reach)
        return Wire(cable, (start + end) / 2, round(end.x - start.x), round(end.y - start.y))

    def _hook(self, cell: Cell, rightward: float) -> Vector2:
        left, right = HOOKS[self.structures[cell].kind]
        return self.spots[cell] + Vector2(left).lerp(right, rightward) * PIECE_SCALE
