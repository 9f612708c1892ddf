"""The players' wooden workers. Each has its own hat and badge, so that nothing depends on colour."""

import pygame as pg
from pygame import Vector2
from pygame.typing import Point

from sprites.eletrika.pieces.woodwork import Woodwork, carved, rimmed
from sprites.paint.colour import WHITE, mix
from sprites.paint.pen import Pen, arc, bezier, shifted, star
from sprites.ui import theme

Shape = list[Vector2]

HEAD = (0, -29.4)
FACE = "#f0cc98"  # bare wood


def _symmetric(*right_half: Point) -> Shape:
    right = [Vector2(point) for point in right_half]
    return right + [Vector2(-x, y) for x, y in reversed(right)]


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


def _hat(colour: str) -> Shape:
    """A hard hat, a peaked cap, a top hat or a farmer's wide brim."""
    return {
        "red": _symmetric(*arc((0, -35), 7.8, 8.4, -90, 0, 8), (10.4, -35), (10.4, -32.6)),
        "white": [*arc((0, -33.4), 7.6, 7.8, 180, 345, 12), Vector2(13.4, -35.6), Vector2(13.4, -33)],
        "black": _symmetric((6.4, -44.5), (5.6, -35.6), (10, -35.6), (10, -33)),
        "green": _symmetric((4.4, -42), (6.2, -36.4), (11, -36.4), (15, -38.6), (14.4, -35), (10, -32.8)),
    }[colour]


def _torso() -> Shape:
    arm = bezier((3, -23.5), (19, -22), (21, -12.5), (6.6, -15.2), steps=10)
    return _symmetric(*arm, (8, -11), (13, -1.4), (12.4, 0), (4.4, 0), (0, -7.6))


def _fallen(shape: Shape) -> Shape:
    """On its back, askew, with its head to the left, and foreshortened like the ground."""
    turned = ((point + Vector2(0, 21)).rotate(-72) for point in shape)
    return [Vector2(point.x * 1.08, point.y * 0.9 - 13) for point in turned]


def _eyes(closed: bool) -> list[Shape]:
    return [arc((x, -28.8), *((1.8, 0.6) if closed else (1.05, 1.4)), steps=10) for x in (-2.7, 2.7)]


def bare_pawn(zoom: float, colour: str, lying: bool) -> pg.Surface:
    """The wood alone, with its feet at the centre. Of its pale rim and its dark edge, one shows anywhere."""
    paint = theme.SEATS[colour].wood

    def posed(shape: Shape) -> Shape:
        return _fallen(shape) if lying else shape

    def saw(pen: Pen) -> None:
        for part in (_hat(colour), arc(HEAD, 7.2), _torso()):
            pen.polygon(WHITE, posed(part))

    def decorate(pen: Pen) -> None:
        pen.polygon(FACE, posed(arc(HEAD, 5.9, 5.6)))
        pen.polygon(mix(paint, theme.INK, 0.45), posed(shifted(_hat(colour), (0, 0.9))))
        pen.polygon(mix(paint, theme.CREAM, 0.12), posed(_hat(colour)))
        for eye in _eyes(closed=lying):
            pen.polygon(theme.INK, posed(eye))
        pen.polygon(badge_ink(colour), posed(badge(colour, (0, -15.4), 4.2)))

    size, depth = ((54, 32), (0.8, 3.4)) if lying else ((34, 45), (2.4, -1.4))
    wood = carved(zoom, Woodwork(size, paint, saw, decorate, depth, grain=0.3))
    return rimmed(wood, 0.6 * zoom, theme.INK) if colour == "white" else rimmed(wood, 1.2 * zoom, theme.CREAM)
