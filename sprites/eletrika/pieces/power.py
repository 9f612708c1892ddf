"""Electricity made visible: cables, the current in them, and the light it brings."""

import random

import pygame as pg
from pygame import Vector2

from sprites.paint.colour import WHITE, fade
from sprites.paint.light import soft, spot
from sprites.paint.pen import Pen, bezier_point, shifted, star
from sprites.paint.surfaces import MASK, blurred, put, scaled
from sprites.render.picture import slow_picture

AMBER = "#ffa820"


def _sag(dx: int, dy: int) -> float:
    return 8 + abs(dx) * 0.17 + abs(dy) * 0.16


def cable_point(dx: int, dy: int, share: float) -> Vector2:
    """The point at a share of the way along `cable(dx, dy, …)`, from the picture's origin."""
    return bezier_point([(-dx / 2, -dy / 2), (0, _sag(dx, dy)), (dx / 2, dy / 2)], share)


@slow_picture
def cable(zoom: float, dx: int, dy: int, live: bool) -> pg.Surface:
    curve = [cable_point(dx, dy, step / 32) for step in range(33)]
    pen = Pen((abs(dx) + 14, abs(dy) + _sag(dx, dy) + 14), zoom, AMBER if live else "#1e1c24")
    if not live:
        pen.line("#1e1c24", curve, 3.8)
        pen.line("#aab2c0", shifted(curve, (-0.3, -0.6)), 1.2)
        for end in (curve[0], curve[-1]):
            pen.oval("#1e1c24", end, 3)
        return pen.done()
    for colour, width in ((AMBER, 6.4), ("#ffdc6a", 4.4), ("#fffdf0", 2.2)):
        pen.line(colour, curve, width)
        for end in (curve[0], curve[-1]):
            pen.oval(colour, end, width / 2 + 2)
    wire = pen.done()
    glow = soft(wire, 8 * zoom, "#f07810", 255)  # orange, since yellow light turns lime over grass
    for layer in (glow.copy(), soft(wire, 3 * zoom, AMBER, 255), wire):
        put(glow, layer, glow.get_rect().center)
    return glow


@slow_picture
def pulse(zoom: float) -> pg.Surface:
    pen = Pen((56, 56), zoom, WHITE)
    pen.polygon("#fff0b0", [tip.rotate(57) for tip in star((0, 0), 9, 2.4, tips=4)])
    pen.polygon(WHITE, [tip.rotate(12) for tip in star((0, 0), 15, 3, tips=4)])
    pen.oval(WHITE, (0, 0), 4.4)
    spark = pen.done()
    glow = spot(spark.size, "#ffb838", 190)
    for layer in (spot((30 * zoom, 30 * zoom), "#fff4c8", 255), spark):
        put(glow, layer, glow.get_rect().center)
    return glow


@slow_picture
def sunburst(zoom: float) -> pg.Surface:
    rng, pen = random.Random("sunburst"), Pen((340, 340), zoom / 2, "#ffd070")
    pen.surface.fill(fade("#ffc050", 70))
    for angle in range(0, 360, 18):
        tips = [Vector2(250, 0).rotate(angle + turn) for turn in (0, rng.uniform(5, 10))]
        pen.polygon(fade("#ffe9a8", rng.randint(190, 255)), [(0, 0), *tips])
    burst = scaled(blurred(pen.done(), zoom / 2), (340 * zoom, 340 * zoom))
    burst.blit(spot(burst.size, WHITE, 255), special_flags=MASK)
    put(burst, spot((170 * zoom, 170 * zoom), "#fff2c4", 190), burst.get_rect().center)
    return burst
