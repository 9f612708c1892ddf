"""Drawing the map: terrain, what is lit on it, what stands on it, and the current."""

from collections.abc import Iterable
from itertools import product
from typing import TYPE_CHECKING

from pygame import Vector2

from game.eletrika.grid import Cell
from scenes.eletrika.model.choices import HeldPawns
from scenes.eletrika.model.scenery import PIECE_SCALE, Scenery, Wire
from scenes.ui import easing
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.power import cable, pulse
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.pieces.tokens import marker, pawn, short_circuit
from sprites.eletrika.table.marks import FOREST_LIGHT, edge_glow, ring
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

PAWN_SCALE = 1.1
PULSES_A_SECOND = 0.7
CABLES_A_PULSE = 3


class Landscape:
    def __init__(self, table: "EletrikaTable") -> None:
        self._table, self._camera, self._withheld = table, table.camera, table.timeline.withheld

    def show(
        self, canvas: Canvas, picture: Picture, point: Vector2, scale: float = 1, opacity: float = 1
    ) -> None:
        canvas.show(picture, self._camera.on_screen(point), scale * self._camera.scale, opacity)

    def draw_structure(
        self, canvas: Canvas, kind: str, spot: Vector2, *, lit: bool, opacity: float = 1
    ) -> None:
        """Until its picture has been painted, the supply's stands in for it."""
        with canvas.sprite_cache.checking() as check:
            self.show(canvas, structure(kind, lit, True), spot, PIECE_SCALE, opacity)
        if not check.is_whole:
            self.show(canvas, structure(kind, False, False), spot, PIECE_SCALE, opacity)

    def draw_rings(self, canvas: Canvas, cells: Iterable[Cell], colour: str, opacity: float = 1) -> None:
        for cell in cells:
            self.show(canvas, ring(colour), centre_of(cell), opacity=opacity)

    def draw_edges(
        self, canvas: Canvas, edges: Iterable[tuple[Cell, int]], colour: str = FOREST_LIGHT
    ) -> None:
        for cell, edge in edges:
            self.show(canvas, edge_glow(edge, colour), centre_of(cell))

    def draw_forests_of(self, canvas: Canvas, cell: Cell) -> None:
        self.draw_edges(canvas, [(cell, edge) for edge in self._table.view.forest_at(cell)[1]])

    def draw_flare(self, cell: Cell, canvas: Canvas, share: float) -> None:
        middle = self._table.scenery.spots[cell] - Vector2(0, 55)
        self.show(canvas, pulse(), middle, 2.2, easing.there_and_back(share))

    def draw_ground(self, canvas: Canvas) -> None:
        for cell, centre, picture in self._table.scenery.tiles:
            if not self._withheld(("tile", cell)):
                self.show(canvas, picture, centre)

    def draw_pieces(self, canvas: Canvas) -> None:
        scenery, withheld = self._table.scenery, self._withheld
        for cell, spot in scenery.spots.items():
            if (built := scenery.structures.get(cell)) and not withheld(("structure", cell)):
                lit = cell in scenery.energized and not withheld(("power", cell))
                self.draw_structure(canvas, built.kind, spot, lit=lit)
            elif (token := scenery.markers.get(cell)) and not withheld(("marker", cell)):
                self.show(canvas, marker(self._table.colour(token.owner), token.value), spot)
            elif cell in scenery.view.short_circuits and not withheld(("short", cell)):
                self.show(canvas, short_circuit(), spot)
        for wire in scenery.wires:
            if self._has_come(wire, "structure"):
                self.draw_wire(canvas, wire, wire.cable.live and self._has_come(wire, "power"))
        for cell in scenery.structures:
            if self._table.hand.thing != HeldPawns(cell) and not withheld(("pawns", cell)):
                self.draw_pawns(canvas, scenery, cell)

    def draw_pawns(self, canvas: Canvas, scenery: Scenery, cell: Cell) -> None:
        built = scenery.structures[cell]
        if built.owner is not None:
            picture = pawn(
                self._table.colour(built.owner), built.lying and not self._withheld(("lying", cell))
            )
            for place in scenery.pawn_places(cell, built.pawns):
                self.show(canvas, picture, place, self.pawn_scale)

    def draw_wire(self, canvas: Canvas, wire: Wire, live: bool) -> None:
        self.show(canvas, cable(wire.dx, wire.dy, live), wire.middle)

    @property
    def pawn_scale(self) -> float:
        """Pawns shrink less than the map does, so that ownership reads from afar."""
        return PAWN_SCALE * min(1.35, max(1, 0.8 / self._camera.scale))

    def draw_current(self, canvas: Canvas) -> None:
        """Pulses leave the plants together, a few cables apart, and are handed on towards the cities."""
        app, scenery = self._table.app, self._table.scenery
        beat, share = divmod(app.time * PULSES_A_SECOND * 2, 1)
        opacity = app.liveliness * easing.held(share, 0.12)
        for wire in scenery.wires if opacity else ():
            is_its_turn = (
                wire.cable.live and (scenery.hops[wire.cable.from_cell] - beat) % CABLES_A_PULSE == 0
            )
            if is_its_turn and self._has_come(wire, "structure", "power"):
                self.show(canvas, pulse(), wire.point(share), opacity=opacity)

    def _has_come(self, wire: Wire, *things: str) -> bool:
        return not any(map(self._withheld, product(things, (wire.cable.from_cell, wire.cable.to_cell))))
