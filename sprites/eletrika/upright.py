"""Things that stand on the ground, with their feet at the centre of their surface."""

from typing import NamedTuple

import pygame as pg

from sprites.paint.light import soft
from sprites.paint.pen import Pen
from sprites.paint.surfaces import clear, put

SHADE = "#0e2224"


class Upright(NamedTuple):
    sprite: pg.Surface
    shadow: pg.Surface


def cast_shadow(sprite: pg.Surface, softness: float, alpha: float, reach: float = 0.6) -> pg.Surface:
    """Lay a sprite on the ground, away from the lamp. `reach` is the shadow's length for a unit of height."""
    feet = sprite.height // 2
    margin = int(feet * reach) + 1
    ground = clear((sprite.width + 2 * margin, 2 * margin))
    for row in range(feet + 1):
        length = (feet - row) * reach
        ground.blit(
            sprite, (margin + length, margin + length * 0.3), (0, row, sprite.width, 1), pg.BLEND_RGBA_MAX
        )
    return soft(ground, softness, SHADE, alpha)


def stood_up(pen: Pen, zoom: float) -> Upright:
    sprite = pen.done()
    return Upright(sprite, cast_shadow(sprite, 1.4 * zoom, 120, reach=0.45))


def stacked(*layers: pg.Surface) -> pg.Surface:
    """Layers that share a centre, the lowest first."""
    size = max(layer.width for layer in layers), max(layer.height for layer in layers)
    pile = clear(size, SHADE)
    for layer in layers:
        put(pile, layer, (size[0] / 2, size[1] / 2))
    return pile
