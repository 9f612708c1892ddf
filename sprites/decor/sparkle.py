"""Glints and glows."""

import pygame as pg

from sprites.paint.colour import WHITE
from sprites.paint.light import spot
from sprites.paint.vector import Sketch
from sprites.render.picture import picture
from sprites.ui import theme


@picture
def glint(zoom: float, colour: str = theme.GOLD) -> pg.Surface:
    """A star of four points in a halo, 40 across."""
    sketch = Sketch(42, 42)
    sketch.haze(0, 0, (19, 19), colour, 0.85)
    sketch.path("M0-20Q2-2 20 0Q2 2 0 20Q-2 2-20 0Q-2-2 0-20Z", WHITE)
    return sketch.render(zoom)


@picture
def glow(zoom: float, colour: str) -> pg.Surface:
    """A soft light with a bright heart, 60 across."""
    sketch = Sketch(62, 62)
    sketch.haze(0, 0, (30, 30), colour, 0.8)
    sketch.haze(0, 0, (12, 12), WHITE, 0.9)
    return sketch.render(zoom)


@picture
def limelight(zoom: float, width: int, height: int) -> pg.Surface:
    """A pool of lamplight, which parts a piece from a ground of its own colour."""
    return spot((width * zoom, height * zoom), "#ffe6b0", 215)
