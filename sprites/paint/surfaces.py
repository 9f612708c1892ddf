"""Making, scaling and combining surfaces. Lengths are pixels."""

import pygame as pg
from pygame.typing import Point

from sprites.paint.colour import BLACK, Colour, fade

ADD, SUBTRACT, MULTIPLY, MASK = pg.BLEND_RGB_ADD, pg.BLEND_RGB_SUB, pg.BLEND_RGB_MULT, pg.BLEND_RGBA_MULT


def whole(size: Point) -> tuple[int, int]:
    return max(1, round(size[0])), max(1, round(size[1]))


def clear(size: Point, tint: Colour = BLACK) -> pg.Surface:
    """A transparent surface. Tint it like what will be drawn, or shrinking leaves a dark fringe."""
    surface = pg.Surface(whole(size), pg.SRCALPHA)
    surface.fill(fade(tint, 0))
    return surface


def scaled(surface: pg.Surface, size: Point) -> pg.Surface:
    """Always this, as `smoothscale` reads past the end of a single row or column, and can crash."""
    if min(surface.size) < 2:
        surface = pg.transform.scale(surface, (max(2, surface.width), max(2, surface.height)))
    return pg.transform.smoothscale(surface, whole(size))  # noqa: TID251


def shrunk(surface: pg.Surface, factor: float) -> pg.Surface:
    return scaled(surface, (surface.width / factor, surface.height / factor))


def blurred(surface: pg.Surface, radius: float) -> pg.Surface:
    """Two box blurs: close to a Gaussian, and the cost does not grow with the radius."""
    radius = max(1, min(round(radius), min(surface.size) - 1))
    return pg.transform.box_blur(pg.transform.box_blur(surface, radius), radius)


def moved(surface: pg.Surface, dx: float, dy: float) -> pg.Surface:
    out = surface.copy()
    out.scroll(round(dx), round(dy), pg.SCROLL_REPEAT)
    return out


def combined(a: pg.Surface, b: pg.Surface, blend: int) -> pg.Surface:
    out = a.copy()
    out.blit(b, (0, 0), special_flags=blend)
    return out


def gradient(size: Point, *colours: Colour, across: bool = False) -> pg.Surface:
    strip = clear((len(colours), 1) if across else (1, len(colours)))
    for i, colour in enumerate(colours):
        strip.set_at((i, 0) if across else (0, i), colour)
    return scaled(strip, size)


def silhouette(surface: pg.Surface, colour: Colour, alpha: float = 255) -> pg.Surface:
    out = surface.copy()
    out.fill(fade(BLACK, alpha), special_flags=MASK)
    out.fill(colour, special_flags=ADD)
    return out


def trimmed(surface: pg.Surface) -> pg.Surface:
    return surface.subsurface(surface.get_bounding_rect(8))


def put(target: pg.Surface, surface: pg.Surface, centre: Point, blend: int = 0) -> None:
    corner = round(centre[0] - surface.width / 2), round(centre[1] - surface.height / 2)
    target.blit(surface, corner, special_flags=blend)
