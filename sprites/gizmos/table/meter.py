"""The machine that measures a chain reaction, and the banner that ends a long one."""

from typing import NamedTuple

import pygame as pg

from sprites.gizmos.hardware import rivet, toothed, twinkle
from sprites.gizmos.palette import SPARK_GLOW
from sprites.gizmos.pieces.spheres import BOLT
from sprites.paint.colour import WHITE
from sprites.paint.light import shadowed
from sprites.paint.vector import (
    BRASS,
    COPPER,
    ENAMEL,
    IRON,
    IVORY,
    STEEL,
    TIMBER,
    Material,
    Sketch,
    linear,
    polar,
    polygon,
    radial,
)
from sprites.render.picture import Picture, slow_picture
from sprites.ui.theme import CREAM, GOLD, INK, SHADOW


class Heat(NamedTuple):
    enamel: Material
    glow: str


HEATS = (
    Heat(Material(ENAMEL.tint(0.5), ENAMEL.shade(0.2), ENAMEL.dark), SPARK_GLOW),
    Heat(Material("#f5a93a", "#b85c08", "#5c2804"), GOLD),
    Heat(Material("#ff7a55", "#cc2c1a", "#640e0a"), "#ff7a3c"),
    Heat(Material("#e88ae8", "#9a2fb0", "#3e0e54"), "#ff8af0"),
)

# Places on the meter, from its centre.
METER_SIZE = 240, 364
DIAL = 0, 22
LAMPS = tuple(polar(83, 171 + 198 * place / 7, *DIAL) for place in range(8))
CROWN = 0, -146
TERMINALS = (-98, -100), (98, -100)
NAME_AREA = -62, 86, 124, 30
PLATE_AREA = -108, 124, 216, 50

GEAR_TURNS = 10  # pictures from one tooth to the next
BANNER_SIZE = 620, 136


@slow_picture
def meter(zoom: float) -> pg.Surface:
    """A coil on a cabinet, with its lamps out and a hollow for the gear."""
    sketch = Sketch(*METER_SIZE)
    _coil(sketch)
    _cabinet(sketch)
    sketch.box((-119, 114, 238, 67), 12, TIMBER.sheen, 1.4)
    sketch.box((-113, 119.5, 226, 58), 11, BRASS.polished, 1)
    sketch.box(
        PLATE_AREA, 8, linear((0, IVORY.shade(0.3)), (0.15, IVORY.light), (1, IVORY.mid)), 1, BRASS.dark
    )
    sketch.box((-66, 83, 132, 36), 12, BRASS.polished, 1.2)
    sketch.box(NAME_AREA, 9, linear((0, "#9c2c28"), (1, "#661716")), 1)
    return shadowed(sketch.render(zoom), 5 * zoom, 170)


def _coil(sketch: Sketch) -> None:
    for _ in sketch.mirrored():
        sketch.pipe("M70-28Q98-40 98-66V-96", COPPER, 8)
        for y in (-66, -74, -82):
            sketch.box((86, y - 3.5, 24, 7), 3.5, IVORY.roller, 1)
    for x, y in TERMINALS:
        sketch.disc(x, y, 12, STEEL.ball, 1.3)
    sketch.box((-19, -140, 38, 62), 3, COPPER.barrel, 1.3)
    sketch.line("".join(f"M-19 {y}q19 5 38 0" for y in range(-132, -88, 4)), COPPER.dark, 1, 0.8)
    sketch.box((-30, -90, 60, 16), 5, BRASS.mirror, 1.3)
    sketch.box((-4, -170, 8, 16), 2, BRASS.barrel, 1)
    sketch.box((-50, CROWN[1] - 14, 100, 28), 14, STEEL.roller, 1.4)
    sketch.line("M-36-153H20", WHITE, 2.6, 0.9)
    sketch.disc(0, -172, 8.5, ENAMEL.ball, 1.2)


def _cabinet(sketch: Sketch) -> None:
    sketch.path("M-104 118V22A104 104 0 0 1 104 22V118Z", BRASS.polished, 1.4)
    sketch.path("M-98 118V22A98 98 0 0 1 98 22V118Z", ENAMEL.plate, 1, BRASS.dark)
    sketch.disc(*DIAL, 68, linear((0, BRASS.dark), (1, BRASS.light)), 1.2)
    sketch.disc(*DIAL, 64, radial((0, ENAMEL.dark), (1, "#041211"), at=(58, 62), reach=60))
    for x, y in LAMPS:
        sketch.disc(x, y, 11.5, BRASS.polished, 1)
        sketch.disc(x, y, 8.4, IRON.ball, 0.8)
        sketch.disc(x - 2.8, y - 3, 1.8, WHITE, alpha=0.6)
    for _ in sketch.mirrored():
        for y in (70, 102):
            rivet(sketch, 84, y, 3.2)


@slow_picture
def lamp(zoom: float, heat: Heat) -> pg.Surface:
    """One of the meter's, lit."""
    sketch = Sketch(52, 52)
    sketch.haze(0, 0, (25, 25), heat.glow, 0.9)
    sketch.disc(0, 0, 8.6, radial((0, WHITE), (0.45, WHITE), (1, heat.glow)))
    return sketch.render(zoom)


@slow_picture
def meter_gear(zoom: float, heat: Heat, turn: int) -> pg.Surface:
    """At its largest, 160 across. `turn` counts GEAR_TURNS."""
    sketch = Sketch(170, 170)
    _gear(sketch, heat, turn * 30 / GEAR_TURNS)
    return sketch.render(zoom)


def _gear(sketch: Sketch, heat: Heat, degrees: float) -> None:
    with sketch.at(1.5, 4):
        sketch.path(toothed(80, 12, 13, degrees), BRASS.dark, 2)
    sketch.path(toothed(80, 12, 13, degrees), BRASS.polished, 2)
    sketch.disc(0, 0, 53, heat.enamel.ball, 2.2)
    for angle in range(0, 360, 30):
        rivet(sketch, *polar(60, angle + degrees + 9), 2.3)


@slow_picture
def gear_face(zoom: float, length: int) -> pg.Surface:
    """What the gear reads: the length of a chain, or a bolt while there is none."""
    sketch = Sketch(110, 110)
    if length:
        sketch.text(str(length), 0, 0, 60 if length < 10 else 48, CREAM, INK)
    else:
        _bolt(sketch)
    return sketch.render(zoom)


def _bolt(sketch: Sketch) -> None:
    with sketch.at(scale=3):
        sketch.path(BOLT, GOLD, 0.7)


def _rays(sketch: Sketch, reach: tuple[float, float], colour: str, count: int) -> None:
    across, down = reach
    sketch.haze(0, 0, reach, colour, 0.85)
    for ray in range(count):
        angle, width = 360 * (ray + 0.5) / count, 80 / count
        for length in (1, 0.85, 0.7) if ray % 2 else (0.8, 0.6):
            corners = polar(0.45, angle - width), polar(length, angle), polar(0.45, angle + width)
            outline = polygon([(0, 0), *((x * across, y * down) for x, y in corners)])
            sketch.path(outline, CREAM if ray % 2 else colour, alpha=0.3)


@slow_picture
def sunburst(zoom: float) -> pg.Surface:
    """Golden rays, to lie behind a card."""
    sketch = Sketch(380, 380)
    _rays(sketch, (188, 188), GOLD, 20)
    return sketch.render(zoom)


@slow_picture
def chain_banner(zoom: float, heat: Heat) -> pg.Surface:
    """A blank plaque of BANNER_SIZE between two gears, in a burst of light."""
    width, height = BANNER_SIZE
    sketch = Sketch(1000, 400)
    sketch.haze(0, 10, (500, 190), SHADOW, 0.9)
    _rays(sketch, (498, 198), heat.glow, 36)
    sketch.box((-width / 2, 7 - height / 2, width, height), 26, BRASS.dark, 2)
    sketch.box((-width / 2, -height / 2, width, height), 26, BRASS.sheen, 2)
    face = linear((0, heat.enamel.tint(0.3)), (0.4, heat.enamel.mid), (1, heat.enamel.dark))
    sketch.box((9 - width / 2, 9 - height / 2, width - 18, height - 18), 18, face, 1.5, BRASS.dark)
    sketch.line(f"M{-width / 2} {15 - height / 2}H{width / 2}", WHITE, 2.5, 0.3)
    for side in (-1, 1):
        with sketch.at(side * width / 2, 0, 0.98):
            _gear(sketch, heat, 8 * side)
            _bolt(sketch)
        twinkle(sketch, side * (width / 2 - 110), side * height / 2, 24)
    return sketch.render(zoom)


def meter_pictures(longest: int) -> list[Picture]:
    """All that a chain up to this length shows."""
    return [
        *(gear_face(length) for length in range(longest + 1)),
        *(painter(heat) for heat in HEATS for painter in (lamp, chain_banner)),
        *(meter_gear(heat, turn) for heat in HEATS for turn in range(GEAR_TURNS)),
    ]
