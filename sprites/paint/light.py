"""Shadows and glows. The lamp is to the upper left, and lengths are pixels."""

from functools import cache

import pygame as pg
from pygame.typing import Point

from sprites.paint.colour import SHADOW, WHITE, Colour, fade
from sprites.paint.surfaces import blurred, clear, put, scaled, shrunk, silhouette


def soft(surface: pg.Surface, radius: float, colour: Colour, alpha: float) -> pg.Surface:
    """A blurred silhouette, padded equally on all sides: a shadow or a halo."""
    pad = int(radius * 2 + 2)
    padded = clear((surface.width + 2 * pad, surface.height + 2 * pad))
    padded.blit(surface, (pad, pad))
    coarseness = max(1, radius // 2)
    haze = blurred(shrunk(padded, coarseness), radius / coarseness)
    return scaled(silhouette(haze, colour, alpha), padded.size)


def drop(target: pg.Surface, surface: pg.Surface, centre: Point, lift: float, alpha: float = 130) -> None:
    """Put a surface down with its shadow."""
    put(target, soft(surface, lift, SHADOW, alpha), (centre[0] + lift * 0.6, centre[1] + lift))
    put(target, surface, centre)


def shadowed(surface: pg.Surface, lift: float, alpha: float = 130) -> pg.Surface:
    """The surface with its shadow, padded so that its centre stays where it was."""
    pad = int(lift * 3 + 3)
    out = clear((surface.width + 2 * pad, surface.height + 2 * pad), SHADOW)
    drop(out, surface, (out.width / 2, out.height / 2), lift, alpha)
    return out


@cache
def _falloff() -> pg.Surface:
    disc = clear((96, 96), WHITE)
    for radius in range(48, 0, -1):
        pg.draw.circle(disc, fade(WHITE, 255 * (1 - (radius / 48) ** 2) ** 3), (48, 48), radius)
    return blurred(disc, 1)


def spot(size: Point, colour: Colour, alpha: float) -> pg.Surface:
    """An oval of colour that fades to nothing at its rim."""
    return scaled(silhouette(_falloff(), colour, alpha), size)
