"""The prize for finishing a lesson or a puzzle."""

import pygame as pg
from pygame import Vector2

from sprites.paint.colour import fade
from sprites.paint.light import shadowed, spot
from sprites.paint.pen import Pen, arc, star
from sprites.paint.surfaces import clear, put
from sprites.render.picture import slow_picture
from sprites.ui import theme

BRONZE, AMBER, GLEAM = "#a3681a", "#f5b32e", "#fff3c0"
RIBBON, RIBBON_SHADE = "#c0392e", "#93241e"
RAYS = 12


@slow_picture
def medal(zoom: float) -> pg.Surface:
    """A gold rosette with a star, in its own rays."""
    out = clear((440 * zoom, 440 * zoom), theme.GOLD)
    for layer in (spot(out.size, theme.GOLD, 235), _rays(zoom), shadowed(_rosette(zoom), 7 * zoom, 170)):
        put(out, layer, out.get_rect().center)
    return out


def _rays(zoom: float) -> pg.Surface:
    pen = Pen((440, 440), zoom, GLEAM)
    for ray in range(2 * RAYS):
        shape = (90, -9), (170 if ray % 2 else 212, 0), (90, 9)
        pen.polygon(fade(GLEAM, 190), [Vector2(point).rotate(180 * ray / RAYS) for point in shape])
    return pen.done()


def _rosette(zoom: float) -> pg.Surface:
    pen = Pen((260, 360), zoom, BRONZE)
    for side, colour in ((-1, RIBBON), (1, RIBBON_SHADE)):
        tail = (8, 60), (62, 44), (98, 150), (62, 138), (42, 170)
        pen.polygon(colour, [(side * x, y) for x, y in tail], 2)
    pen.polygon(BRONZE, star((0, 5), 104, 92, 18), 5)
    pen.polygon(theme.GOLD, star((0, 0), 104, 92, 18), 5)
    pen.oval(AMBER, (0, 0), 86)
    pen.line(GLEAM, arc((0, 0), 83, 83, 170, 290), 5)
    pen.oval(theme.DEEP_TEAL, (0, 0), 74)
    pen.oval(theme.BRIGHT_TEAL, (2, 3), 70)
    pen.polygon(theme.DEEP_TEAL, star((3, 9), 54, 25), 4)
    points = star((0, 4), 54, 25)
    pen.polygon(theme.GOLD, points, 3)
    for tip in range(0, len(points), 2):
        pen.polygon(GLEAM, [(0, 4), points[tip], points[tip - 1]])
    return pen.done()
