"""Tokens and badges."""

import pygame as pg

from sprites.gizmos.hardware import coin, star, toothed
from sprites.gizmos.icons import flag
from sprites.paint.light import shadowed
from sprites.paint.vector import (
    BRASS,
    COPPER,
    ENAMEL,
    SLANTED,
    TIMBER,
    Sketch,
    linear,
    polar,
    radial,
)
from sprites.render.picture import picture, slow_picture
from sprites.ui.theme import CREAM, SHADOW

DISH_RADIUS = 74


def _token(sketch: Sketch, value: int) -> None:
    radius, metal = (24, BRASS) if value >= 5 else (19, COPPER)
    sketch.haze(2, 5, (radius * 1.25, radius * 1.2), SHADOW, 0.8)
    coin(sketch, radius, metal, value)


@slow_picture  # it flies, at changing sizes
def token(zoom: float, value: int) -> pg.Surface:
    """A victory token, centred: copper and 38 across, or brass and 48 across when worth 5 or more."""
    sketch = Sketch(68, 68)
    _token(sketch, value)
    return sketch.render(zoom)


@slow_picture
def token_dish(zoom: float) -> pg.Surface:
    """The supply of tokens, which never runs out: a dish of DISH_RADIUS, centred."""
    sketch = Sketch(2 * DISH_RADIUS + 12, 2 * DISH_RADIUS + 12)
    sketch.disc(1, 4, DISH_RADIUS, TIMBER.dark, 1.3)
    sketch.disc(0, 0, DISH_RADIUS, BRASS.polished, 1.3)
    sketch.disc(0, 0, DISH_RADIUS - 6, linear((0, BRASS.dark), (1, BRASS.light), to=SLANTED))
    sketch.disc(0, 0, DISH_RADIUS - 10, radial((0, ENAMEL.mid), (1, "#061c1c"), at=(58, 62), reach=60), 1)
    for angle in (-150, -96, -38, 152, 20, 86):
        with sketch.at(*polar(41, angle), turn=angle % 24 - 12):
            _token(sketch, 1)
    with sketch.at(-1, -2):
        _token(sketch, 5)
    return shadowed(sketch.render(zoom), 5 * zoom, 170)


@picture
def score_star(zoom: float, points: int | str = "", radius: float = 26) -> pg.Surface:
    """A gold star with a number on it, centred, about 2.3 radii across."""
    sketch = Sketch(radius * 2.6, radius * 2.6)
    sketch.haze(radius * 0.08, radius * 0.2, (radius * 1.15, radius * 1.1), SHADOW, 0.5)
    star(sketch, 0, 0, radius, points)
    return sketch.render(zoom)


@slow_picture
def prize(zoom: float, points: int) -> pg.Surface:
    """The star that flies from a new gizmo to its builder's score."""
    return score_star(points, 34).paint(zoom)


@picture
def first_player_token(zoom: float) -> pg.Surface:
    """A medal with a 1, 36 across and centred; its ribbons hang 26 below the centre."""
    sketch = Sketch(44, 56)
    for _ in sketch.mirrored():
        sketch.path("M1 8L7 26L10.5 20.5L17 22L11 5Z", "#c9372a", 1.1)
    sketch.path(toothed(18, 12, 2.6), BRASS.polished, 1.1)
    sketch.disc(0, 0, 12.4, ENAMEL.shade(0.4), 1)
    sketch.text(1, 0, 0.4, 20, CREAM)
    return sketch.render(zoom)


@picture
def last_round_token(zoom: float) -> pg.Surface:
    """A chequered flag on a medallion, 44 across and centred."""
    sketch = Sketch(48, 48)
    sketch.disc(0, 0, 22, BRASS.polished, 1.2)
    sketch.disc(0, 0, 18.4, CREAM, 1, BRASS.dark)
    with sketch.at(0, 1.5, 0.8):
        flag(sketch)
    return sketch.render(zoom)
