"""One tile while it is being painted: its edges, its water, and what has been stood on it so far."""

import random

import pygame as pg
from pygame import Vector2

from sprites.eletrika.hexagon import RADIUS, TILT, Edges, beside_edge, tilted
from sprites.eletrika.terrain.depths import SIDE, Depths
from sprites.eletrika.upright import Upright
from sprites.paint.colour import Colour
from sprites.paint.pen import Pen, canvas_size
from sprites.paint.surfaces import scaled

GROUND = (SIDE, SIDE * TILT)


def ground_pen(zoom: float, tint: Colour) -> Pen:
    """Takes flat points, and draws them as they lie on the tile."""
    return Pen(GROUND, zoom, tint, TILT)


class Plot:
    def __init__(self, zoom: float, edges: Edges, source: bool) -> None:
        self.zoom = zoom
        self.edges = edges
        self.source = source
        self.seed = " ".join(edges)
        self.rng = random.Random(self.seed)
        self.depths = Depths(edges, source, self.rng)
        self.size = canvas_size(GROUND, zoom)
        self.standing: list[tuple[Vector2, Upright]] = []  # by their tilted feet
        self._claims: list[tuple[Vector2, float]] = [(Vector2(0, -14), 56)] if source else []

    def laid_down(self, flat: pg.Surface) -> pg.Surface:
        """A square field, stretched to lie on the tile."""
        return scaled(flat, self.size)

    def scatter(self, count: int, margin: float) -> list[Vector2]:
        """Random flat points that keep a margin from the edges."""
        places = []
        for _ in range(count):
            on_rim = beside_edge(self.rng.randrange(6), self.rng.uniform(-RADIUS / 2, RADIUS / 2))
            places.append(on_rim * self.rng.random() ** 0.5 * (1 - margin / RADIUS))
        return places

    def is_free(self, place: Vector2, radius: float) -> bool:
        return all(place.distance_to(other) > radius + reach for other, reach in self._claims)

    def claim(self, place: Vector2, radius: float) -> None:
        self._claims.append((place, radius))

    def stand(self, place: Vector2, thing: Upright, radius: float) -> None:
        self.claim(place, radius)
        self.standing.append((tilted(place), thing))
