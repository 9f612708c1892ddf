"""Forest edges score, so each is one grove on its own bed of petals, with grass between it and the next."""

import random
from functools import lru_cache

import pygame as pg
from pygame import Vector2

from sprites.eletrika.hexagon import TILT, beside_edge
from sprites.eletrika.terrain.plot import Plot, ground_pen
from sprites.eletrika.terrain.trees import LEAVES, foliage, tree
from sprites.eletrika.upright import SHADE
from sprites.paint.colour import along, fade, mix
from sprites.paint.pen import shifted

HEDGE_REACH = 35
HEDGE_INSET = 7

# Along the edge, in from it, and how large: a mound that is tallest in the middle.
GROVE = ((-19, 20, 0.7), (0, 20, 0.86), (19, 20, 0.74), (-6, 34, 0.88), (9, 33, 0.66))


def plant_forests(plot: Plot, ground: pg.Surface) -> None:
    for edge, kind in enumerate(plot.edges):
        if kind in LEAVES:
            ground.blit(*_bed(plot.zoom, edge, kind))
            _plant_grove(plot, edge, kind)


def _plant_grove(plot: Plot, edge: int, kind: str) -> None:
    # Trees rise towards the back, so they step forward: the crowns should mark the edge, not the roots.
    facing_back = max(0.0, -beside_edge(edge).normalize().y)
    forward = Vector2(0, (6 if edge in (0, 3) else 3) + 13 * facing_back) / TILT
    mirror = plot.rng.choice((-1, 1))
    for sideways, inward, size in GROVE:
        jitter = Vector2(plot.rng.uniform(-1.5, 1.5), plot.rng.uniform(-1.5, 1.5))
        place = beside_edge(edge, sideways * mirror, inward) + forward + jitter
        if plot.depths.offshore(place) < -3:
            plot.stand(place, tree(plot.zoom, kind, size), 12)


@lru_cache(maxsize=54)
def _bed(zoom: float, edge: int, kind: str) -> tuple[pg.Surface, tuple[int, int]]:
    """Fallen petals behind a flowering hedge, and where on the ground they go."""
    rng, leaves = random.Random(f"{kind} {edge}"), LEAVES[kind]
    pen = ground_pen(zoom, leaves[2])
    floor = [beside_edge(edge, *point) for point in ((-31, 11), (31, 11), (13, 38), (-13, 38))]
    litter = mix(leaves[2], "#4c7034", 0.35)
    for rounding in range(9, 3, -1):
        pen.polygon(fade(litter, (10 - rounding) * 30), floor, rounding)
    for _ in range(150):
        inward = rng.triangular(8, 48, 8)
        petal = beside_edge(edge, rng.uniform(-1, 1) * (42 - inward * 0.55), inward)
        pen.oval(along(leaves, rng.uniform(0.5, 0.9)), petal, rng.uniform(0.7, 1.4))

    hedge = [beside_edge(edge, end, HEDGE_INSET) for end in (-HEDGE_REACH, HEDGE_REACH)]
    pen.line(fade(SHADE, 120), shifted(hedge, (1, 2.4)), 8)
    pen.line(leaves[1], hedge, 6)
    for bush in sorted((hedge[0].lerp(hedge[1], step / 11) for step in range(12)), key=lambda at: at.y):
        radius = rng.uniform(3.8, 5)
        foliage(pen, rng, leaves, bush - Vector2(0, rng.uniform(0, 1.5)), (radius, radius * 1.2), 0.04)
    bed = pen.done()
    used = bed.get_bounding_rect()
    return bed.subsurface(used).copy(), used.topleft
