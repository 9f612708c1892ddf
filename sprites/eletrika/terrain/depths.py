"""A map of how deep a tile's water is, from which shores are painted and dry places are found."""

import random
from collections.abc import Iterable
from functools import cache

import pygame as pg
from pygame import Vector2
from pygame.typing import Point

from sprites.eletrika.hexagon import Edges, beside_edge, flat_corner
from sprites.eletrika.terrain import waterways
from sprites.paint.colour import WHITE, fade
from sprites.paint.fields import field, grey, noise
from sprites.paint.surfaces import ADD, MASK, MULTIPLY, SUBTRACT, blurred, clear, combined, put

SIDE = 224  # a flat square around the tile, a pixel to a unit
CENTRE = Vector2(SIDE, SIDE) / 2
WATERLINE = 80
STEEPNESS = 5  # levels of the field to a unit of distance from the shore


def level(offshore: float) -> int:
    """The field's value so far out from the waterline; inland is negative."""
    return round(WATERLINE + STEEPNESS * offshore)


class Depths:
    def __init__(self, edges: Edges, source: bool, rng: random.Random) -> None:
        self.courses = waterways.river_courses(edges, source, rng)
        self.wet = source or "river" in edges or "lake" in edges
        self.values = field((SIDE, SIDE), 255 if set(edges) == {"lake"} else 0)
        if not self.wet:
            return
        for lake in waterways.lakes(edges):
            self.values.blit(_lake(lake, rng), special_flags=pg.BLEND_RGB_MAX)
        for course in self.courses:
            _blit(self.values, course, level(waterways.RIVER_REACH))
        if source or (edges.count("river") == 1 and "lake" not in edges):  # the river rises in a pool
            pool = waterways.SPRING_POOL if source else self.courses[0][-1]
            _blit(self.values, [pool + Vector2(x, 0) for x in range(-12, 13, 4)], level(26))
        for corner in range(6):
            put(self.values, _islet(), flat_corner(corner) + CENTRE, pg.BLEND_RGB_MIN)
        self.values = blurred(self.values, 3)
        self._roughen(str(edges))
        self.values.blit(_seams(edges))

    def offshore(self, point: Point) -> float:
        """How far a flat point is from the waterline, as far as -16 inland and about 30 out."""
        return (self.values.get_at(CENTRE + point).r - WATERLINE) / STEEPNESS

    def _roughen(self, seed: str) -> None:
        ripples = combined(noise((SIDE, SIDE), (17, 17), seed, octaves=2), field((SIDE, SIDE), 56), MULTIPLY)
        self.values.blit(ripples, special_flags=ADD)
        self.values.blit(field((SIDE, SIDE), 28), special_flags=SUBTRACT)


@cache
def _cone(peak: int) -> pg.Surface:
    reach = peak // STEEPNESS + 1
    cone = field((2 * reach, 2 * reach))
    for x in range(cone.width):
        for y in range(cone.height):
            cone.set_at(
                (x, y), grey(peak - STEEPNESS * Vector2(x + 0.5, y + 0.5).distance_to((reach, reach)))
            )
    return cone


@cache
def _islet() -> pg.Surface:
    return pg.transform.invert(_cone(255))


def _blit(values: pg.Surface, points: Iterable[Vector2], peak: int) -> pg.Surface:
    """Cones laid over each other measure the distance to the nearest of their tips."""
    for point in points:
        put(values, _cone(peak), point + CENTRE, pg.BLEND_RGB_MAX)
    return values


def _lake(lake: list[int], rng: random.Random) -> pg.Surface:
    shore = waterways.shoreline(lake, rng)
    reach = waterways.LAKE_REACH
    beyond = [beside_edge(edge, along, -40) for edge in reversed(lake) for along in (reach, -reach)]
    within = field((SIDE, SIDE))
    pg.draw.polygon(within, WHITE, [point + CENTRE for point in shore + beyond])
    water = pg.transform.invert(_blit(field((SIDE, SIDE)), shore, 255 - WATERLINE))
    water.blit(within, special_flags=MULTIPLY)
    return _blit(water, shore, WATERLINE)


@cache
def _rim() -> pg.Surface:
    """Opaque at the seams, and clear a little way in."""
    rim = clear((SIDE, SIDE))
    rim.fill(WHITE)
    for step in range(1, 17):
        outline = [flat_corner(corner) * (0.985 - step * 0.01) + CENTRE for corner in range(6)]
        pg.draw.polygon(rim, fade(WHITE, 255 * (1 - step / 16) ** 1.5), outline)
    return rim


def _seams(edges: Edges) -> pg.Surface:
    """Along an edge the depth follows from its kind alone, so that it is the same on both sides."""
    seams = clear((SIDE, SIDE))
    seams.fill(grey(0))
    for edge, kind in enumerate(edges):
        reach = {"river": waterways.RIVER_REACH, "lake": waterways.LAKE_REACH}.get(kind)
        if reach:
            for along in range(int(reach) + WATERLINE // STEEPNESS, 0, -1):
                strip = [
                    (-along, -16),
                    (along, -16),
                    (along, 0),
                    (min(along, 42), 18),
                    (-min(along, 42), 18),
                    (-along, 0),
                ]
                outline = [beside_edge(edge, *point) + CENTRE - (0.5, 0.5) for point in strip]
                pg.draw.polygon(seams, grey(level(reach - along + 0.5)), outline)
    seams = pg.transform.box_blur(seams, 1)
    seams.blit(_rim(), special_flags=MASK)
    return seams
