"""The body of a tile: its outline and bevel, its sides of red earth, and its shadow on the table."""

import math
import random
from functools import lru_cache

import pygame as pg
from pygame import Vector2

from sprites.eletrika.hexagon import RADIUS, THICKNESS, beside_edge, corners, flat_corner, tilted
from sprites.eletrika.terrain.plot import ground_pen
from sprites.eletrika.terrain.waterways import LAKE_REACH, RIVER_REACH
from sprites.paint.colour import WHITE, fade, mix
from sprites.paint.light import soft
from sprites.paint.pen import Pen, shifted
from sprites.ui import theme

SIZE = (224, 236)  # with room for trees above and the shadow below
HALF_EDGE = RADIUS // 2


@lru_cache(maxsize=4)
def outline(zoom: float) -> pg.Surface:
    """A mask, a hair larger than the tile, so that no table shows between neighbours."""
    pen = ground_pen(zoom, WHITE)
    pen.polygon(WHITE, [flat_corner(corner) for corner in range(6)], rounding=0.5)
    return pen.done()


@lru_cache(maxsize=4)
def bevel(zoom: float) -> pg.Surface:
    pen = ground_pen(zoom, "#50783c")
    for edge, alpha in enumerate((40, 44, 24, 70, 100, 56)):
        colour = fade("#10281e" if edge < 3 else "#fffac8", alpha)
        pen.line(colour, [flat_corner(edge) * 0.982, flat_corner(edge + 1) * 0.982], 1.8)
    pen.loop(fade("#16301c", 120), [flat_corner(corner) for corner in range(6)], 1.5)
    return pen.done()


@lru_cache(maxsize=4)
def table_shadow(zoom: float) -> pg.Surface:
    """It falls only where tiles are drawn later, so it never darkens a neighbour."""
    pen = Pen(SIZE, zoom)
    for height in (THICKNESS - 2, THICKNESS + 5):
        pen.polygon(WHITE, shifted(corners(0.99), (6, height)))
    return soft(pen.done(), 4 * zoom, theme.SHADOW, 175)


@lru_cache(maxsize=24)
def side(zoom: float, edge: int, kind: str) -> pg.Surface:
    """The face under edge 1 or 2: layers of earth, under turf or cut through by water."""
    rng, pen = random.Random(f"side {edge}"), Pen(SIZE, zoom, "#40261a")
    shade = 0.3 if edge == 1 else 0.02

    def point(along: float, down: float) -> Vector2:
        return tilted(beside_edge(edge, along)) + Vector2(0, down)

    def layer(colour: str, reach: float, floor: list[Vector2]) -> None:
        pen.polygon(mix(colour, "#22141c", shade), [point(reach, -1), point(-reach, -1), *floor])

    def wavy(depth: float, swell: float, pace: float) -> list[Vector2]:
        steps = range(-HALF_EDGE, HALF_EDGE + 1)
        return [point(at, depth + swell * math.sin(at * pace) * math.cos(at * 0.089)) for at in steps]

    def basin(reach: float, depth: float) -> list[Vector2]:
        return [point(reach * step / 16, depth * (1 - abs(step / 16) ** 3)) for step in range(-16, 17)]

    for colour, depth, swell in (("#683a28", THICKNESS, 0), ("#96542f", 14.5, 1.2), ("#b8703e", 9, -1.5)):
        layer(colour, HALF_EDGE, wavy(depth, swell, 0.19))
    for _ in range(18):
        pebble = point(rng.uniform(-50, 50), rng.uniform(7, THICKNESS - 3))
        pen.oval(
            mix(rng.choice(("#d8a470", "#5c3424")), "#22141c", shade), pebble, rng.uniform(0.7, 1.7), 0.8
        )
    layer("#6c4426", HALF_EDGE, wavy(5, 1, 1.1))
    layer("#548a32", HALF_EDGE, wavy(3.6, 1, 1.1))
    if reach := {"river": RIVER_REACH, "lake": LAKE_REACH}.get(kind):
        layer("#dcc088", reach + 7, basin(reach + 7, 14.5))
        for colour, depth in (("#2078a4", 12), ("#2c96b8", 8.5), ("#48b4c8", 5), ("#c4f4ec", 1.4)):
            layer(colour, reach, basin(reach, depth))
    return pen.done()
