"""The dispenser, its ramp and the energy row. Every position is relative to the picture's centre."""

import random
from itertools import pairwise

import pygame as pg

from game.gizmos.cards import ENERGIES
from sprites.gizmos.hardware import dial, flywheel, rivet, twinkle
from sprites.gizmos.palette import ENERGY
from sprites.gizmos.pieces.spheres import SPHERE_RADIUS, marble
from sprites.paint.colour import WHITE, mix
from sprites.paint.light import shadowed
from sprites.paint.pen import bezier
from sprites.paint.vector import (
    BRASS,
    COPPER,
    ENAMEL,
    IRON,
    IVORY,
    SLANTED,
    STEEL,
    TIMBER,
    Material,
    Sketch,
    linear,
    polar,
    polygon,
    polyline,
    radial,
)
from sprites.render.picture import picture, slow_picture
from sprites.ui.theme import INK, SHADOW

DISPENSER_SIZE = 470, 634
AXIS = -17  # the machine stands a little to the left, to make room for its ramp
GLOBE_CENTRE, GLOBE_RADIUS = (AXIS, -117), 142
MOUTH = AXIS, 122
SIGN_CENTRE, SIGN_SIZE = (176, -229), (84, 62)  # a blank ivory plate, for the count of spheres inside
TALLY_CENTRE, TALLY_SIZE = (176, -115), (76, 128)  # another, which hangs from it, for their colours

_ROW_FRONT, _ROW_BACK = pg.Vector2(-173, 243), pg.Vector2(127, 232)
_ROW_PLACES = 6
_RIDE_HEIGHT = 16  # from the bed of the ramp up to the centre of a sphere on it
_NAMEPLATE = Material("#b5473a", "#7f2420", "#3d1010")


def row_place(index: int, row_size: int = _ROW_PLACES) -> pg.Vector2:
    """The centre of a sphere in the row. Index 0 is the far left; new spheres arrive at the right."""
    return _ROW_FRONT.lerp(_ROW_BACK, index / (max(row_size, _ROW_PLACES) - 1))


def row_scale(row_size: int = _ROW_PLACES) -> float:
    """The scale at which spheres fit side by side in a row of that size."""
    return min(1, row_place(0, row_size).distance_to(row_place(1, row_size)) / (2 * SPHERE_RADIUS))


def roll(share: float, index: int, row_size: int = _ROW_PLACES) -> tuple[pg.Vector2, float]:
    """The centre and scale of a sphere that has rolled a share of the way from the mouth to its place."""
    route = [
        pg.Vector2(MOUTH),
        *(point - (0, _RIDE_HEIGHT) for point in _bend()[3:]),
        row_place(index, row_size),
    ]
    left = share * sum(start.distance_to(end) for start, end in pairwise(route))
    # It comes from the back of the picture, so it grows on its way.
    scale = row_scale(row_size) * pg.math.lerp(0.72, 1, left / 260)
    for start, end in pairwise(route):
        if left < (length := start.distance_to(end)):
            return start.move_towards(end, left), scale
        left -= length
    return route[-1], scale


@slow_picture
def dispenser(zoom: float) -> pg.Surface:
    """The whole machine, DISPENSER_SIZE plus its shadow, with an empty ramp and a blank sign.

    The marbles in the globe are always the same: they say nothing about the game.
    """
    sketch = Sketch(*DISPENSER_SIZE)
    with sketch.at(AXIS):
        _sign(sketch)
        draw_machine(sketch)
    draw_ramp(sketch)
    return shadowed(sketch.render(zoom), 7 * zoom, 150)


def draw_machine(sketch: Sketch, name: str = "GIZMOS") -> None:
    """The machine without its ramp, about its own axis: from 310 above the origin to 197 below."""
    _works(sketch)
    _pedestal(sketch)
    with sketch.at(0, GLOBE_CENTRE[1]):
        _globe(sketch)
    _collar(sketch, name)
    _cap(sketch)


def _works(sketch: Sketch) -> None:
    sketch.pipe("M-60 113H-126Q-150 113-150 89V13q0-12-12-12t-14-14V-55Q-176-77-140-85", COPPER, 13)
    for x, y in ((-186, -39), (-160, 81)):
        sketch.box((x, y, 20, 9), 3, BRASS.barrel, 1.2)
    dial(sketch, -150, 47, 26)
    sketch.pipe("M60 123H136q18 0 18-18V29", IRON, 7)
    flywheel(sketch, 154, 29, 31, COPPER, 11, 9)
    flywheel(sketch, 92, 67, 48, BRASS, 17)
    sketch.pipe("M154 29l28-26h16", STEEL, 5)
    sketch.box((190, -5, 30, 15), 7, ENERGY["heat"].roller, 1.2)
    rivet(sketch, 154, 29, 5)


def _pedestal(sketch: Sketch) -> None:
    sketch.haze(18, 181, (175, 44), SHADOW, 0.6)
    for y, half, tall, stuff in ((155, 132, 16, TIMBER), (143, 112, 10, BRASS)):
        side = f"M{-half} {y}v{tall}a{half} 26 0 0 0 {2 * half} 0v{-tall}Z"
        sketch.path(side, stuff.mirror if stuff is BRASS else stuff.barrel, 1.4)
        sketch.oval(0, y, (half, 26), stuff.plate, 1.2)
    sketch.path("M-68 13C-66 73-80 113-98 141a98 21 0 0 0 196 0C80 113 66 73 68 13Z", ENAMEL.barrel, 1.5)
    sketch.haze(4, 49, (70, 22), "#041a19", 0.8)
    for _ in sketch.mirrored():
        sketch.line("M59 45C60 83 70 115 85 142", BRASS.mid, 1.8)
        sketch.line("M8 60C22 51 50 51 50 67C50 77 37 76 39 68", BRASS.light, 1.4, 0.85)
        sketch.line(
            "M52 81C50 103 52 123 58 135C64 147 76 139 70 131C67 127 61 130 64 134", BRASS.light, 1.4, 0.85
        )
    sketch.path("M-41 147V107a41 41 0 0 1 82 0V147Q0 154-41 147Z", BRASS.polished, 1.4)
    sketch.path("M-30 145V108a30 30 0 0 1 60 0V145Z", linear((0, "#0b0604"), (1, "#4a2a10")), 1.4)
    for angle in range(180, 361, 30):
        rivet(sketch, *polar(35.5, angle, 0, 107), 2.1)


def _settled(count: int, bowl: float, radius: float, chance: random.Random) -> list[pg.Vector2]:
    """Marbles heaped in a round bowl, by letting them fall and push each other apart."""
    heap = [pg.Vector2(chance.uniform(-70, 70), chance.uniform(-60, 80)) for _ in range(count)]
    for _ in range(90):
        for index, falling in enumerate(heap):
            falling.y += 1.2
            for other in heap[:index]:
                if (overlap := 2 * radius - falling.distance_to(other)) > 0:
                    push = (falling - other).normalize() * overlap / 2
                    falling += push
                    other -= push
            falling.clamp_magnitude_ip(bowl - radius)
    return heap


def _globe(sketch: Sketch) -> None:
    wall = radial((0, "#1fb5b0", 0.6), (0.7, "#1596a0", 0.6), (0.92, "#6fe0dc", 0.7), (1, "#eafffb", 0.95))
    sketch.disc(0, 0, GLOBE_RADIUS, wall)
    sketch.haze(0, -20, (132, 122), "#c9fff0", 0.7)
    sketch.haze(8, -22, (110, 90), "#fff0b8", 0.9)
    _heap(sketch)
    shading = radial((0, WHITE, 0.25), (0.55, "#bff5ee", 0.05), (1, "#0c3e42", 0.35), at=(32, 26), reach=85)
    sketch.disc(0, 0, GLOBE_RADIUS, shading, 1.8, "#d9fbf4")
    sketch.disc(0, 0, GLOBE_RADIUS - 6, None, 1, WHITE, 0.25)
    for pane in (range(196, 219, 2), range(221, 246, 2)):
        window = [polar(127, angle) for angle in pane] + [polar(101, angle) for angle in reversed(pane)]
        sketch.path(polygon(window), linear((0, WHITE, 0.85), (1, WHITE, 0.15), to=SLANTED))
    sketch.line(polyline(polar(130, angle) for angle in range(-25, 50, 3)), "#ffe9bd", 4, 0.45)
    for x, y, radius in ((-88, -92, 17), (48, -78, 7), (76, -56, 4), (6, -62, 5)):
        twinkle(sketch, x, y, radius)
    with sketch.at(-139, 32, turn=-13):
        sketch.box((-6, -16, 12, 32), 5, BRASS.roller, 1.2)


def _heap(sketch: Sketch) -> None:
    """Two depths of marbles, with the four colours in equal shares."""
    chance = random.Random(11)
    colours = [energy for _ in range(8) for energy in chance.sample(ENERGIES, len(ENERGIES))]
    behind = [(-84, 2), (-46, -14), (-4, -22), (38, -18), (80, -6), (-70, 34), (-14, 28), (44, 30)]
    for x, y in behind:
        marble(sketch, x, y, 20.5, colours.pop(), chance.uniform(-60, 60))
    sketch.haze(0, 66, (118, 72), "#1b0f0a", 1)
    for place in sorted(_settled(len(colours), GLOBE_RADIUS - 8, 21, chance), key=lambda place: place.y):
        sketch.haze(place.x * 0.93 + 3, place.y * 0.93 + 3, (30, 30), SHADOW, 0.7)
        marble(sketch, place.x, place.y, 22, colours.pop(), chance.uniform(-60, 60))


def _collar(sketch: Sketch, name: str) -> None:
    sketch.path("M-92-11Q0 19 92-11L72 33Q0 55-72 33Z", BRASS.mirror, 1.4)
    sketch.pipe("M-91-10Q0 20 91-10", BRASS, 7)
    sketch.pipe("M-72 34Q0 56 72 34", BRASS, 6)
    sketch.box((-56, 7, 112, 35), 13, BRASS.sheen, 1.2)
    sketch.box((-52.5, 10.5, 105, 28), 10, _NAMEPLATE.sheen, 1)
    sketch.text(name, 0, 25, 21, BRASS.light)
    for x in (-71, 71):
        rivet(sketch, x, 15, 3)


def _cap(sketch: Sketch) -> None:
    sketch.path("M-62-245Q-52-279 0-281Q52-279 62-245Q0-229-62-245Z", BRASS.mirror, 1.4)
    for x in (-36, -13, 13, 36):
        sketch.line(f"M{x * 0.3} -278Q{x} -269 {x * 1.1} -241", BRASS.dark, 1.2, 0.6)
    sketch.pipe("M-63-244Q0-228 63-244", BRASS, 6)
    sketch.box((-11, -288, 22, 9), 3, BRASS.barrel, 1.2)
    sketch.disc(0, -297, 11, ENAMEL.ball, 1.3)


def _sign(sketch: Sketch) -> None:
    sketch.pipe("M48-256C80-267 84-287 112-287H224q12 0 12-9q-1-8-9-5", BRASS, 4.5)
    sketch.pipe("M56-247C100-245 134-255 130-273q-3-10-12-6q-5 5 1 9", BRASS, 3)
    width, height = SIGN_SIZE
    with sketch.at(SIGN_CENTRE[0] - AXIS, SIGN_CENTRE[1]):
        for _ in sketch.mirrored():
            for y in (-53, -45, -37):
                sketch.oval(24, y, (2.6, 5), None, 1.6, BRASS.mid)
        sketch.box((-width / 2 - 4, -height / 2 - 4, width + 8, height + 8), 12, BRASS.polished, 1.2)
        sketch.box((-width / 2, -height / 2, width, height), 9, IVORY.sheen, 1, BRASS.dark)


@picture
def tally(zoom: float) -> pg.Surface:
    """The blank plate of TALLY_SIZE, centred, with the links that it hangs by."""
    width, height = TALLY_SIZE
    sketch = Sketch(width + 12, height + 40)
    for _ in sketch.mirrored():
        for rise in (6, 13):
            sketch.oval(22, -height / 2 - rise, (2.6, 5), None, 1.6, BRASS.mid)
    sketch.box((-width / 2 - 4, -height / 2 - 4, width + 8, height + 8), 12, BRASS.polished, 1.2)
    sketch.box((-width / 2, -height / 2, width, height), 9, IVORY.sheen, 1, BRASS.dark)
    return sketch.render(zoom)


def _bend() -> list[pg.Vector2]:
    """The middle of the ramp's bed, from the mouth round to where the row begins."""
    leaving = bezier((AXIS, 129), (-15, 175), (51, 155), (127, 159), steps=16)
    return leaving + bezier((127, 159), (209, 165), (209, 243), (133, 247), steps=22)[1:]


def draw_ramp(sketch: Sketch) -> None:
    """The channel out of the mouth, drawn about the centre of the whole picture."""
    bed = _bend() + bezier((133, 247), (65, 251), (-75, 256), (-205, 260), steps=14)[1:]
    inner, outer = [], []
    for before, point, after in zip([bed[0], *bed], bed, [*bed[1:], bed[-1]], strict=False):
        # Foreshortened: the channel is wider across the picture than into it.
        across = (after - before).normalize().rotate(90).elementwise() * pg.Vector2(25, 17)
        inner.append(point + across)
        outer.append(point - across)
    for x, y in ((125, 267), (-23, 273), (-175, 277)):
        sketch.path(f"M{x - 9} {y}h18q-4 14-4 22q10 2 11 8h-32q1-6 11-8q0-8-4-22Z", BRASS.barrel, 1.2)
    channel = polygon(inner + outer[::-1])
    wall = (17, INK), (15, BRASS.mid), (12, TIMBER.dark), (9, "#6f4020"), (6, "#87502a"), (3, TIMBER.dark)
    for drop, colour in wall:
        with sketch.at(0, drop):
            sketch.path(channel, colour, 7, colour)
    sketch.path(channel, "#0a2423")
    with sketch.at(1, 3):
        for width in range(30, 2, -3):
            sketch.line(polyline(bed[1:-1]), mix("#2f8a7f", "#0a2423", (width / 32) ** 1.6), width)
    sketch.haze(AXIS, 127, (30, 22), "#0b0604", 1)
    for rail in (inner, outer):
        sketch.pipe(polyline(rail), BRASS, 6)
    for point in outer[27::3]:
        rivet(sketch, point.x, point.y + 10, 1.9)
    sketch.box((-217, 231, 14, 62), 6, BRASS.barrel, 1.2)
    sketch.disc(-210, 226, 10, ENAMEL.ball, 1.2)
