"""What a lab is laid out on. Each piece fills a centred `width` by `height`, with its shadow outside."""

import pygame as pg

from sprites.gizmos.hardware import rivet, toothed
from sprites.paint.colour import WHITE
from sprites.paint.fields import ink, noise
from sprites.paint.light import shadowed
from sprites.paint.surfaces import MASK, silhouette
from sprites.paint.vector import ACROSS, BRASS, TIMBER, Sketch, linear, radial
from sprites.render.picture import picture, slow_picture
from sprites.ui.theme import INK, RADIUS, SHADOW

DRAWER_WALL = 8
DRAWER_FRONT = 20

_THREAD = "#c9a663"
_TOOLED_GEARS = ((-100, -2, 44, 12), (-28, 16, 30, 8), (38, -4, 39, 10), (103, 16, 28, 8))


def _inset(width: float, height: float, margin: float) -> tuple[float, float, float, float]:
    return margin - width / 2, margin - height / 2, width - 2 * margin, height - 2 * margin


def _grained(surface: pg.Surface, cell: tuple[float, float], strength: float) -> pg.Surface:
    grain = ink(noise(surface.size, cell, "grain"), SHADOW, strength)
    grain.blit(silhouette(surface, WHITE), (0, 0), special_flags=MASK)
    surface.blit(grain, (0, 0))
    return surface


@slow_picture
def lab_mat(zoom: float, width: float, height: float) -> pg.Surface:
    """Stitched teal leather, tooled with faint gears. The stitches run 10 inside its edge."""
    sketch = Sketch(width, height)
    sketch.box(_inset(width, height, 1), 20, linear((0, "#205551"), (1, "#0f2c2e")), 2, "#081615")
    sketch.haze(-width * 0.15, 0, (width * 0.34, height * 0.48), "#3f9488", 0.22)
    sketch.box(_inset(width, height, 3), 18, None, 1, "#6fb5a8", 0.3)
    if width > 420 and height > 160:
        with sketch.at(-width * 0.12, height / 2 - 70):
            _tooling(sketch)
    across, down = round(width / 2) - 10, round(height / 2) - 10
    stitches = [f"M{x} {-down}h6M{x} {down}h6" for x in range(12 - across, across - 14, 12)]
    stitches += [f"M{-across} {y}v6M{across} {y}v6" for y in range(12 - down, down - 14, 12)]
    with sketch.at(0.5, 1):
        sketch.line("".join(stitches), SHADOW, 1.8, 0.5)
    sketch.line("".join(stitches), _THREAD, 1.5, 0.75)
    return shadowed(_grained(sketch.render(zoom), (2 * zoom, 2 * zoom), 36), 4 * zoom, 170)


def _tooling(sketch: Sketch) -> None:
    for x, y, radius, teeth in _TOOLED_GEARS:
        for drop, colour, alpha in ((1.5, "#7fd0c0", 0.14), (0, "#03100f", 0.4)):
            with sketch.at(x, y + drop):
                sketch.line(toothed(radius, teeth, 8), colour, 1.6, alpha)
                for share in (0.55, 0.18):
                    sketch.disc(0, 0, radius * share, None, 1.6, colour, alpha)


@slow_picture
def dashboard(zoom: float, width: float, height: float, dividers: tuple[float, ...] = ()) -> pg.Surface:
    """A blank ivory board in a brass frame 5 wide. `dividers` are distances from its left edge."""
    sketch = Sketch(width, height)
    frame = linear((0, BRASS.light), (0.15, BRASS.mid), (0.8, "#b9852f"), (1, BRASS.dark))
    sketch.box(_inset(width, height, 0.6), RADIUS, frame, 1.2)
    face = linear((0, "#ecd9ae"), (0.12, "#fffaea"), (1, "#f3e0b8"))
    sketch.box(_inset(width, height, 4.5), RADIUS - 4, face, 1, BRASS.dark)
    reach = height / 2 - 10
    for divider in dividers:
        with sketch.at(divider - width / 2):
            sketch.line(f"M0 {-reach}V{reach}", BRASS.mid, 1.8)
            for y in (-reach, reach):
                rivet(sketch, 0, y, 2.6)
    return shadowed(sketch.render(zoom), 4 * zoom, 190)


@slow_picture
def drawer(zoom: float, width: float, height: float) -> pg.Surface:
    """The archive: a drawer pulled open downwards, with sides of DRAWER_WALL and a DRAWER_FRONT."""
    left, top = -width / 2, -height / 2
    inside = left + DRAWER_WALL, top + 3, width - 2 * DRAWER_WALL, height - DRAWER_FRONT - 3
    sketch = Sketch(width, height)
    sketch.box((left + 2, top + 1, width - 4, height - 10), 5, TIMBER.tint(0.4), 1.3)
    sketch.box(inside, 3, radial((0, "#6b3c1f"), (1, "#3a1d0d"), at=(60, 60), reach=75), 1)
    sketch.box(inside, 3, linear((0, SHADOW, 0.6), (0.1, SHADOW, 0), to=ACROSS))
    sketch.box(inside, 3, linear((0, SHADOW, 0.7), (0.16, SHADOW, 0)))
    with sketch.at(0, height / 2 - DRAWER_FRONT / 2 - 0.5):
        sketch.box(_inset(width, DRAWER_FRONT, 0.6), 5, TIMBER.sheen, 1.3)
        sketch.box((-25, -2, 52, 9), 4.5, INK, alpha=0.5)
        sketch.box((-26, -4.5, 52, 9), 4.5, BRASS.roller, 1)
        for x in (left + 12, -left - 12):
            rivet(sketch, x, 0, 2.4)
    return shadowed(_grained(sketch.render(zoom), (1.6 * zoom, 40 * zoom), 50), 4 * zoom, 170)


@picture
def socket(zoom: float) -> pg.Surface:
    """An empty place for a sphere in a straight rack: centred, and 50 across at the spheres' scale."""
    sketch = Sketch(54, 54)
    sketch.disc(0, 0, 25, linear((0, BRASS.dark), (1, BRASS.tint(0.5))), 1.2)
    sketch.disc(0, 0, 21.5, radial((0, "#246059"), (1, "#061615"), at=(62, 66), reach=65))
    return sketch.render(zoom)


@picture
def vacancy(zoom: float, width: float, height: float) -> pg.Surface:
    """The place for a chip, pressed into paper."""
    sketch = Sketch(width, height)
    sketch.box(_inset(width, height, 0.6), 7, linear((0, "#e4d3ac"), (0.3, "#eee0c0")), 1, "#dcc9a0")
    sketch.line(toothed(10.5, 8, 3), "#d2bd90", 1.3)
    sketch.disc(0, 0, 3.4, None, 1.3, "#d2bd90")
    return sketch.render(zoom)


@picture
def track(
    zoom: float, width: float, height: float, pips: int, lit: int, colour: str, edge: str
) -> pg.Surface:
    """A row of pips on paper, the first of them coloured in."""
    sketch, step = Sketch(width, height), width / pips
    for pip in range(pips):
        area = step * pip - width / 2 + 1.5, 0.7 - height / 2, step - 3, height - 1.4
        sketch.box(area, 3, colour if pip < lit else "#e8d8b2", 1.2, edge if pip < lit else "#d0ba8e")
    return sketch.render(zoom)
