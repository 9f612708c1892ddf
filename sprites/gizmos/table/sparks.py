"""The light of a chain reaction."""

import random

import pygame as pg

from sprites.gizmos.hardware import twinkle
from sprites.gizmos.palette import SPARK, SPARK_GLOW
from sprites.paint.colour import WHITE
from sprites.paint.pen import bezier
from sprites.paint.vector import Sketch, polar, polyline
from sprites.render.picture import picture, slow_picture
from sprites.ui.theme import GOLD

VARIANTS = 3  # showing them in turn makes a spark flicker
SEGMENT_LENGTH = 48
HEADINGS = 24


def _jagged(route: list[pg.Vector2], reach: float, chance: random.Random) -> str:
    """A zigzag about a route, pinned at both ends."""
    kinks = []
    for index, point in enumerate(route[1:-1]):
        across = (route[index + 2] - route[index]).rotate(90 if index % 2 else -90)
        kinks.append(point + across / max(across.length(), 1) * reach * chance.uniform(-0.3, 1))
    return polyline([route[0], *kinks, route[-1]])


def _lightning(sketch: Sketch, route: list[pg.Vector2], chance: random.Random) -> None:
    for reach, width in ((12, 0.9), (9, 1.3)):
        sketch.line(_jagged(route, reach, chance), SPARK, width)
    core = _jagged(route, 6.5, chance)
    for width, colour, alpha in (
        (20, SPARK_GLOW, 0.1),
        (12, SPARK_GLOW, 0.25),
        (6.5, SPARK, 0.7),
        (3.2, WHITE, 1),
    ):
        sketch.line(core, colour, width, alpha)


def draw_spark(sketch: Sketch, chance: random.Random) -> None:
    sketch.haze(0, 0, (46, 46), SPARK_GLOW, 0.75)
    sketch.haze(0, 0, (24, 24), SPARK, 1)
    for sector in range(0, 360, 60):
        tip = pg.Vector2(polar(chance.uniform(20, 34), sector + chance.uniform(0, 45)))
        sketch.line(_jagged([tip * step / 4 for step in range(5)], 5, chance), "#d8fff8", 1.4, 0.9)
    twinkle(sketch, 0, 0, chance.uniform(24, 32))
    sketch.disc(0, 0, 6.5, WHITE)


@picture
def spark(zoom: float, variant: int = 0) -> pg.Surface:
    """A ball of lightning, centred: about 40 across, in a halo of 92."""
    sketch = Sketch(94, 94)
    draw_spark(sketch, random.Random(variant))
    return sketch.render(zoom)


@slow_picture
def arc_segment(zoom: float, heading: int, variant: int = 0) -> pg.Surface:
    """SEGMENT_LENGTH of lightning about the centre, `heading` HEADINGS-ths of a turn clockwise from east.

    Lay these along any curve, about 44 apart, to make lightning of any shape.
    """
    sketch = Sketch(SEGMENT_LENGTH + 28, SEGMENT_LENGTH + 28)
    with sketch.at(turn=heading * 360 / HEADINGS):
        route = [pg.Vector2(SEGMENT_LENGTH * (step / 5 - 0.5), 0) for step in range(6)]
        _lightning(sketch, route, random.Random(variant))
    return sketch.render(zoom)


def draw_arc(sketch: Sketch, start: pg.Vector2, end: pg.Vector2, sag: float, chance: random.Random) -> None:
    steps = max(4, round((start.distance_to(end) + abs(sag)) / 11))
    route = bezier(start, (start + end) / 2 + (0, 2 * sag), end, steps=steps)
    _lightning(sketch, route, chance)
    for point in route[2:-2:2]:
        x, y = polar(chance.uniform(10, 26), chance.uniform(0, 360), *point)
        if chance.random() < 0.35:
            twinkle(sketch, x, y, chance.uniform(3, 7), GOLD)
        else:
            sketch.disc(x, y, chance.uniform(0.8, 1.8), WHITE)
    for point in (start, end):
        sketch.haze(point.x, point.y, (18, 18), "#d8fff8", 0.9)
        twinkle(sketch, point.x, point.y, 17)
