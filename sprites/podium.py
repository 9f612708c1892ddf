"""The stage that a winner stands on, and the confetti."""

import math

import pygame as pg

from sprites import theme
from sprites.paint.colour import WHITE, mix
from sprites.paint.light import shadowed
from sprites.paint.vector import ACROSS, COPPER, GILT, STEEL, TIMBER, Canvas, linear, polar, polygon, radial
from sprites.picture import picture, slow_picture

METALS = (GILT, STEEL, COPPER, TIMBER)  # by place
FLOOR = 74
RAYS = 20
TUMBLES = 8  # pictures of a scrap of confetti as it turns over


@slow_picture
def backdrop(zoom: float, width: int, height: int, x: int, y: int) -> pg.Surface:
    """Rays about a point, and a wooden floor."""
    canvas, left, floor = Canvas(width, height), -width / 2, height / 2 - FLOOR
    whole = left - 1, -height / 2 - 1, width + 2, height + 2
    canvas.box(whole, 0, linear((0, theme.DEEP_TEAL), (0.55, "#1c6466"), (1, theme.TEAL)))
    for ray in range(RAYS):
        edges = (polar(width, (ray + side) * 360 / RAYS, x, y) for side in (-0.24, 0.24))
        canvas.path(polygon([(x, y), *edges]), "#ffe9a8", alpha=0.1)
    canvas.haze(x, y, (380, 340), "#ffcf70", 0.62)
    canvas.box(whole, 0, radial((0.35, "#07191e", 0), (1, "#07191e", 0.9), at=(50, 58), reach=72))
    canvas.box((left, -height / 2, width, 300), 0, linear((0, "#07191e", 0.75), (1, "#07191e", 0)))
    canvas.box((left - 1, floor, width + 2, FLOOR + 1), 0, linear((0, TIMBER.mid), (1, "#3a1e0e")))
    canvas.line(f"M{left} {floor}h{width}", TIMBER.light, 2)
    return canvas.render(zoom)


@slow_picture
def pillar(zoom: float, width: int, height: int, place: int) -> pg.Surface:
    """It hangs from the origin, which is where a piece stands. Places count from 0."""
    canvas, metal, half = Canvas(width + 24, 2 * height + 8), METALS[place], width / 2
    stone = linear((0, "#e6d3a8"), (0.2, theme.CREAM), (1, "#cdb383"), to=ACROSS)
    canvas.box((6 - half, 14, width - 12, height - 14), 0, stone, 1.5)
    canvas.box((6 - half, 24, width - 12, 18), 0, linear((0, theme.SHADOW, 0.35), (1, theme.SHADOW, 0)))
    canvas.box((-half, height - 14, width, 14), 4, metal.sheen, 1.5)
    canvas.path(polygon([(14 - half, -12), (half - 14, -12), (half, 10), (-half, 10)]), metal.tint(0.6), 1.5)
    canvas.box((-half, 8, width, 18), 4, metal.polished, 1.5)
    canvas.haze(4, 0, (half * 0.6, 9), theme.SHADOW, 0.4)
    canvas.disc(0, 30, 24, metal.polished, 1.5)
    canvas.disc(0, 30, 18, metal.tint(0.55))
    canvas.text(place + 1, 0, 31, 28)
    return shadowed(canvas.render(zoom), 5 * zoom, 170)


@slow_picture
def laurel(zoom: float) -> pg.Surface:
    """A gilt wreath, about 300 across, with a crown in its gap."""
    canvas, radius = Canvas(330, 350), 122
    for _ in canvas.mirrored():
        start, end = polar(radius, 80), polar(radius, -46)
        canvas.line(f"M{start[0]} {start[1]}A{radius} {radius} 0 0 0 {end[0]} {end[1]}", GILT.dark, 5)
        for angle in range(-46, 76, 15):
            for splay in (0,) if angle == -46 else (-36, 30):
                with canvas.at(*polar(radius, angle), 0.95 + angle / 420, angle + splay):
                    canvas.path("M0 0C-15-12-11-32 0-46C11-32 15-12 0 0Z", GILT.plate, 1.4, "#7a4a10")
                    canvas.line("M0-4V-32", GILT.dark, 1.2)
    with canvas.at(0, -112):
        canvas.path("M-36 16L-46-28L-20-8L0-40L20-8L46-28L36 16Z", GILT.polished, 2, "#7a4a10")
        canvas.box((-39, 10, 78, 13), 5, GILT.sheen, 2, "#7a4a10")
        for x, y in ((-46, -28), (0, -40), (46, -28)):
            canvas.disc(x, y, 6.5, GILT.ball, 1.6, "#7a4a10")
        canvas.disc(0, -4, 7, "#d8352c", 1.4, "#7a4a10")
        canvas.disc(-2, -6, 2, WHITE)
    return shadowed(canvas.render(zoom), 3 * zoom, 150)


@picture
def paper_scrap(zoom: float, colour: str, tumble: int) -> pg.Surface:
    canvas, turned = Canvas(32, 32), tumble / TUMBLES
    breadth = 3 + 9 * abs(math.cos(math.tau * turned))
    with canvas.at(scale=1.25, turn=180 * turned):
        canvas.box((-10, -breadth / 2, 20, breadth), 1.5, mix(colour, theme.INK, 0.3 - breadth / 40))
    return canvas.render(zoom)
