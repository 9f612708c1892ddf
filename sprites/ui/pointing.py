"""What points at the table: a gloved hand and its trail, and a spotlight."""

import pygame as pg
from pygame import Rect, Vector2

from sprites.paint.colour import BLACK, fade
from sprites.paint.light import shadowed
from sprites.paint.pen import Pen
from sprites.paint.surfaces import blurred, clear, scaled
from sprites.render.picture import picture
from sprites.ui import theme

GLOVE, SHADE = "#fffdf6", "#d9cdb4"
HAND_REACH = 116  # from the fingertip to the cuff
DARKNESS = 140
FEATHER = 20
COARSENESS = 4  # the rim of a hole is all blur, so it is painted small


@picture
def pointing_hand(zoom: float, from_above: bool) -> pg.Surface:
    """A gloved hand, with its origin at the fingertip."""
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
    hand = pg.transform.rotozoom(pen.done(), 18, 1)
    return shadowed(pg.transform.flip(hand, False, from_above), 5 * zoom)


@picture
def ripple(zoom: float) -> pg.Surface:
    """Where a finger presses."""
    pen = Pen((84, 84), zoom, theme.CREAM)
    pen.oval(theme.CREAM, (0, 0), 40)
    pen.oval(fade(theme.CREAM, 70), (0, 0), 34)
    return pen.done()


@picture
def trail_mark(zoom: float, degrees: int) -> pg.Surface:
    """A chevron that points along a drag."""
    pen = Pen((30, 30), zoom, theme.INK)
    points = [Vector2(point).rotate(degrees) for point in ((-4, -7), (4, 0), (-4, 7))]
    pen.line(theme.INK, points, 9)
    pen.line(theme.CREAM, points, 5)
    return pen.done()


@picture
def spotlight(zoom: float, width: int, height: int, holes: tuple[tuple[int, ...], ...]) -> pg.Surface:
    """A veil for the whole window, with a soft hole around each (left, top, width, height)."""
    veil = pg.Surface((width * zoom + 2, height * zoom + 2), pg.SRCALPHA)
    veil.fill(fade(BLACK, DARKNESS))
    for hole in holes:
        patch = Rect(hole).inflate(5 * FEATHER, 5 * FEATHER)
        light = scaled(_soft_hole(Vector2(patch.size) / COARSENESS), Vector2(patch.size) * zoom)
        veil.blit(light, Vector2(patch.topleft) * zoom, special_flags=pg.BLEND_RGBA_MIN)
    return veil


def _soft_hole(size: Vector2) -> pg.Surface:
    patch = clear(size)
    patch.fill(fade(BLACK, DARKNESS + 8))  # scaling loses a little, which would show as a seam
    lit = patch.get_rect().inflate(Vector2(-3 * FEATHER / COARSENESS))
    pg.draw.rect(patch, fade(BLACK, 0), lit, border_radius=round(min(lit.size) * 0.3))
    return blurred(patch, FEATHER / 2 / COARSENESS)
