"""Mixing colours."""

from collections.abc import Sequence

import pygame as pg

Colour = str | tuple[int, int, int] | tuple[int, int, int, int]

WHITE, BLACK = "#ffffff", "#000000"
INK, SHADOW = "#33261f", "#140a08"  # of every outline and every shadow


def mix(a: Colour, b: Colour, share: float) -> str:
    """`a`, moved towards `b` by a share from 0 to 1."""
    mixed = pg.Color(a).lerp(b, pg.math.clamp(share, 0, 1))
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"


def fade(colour: Colour, alpha: float) -> tuple[int, int, int, int]:
    solid = pg.Color(colour)
    return solid.r, solid.g, solid.b, int(pg.math.clamp(alpha, 0, 255))


def along(colours: Sequence[Colour], share: float) -> str:
    """The colour at a share of the way through an evenly spaced list."""
    step, rest = divmod(pg.math.clamp(share, 0, 0.999) * (len(colours) - 1), 1)
    return mix(colours[int(step)], colours[int(step) + 1], rest)
