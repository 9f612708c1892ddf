"""A plan on the map, and the replies to it, as ghosts."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.eletrika.actions import Abandon, Build, PlaceMarker, PlaceTile, Score
from game.eletrika.grid import Cell, rotated
from scenes.eletrika.draw.ghost import draw_consequences
from scenes.eletrika.draw.landscape import draw_edges, show
from scenes.eletrika.draw.seats import draw_portrait
from scenes.eletrika.model.ghost import rehearse
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.scenery import PIECE_SCALE
from scenes.table.ghosts import colour_of, draw_replier
from scenes.ui.boxes import around
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.pieces.tokens import flash, marker
from sprites.eletrika.table.marks import ghost_ground
from sprites.eletrika.terrain.tiles import tile
from sprites.render.canvas import Canvas
from sprites.ui.ghosts import CASING, EXPECTED, ghostly
from sprites.ui.glyphs import glyph
from sprites.ui.panels import Skin, draw_panel

BADGE = Vector2(66, 44)  # from a cell's centre, clear of its piece


class PlannedCell(NamedTuple):
    """An action, and a cell that it is about."""

    action: Hashable
    cell: Cell
    colour: str
    replier: int | None


def draw_ground(canvas: Canvas, model: EletrikaModel) -> None:
    marks = _marks(model)
    for action, cell, _, _ in marks:
        if isinstance(action, PlaceTile):
            edges = rotated(model.view.tile_edges[action.tile], action.rotation)
            show(canvas, model, tile(edges, False), centre_of(cell), opacity=0.62)
    for cell, colour in {mark.cell: mark.colour for mark in marks}.items():
        show(canvas, model, ghost_ground(colour, cell not in model.view.tiles), centre_of(cell))
    for ghost in rehearse(model.view, model.guidance.plan):
        draw_edges(canvas, model, ghost.forest_edges)


def draw_pieces(canvas: Canvas, model: EletrikaModel) -> None:
    marks = _marks(model)
    with canvas.faded(0.7):
        for ghost in rehearse(model.view, model.guidance.plan):
            draw_consequences(canvas, model, ghost)
    for action, cell, colour, _ in marks:
        spot = model.scenery.spots.get(cell, centre_of(cell))
        match action:
            case Build(kind):
                show(canvas, model, ghostly(structure(kind), colour), spot + Vector2(0, 14), PIECE_SCALE)
            case PlaceMarker(value):
                show(canvas, model, ghostly(marker("white", value), colour), spot, 1.2)
    signs = {mark.cell: mark for mark in marks if isinstance(mark.action, Abandon | Score)}
    for action, cell, colour, _ in signs.values():
        at = model.camera.on_screen(centre_of(cell) + BADGE)
        draw_panel(canvas, around(at, (36, 36)), Skin(colour, colour, CASING, CASING), 9)
        canvas.show(
            *((glyph("lift", CASING), at, 0.9) if isinstance(action, Abandon) else (flash(), at, 0.5))
        )
    for seat, cell in {mark.replier: mark.cell for mark in marks if mark.replier is not None}.items():
        at = model.camera.on_screen(centre_of(cell) + BADGE.reflect((1, 0)))
        draw_replier(canvas, draw_portrait, model.seats[seat], at)


def _marks(model: EletrikaModel) -> list[PlannedCell]:
    """The plan's own come last, to lie on top. A set that a reply would score is left to its words."""
    guidance = model.guidance
    colour = colour_of(guidance)
    own = [PlannedCell(*each, colour, None) for each in _cells(guidance.plan, model.view.bonus_cell)]
    replies = [
        PlannedCell(action, cell, EXPECTED, seat)
        for seat, plan in guidance.replies
        for action, cell in _cells(plan, None)
        if not isinstance(action, Score)
    ]
    return [*replies, *own]


def _cells(plan: Sequence[Hashable], bonus_cell: Cell | None) -> Iterator[tuple[Hashable, Cell]]:
    for action in plan:
        match action:
            case PlaceTile(_, cell):
                bonus_cell = cell
                yield action, cell
            case Build(_, cell) | Abandon(cell):
                yield action, cell
            case PlaceMarker() if bonus_cell:
                yield action, bonus_cell
            case Score(cells):
                yield from ((action, cell) for cell in cells)
