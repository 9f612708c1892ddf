"""The scene behind a card's machine: a brick workshop, an arched hall or a stage, by level.

Drawn about the card's centre, in a window from -84 to 84 across and -32 to 80 down.
"""

import random

from sprites.gizmos.hardware import twinkle
from sprites.gizmos.palette import ANY
from sprites.paint.colour import WHITE, mix
from sprites.paint.vector import BRASS, Material, Sketch, linear, polar, polygon, radial
from sprites.ui.theme import INK, SHADOW

# Dusky at the edges and bright behind the machine, so that both it and the card's frame stand out.
SKIES = {
    "heat": Material("#ffe9c2", "#ec7a4c", "#7c1d1a"),
    "electric": Material("#fffbdc", "#f2b62e", "#7d4507"),
    "atomic": Material("#ecfcff", "#58aee2", "#123c7c"),
    "battery": Material("#f3ece8", "#87819c", "#211e30"),
    ANY: Material("#ffecf6", "#b182d2", "#44236e"),
}
STARTING_SKY = Material("#f9fce8", "#69b9a4", "#14504c")

_FLOOR = 57


def backdrop(sketch: Sketch, level: int, sky: Material, chance: random.Random) -> None:
    light = radial(
        (0, sky.light), (0.24, sky.tint(0.75)), (0.58, sky.mid), (1, sky.dark), at=(49, 50), reach=70
    )
    sketch.box((-84, -32, 168, 96), 0, light)
    {2: _hall, 3: _stage}.get(level, _workshop)(sketch, sky, chance)
    sketch.box((-84, _FLOOR, 168, 23), 0, radial((0, "#ecbc7e"), (1, "#4e2913"), reach=62))
    sketch.line(f"M-84 {_FLOOR}H84", INK, 1, 0.6)
    sketch.line(f"M-84 {_FLOOR + 6}H84M-84 {_FLOOR + 14}H84", INK, 0.6, 0.25)
    sketch.box((-84, -32, 168, 12), 0, linear((0, SHADOW, 0.4), (1, SHADOW, 0)))


def _workshop(sketch: Sketch, sky: Material, chance: random.Random) -> None:
    for brick in range(28):
        course = chance.randrange(8)
        x = -83 + chance.randrange(7) * 21 + course % 2 * 11
        sketch.box((x, -29 + course * 11, 19, 9), 1.5, sky.dark if brick % 3 else WHITE, alpha=0.13)
    x, y = chance.randint(58, 70), chance.randint(-22, -12)
    sketch.line(f"M82 {y + 18}H{x + 6}q-6 0-6-6V-30M-82 {y + 56}H-76q6 0 6 6V{_FLOOR}", sky.dark, 5, 0.5)
    sketch.line(f"M{x - 4} {y}h8", sky.dark, 3, 0.7)
    lamp = chance.randint(-52, -42)
    sketch.haze(lamp, -14, (15, 15), "#fffbe0", 0.9)
    sketch.path(f"M{lamp} -31v8a7 6 0 0 1 7 6h-14a7 6 0 0 1 7-6Z", sky.dark, 1, sky.dark)


def _hall(sketch: Sketch, sky: Material, chance: random.Random) -> None:
    for left in (-76, -22, 32):
        window = f"M{left} {_FLOOR}V-3a22 22 0 0 1 44 0V{_FLOOR}"
        sketch.path(window + "Z", linear((0, sky.light, 0.5), (1, sky.light, 0.05)))
        for house in range(left, left + 44, 11):
            tall, gable = chance.randint(14, 38), chance.choice((0, 6, 9))
            sketch.path(f"M{house} {_FLOOR}v{-tall}l5.5 {-gable}l5.5 {gable}V{_FLOOR}Z", sky.dark, alpha=0.2)
        sketch.line(f"{window}M{left + 22} -25V{_FLOOR}M{left} -1h44", sky.dark, 1.4, 0.35)


def _stage(sketch: Sketch, sky: Material, chance: random.Random) -> None:
    for angle in range(180, 360, 18):
        edges = polar(1, angle + 4), polar(1, angle + 13)
        reaches = [(x, y, min(84 / abs(x), 88 / abs(y))) for x, y in edges]
        sketch.path(polygon([(0, 56), *((x * far, 56 + y * far) for x, y, far in reaches)]), WHITE, alpha=0.2)
    velvet = linear((0, sky.shade(0.35)), (1, mix(sky.dark, INK, 0.3)), to=(100, 30))
    for _ in sketch.mirrored():
        sketch.path("M84-32H38Q52-2 84 14Z", velvet, 1.2, BRASS.mid)
        sketch.line("M51-31Q61-6 83 10M65-31Q70-10 83 5", SHADOW, 1.2, 0.4)
    for _ in range(6):
        twinkle(sketch, chance.randint(-58, 58), chance.randint(-22, 14), chance.uniform(2, 4.5))
