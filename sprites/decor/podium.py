"""The stage that a winner stands on, and the confetti."""

import math

import pygame as pg

from sprites.paint.colour import WHITE, mix
from sprites.paint.light import shadowed
from sprites.paint.vector import ACROSS, COPPER, GILT, STEEL, TIMBER, Sketch, linear, polar, polygon, radial
from sprites.render.picture import picture, slow_picture
from sprites.ui import theme

METALS = (GILT, STEEL, COPPER, TIMBER)  # by place
FLOOR = 74
RAYS = 20
TUMBLES = 8  # pictures of a scrap of confetti as it turns over


@slow_picture
def backdrop(zoom: float, width: int, height: int, x: int, y: int) -> pg.Surface:
    """Rays about a point, and a wooden floor."""
    sketch, left, floor = Sketch(width, height), -width / 2, height / 2 - FLOOR
    whole = left - 1, -height / 2 - 1, width + 2, height + 2
    sketch.box(whole, 0, linear((0, theme.DEEP_TEAL), (0.55, "#1c6466"), (1, theme.TEAL)))
    for ray in range(RAYS):
        edges = (polar(width, (ray + side) * 360 / RAYS, x, y) for side in (-0.24, 0.24))
        sketch.path(polygon([(x, y), *edges]), "#ffe9a8", alpha=0.1)
    sketch.haze(x, y, (380, 340), "#ffcf70", 0.62)
    sketch.box(whole, 0, radial((0.35, "#07191e", 0), (1, "#07191e", 0.9), at=(50, 58), reach=72))
    sketch.box((left, -height / 2, width, 300), 0, linear((0, "#07191e", 0.75), (1, "#07191e", 0)))
    sketch.box((left - 1, floor, width + 2, FLOOR + 1), 0, linear((0, TIMBER.mid), (1, "#3a1e0e")))
    sketch.line(f"M{left} {floor}h{width}", TIMBER.light, 2)
    return sketch.render(zoom)


@slow_picture
def pillar(zoom: float, width: int, height: int, place: int) -> pg.Surface:
    """It hangs from the origin, which is where a piece stands. Places count from 0."""
    sketch, metal, half = Sketch(width + 24, 2 * height + 8), METALS[place], width / 2
    stone = linear((0, "#e6d3a8"), (0.2, theme.CREAM), (1, "#cdb383"), to=ACROSS)
    sketch.box((6 - half, 14, width - 12, height - 14), 0, stone, 1.5)
    sketch.box((6 - half, 24, width - 12, 18), 0, linear((0, theme.SHADOW, 0.35), (1, theme.SHADOW, 0)))
    sketch.box((-half, height - 14, width, 14), 4, metal.sheen, 1.5)
    sketch.path(polygon([(14 - half, -12), (half - 14, -12), (half, 10), (-half, 10)]), metal.tint(0.6), 1.5)
    sketch.box((-half, 8, width, 18), 4, metal.polished, 1.5)
    sketch.haze(4, 0, (half * 0.6, 9), theme.SHADOW, 0.4)
    sketch.disc(0, 30, 24, metal.polished, 1.5)
    sketch.disc(0, 30, 18, metal.tint(0.55))
    sketch.text(place + 1, 0, 31, 28)
    return shadowed(sketch.render(zoom), 5 * zoom, 170)


@slow_picture
def laurel(zoom: float) -> pg.Surface:
    """A gilt wreath, about 300 across, with a crown in its gap."""
    sketch, radius = Sketch(330, 350), 122
    for _ in sketch.mirrored():
        start, end = polar(radius, 80), polar(radius, -46)
        sketch.line(f"M{start[0]} {start[1]}A{radius} {radius} 0 0 0 {end[0]} {end[1]}", GILT.dark, 5)
        for angle in range(-46, 76, 15):
            for splay in (0,) if angle == -46 else (-36, 30):
                with sketch.at(*polar(radius, angle), 0.95 + angle / 420, angle + splay):
                    sketch.path("M0 0C-15-12-11-32 0-46C11-32 15-12 0 0Z", GILT.plate, 1.4, "#7a4a10")
                    sketch.line("M0-4V-32", GILT.dark, 1.2)
    with sketch.at(0, -112):
        sketch.path("M-36 16L-46-28L-20-8L0-40L20-8L46-28L36 16Z", GILT.polished, 2, "#7a4a10")
        sketch.box((-39, 10, 78, 13), 5, GILT.sheen, 2, "#7a4a10")
        for x, y in ((-46, -28), (0, -40), (46, -28)):
            sketch.disc(x, y, 6.5, GILT.ball, 1.6, "#7a4a10")
        sketch.disc(0, -4, 7, "#d8352c", 1.4, "#7a4a10")
        sketch.disc(-2, -6, 2, WHITE)
    return shadowed(sketch.render(zoom), 3 * zoom, 150)


@picture
def paper_scrap(zoom: float, colour: str, tumble: int) -> pg.Surface:
    sketch, turned = Sketch(32, 32), tumble / TUMBLES
    breadth = 3 + 9 * abs(math.cos(math.tau * turned))
    with sketch.at(scale=1.25, turn=180 * turned):
        sketch.box((-10, -breadth / 2, 20, breadth), 1.5, mix(colour, theme.INK, 0.3 - breadth / 40))
    return sketch.render(zoom)
