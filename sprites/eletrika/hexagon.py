"""The shape of a tile. Flat points are seen from straight above; tilted ones, from the player's seat."""

import math

from pygame import Vector2
from pygame.typing import Point

RADIUS = 106
TILT = 0.76
THICKNESS = 19
APOTHEM = RADIUS * math.sqrt(3) / 2  # from the centre to the middle of an edge
ROW_HEIGHT = 1.5 * RADIUS * TILT

Cell = tuple[int, int]
Edges = tuple[str, ...]


def tilted(flat: Point) -> Vector2:
    return Vector2(flat[0], flat[1] * TILT)


def flat_corner(index: int) -> Vector2:
    return Vector2(RADIUS, 0).rotate(60 * index - 30)


def beside_edge(edge: int, along: float = 0, inward: float = 0) -> Vector2:
    """A flat point, measured from the middle of an edge: clockwise along it, and in towards the centre."""
    return Vector2(APOTHEM - inward, along).rotate(60 * edge)


def corners(scale: float = 1.0) -> list[Vector2]:
    """The six tilted corners. Edge `i` runs from corner `i` to the next."""
    return [tilted(flat_corner(index) * scale) for index in range(6)]


def centre_of(cell: Cell) -> Vector2:
    q, r = cell
    return Vector2(APOTHEM * (2 * q + r), ROW_HEIGHT * r)


def cell_at(point: Point) -> Cell:
    r = point[1] / ROW_HEIGHT
    q = (point[0] / APOTHEM - r) / 2

    def distance(cell: Cell) -> float:
        dq, dr = cell[0] - q, cell[1] - r
        return dq * dq + dq * dr + dr * dr

    return min(((math.floor(q) + dq, math.floor(r) + dr) for dq in (0, 1) for dr in (0, 1)), key=distance)
