"""A challenge's stars, and a calendar's leaf."""

import pygame as pg

from sprites.paint.colour import INK, WHITE
from sprites.paint.light import shadowed
from sprites.paint.pen import star
from sprites.paint.vector import BRASS, GILT, IVORY, Material, Sketch, polygon
from sprites.render.picture import picture
from sprites.ui import theme

_SCARLET = Material("#f0705c", "#cf3a2c", "#8e2018")


@picture
def trophy_star(zoom: float, is_earned: bool) -> pg.Surface:
    """A star 48 across. One that is not earned is a hollow, so that it is not told by colour alone."""
    sketch, outline = Sketch(56, 56), polygon(star((0, 1), 23, 11.5))
    if is_earned:
        sketch.path(outline, GILT.dark, 6, "#6b3d0c")
        sketch.path(outline, GILT.ball, 2.4, GILT.mid)
        sketch.path(polygon(star((-1, -1), 12, 6)), WHITE, alpha=0.45)
    else:
        sketch.path(outline, None, 6, INK, 0.55)
        sketch.path(outline, None, 2.4, "#e4d2aa")
    return sketch.render(zoom)


@picture
def calendar_leaf(zoom: float, month: str, day: int) -> pg.Surface:
    """A tear-off calendar of 170 by 190."""
    sketch = Sketch(180, 204)
    for under in (8, 4):
        sketch.box((-82, -84 + under, 164, 172), 16, IVORY.shade(0.4), 2)
    sketch.box((-82, -84, 164, 172), 16, IVORY.light, 2)
    sketch.path("M-82-28V-68q0-16 16-16H66q16 0 16 16V-28Z", _SCARLET.sheen, 2)
    for _ in sketch.mirrored():
        sketch.disc(52, -72, 7, _SCARLET.dark)
        sketch.pipe("M52-94V-73", BRASS, 7)
    sketch.text(month.upper(), 0, -50, 30, theme.CREAM)
    sketch.text(day, 0, 30, 92, theme.TEAL)
    return shadowed(sketch.render(zoom), 3 * zoom, 110)
