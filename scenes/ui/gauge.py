"""A bar that fills with gold."""

from pygame import FRect

from scenes.ui.boxes import part
from sprites.render.canvas import Canvas
from sprites.ui import panels
from sprites.ui.panels import draw_panel


def draw_gauge(canvas: Canvas, rect: FRect, share: float) -> None:
    radius = round(rect.height / 2)
    draw_panel(canvas, rect, panels.WELL, radius)
    if share:
        filled = part(rect, 0, 0, max(rect.height, rect.width * share), 0)
        draw_panel(canvas, filled, panels.GOLD._replace(edge=None), radius)
