"""The energy ring, with a socket for each place of storage."""

import math
from functools import cache
from itertools import count
from typing import NamedTuple

import pygame as pg

from sprites.gizmos.hardware import rivet, toothed
from sprites.gizmos.pieces.spheres import SPHERE_RADIUS
from sprites.paint.light import shadowed
from sprites.paint.vector import BRASS, SLANTED, Sketch, linear, polar, polyline, radial
from sprites.render.picture import slow_picture
from sprites.ui.theme import CREAM, MUTED

RING_RADIUS = 123

_TRAY_RADIUS = 111
_ROOMY_SOCKET = 28.5
_SMALLEST_HUB = 36
_SPHERE_IN_SOCKET = 0.94


class RingLayout(NamedTuple):
    sockets: tuple[
        tuple[float, float], ...
    ]  # centres from the ring's; clockwise from the top, outermost first
    socket_radius: float
    hub_radius: float  # of the blank dial in the middle, for the count

    @property
    def sphere_scale(self) -> float:
        return self.socket_radius * _SPHERE_IN_SOCKET / SPHERE_RADIUS


@cache
def ring_layout(capacity: int) -> RingLayout:
    """The largest sockets that give room for all, on as many circles as that takes."""
    shrinking = (_ROOMY_SOCKET * 0.99**step for step in count())
    radius = next(radius for radius in shrinking if sum(_circles(radius).values()) >= capacity)
    circles = _circles(radius)
    sockets: list[tuple[float, float]] = []
    room = sum(circles.values())
    for index, (reach, places) in enumerate(circles.items()):
        here = round((capacity - len(sockets)) * places / room)
        sockets += [polar(reach, (place + index % 2 / 2) * 360 / here - 90) for place in range(here)]
        room -= places
    return RingLayout(tuple(sockets), radius, min(circles) - radius - 4)


def _circles(socket_radius: float) -> dict[float, int]:
    """How many sockets fit on each circle, by that circle's radius."""
    circles = {}
    reach = _TRAY_RADIUS - socket_radius
    while reach - socket_radius >= _SMALLEST_HUB:
        circles[reach] = int(math.pi / math.asin(socket_radius / reach))
        reach -= 2 * socket_radius
    return circles


@slow_picture
def ring(zoom: float, capacity: int) -> pg.Surface:
    """An empty ring of RING_RADIUS, centred, whatever its capacity. `ring_layout` says where spheres go."""
    layout = ring_layout(capacity)
    sketch = Sketch(2 * RING_RADIUS + 14, 2 * RING_RADIUS + 14)
    rim = toothed(RING_RADIUS, 28, 5.5)
    for drop in (6, 3):
        with sketch.at(drop / 4, drop):
            sketch.path(rim, BRASS.dark, 1.4 if drop == 6 else 0)
    shine = (0, "#fffbe0"), (0.3, BRASS.light), (0.42, BRASS.mid), (0.62, BRASS.light), (0.8, "#b37e2b")
    sketch.path(rim, linear(*shine, to=SLANTED), 1.2)
    tray = radial(
        (0.25, "#3a1e0e"), (0.6, "#7a4522"), (0.82, "#8f552b"), (1, "#2e170a"), at=(51, 52), reach=52
    )
    sketch.disc(0, 0, _TRAY_RADIUS + 0.5, tray, 1.5, BRASS.dark)
    _hub(sketch, layout.hub_radius)
    lip = linear((0, BRASS.dark), (1, BRASS.light), to=SLANTED)
    hollow = radial((0, "#246059"), (1, "#061615"), at=(62, 66), reach=65)
    for x, y in layout.sockets:
        sketch.disc(x, y, layout.socket_radius * 0.92, lip, 1)
        sketch.disc(x, y, layout.socket_radius * 0.8, hollow)
    for gap in range(capacity) if capacity <= 9 else ():
        rivet(sketch, *polar(102, (gap + 0.5) * 360 / capacity - 90), 2.6)
    return shadowed(sketch.render(zoom), 5 * zoom, 170)


def _hub(sketch: Sketch, radius: float) -> None:
    sketch.disc(0, 0, radius + 3.5, BRASS.polished, 1.3)
    sketch.disc(0, 0, radius, linear((0, "#e6cf9f"), (0.4, CREAM)), 1.2, BRASS.dark)
    for angle in range(0, 360, 15):
        sketch.line(polyline([polar(radius - 4, angle), polar(radius - 1.5, angle)]), MUTED, 1, 0.5)
