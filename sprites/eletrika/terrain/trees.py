"""The three trees of the valley, each known by its shape as well as its colour."""

import random
from collections.abc import Sequence
from functools import lru_cache

import pygame as pg
from pygame import Vector2
from pygame.typing import Point

from sprites.eletrika.upright import Upright, stood_up
from sprites.paint.colour import along
from sprites.paint.pen import Pen, bezier
from sprites.paint.surfaces import trimmed
from sprites.render.picture import slow_picture

# From deep shade to full light.
LEAVES = {
    "yellow": ("#5a4012", "#a86e12", "#e2a41a", "#fad03a", "#fff29a"),
    "pink": ("#4c2044", "#963868", "#d85c96", "#f594ba", "#ffdce2"),
    "green": ("#082628", "#0f4238", "#1c6848", "#3c9458", "#9ad078"),
}
MOSS = ("#27552f", "#3f7c38", "#6aa644", "#b4d668")
TONES = 24


@lru_cache(maxsize=8)
def _tones(leaves: Sequence[str]) -> list[str]:
    return [along(leaves, tone / (TONES - 1)) for tone in range(TONES)]


def foliage(
    pen: Pen, rng: random.Random, leaves: Sequence[str], centre: Point, radii: Point, light: float = 0
) -> None:
    """A ball of leaves: a dark body, then dabs shaded as if on a sphere."""
    across, down = Vector2(radii)
    pen.oval(along(leaves, 0.22 + light), centre, across, down)
    dabs = []
    for _ in range(int(across * down * 2.2)):
        spoke = Vector2(rng.random() ** 0.5, 0).rotate(rng.uniform(0, 360))
        lit = 0.62 + light - 0.2 * spoke.x - 0.33 * spoke.y - 0.16 * spoke.length_squared()
        dabs.append((lit + rng.uniform(-0.08, 0.08), spoke.x, spoke.y))
    tones, size = _tones(leaves), min(1.5, 0.6 + down * 0.16)
    for lit, x, y in sorted(dabs):
        tone = tones[max(0, min(TONES - 1, int(lit * TONES)))]
        place = centre[0] + x * across, centre[1] + y * down
        pen.oval(tone, place, size * rng.uniform(0.8, 1.2), size * rng.uniform(0.6, 1))


def _yellow_ipe(pen: Pen, rng: random.Random) -> None:
    """One round dome."""
    pen.line("#54341f", bezier((0, 0), (rng.uniform(-2, 2), -7), (0, -16), steps=5), 3.8, 2.4)
    balls = (0, -28, 0.12), (-7, -23, 0.08), (7, -23, -0.06), (-5, -17, 0), (5, -16.5, -0.1), (-1, -23, 0.12)
    for x, y, light in balls:
        centre = x + rng.uniform(-1, 1), y + rng.uniform(-1, 1)
        foliage(pen, rng, LEAVES["yellow"], centre, (7.2, 6.5), light)


def _pink_ipe(pen: Pen, rng: random.Random) -> None:
    """A forked trunk under a wide parasol."""
    tiers = (0, -28, 9, 0.12), (-9, -23, 7.5, 0.08), (9, -22, 7.5, -0.04), (-1, -20.5, 6.5, 0.04)
    for x, y, _, _ in tiers:
        pen.line("#4a2a26", bezier((0, 0), (0, -11), (x, y), steps=6), 3.4, 1.4)
    for x, y, radius, light in tiers:
        foliage(pen, rng, LEAVES["pink"], (x, y + rng.uniform(-1.2, 1.2)), (radius, radius * 0.54), light)


def _araucaria(pen: Pen, rng: random.Random) -> None:
    """A tall bare trunk under a candelabra."""
    pen.line("#4a3024", [(0, 0), (0, -16), (0, -32)], 3.4, 2.2)
    pen.line("#b08256", [(-0.8, 0), (-0.7, -18)], 1)
    for height, spread, boughs, light in ((23, 12, 4, -0.04), (29, 10.5, 4, 0.06), (33.5, 5.5, 3, 0.2)):
        for bough in range(boughs):
            x = spread * (2 * bough / (boughs - 1) - 1)
            tip = x, -height - abs(x) * 0.18 + rng.uniform(-0.6, 0.6)
            pen.line("#35281f", bezier((0, 6 - height), (x, 7 - height), tip, steps=5), 1.2)
            foliage(pen, rng, LEAVES["green"], tip, (4.2, 2.4), light - x * 0.008)


@lru_cache(maxsize=64)
def tree(zoom: float, kind: str, size: float) -> Upright:
    pen = Pen((40, 78), zoom * size, LEAVES[kind][1])
    grow = {"yellow": _yellow_ipe, "pink": _pink_ipe, "green": _araucaria}[kind]
    grow(pen, random.Random(f"{kind} {size}"))
    return stood_up(pen, zoom)


@slow_picture
def tree_icon(zoom: float) -> pg.Surface:
    """About 40 units each way."""
    return trimmed(tree(zoom, "pink", 1).sprite)
