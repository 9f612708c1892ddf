"""What greets a move: a puff of dust, fireworks, and the ribbon for a completed line."""

import random

import pygame as pg
from pygame import Vector2

from sprites.eletrika.upright import stacked
from sprites.paint.colour import WHITE, along, mix
from sprites.paint.light import shadowed, soft, spot
from sprites.paint.pen import Pen, bolt, star
from sprites.paint.surfaces import MASK, gradient, put
from sprites.render.picture import slow_picture
from sprites.ui import theme

FIREWORK_COLOURS = ("#ffc23c", "#ff7ab0", "#6fe8ff")
FIREWORK_FRAMES = 20
RIBBON = 660, 108


@slow_picture
def dust(zoom: float) -> pg.Surface:
    puff = spot((64 * zoom, 44 * zoom), "#f2e2bc", 150)
    for x, y, size in ((22, 25, 28), (34, 18, 32), (43, 26, 24)):
        put(puff, spot((size * zoom, size * zoom), theme.CREAM, 170), (x * zoom, y * zoom))
    return puff


@slow_picture
def firework(zoom: float, colour: str, frame: int) -> pg.Surface:
    """One page of a flip book, since a hundred moving sparks would cost more than a frame has."""
    rng, pen, age = random.Random(colour), Pen((290, 310), zoom, colour), (frame + 1) / FIREWORK_FRAMES
    width, hue = min(2 + 20 * age, 6.2 - 3.6 * age), along((WHITE, colour, colour), age + 0.2)
    for reach, count in ((126, 22), (86, 14), (46, 8)):
        for ray in range(count):
            aim = Vector2(reach * rng.uniform(0.86, 1), 0).rotate((ray + rng.random() / 2) * 360 / count)
            times = [age * (1 - (0.75 - 0.25 * age) * (4 - step) / 4) for step in range(5)]
            trail = [aim * (1 - (1 - time) ** 3) + Vector2(0, 22 * time * time) for time in times]
            pen.line(hue, trail, 0.6, width)
            twinkle = 1.9 if (ray + frame // 2) % 3 == 0 else 1
            pen.polygon(mix(hue, WHITE, 0.7), star(trail[-1], width * twinkle + 1, width * 0.45, tips=4))
    sparks = pen.done()
    flash = spot((170 * zoom, 170 * zoom), mix(colour, WHITE, 0.6), 255 * (1 - 2.5 * age))
    night = spot(sparks.size, "#0a1030", 160 * min(1, 4 * age))  # or they would be lost over bright grass
    return stacked(night, flash, soft(sparks, 4 * zoom, colour, 255), sparks)


@slow_picture
def ribbon(zoom: float) -> pg.Surface:
    """Night blue with a gold hem, lit like a fairground sign."""
    width, height = RIBBON
    x, y, size = width / 2, height / 2, (width + 170, height + 50)
    hem, cloth, lamps = Pen(size, zoom, "#a3681a"), Pen(size, zoom, WHITE), Pen(size, zoom, theme.CREAM)
    for side in (-1, 1):
        tail = [(x - 30, 28 - y), (x + 76, 28 - y), (x + 46, 22), (x + 76, y + 16), (x - 30, y + 16)]
        hem.polygon("#e8a830", [(side * across, down) for across, down in tail], rounding=3.5)
        hem.polygon("#142c54", [(side * across, down) for across, down in tail])
        hem.polygon("#6c4410", [(side * x, y - 4), (side * (x - 32), y - 4), (side * (x - 32), y + 18)])
        lamps.polygon(theme.GOLD, bolt((side * (x - 50), 0), 58), rounding=1)
    hem.box("#a3681a", (-x, 4 - y, width, height), theme.RADIUS)
    hem.box(theme.GOLD, (-x, -y, width, height), theme.RADIUS)
    cloth.box(WHITE, (4 - x, 4 - y, width - 8, height - 8), theme.RADIUS - 3)
    face = cloth.done()
    face.blit(gradient(face.size, "#3664ac", "#1f4078", "#0f2042"), special_flags=MASK)
    for place in range(-11, 12):
        for down in (2 - y, y - 2):
            lamps.oval(theme.CREAM, (place * 28, down), 4.4)
    lit = lamps.done()
    glow = soft(lit, 5 * zoom, "#ffb030", 255)
    return stacked(shadowed(hem.done(), 6 * zoom, 190), face, glow, glow, lit)
