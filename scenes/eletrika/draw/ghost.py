"""The drop under the hand, as it would lie on the map."""

from game.eletrika.actions import Build, PlaceMarker, PlaceTile
from game.eletrika.events import MarkerReturned, ShortCircuited
from scenes.eletrika.draw import landscape
from scenes.eletrika.draw.landscape import show
from scenes.eletrika.model.ghost import Ghost
from scenes.eletrika.model.model import EletrikaModel
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.tokens import marker, short_circuit
from sprites.eletrika.table.marks import ring, space
from sprites.eletrika.terrain.tiles import tile
from sprites.render.canvas import Canvas
from sprites.ui import theme

MARKER_ASIDE = -64, -36  # where one shows while a ghost stands on it


def draw_ground(canvas: Canvas, model: EletrikaModel, ghost: Ghost, *, consequences: bool) -> None:
    centre = centre_of(ghost.cell)
    if isinstance(ghost.action, PlaceTile):
        show(canvas, model, tile(ghost.after.tiles[ghost.cell], False), centre, opacity=0.94)
    show(canvas, model, ring(theme.REFUSAL) if consequences and ghost.is_shorted else space(True), centre)
    if consequences:
        landscape.draw_edges(canvas, model, ghost.forest_edges)


def draw_pieces(canvas: Canvas, model: EletrikaModel, ghost: Ghost, *, consequences: bool) -> None:
    cell, scenery = ghost.cell, ghost.scenery
    match ghost.action:
        case Build(kind):
            lit = consequences and cell in scenery.energized
            landscape.draw_structure(canvas, model, kind, scenery.spots[cell], lit=lit, opacity=0.9)
            with canvas.faded(0.8):
                landscape.draw_pawns(canvas, model, scenery, cell)
        case PlaceMarker(value):
            show(canvas, model, marker(model.seat.colour, value), scenery.spots[cell], opacity=0.9)
    if consequences:
        draw_consequences(canvas, model, ghost)


def draw_consequences(canvas: Canvas, model: EletrikaModel, ghost: Ghost) -> None:
    before, spots = {wire.cable for wire in model.scenery.wires}, ghost.scenery.spots
    with canvas.faded(0.8):
        for wire in ghost.scenery.wires:
            if wire.cable not in before:
                landscape.draw_wire(canvas, model, wire, wire.cable.live)
        for event in ghost.events:
            if isinstance(event, ShortCircuited):
                show(canvas, model, short_circuit(), spots[event.cell])
    for event in ghost.events:
        if isinstance(event, MarkerReturned) and event.cell == ghost.cell:
            show(
                canvas, model, marker(model.colour(event.seat), event.value), spots[ghost.cell] + MARKER_ASIDE
            )
