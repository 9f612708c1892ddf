"""Textures. A field is a grey surface, read as one number from 0 to 255 a pixel. Lengths are pixels."""

import random
from functools import lru_cache
from itertools import pairwise

import pygame as pg
from pygame.typing import Point

from sprites.paint.colour import BLACK, WHITE, Colour, fade
from sprites.paint.surfaces import SUBTRACT, combined, moved, scaled, whole

Stop = tuple[int, Colour]


def grey(value: float) -> tuple[int, int, int]:
    level = int(pg.math.clamp(value, 0, 255))
    return level, level, level


def field(size: Point, value: float = 0) -> pg.Surface:
    surface = pg.Surface(whole(size), 0, 32)
    surface.fill(grey(value))
    return surface


def slope(values: pg.Surface, dx: float, dy: float) -> pg.Surface:
    """How far the field has risen over a step: bright on the sides that face against it."""
    return combined(values, moved(values, dx, dy), SUBTRACT)


@lru_cache(maxsize=256)
def _channel_tables(stops: tuple[Stop, ...]) -> list[bytes]:
    colours = [pg.Color(stops[0][1])] * stops[0][0]
    for (low, start), (high, end) in pairwise(stops):
        colours += [pg.Color(start).lerp(end, step / (high - low)) for step in range(high - low)]
    colours += [pg.Color(stops[-1][1])] * (256 - len(colours))
    return [bytes(colour[channel] for colour in colours) for channel in range(4)]


def ramp(values: pg.Surface, *stops: Stop) -> pg.Surface:
    """A gradient map: turns a field into colour and alpha, through (value, colour) stops in rising order."""
    levels = pg.image.tobytes(values, "RGBX")[::4]
    pixels = bytearray(len(levels) * 4)
    for channel, table in enumerate(_channel_tables(stops)):
        pixels[channel::4] = levels.translate(table)
    return pg.image.frombuffer(pixels, values.size, "RGBA").convert_alpha()


def ink(values: pg.Surface, colour: Colour, alpha: float = 255, low: int = 0, high: int = 255) -> pg.Surface:
    """One colour, clear where the field is `low` and as opaque as `alpha` where it is `high`."""
    return ramp(values, (low, fade(colour, 0)), (high, fade(colour, alpha)))


def cut(values: pg.Surface, level: int = 128, softness: int = 10) -> pg.Surface:
    """White above a level, and black below it."""
    return ramp(values, (level - softness, BLACK), (level + softness, WHITE))


def noise(size: Point, cell: Point, seed: str, octaves: int = 1) -> pg.Surface:
    """Smooth random blotches about as large as `cell`; a long cell makes streaks."""
    columns, rows = round(size[0] / cell[0]) + 2, round(size[1] / cell[1]) + 2
    pixels = bytearray(columns * rows * 3)
    pixels[0::3] = pixels[1::3] = pixels[2::3] = random.Random(seed).randbytes(columns * rows)
    values = field((columns, rows))
    values.blit(pg.image.frombuffer(pixels, values.size, "RGB"))
    if min(cell[0], cell[1]) > 6:  # large cells would show their corners
        values = pg.transform.box_blur(scaled(values, (columns * 4, rows * 4)), 1)
    values = scaled(values, size)
    if octaves > 1:
        finer = noise(size, (cell[0] / 2.3, cell[1] / 2.3), f"{seed} finer", octaves - 1)
        finer.set_alpha(100)
        values.blit(finer)
    return values
