"""Drawing the map: terrain, what is lit on it, what stands on it, and the current."""

from collections.abc import Iterable
from itertools import product

from pygame import Vector2

from game.eletrika.grid import Cell
from scenes.eletrika.model.choices import HeldPawns
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.scenery import PIECE_SCALE, Scenery, Wire, pawn_scale
from scenes.ui import easing
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.power import cable, pulse
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.pieces.tokens import marker, pawn, short_circuit
from sprites.eletrika.table.marks import FOREST_LIGHT, edge_glow, ring
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture

PULSES_A_SECOND = 0.7
CABLES_A_PULSE = 3


def show(
    canvas: Canvas,
    model: EletrikaModel,
    picture: Picture,
    point: Vector2,
    scale: float = 1,
    opacity: float = 1,
) -> None:
    canvas.show(picture, model.camera.on_screen(point), scale * model.camera.scale, opacity)


def draw_structure(
    canvas: Canvas, model: EletrikaModel, kind: str, spot: Vector2, *, lit: bool, opacity: float = 1
) -> None:
    """Until its picture has been painted, the supply's stands in for it."""
    with canvas.sprite_cache.checking() as check:
        show(canvas, model, structure(kind, lit, True), spot, PIECE_SCALE, opacity)
    if not check.is_whole:
        show(canvas, model, structure(kind, False, False), spot, PIECE_SCALE, opacity)


def draw_rings(
    canvas: Canvas, model: EletrikaModel, cells: Iterable[Cell], colour: str, opacity: float = 1
) -> None:
    for cell in cells:
        show(canvas, model, ring(colour), centre_of(cell), opacity=opacity)


def draw_edges(
    canvas: Canvas, model: EletrikaModel, edges: Iterable[tuple[Cell, int]], colour: str = FOREST_LIGHT
) -> None:
    for cell, edge in edges:
        show(canvas, model, edge_glow(edge, colour), centre_of(cell))


def draw_flare(model: EletrikaModel, cell: Cell, canvas: Canvas, share: float) -> None:
    middle = model.scenery.spots[cell] - Vector2(0, 55)
    show(canvas, model, pulse(), middle, 2.2, easing.there_and_back(share))


def draw_ground(canvas: Canvas, model: EletrikaModel) -> None:
    for cell, centre, picture in model.scenery.tiles:
        if not model.timeline.withheld(("tile", cell)):
            show(canvas, model, picture, centre)


def draw_pieces(canvas: Canvas, model: EletrikaModel) -> None:
    scenery, withheld = model.scenery, model.timeline.withheld
    for cell, spot in scenery.spots.items():
        if (built := scenery.structures.get(cell)) and not withheld(("structure", cell)):
            lit = cell in scenery.energized and not withheld(("power", cell))
            draw_structure(canvas, model, built.kind, spot, lit=lit, opacity=model.see_through.opacity(cell))
        elif (token := scenery.markers.get(cell)) and not withheld(("marker", cell)):
            show(canvas, model, marker(model.colour(token.owner), token.value), spot)
        elif cell in scenery.view.short_circuits and not withheld(("short", cell)):
            show(canvas, model, short_circuit(), spot)
    for wire in scenery.wires:
        if _has_come(model, wire, "structure"):
            with canvas.faded(max(map(model.see_through.opacity, wire.cable[:2]))):
                draw_wire(canvas, model, wire, wire.cable.live and _has_come(model, wire, "power"))
    for cell in scenery.structures:
        if model.hand.thing != HeldPawns(cell) and not withheld(("pawns", cell)):
            draw_pawns(canvas, model, scenery, cell)


def draw_pawns(canvas: Canvas, model: EletrikaModel, scenery: Scenery, cell: Cell) -> None:
    built = scenery.structures[cell]
    if built.owner is not None:
        picture = pawn(
            model.colour(built.owner), built.lying and not model.timeline.withheld(("lying", cell))
        )
        for place in scenery.pawn_places(cell, built.pawns):
            show(canvas, model, picture, place, pawn_scale(model.camera.scale))


def draw_wire(canvas: Canvas, model: EletrikaModel, wire: Wire, live: bool) -> None:
    show(canvas, model, cable(wire.dx, wire.dy, live), wire.middle)


def draw_current(canvas: Canvas, model: EletrikaModel) -> None:
    """Pulses leave the plants together, a few cables apart, and are handed on towards the cities."""
    ui, scenery = model.ui, model.scenery
    beat, share = divmod(ui.time * PULSES_A_SECOND * 2, 1)
    opacity = ui.liveliness * easing.held(share, 0.12)
    for wire in scenery.wires if opacity else ():
        is_its_turn = wire.cable.live and (scenery.hops[wire.cable.from_cell] - beat) % CABLES_A_PULSE == 0
        if is_its_turn and _has_come(model, wire, "structure", "power"):
            show(canvas, model, pulse(), wire.point(share), opacity=opacity)


def _has_come(model: EletrikaModel, wire: Wire, *things: str) -> bool:
    return not any(map(model.timeline.withheld, product(things, (wire.cable.from_cell, wire.cable.to_cell))))
