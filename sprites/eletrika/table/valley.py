"""Distant scenery at dusk, for the score track and the cover."""

import math
import random

import pygame as pg

from sprites.paint.colour import Colour, fade
from sprites.paint.pen import Pen, arc, bezier


def paint_stars(pen: Pen, rng: random.Random, sky: pg.FRect, count: int) -> None:
    """They fade towards the horizon."""
    for _ in range(count):
        lowness = rng.random()
        place = rng.uniform(sky.left, sky.right), sky.top + sky.height * lowness
        pen.oval(fade("#fff6e0", rng.uniform(90, 255) * (1 - lowness)), place, rng.uniform(0.5, 1.1))


def paint_ridge(
    pen: Pen, rng: random.Random, colour: Colour, width: float, level: float, swell: float, trees: int = 0
) -> None:
    """A line of hills across the whole canvas, filled to its foot."""
    phase = rng.uniform(0, 100)

    def crest(x: float) -> tuple[float, float]:
        waves = (
            math.sin(x * pace + phase * turn) / turn**1.4
            for turn, pace in enumerate((0.012, 0.029, 0.063), 1)
        )
        return x, level + swell * sum(waves)

    foot = pen.surface.height / pen.scale
    skyline = [crest(x) for x in range(int(-width / 2) - 4, int(width / 2) + 8, 3)]
    pen.polygon(colour, [*skyline, (width, foot), (-width, foot)])
    for _ in range(trees):
        paint_araucaria(pen, colour, crest(rng.uniform(-width / 2, width / 2)), rng.uniform(11, 20))


def paint_araucaria(pen: Pen, colour: Colour, foot: tuple[float, float], height: float) -> None:
    x, top = foot[0], foot[1] - height
    pen.line(colour, [(x, foot[1] + 2), (x, top)], height * 0.045, height * 0.03)
    for spread in (-0.46, -0.24, 0, 0.24, 0.46):
        tip = x + spread * height, top + spread**2 * height * 0.6
        fork = top + height * (0.12 + abs(spread) * 0.5)
        pen.line(colour, bezier((x, fork), (tip[0], fork), tip, steps=10), height * 0.028)
        pen.oval(colour, tip, height * 0.12, height * 0.055)
        for needle in arc(tip, height * 0.16, height * 0.11, 170, 370, steps=9):
            pen.line(colour, [tip, needle], height * 0.026)
