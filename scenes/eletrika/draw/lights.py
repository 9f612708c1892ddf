"""Light on the ground, under the pieces: where a thing may go, what was last done, and what is meant."""

from typing import TYPE_CHECKING

from game.core.words import Phrase
from game.eletrika.grid import Cell, opposite, touching_pair
from scenes.eletrika.model.choices import HeldTile
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.tokens import short_circuit
from sprites.eletrika.table.marks import space
from sprites.render.canvas import Canvas
from sprites.ui import theme

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable


def draw_lights(canvas: Canvas, table: "EletrikaTable") -> None:
    landscape, choices = table.landscape, table.choices
    held = table.gestures.held or table.gestures.setup_tile
    if isinstance(held, HeldTile):
        for cell in choices.cells(held):
            landscape.show(canvas, space(False), centre_of(cell))
            if table.app.settings.aids and touching_pair(cell, table.view.structures):
                landscape.show(canvas, short_circuit(), centre_of(cell), opacity=0.8)
    elif held is not None:
        landscape.draw_rings(canvas, choices.cells(held), theme.MINT, 0.8)
    elif table.can_act and choices.bonus_cell:
        landscape.draw_rings(canvas, [choices.bonus_cell], theme.MINT)
    elif not table.offers.lit:
        _draw_last_moves(canvas, table)
    if line := table.log.hovered(table.anchors.log):
        landscape.draw_rings(canvas, [cell for cell in table.view.tiles if cell in line.about], theme.CREAM)


def causes(reason: Phrase) -> tuple[Cell, ...]:
    cells = reason.values.get("cells", ())
    assert isinstance(cells, tuple)
    return cells


def clashing_edges(reason: Phrase) -> list[tuple[Cell, int]]:
    """A mismatch names the edges of the tile in the hand; these are the ones that face them."""
    edges = reason.values.get("edges", ())
    assert isinstance(edges, tuple)
    return [(cell, opposite(edge)) for cell, edge in zip(causes(reason), edges, strict=False)]


def _draw_last_moves(canvas: Canvas, table: "EletrikaTable") -> None:
    for seat, cell in dict.fromkeys(table.last_moves):
        if not table.timeline.withheld(("tile", cell)):
            table.landscape.draw_rings(canvas, [cell], theme.SEATS[table.colour(seat)].on_dark, 0.85)
