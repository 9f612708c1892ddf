"""Light on the ground, under the pieces: where a thing may go, what was last done, and what is meant."""

from game.eletrika.grid import touching_pair
from scenes.eletrika.draw import landscape
from scenes.eletrika.model.attention import last_moves, setup_tile
from scenes.eletrika.model.choices import HeldTile
from scenes.eletrika.model.model import EletrikaModel
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.tokens import short_circuit
from sprites.eletrika.table.marks import seat_ring, space
from sprites.render.canvas import Canvas
from sprites.ui import theme


def draw_lights(canvas: Canvas, model: EletrikaModel) -> None:
    choices = model.choices
    held = model.held or setup_tile(model)
    if isinstance(held, HeldTile):
        for cell in choices.cells(held):
            landscape.show(canvas, model, space(False), centre_of(cell))
            if model.ui.settings.aids and touching_pair(cell, model.view.structures):
                landscape.show(canvas, model, short_circuit(), centre_of(cell), opacity=0.8)
    elif held is not None:
        landscape.draw_rings(canvas, model, choices.cells(held), theme.MINT, 0.8)
    elif model.can_act and choices.bonus_cell:
        landscape.draw_rings(canvas, model, [choices.bonus_cell], theme.MINT)
    else:
        _draw_last_moves(canvas, model)
    if line := model.hovered_line:
        landscape.draw_rings(
            canvas, model, [cell for cell in model.view.tiles if cell in line.about], theme.CREAM
        )


def _draw_last_moves(canvas: Canvas, model: EletrikaModel) -> None:
    for seat, cell in dict.fromkeys(last_moves(model)):
        if not model.timeline.withheld(("tile", cell)):
            landscape.show(canvas, model, seat_ring(model.colour(seat)), centre_of(cell))
