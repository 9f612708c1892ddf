"""Rivers and lakes, with their banks and what lives on them."""

import math

import pygame as pg
from pygame import Vector2

from sprites.eletrika.terrain import props
from sprites.eletrika.terrain.depths import level
from sprites.eletrika.terrain.plot import Plot
from sprites.paint.colour import fade
from sprites.paint.fields import cut, ink, ramp, slope
from sprites.paint.pen import Pen, shifted
from sprites.paint.surfaces import MASK, blurred

SHORE = (
    (level(-13), fade("#3a7a3a", 0)),
    (level(-7.4), fade("#3a7a3a", 140)),
    (level(-6.6), "#c2a868"),
    (level(-5.2), "#f4e2ac"),
    (level(-2.4), "#e8cf94"),
    (level(-0.6), "#bfa06c"),
    (level(0), "#f0fff8"),
    (level(0.8), "#e0fbf0"),
    (level(1.6), "#94dccc"),
    (level(4), "#6fd0c8"),
    (level(4.8), "#84dad2"),
    (level(5.6), "#5ac2c6"),
    (level(12), "#38a8c0"),
    (level(20), "#2c90b6"),
    (level(29), "#247aaa"),
)


def flood(plot: Plot, ground: pg.Surface) -> None:
    depths = plot.depths.values
    lying = plot.laid_down(depths)
    ground.blit(ramp(lying, *SHORE))
    bank_shadow = ink(blurred(slope(cut(depths, level(0), 3), 3, 6), 1), "#124a66", 80)
    bank_shadow = plot.laid_down(bank_shadow)
    bank_shadow.blit(ink(lying, "#ffffff", low=level(0), high=level(1.6)), special_flags=MASK)
    ground.blit(bank_shadow)


def enliven(plot: Plot, pen: Pen) -> None:
    _paint_currents(plot, pen)
    lake = "lake" in plot.edges
    for place in plot.scatter(90, margin=8):
        offshore = plot.depths.offshore(place)
        if not plot.is_free(place, 5):
            continue
        if lake and offshore > 14:
            _paint_ripple(plot, pen, place)
        elif lake and offshore > 6:
            _paint_lily(plot, pen, place)
        elif -4 < offshore < 0 and place.length() > 40:
            prop = plot.rng.choice((props.reeds, props.reeds, props.reeds, props.rock, props.capybara))
            plot.stand(place, prop(plot.zoom, plot.rng.randrange(3)), 12)
    if plot.edges.count("lake") > 1 and plot.rng.random() < 0.6:
        mooring = max(plot.scatter(30, margin=26), key=plot.depths.offshore)
        if plot.depths.offshore(mooring) > 18:
            plot.stand(mooring, props.boat(plot.zoom), 14)


def _paint_currents(plot: Plot, pen: Pen) -> None:
    rng = plot.rng
    for course in plot.depths.courses:
        for start in range(1, len(course) - 5, 3):
            sideways = (course[start + 1] - course[start]).normalize().rotate(90) * rng.uniform(-8, 8)
            streak = shifted(course[start : start + rng.randint(3, 5)], sideways)
            pen.line(fade("#e6fffb", rng.randint(80, 190)), streak, 1.2, 0.5)


def _paint_ripple(plot: Plot, pen: Pen, place: Vector2) -> None:
    wave = [(x, 1.5 * abs(math.sin(x * 0.6))) for x in range(-5, plot.rng.randint(1, 7))]
    pen.line(fade("#d8f8ff", plot.rng.randint(70, 170)), shifted(wave, place), 0.9)
    plot.claim(place, 5)


def _paint_lily(plot: Plot, pen: Pen, place: Vector2) -> None:
    radius = plot.rng.uniform(3, 5)
    pen.oval(fade("#145c74", 150), place + Vector2(1, 1.6), radius)
    pen.oval("#cfe67c", place, radius)
    pen.oval("#5fa848", place, radius - 0.9)
    if plot.rng.random() < 0.4:
        pen.oval("#fff6f6", place + Vector2(2, -2), 1.8, 2.3)
    plot.claim(place, radius)
