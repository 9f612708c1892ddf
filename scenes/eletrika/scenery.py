"""Where things stand on the map, in the map's own units. Worked out once for each view."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.eletrika.grid import SOURCE, Cell, neighbours
from game.eletrika.view import Cable, EletrikaView
from scenes.boxes import around
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.structures import HOOKS
from sprites.eletrika.tiles import building_spot, tile
from sprites.picture import Picture

PIECE_SCALE = 1.12
TILE_EXTENT = 196, 214
SPACE_EXTENT = 90, 30  # enough of an empty space to aim at
MOST_PAWNS_SHOWN = 4


class Wire(NamedTuple):
    cable: Cable
    middle: Vector2
    dx: int
    dy: int


class Scenery:
    def __init__(self, view: EletrikaView) -> None:
        self.view = view
        self.structures, self.markers, self.energized = view.structures, view.markers, view.energized
        in_rows = sorted(view.tiles, key=lambda cell: (cell[1], cell[0]))
        self.tiles: list[tuple[Cell, Vector2, Picture]] = [
            (cell, centre_of(cell), tile(view.tiles[cell], cell == SOURCE)) for cell in in_rows
        ]
        self.spots = {cell: centre_of(cell) + building_spot(view.tiles[cell]) for cell in in_rows}
        self.wires = [self._wire(cable) for cable in view.cables()]

    def pawn_places(self, cell: Cell, count: int) -> list[Vector2]:
        """Beside the structure, on the side that has more of the tile."""
        spot = self.spots[cell]
        side = -1 if spot.x > centre_of(cell).x + 8 else 1
        offsets = [(44 * side, 26), (-40 * side, 28), (16 * side, 38), (-12 * side, 40)]
        return [spot + offset for offset in offsets[: min(count, MOST_PAWNS_SHOWN)]]

    def bounds(self) -> FRect:
        """The tiles, and the spaces beside them while any tile is left to lay."""
        view = self.view
        boxes = [around(centre, TILE_EXTENT) for _, centre, _ in self.tiles]
        if any(view.open_tiles) and not view.is_over:
            spaces = {beside for cell in view.tiles for beside in neighbours(cell)}
            boxes += [around(centre_of(cell), SPACE_EXTENT) for cell in spaces]
        return boxes[0].unionall(boxes)

    def _wire(self, cable: Cable) -> Wire:
        # Between rows the near hooks are almost one above the other, so the cable is tied further in.
        reach = 0.5 if cable.from_cell[1] == cable.to_cell[1] else 0.12
        reach *= 1 if centre_of(cable.to_cell).x > centre_of(cable.from_cell).x else -1
        start, end = self._hook(cable.from_cell, 0.5 + reach), self._hook(cable.to_cell, 0.5 - reach)
        return Wire(cable, (start + end) / 2, round(end.x - start.x), round(end.y - start.y))

    def _hook(self, cell: Cell, rightward: float) -> Vector2:
        left, right = HOOKS[self.structures[cell].kind]
        return self.spots[cell] + Vector2(left).lerp(right, rightward) * PIECE_SCALE
