"""Drawing smooth shapes in design units, and the curves to draw."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame as pg
from pygame import Vector2
from pygame.typing import Point

from sprites.paint.colour import BLACK, Colour
from sprites.paint.surfaces import clear, shrunk


def canvas_size(size: Point, zoom: float) -> tuple[int, int]:
    """Even numbers of pixels, so that layers of different sizes share their centre exactly."""
    return 2 * max(1, math.ceil(size[0] * zoom / 2)), 2 * max(1, math.ceil(size[1] * zoom / 2))


class Pen:
    """Draws around the centre of an oversized canvas, which `done` shrinks to a smooth sprite.

    A translucent colour replaces what is under it, and does not blend with it.
    `squash` foreshortens positions and ovals, for things that lie flat on a tilted table.
    """

    def __init__(self, size: Point, zoom: float, tint: Colour = BLACK, squash: float = 1) -> None:
        self.oversampling = 3 if zoom < 3 else 2
        self.scale = zoom * self.oversampling
        self.squash = squash
        width, height = canvas_size(size, zoom)
        self.surface = clear((width * self.oversampling, height * self.oversampling), tint)
        self.origin = Vector2(self.surface.size) / 2

    def pixels(self, points: Iterable[Point]) -> list[Point]:
        left, top = self.origin
        return [(left + point[0] * self.scale, top + point[1] * self.scale * self.squash) for point in points]

    def polygon(self, colour: Colour, points: Sequence[Point], rounding: float = 0) -> None:
        """`rounding` grows the shape by that much, which rounds its corners."""
        pg.draw.polygon(self.surface, colour, self.pixels(points))
        if rounding:
            self.loop(colour, points, rounding * 2)

    def line(self, colour: Colour, points: Sequence[Point], width: float, end_width: float = 0) -> None:
        stroke(self.surface, colour, self.pixels(points), width * self.scale, end_width * self.scale)

    def loop(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        self.line(colour, [*points, points[0]], width)

    def oval(self, colour: Colour, centre: Point, across: float, down: float = 0) -> None:
        """`across` and `down` are radii; a circle needs only the first."""
        down = down or across
        (corner,) = self.pixels([(centre[0] - across, centre[1] - down)])
        size = 2 * across * self.scale, 2 * down * self.scale * self.squash
        pg.draw.ellipse(self.surface, colour, (corner, size))

    def box(self, colour: Colour, rect: tuple[float, float, float, float], radius: float = 0) -> None:
        (corner,) = self.pixels([rect[:2]])
        size = round(rect[2] * self.scale), round(rect[3] * self.scale * self.squash)
        pg.draw.rect(self.surface, colour, (corner, size), border_radius=int(radius * self.scale))

    def done(self) -> pg.Surface:
        return shrunk(self.surface, self.oversampling)


def stroke(
    surface: pg.Surface, colour: Colour, points: Sequence[Point], width: float, end_width: float = 0
) -> None:
    """A line with round caps and joints, in pixels. It tapers if given an `end_width`."""
    paint = pg.Color(colour)
    taper = ((end_width or width) - width) / max(1, len(points) - 2)
    for i, (start, end) in enumerate(pairwise(map(Vector2, points))):
        radius = (width + taper * i) / 2
        if start != end:
            side = (end - start).normalize().rotate(90) * radius
            pg.draw.polygon(surface, paint, [start + side, end + side, end - side, start - side])
        pg.draw.circle(surface, paint, start, radius)
        pg.draw.circle(surface, paint, end, radius)


def bezier_point(controls: Sequence[Point], share: float) -> Vector2:
    last = len(controls) - 1
    x = y = 0.0
    for number, control in enumerate(controls):
        weight = math.comb(last, number) * share**number * (1 - share) ** (last - number)
        x, y = x + weight * control[0], y + weight * control[1]
    return Vector2(x, y)


def bezier(*controls: Point, steps: int = 20) -> list[Vector2]:
    return [bezier_point(controls, i / steps) for i in range(steps + 1)]


def arc(
    centre: Point, across: float, down: float = 0, start: float = 0, end: float = 360, steps: int = 36
) -> list[Vector2]:
    """Points on an oval with these radii; degrees run clockwise from east."""
    spokes = (Vector2(1, 0).rotate(start + (end - start) * i / steps) for i in range(steps + 1))
    return [Vector2(spoke.x * across, spoke.y * (down or across)) + centre for spoke in spokes]


def star(centre: Point, outer: float, inner: float, tips: int = 5) -> list[Vector2]:
    return [Vector2(0, -(inner if i % 2 else outer)).rotate(180 * i / tips) + centre for i in range(tips * 2)]


def bolt(centre: Point, height: float) -> list[Vector2]:
    shape = [(0.16, -0.5), (-0.3, 0.08), (-0.03, 0.08), (-0.16, 0.5), (0.3, -0.12), (0.04, -0.12)]
    return [Vector2(corner) * height + centre for corner in shape]


def shifted(points: Iterable[Point], offset: Point) -> list[Vector2]:
    return [Vector2(point) + offset for point in points]
