"""Light thrown on the map: where a tile may go, and which tile or edge is meant."""

from itertools import pairwise

import pygame as pg
from pygame import Vector2

from sprites.eletrika.hexagon import TILT, beside_edge, corners
from sprites.paint.colour import WHITE, Colour, fade, mix
from sprites.paint.light import soft
from sprites.paint.pen import Pen
from sprites.paint.surfaces import MASK, put
from sprites.render.picture import picture, slow_picture
from sprites.ui import theme
from sprites.ui.ghosts import CASING, dashed, stripes

SIZE = (224, 200)
FOREST_LIGHT = "#e4ff70"


def _pool(zoom: float, colour: Colour, scale: float, at_rim: float, at_centre: float) -> pg.Surface:
    """A hexagon of light that thins out from its rim."""
    pen = Pen(SIZE, zoom, colour)
    for step in range(20):
        alpha = pg.math.lerp(at_centre, at_rim, (1 - step / 19) ** 2)
        pen.polygon(fade(colour, alpha), corners(scale - step * 0.018))
    return pen.done()


def _shine(target: pg.Surface, lines: Pen, zoom: float, colour: Colour, alpha: float = 255) -> pg.Surface:
    drawn = lines.done()
    for layer in (soft(drawn, 4 * zoom, colour, alpha), drawn):
        put(target, layer, target.get_rect().center)
    return target


@slow_picture
def space(zoom: float, chosen: bool) -> pg.Surface:
    """Its light is cool, so that only electricity is gold."""
    pen = Pen(SIZE, zoom, theme.MINT)
    if chosen:
        pen.loop("#eafff8", corners(0.98), 4)
        return _shine(_pool(zoom, "#6fe8d0", 0.98, 120, 36), pen, zoom, "#50f0d0")
    pen.loop(theme.MINT, corners(0.7), 2.4)
    pen.line(fade(theme.MINT, 200), [(-10, 0), (10, 0)], 3.6)
    pen.line(fade(theme.MINT, 200), [(0, -8), (0, 8)], 3.6)
    return _shine(_pool(zoom, "#6fe8d0", 0.7, 90, 26), pen, zoom, "#50f0d0", 170)


@slow_picture
def ring(zoom: float, colour: Colour) -> pg.Surface:
    pen = Pen(SIZE, zoom, colour)
    pen.loop(fade(theme.SHADOW, 110), corners(0.95), 7.5)  # parts it from bright grass
    pen.loop(colour, corners(0.95), 5)
    pen.loop(mix(colour, WHITE, 0.6), corners(0.95), 1.8)
    return _shine(_pool(zoom, colour, 0.95, 130, 22), pen, zoom, colour)


@slow_picture
def ghost_ground(zoom: float, colour: str, is_striped: bool) -> pg.Surface:
    """A broken line round a cell that a plan means, and stripes over a tile that is not there yet."""
    wash = Pen(SIZE, zoom, colour)
    wash.polygon(fade(colour, 255 if is_striped else 0), corners(0.97))
    ground = wash.done()
    ground.blit(stripes(ground.size, zoom, 30, 170), (0, 0), special_flags=MASK)
    pen = Pen(SIZE, zoom, CASING)
    dashed(pen, corners(0.95), colour, 8)
    return _shine(ground, pen, zoom, colour)


@slow_picture
def seat_ring(zoom: float, colour: str) -> pg.Surface:
    """A band of a seat's own paint. It is no light, as black would have to shine like white."""
    paint = theme.SEATS[colour].wood
    pen = Pen(SIZE, zoom, paint)
    pen.loop(fade(WHITE if colour in ("black", "green") else theme.SHADOW, 190), corners(0.92), 11)
    pen.loop(paint, corners(0.92), 7.5)
    return _shine(_pool(zoom, paint, 0.92, 110, 16), pen, zoom, paint, 120)


@slow_picture
def edge_glow(zoom: float, edge: int, colour: Colour) -> pg.Surface:
    """A bar of light just inside one edge. It stops short of the corners, so that bars can be counted."""
    wash = Pen(SIZE, zoom, colour, TILT)
    for inward in range(30, 4, -1):
        reach = 44 - inward * 0.55
        strip = [(-reach, inward), (reach, inward), (42, 4), (-42, 4)]
        wash.polygon(fade(colour, (30 - inward) * 6), [beside_edge(edge, *point) for point in strip])
    bar = [beside_edge(edge, along, 4) for along in (-39, 39)]
    pen = Pen(SIZE, zoom, colour, TILT)
    pen.line(fade(theme.SHADOW, 170), bar, 11)
    pen.line(colour, bar, 8)
    pen.line(mix(colour, WHITE, 0.8), bar, 3)
    return _shine(wash.done(), pen, zoom, colour)


@slow_picture
def empty_slot(zoom: float) -> pg.Surface:
    colour, outline = "#8fbfba", corners(0.94)
    pen = Pen(SIZE, zoom, colour)
    pen.polygon(fade(colour, 14), outline)
    for edge in range(6):
        for dash in ((0, 0.13), (0.28, 0.43), (0.57, 0.72), (0.87, 1)):
            pen.line(colour, [outline[edge - 1].lerp(outline[edge], share) for share in dash], 3.2)
    return pen.done()


@picture
def faded_skyline(zoom: float, colour: str) -> pg.Surface:
    """The sign for seeing through buildings: one solid, and one of which only the outline is left."""
    pen = Pen((32, 32), zoom, colour)
    pen.polygon(colour, [(-12, 11), (-12, -2), (-3, -2), (-3, 11)])
    corners = [Vector2(corner) for corner in ((-3, -5), (-3, -11), (11, -11), (11, 10), (0, 10))]
    for start, end in pairwise(corners):
        dashes = max(1, round(start.distance_to(end) / 7))
        for dash in range(dashes + 1):
            pen.line(
                colour,
                [start.lerp(end, min(1, max(0, (dash + side) / dashes))) for side in (-0.16, 0.16)],
                2.2,
            )
    return pen.done()
