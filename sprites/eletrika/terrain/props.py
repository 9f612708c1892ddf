"""The small life of the valley. Each prop stands on its origin, and comes in a few variants."""

import random
from functools import lru_cache

from pygame import Vector2

from sprites.eletrika.terrain.trees import MOSS, foliage
from sprites.eletrika.upright import Upright, stood_up
from sprites.paint.colour import WHITE, along, fade
from sprites.paint.pen import Pen, arc, bezier

kept = lru_cache(maxsize=12)


@kept
def shrub(zoom: float, variant: int) -> Upright:
    rng, pen = random.Random(f"shrub {variant}"), Pen((22, 24), zoom * 1.1, MOSS[0])
    for x, y, radius in ((0, -4.6, 4.4), (-4.5, -2.6, 3.4), (4, -2.4, 3.2))[: 1 + variant]:
        foliage(pen, rng, MOSS, (x, y), (radius, radius * 0.85))
    return stood_up(pen, zoom)


def _boulder(pen: Pen, rng: random.Random, foot: Vector2, reach: float, height: float) -> None:
    """A faceted stone: a lit top, a half-lit left and a shaded right, in strata."""
    outline = (-1, -0.05), (-0.8, -0.76), (-0.15, -1), (0.66, -0.86), (1, -0.08), (0.15, 0.1), (0.1, -0.68)
    left, top_left, peak, top_right, right, toe, brow = (
        foot + Vector2((x + rng.uniform(-0.09, 0.09)) * reach, (y + rng.uniform(-0.05, 0.05)) * height)
        for x, y in outline
    )
    pen.loop("#48424a", [left, top_left, peak, top_right, right, toe], 1)
    faces = (top_left, left, ("#cdbda2", "#8c8076")), (top_right, right, ("#847a86", "#504c5e"))
    for stratum in range(7):
        upper, lower = stratum / 7, min(1, (stratum + 1.2) / 7)
        for top, bottom, colours in faces:
            band = [
                top.lerp(bottom, upper),
                brow.lerp(toe, upper),
                brow.lerp(toe, lower),
                top.lerp(bottom, lower),
            ]
            pen.polygon(along(colours, upper + rng.uniform(-0.2, 0.2)), band)
    pen.polygon("#e8dcc0", [top_left, peak, top_right, brow])


@kept
def rock(zoom: float, variant: int) -> Upright:
    rng, pen = random.Random(f"rock {variant}"), Pen((20, 18), zoom, "#55505a")
    _boulder(pen, rng, Vector2(), 3.4 + variant * 0.8, 4.4 + variant * 0.8)
    _boulder(pen, rng, Vector2(5, 2), 2.2, 2.8)
    return stood_up(pen, zoom)


@kept
def reeds(zoom: float, variant: int) -> Upright:
    rng, pen = random.Random(f"reeds {variant}"), Pen((16, 28), zoom, "#3c7030")
    for x in range(-3, 4):
        stem = bezier((x * 0.6, 0), (x * 0.7, -5), (x * 1.6, -rng.uniform(6, 11)), steps=4)
        pen.line(rng.choice(MOSS[1:]), stem, 1.1, 0.6)
        if x in (-variant, 2):
            pen.line("#6c4428", stem[-2:], 1.5)
    return stood_up(pen, zoom)


@kept
def haystack(zoom: float, variant: int) -> Upright:
    rng, pen = random.Random(f"hay {variant}"), Pen((20, 30), zoom, "#8c6c38")
    pen.line("#5c4028", [(0, 0), (0, -14)], 1)
    for straw in range(30):
        x = 6.5 - straw * 13 / 29
        stalk = bezier((0, -11), (x, -9), (x, 1.5 - x * x / 24), steps=4)
        pen.line(along(("#94743c", "#d4b870", "#f2e0a4"), straw / 29 + rng.uniform(-0.2, 0.2)), stalk, 1)
    return stood_up(pen, zoom)


@kept
def zebu(zoom: float, variant: int) -> Upright:
    pen, facing = Pen((20, 22), zoom * 1.3, "#70645a"), 1 if variant % 2 else -1
    for x in (-3.6, -2.2, 2.2, 3.6):
        pen.line("#5c5048", [(x, -4), (x, 0)], 1.1)
    pen.box("#cfc5b6", (-5, -7.6, 10, 5), 2.2)
    pen.box("#fffaf0", (-5, -7.8, 9.6, 3.4), 1.8)
    pen.oval("#fffaf0", (2.8 * facing, -7.8), 1.7)
    pen.line("#efe6d8", [(4 * facing, -6), (6.4 * facing, -3.6)], 2.6)
    pen.oval("#4a3c36", (7 * facing, -2.2), 1.1)
    pen.line("#4a3c36", [(5 * facing, -5.6), (6.4 * facing, -7.4)], 0.7)
    pen.line("#5c5048", [(-5 * facing, -6.6), (-6 * facing, -2.6)], 0.6)
    if variant:
        pen.oval("#a8683c", (-1.6 * facing, -6), 2.2, 1.6)
    return stood_up(pen, zoom)


@kept
def capybara(zoom: float, variant: int) -> Upright:
    pen, facing = Pen((20, 20), zoom, "#5c3c24"), 1 if variant % 2 else -1
    for x in (-2.8, 2.4):
        pen.line("#4a2e1c", [(x, -3), (x, 0)], 1.5)
    pen.oval("#84522c", (0, -4), 5, 3.1)
    pen.oval("#ac7440", (-0.4, -4.9), 4, 2)
    pen.line("#a06a3a", [(3.4 * facing, -6.2), (6.4 * facing, -5.6)], 3.4)
    for x, y, radius in ((3, -8, 0.8), (5, -6.5, 0.45), (7.5, -5.8, 0.7)):
        pen.oval("#38221a", (x * facing, y), radius)
    return stood_up(pen, zoom)


@kept
def boat(zoom: float) -> Upright:
    pen = Pen((36, 54), zoom, "#c8e4e0")
    pen.line(fade(WHITE, 150), arc((0, 0), 15, 3.6, 10, 190), 1)
    pen.polygon("#8c3e24", [(-11, -4), (13, -5), (8, 1.4), (-8, 1.4)])
    pen.line("#e8b878", [(-11, -4), (13, -5)], 1.4)
    pen.line("#4a2c1c", [(0, -4), (0, -25)], 1)
    pen.polygon("#fff8e8", [*bezier((0.8, -25), (10, -16), (11, -7)), (0.8, -6.4)])
    pen.polygon("#f4b890", [*bezier((-1, -22), (-6, -14), (-9, -6.4)), (-1, -6.4)])
    return stood_up(pen, zoom)


# Across, back, half the width and the height of each rock of the Source, from the back to the front.
CRAG = (
    (-8, -16, 18, 52), (14, -14, 17, 44), (-27, -10, 15, 38), (32, -7, 13, 28), (-41, -1, 12, 24),
    (1, -4, 16, 38), (44, -2, 9, 14), (-19, 2, 11, 23), (19, 3, 10, 19), (-48, 9, 8, 11), (-33, 9, 8, 10),
)  # fmt: skip


def spring(zoom: float) -> Upright:
    """The Source: a waterfall out of a mossy crag."""
    rng, pen = random.Random("spring"), Pen((120, 150), zoom, "#4a4650")
    for x, y, reach, height in CRAG:
        _boulder(pen, rng, Vector2(x, y), reach, height)
        for _ in range(3):
            ledge = x + rng.uniform(-0.6, 0.4) * reach, y - height * rng.uniform(0.8, 0.96)
            foliage(pen, rng, MOSS, ledge, (reach * 0.4, reach * 0.24))
    _waterfall(pen, rng, Vector2(4, -41), Vector2(6, -18))
    _waterfall(pen, rng, Vector2(7, -19), Vector2(10, 8))
    pen.line(fade(WHITE, 170), arc((0, 10), 21, 7, 10, 170), 0.9)
    for _ in range(40):
        spray = rng.triangular(-15, 15), rng.triangular(4, 12)
        pen.oval(rng.choice((WHITE, "#d8f8f8")), spray, rng.uniform(1, 2.8))
    return stood_up(pen, zoom)


def _waterfall(pen: Pen, rng: random.Random, lip: Vector2, foot: Vector2) -> None:
    """`lip` and `foot` are its right-hand corners."""
    pen.polygon("#4fb4c8", [(-lip.x, lip.y), lip, foot, (-foot.x, foot.y)])
    for _ in range(22):
        across, start = rng.uniform(-0.9, 0.9), rng.uniform(0, 0.6)
        ends = lip.lerp(foot, start), lip.lerp(foot, start + 0.4)
        pen.line(rng.choice((WHITE, "#c8f4f4", "#8fdce4")), [(x * across, y) for x, y in ends], 1)
    for _ in range(9):
        pen.oval(WHITE, (rng.uniform(-foot.x, foot.x), foot.y), 1.8)
