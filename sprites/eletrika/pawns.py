"""The players' little wooden workers. Each colour has its own hat and badge, for eyes that confuse colours."""

from collections.abc import Callable, Iterable

import pygame as pg
from pygame import Vector2
from pygame.typing import Point

from sprites import theme
from sprites.eletrika.woodwork import Woodwork, carved, rimmed
from sprites.paint.colour import WHITE
from sprites.paint.pen import Pen, arc, bezier, star

Shape = list[Vector2]


def _symmetric(*right_half: Point) -> Shape:
    return [Vector2(point) for point in right_half] + [Vector2(-x, y) for x, y in reversed(right_half)]


def badge(colour: str, centre: Point, radius: float) -> Shape:
    """A heart, a diamond, a star or a triangle."""
    outlines = {
        "red": _symmetric(*bezier((0, -0.45), (0.6, -1.5), (1.9, -0.3), (0, 1), steps=12)),
        "white": _symmetric((0, -1.1), (0.85, 0), (0, 1.1)),
        "black": star((0, 0.05), 1.15, 0.52),
        "green": _symmetric((0, -1.05), (1.05, 0.8)),
    }
    return [point * radius + centre for point in outlines[colour]]


def badge_ink(colour: str) -> str:
    return theme.TEAL if colour == "white" else theme.CREAM


def _body(colour: str) -> list[Shape]:
    hats = {
        "red": _symmetric(
            (1.8, -42), (2, -40.4), *arc((0, -33), 7.6, 7.6, -70, 0, 6), (10, -33), (10, -30.6)
        ),
        "white": arc((0, -32), 8.4),
        "black": _symmetric((6.4, -43), (5.6, -35), (9.6, -35), (9.6, -32.4)),
        "green": _symmetric((0, -44), (13.5, -32), (12.5, -30.4)),
    }
    arm = bezier((3, -24), (17, -23), (18, -14), (7.6, -14.5), steps=10)
    return [hats[colour], arc((0, -29), 7), _symmetric(*arm, (12.5, -1), (12, 0), (3.6, 0), (0, -6.5))]


def _standing(shape: Iterable[Vector2]) -> Shape:
    return list(shape)


def _fallen(shape: Iterable[Vector2]) -> Shape:
    """On its back with its head to the left, and foreshortened like the ground."""
    return [Vector2((point.y + 21) * 1.08, -point.x * 0.8 - 13) for point in shape]


def bare_pawn(zoom: float, colour: str, lying: bool) -> pg.Surface:
    """The wood alone, with its feet at the centre, in a pale rim and a dark one: one shows on any ground."""
    pose: Callable[[Shape], Shape] = _fallen if lying else _standing

    def saw(pen: Pen) -> None:
        for part in _body(colour):
            pen.polygon(WHITE, pose(part))

    def decorate(pen: Pen) -> None:
        pen.polygon(badge_ink(colour), pose(badge(colour, (0, -15.5), 4.8)))

    size, depth = ((52, 28), (0.8, 4.8)) if lying else ((32, 44), (3.2, -2))
    wood = carved(zoom, Woodwork(size, theme.SEATS[colour].wood, saw, decorate, depth, grain=0.4))
    if colour == "white":
        return rimmed(wood, 0.7 * zoom, theme.INK)
    return rimmed(rimmed(wood, 1.3 * zoom, theme.CREAM), 0.6 * zoom, theme.INK)
