"""The chosen set, as lights on the map."""

from pygame import Vector2

from scenes.eletrika.draw.landscape import draw_edges, draw_rings
from scenes.eletrika.model.attention import is_set_examined, lit_set
from scenes.eletrika.model.model import EletrikaModel
from scenes.table.announcements import draw_tag
from sprites.eletrika.hexagon import centre_of
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme


def draw_lit_set(canvas: Canvas, model: EletrikaModel) -> None:
    if lit := lit_set(model):
        draw_rings(canvas, model, lit.action.cells, theme.GOLD)
        draw_edges(canvas, model, lit.value.forest_edges)
    elif model.picker.unfinished and model.hand.thing is None:
        draw_rings(canvas, model, sorted(model.picker.unfinished), theme.CREAM)


def draw_forest_points(canvas: Canvas, model: EletrikaModel) -> None:
    if not (lit := lit_set(model)) or not is_set_examined(model) or model.timeline.is_busy:
        return
    for cell in lit.action.cells:
        if forest := model.view.forest_at(cell)[0]:
            # Corners are always grass, so there it hides neither the trees that it counts nor the pieces.
            at = model.camera.on_screen(centre_of(cell) + Vector2(0, 70))
            draw_tag(canvas, f"+{forest}", at, panels.PAPER, theme.SMALL)
