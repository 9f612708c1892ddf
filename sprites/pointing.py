"""What points at the table: a gloved hand, and a spotlight."""

import pygame as pg

from sprites import theme
from sprites.paint.colour import fade
from sprites.paint.light import shadowed
from sprites.paint.pen import Pen
from sprites.paint.surfaces import blurred, clear, scaled
from sprites.picture import picture

GLOVE, SHADE = "#fffdf6", "#d9cdb4"
FEATHER = 20
COARSENESS = 4  # a veil is all blur, so it is painted small


@picture
def pointing_hand(zoom: float) -> pg.Surface:
    """Its origin is the fingertip."""
    fingers = [((0, 8), (0, 56)), ((16, 39), (16, 58)), ((31, 43), (30, 60)), ((44, 50), (42, 64))]
    thumb = (-22, 52), (-2, 76)
    palm = [(0, 56), (44, 60), (42, 76), (35, 88), (6, 88), (-2, 76)]
    pen = Pen((130, 240), zoom, theme.INK)
    for colour, grown in ((theme.INK, 6), (GLOVE, 0)):
        for finger in (*fingers, thumb):
            pen.line(colour, finger, 16 + grown)
        pen.polygon(colour, palm, 7 + grown / 2)
    for x, y in ((8, 38), (23.5, 42), (37.5, 48)):
        pen.line(SHADE, [(x, y), (x - 0.5, y + 15)], 2.6)
    pen.box(theme.INK, (-5, 90, 51, 21), 8)
    pen.box(theme.GOLD, (-2, 93, 45, 15), 5)
    return shadowed(pg.transform.rotozoom(pen.done(), 18, 1), 5 * zoom)


@picture
def ripple(zoom: float) -> pg.Surface:
    """Where a finger presses."""
    pen = Pen((84, 84), zoom, theme.CREAM)
    pen.oval(theme.CREAM, (0, 0), 40)
    pen.oval(fade(theme.CREAM, 70), (0, 0), 34)
    return pen.done()


@picture
def spotlight(zoom: float, width: int, height: int, holes: tuple[tuple[int, ...], ...]) -> pg.Surface:
    """A veil for the whole window, with a soft hole around each (left, top, width, height)."""
    veil = clear((width / COARSENESS, height / COARSENESS), theme.SHADOW)
    veil.fill(theme.SHADOW)
    for hole in holes:
        lit = [length / COARSENESS for length in pg.Rect(hole).inflate(2 * FEATHER, 2 * FEATHER)]
        pg.draw.rect(veil, fade(theme.SHADOW, 0), lit, border_radius=round(min(lit[2:]) * 0.3))
    return scaled(blurred(veil, FEATHER / 2 / COARSENESS), (width * zoom + 2, height * zoom + 2))
