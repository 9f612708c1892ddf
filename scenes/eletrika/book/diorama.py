"""An example's map, fitted into part of a plate."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from game.eletrika.grid import SOURCE, Cell
from game.eletrika.view import EletrikaView
from scenes.book.plate import Plate
from scenes.eletrika.book.examples import COLOURS
from scenes.eletrika.draw.landscape import PULSES_A_SECOND
from scenes.eletrika.model.scenery import PAWN_SCALE, PIECE_SCALE, Scenery
from scenes.ui.boxes import around
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.power import cable, cable_point, pulse
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.pieces.tokens import marker, pawn, short_circuit
from sprites.eletrika.table.marks import edge_glow, ring
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture

TILE_EXTENT = 190, 216
LARGEST_SCALE = 1.5


class Diorama:
    def __init__(self, plate: Plate, view: EletrikaView, box: FRect) -> None:
        self._plate, self._scenery = plate, Scenery(view)
        self._tiles = [laid for laid in self._scenery.tiles if laid[0] != SOURCE]
        extents = [around(centre, TILE_EXTENT) for _, centre, _ in self._tiles]
        bounds = extents[0].unionall(extents)
        self._scale = round(min(box.width / bounds.width, box.height / bounds.height, LARGEST_SCALE), 2)
        self._origin = box.center - Vector2(bounds.center) * self._scale

    def at(self, cell: Cell, below: float = 0) -> Vector2:
        return self._origin + (centre_of(cell) + Vector2(0, below)) * self._scale

    def draw(
        self, colour: str = "", rings: Iterable[Cell] = (), edges: Iterable[tuple[Cell, int]] = ()
    ) -> "Diorama":
        """The rings and the edges are lit in that colour."""
        for _, centre, picture in self._tiles:
            self._show(picture, centre)
        for cell in rings:
            self._show(ring(colour), centre_of(cell))
        for cell, edge in edges:
            self._show(edge_glow(edge, colour), centre_of(cell))
        self._draw_pieces()
        self._draw_cables()
        self._draw_pawns()
        self._plate.moving.append(self._draw_current)
        return self

    def _show(self, picture: Picture, point: Vector2, scale: float = 1, opacity: float = 1) -> None:
        self._plate.canvas.show(picture, self._origin + point * self._scale, scale * self._scale, opacity)

    def _draw_pieces(self) -> None:
        scenery = self._scenery
        for cell, spot in scenery.spots.items():
            if built := scenery.structures.get(cell):
                self._show(structure(built.kind, cell in scenery.energized, True), spot, PIECE_SCALE)
            elif token := scenery.markers.get(cell):
                self._show(marker(COLOURS[token.owner], token.value), spot)
            elif cell in scenery.view.short_circuits:
                self._show(short_circuit(), spot)

    def _draw_cables(self) -> None:
        for wire in self._scenery.wires:
            self._show(cable(wire.dx, wire.dy, wire.cable.live), wire.middle)

    def _draw_current(self, _: Canvas) -> None:
        app = self._plate.app
        share = app.time * PULSES_A_SECOND % 1
        for wire in self._scenery.wires:
            if wire.cable.live:
                self._show(pulse(), wire.middle + cable_point(wire.dx, wire.dy, share), 1, app.liveliness)

    def _draw_pawns(self) -> None:
        for cell, built in self._scenery.structures.items():
            if built.owner is not None:
                for place in self._scenery.pawn_places(cell, built.pawns):
                    self._show(pawn(COLOURS[built.owner], built.lying), place, PAWN_SCALE)
