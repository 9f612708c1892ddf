"""The walnut table that both games are played on."""

import pygame as pg

from sprites.paint.colour import fade
from sprites.paint.fields import ink, noise, ramp
from sprites.paint.light import spot
from sprites.paint.surfaces import MULTIPLY, gradient, put, scaled, whole
from sprites.render.picture import slow_picture

PLANK = 196
WALNUT = ("#633f29", "#784f31", "#6b442b", "#825836")
RINGS = tuple((level, WALNUT[level // 8 % 4]) for level in range(0, 256, 8))


@slow_picture
def tabletop(zoom: float, width: float, height: float) -> pg.Surface:
    table = pg.Surface(whole((width * zoom, height * zoom)), 0, 32)
    for number, top in enumerate(range(-70, int(height), PLANK)):
        table.blit(_plank(zoom, width, f"plank {number}"), (0, top * zoom))
    table.blit(scaled(_lamplight(), table.size), special_flags=MULTIPLY)
    return table


def _plank(zoom: float, width: float, seed: str) -> pg.Surface:
    """Stretched noise through a banded gradient map gives the rings. They are soft, so one size serves."""
    rings = ramp(noise((width / 2, PLANK), (310, 62), seed, octaves=2), *RINGS)
    rings.blit(ink(noise(rings.size, (350, 150), f"{seed} stain"), "#8f5c34", 80))
    plank = scaled(rings, (width * zoom, PLANK * zoom + 1))
    plank.blit(ink(noise(plank.size, (60 * zoom, 1.3 * zoom), f"{seed} pores"), "#24120a", 60, low=110))
    joint = fade("#0a0402", 170), fade("#0a0402", 130), fade("#ffd2a0", 34), fade("#ffd2a0", 0)
    plank.blit(gradient((plank.width, 6 * zoom), *joint))
    return plank


def _lamplight() -> pg.Surface:
    light = pg.Surface((192, 108), 0, 32)
    light.fill("#6e6c76")
    put(light, spot((270, 190), "#fff4e4", 250), (86, 44))
    return light
