"""Where a tile's water lies, in flat points, and the dry place that it leaves for building."""

import math
import random
from functools import lru_cache

from pygame import Vector2

from sprites.eletrika.hexagon import RADIUS, Edges, beside_edge, tilted
from sprites.paint.pen import bezier

RIVER_REACH = 14  # from the middle of a river to its bank

# A tile cannot know whether a lake goes on around a corner, so every corner is dry land,
# and where three lakes meet it makes an islet.
CORNER_LAND = 17
LAKE_REACH = RADIUS / 2 - CORNER_LAND

SPRING_POOL = Vector2(0, 16)


def edges_of(edges: Edges, kind: str) -> list[int]:
    return [edge for edge in range(6) if edges[edge] == kind]


def river_courses(edges: Edges, source: bool, rng: random.Random) -> list[list[Vector2]]:
    """Curves that leave the middle of each river edge at a right angle, so that any two tiles join."""
    mouths = [beside_edge(edge) for edge in edges_of(edges, "river")]
    if len(mouths) == 2 and not source:
        start, end = mouths
        pull, meander = (0.46, 0.05) if start.distance_to(end) < RADIUS else (0.36, 0.3)
        sway = (end - start).rotate(rng.choice((-90, 90))) * meander * rng.uniform(0.7, 1.1)
        return [bezier(start, start * 0.7, start * pull + sway, end * pull - sway, end * 0.7, end, steps=48)]
    if source:
        hub = SPRING_POOL
    elif len(mouths) == 1 and "lake" in edges:
        hub = beside_edge(edges.index("lake"), inward=30)
    else:
        hub = Vector2(rng.uniform(-6, 6), rng.uniform(-6, 6))
    return [bezier(mouth, mouth * 0.7, (mouth * 0.4).rotate(28), hub, steps=30) for mouth in mouths]


def lakes(edges: Edges) -> list[list[int]]:
    """Each run of neighbouring lake edges, clockwise. A tile that is all lake has no run."""
    runs = []
    for first in edges_of(edges, "lake"):
        if edges[first - 1] != "lake":
            length = next(step for step in range(1, 6) if edges[(first + step) % 6] != "lake")
            runs.append(list(range(first, first + length)))
    return runs


def shoreline(lake: list[int], rng: random.Random) -> list[Vector2]:
    """From the lake's first edge to its last, with bays and headlands that die out towards the seams."""
    first, last, steps = lake[0], lake[-1], 64
    inward, spread = (70, 24) if len(lake) == 1 else (62, 0)
    shore = bezier(
        beside_edge(first, -LAKE_REACH),
        beside_edge(first, -LAKE_REACH - spread, inward),
        beside_edge(last, LAKE_REACH + spread, inward),
        beside_edge(last, LAKE_REACH),
        steps=steps,
    )
    phase, seaward = rng.uniform(0, 100), Vector2(1, 0).rotate(30 * (first + last))
    for step, point in enumerate(shore):
        swell = math.sin(step * 0.13 + phase) + 0.55 * math.sin(step * 0.27 + phase * 2)
        point += seaward * 7 * swell * math.sin(step * math.pi / steps) ** 2
    return shore


def building_spot(edges: Edges) -> Vector2:
    """Where a structure's feet go, from the tile's centre: near the middle, and as dry as can be."""
    return tilted(_driest_place(edges))


@lru_cache(maxsize=1024)
def _driest_place(edges: Edges) -> Vector2:
    mouths = [beside_edge(edge) for edge in edges_of(edges, "river")]
    wet = [mouth * 0.6 for mouth in mouths] + [beside_edge(edge, 0, 42) for edge in edges_of(edges, "lake")]
    if mouths:
        wet.append(sum(mouths, Vector2()) * (0.26 if len(mouths) == 2 else 0))
    best = Vector2(0, 10)  # a little forward, since a structure rises towards the back

    def cost(place: Vector2) -> float:
        return place.distance_to(best) + 1.8 * sum(max(0, 44 - place.distance_to(water)) for water in wet)

    others = [Vector2(32, 0).rotate(angle) + Vector2(0, 4) for angle in range(0, 360, 45)]
    return min([best, *others], key=cost)
