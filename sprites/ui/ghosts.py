"""Ghosts: pieces as striped light, in colours that no piece has, and the marks that go with them."""

import pygame as pg
from pygame import Vector2

from sprites.paint.colour import WHITE, fade, mix
from sprites.paint.light import soft
from sprites.paint.pen import Pen
from sprites.paint.surfaces import ADD, MASK, MULTIPLY, clear, put, silhouette
from sprites.render.picture import Picture, picture, slow_picture
from sprites.ui import theme
from sprites.ui.lettering import lettering

ADVISED, FAULTED, EXPECTED = "#6fe6ff", "#ff7fb0", "#e6d2ff"  # a move to make, a bad one, and a reply
CASING = "#06202c"
STRIPE, RIM = 9, 3


@slow_picture
def ghostly(zoom: float, piece: Picture, colour: str) -> pg.Surface:
    painted = piece.paint(zoom)
    body = clear(Vector2(painted.size) + Vector2(8 * round(RIM * zoom)))
    put(body, painted, body.get_rect().center)
    body.fill((0, 0, 0, 170), special_flags=pg.BLEND_RGBA_SUB)  # a ghost casts no shadow
    shape = silhouette(body, WHITE)
    for _ in range(2):
        shape.blit(shape.copy(), (0, 0), special_flags=pg.BLEND_RGBA_ADD)
    light = pg.transform.grayscale(body)
    light.fill((215, 215, 215), special_flags=MULTIPLY)
    light.fill((60, 60, 60, 255), special_flags=pg.BLEND_RGBA_ADD)
    light.fill(colour, special_flags=MULTIPLY)
    light.fill((30, 30, 30), special_flags=ADD)
    light.blit(shape, (0, 0), special_flags=MASK)
    light.blit(stripes(light.size, zoom, 255, 175), (0, 0), special_flags=MASK)
    out = silhouette(_grown(shape, 2 * RIM * zoom), CASING, 150)
    out.blit(silhouette(_grown(shape, RIM * zoom), mix(colour, WHITE, 0.55)), (0, 0))
    out.blit(silhouette(shape, (0, 0, 0)), (0, 0), special_flags=pg.BLEND_RGBA_SUB)
    out.blit(silhouette(shape, CASING, 120), (0, 0))
    out.blit(light, (0, 0))
    return out


def stripes(size: tuple[int, int], zoom: float, bright: int, dim: int) -> pg.Surface:
    """White, in level bands of two opacities."""
    bands = pg.Surface(size, pg.SRCALPHA)
    bands.fill(fade(WHITE, bright))
    for band in range(round(size[1] / (STRIPE * zoom)) + 1):
        bands.fill(fade(WHITE, dim), (0, band * STRIPE * zoom, size[0], max(1, STRIPE * zoom * 0.42)))
    return bands


def _grown(shape: pg.Surface, by: float) -> pg.Surface:
    grown = shape.copy()
    for turn in range(0, 360, 30):
        offset = Vector2(by, 0).rotate(turn)
        grown.blit(shape, (round(offset.x), round(offset.y)), special_flags=pg.BLEND_RGBA_MAX)
    return grown


def dashed(pen: Pen, corners: list[Vector2], colour: str, width: float = 8) -> None:
    """A broken line round a shape, in a casing that shows on any ground."""
    pen.loop(CASING, corners, width + 4)
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        count = max(1, round(start.distance_to(end) / 40))
        for dash in range(count + 1):
            ends = [start.lerp(end, pg.math.clamp((dash + side) / count, 0, 1)) for side in (-0.25, 0.25)]
            pen.line(colour, ends, width)


@picture
def dashed_box(zoom: float, width: int, height: int, colour: str) -> pg.Surface:
    """Round a thing that a move would take."""
    pen = Pen((width + 16, height + 16), zoom, CASING)
    signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
    dashed(pen, [Vector2(x * width, y * height) / 2 for x, y in signs], colour)
    line = pen.done()
    glow = soft(line, 5 * zoom, colour, 255)
    put(glow, line, glow.get_rect().center)
    return glow


@picture
def arrow_part(zoom: float, colour: str, degrees: int | None = None) -> pg.Surface:
    """A dot of an arrow's shaft or, with `degrees`, its head."""
    pen = Pen((56, 56), zoom, CASING)
    for paint, grown in ((CASING, 3), (colour, 0)):
        if degrees is None:
            pen.oval(paint, (0, 0), 5.5 + grown)
        else:
            head = [Vector2(corner).rotate(degrees) for corner in ((15, 0), (-11, -14), (-11, 14))]
            pen.polygon(paint, head, 2 + grown)
    return pen.done()


@picture
def step_badge(zoom: float, number: int, colour: str) -> pg.Surface:
    """Which step of a move a ghost is. It is square, since markers and spheres are round."""
    pen = Pen((44, 44), zoom, CASING)
    pen.box(CASING, (-20, -20, 40, 40), 11)
    pen.box(colour, (-17, -17, 34, 34), 8)
    badge = pen.done()
    put(badge, lettering(str(number), 26, CASING, theme.HEAVY).paint(zoom), badge.get_rect().center)
    return badge
