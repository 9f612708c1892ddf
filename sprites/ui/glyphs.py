"""The small signs on controls, each about 24 units across."""

from collections.abc import Sequence

import pygame as pg
from pygame import Vector2
from pygame.typing import Point

from sprites.paint.pen import Pen, arc, bolt, star
from sprites.render.picture import picture

Shapes = Sequence[Sequence[Point]]


def _mirrored(shapes: Shapes) -> Shapes:
    return [[(-point[0], point[1]) for point in shape] for shape in shapes]


def _dot(x: float, y: float, radius: float) -> Sequence[Point]:
    return arc((x, y), radius, steps=14)


def _strokes(name: str) -> Shapes:
    match name:
        case "minus":
            return [[(-8, 0), (8, 0)]]
        case "plus":
            return [[(-8, 0), (8, 0)], [(0, -8), (0, 8)]]
        case "close":
            return [[(-7, -7), (7, 7)], [(-7, 7), (7, -7)]]
        case "check":
            return [[(-8, 1), (-3, 7), (9, -7)]]
        case "menu":
            return [[(-9, y), (9, y)] for y in (-7, 0, 7)]
        case "fit":
            return [[Vector2(p).rotate(turn) for p in ((4, 9), (9, 9), (9, 4))] for turn in (0, 90, 180, 270)]
        case "help":
            return [[*arc((0, -5), 5.5, 5.5, 185, 420), (0, 2), (0, 3.5)]]
        case "undo":
            return [[(-5, -6), *arc((2, 1.5), 7.5, 7.5, -90, 90), (-5, 9)]]
        case "rotate":
            return [arc((0, 0.5), 9, 9, 30, 300)]
        case "next":
            return [[(-3, -8), (5, 0), (-3, 8)]]
        case "previous":
            return _mirrored(_strokes("next"))
        case "down" | "up":
            return [[Vector2(point).rotate(90 if name == "down" else -90) for point in _strokes("next")[0]]]
        case "last":
            return [[(-7, -8), (1, 0), (-7, 8)], [(7, -8), (7, 8)]]
        case "first":
            return _mirrored(_strokes("last"))
        case "pause":
            return [[(x, -8), (x, 8)] for x in (-5.5, -4, 4, 5.5)]
        case "chart":
            return [[(-10, -10), (-10, 10), (11, 10)], [(-5, 4), (0, -3), (4, 1), (10, -8)]]
        case "arrow":
            return [[(-9, 0), (8, 0)], [(2, -6), (9, 0), (2, 6)]]
        case "lift":
            return [
                [(0, 4), (0, -9)],
                [(-6, -4), (0, -10), (6, -4)],
                [(-10, 5), (-10, 10), (10, 10), (10, 5)],
            ]
        case "flag":
            return [[(-8, 11), (-8, -10)]]
        case "bot":
            return [[(-10, -4), (10, -4), (10, 10), (-10, 10), (-10, -4)], [(0, -4), (0, -9)]]
        case "bulb":
            return [[(-3.5, 6), *arc((0, -4), 8, 8, 130, 410), (3.5, 6), (-3.5, 6)], [(-2.5, 11), (2.5, 11)]]
        case "gear":
            spokes = [[Vector2(r, 0).rotate(turn) for r in (7, 10.5)] for turn in range(0, 360, 45)]
            return [arc((0, 0), 6.5), *spokes]
        case "book":
            page = [[(0, -6), (5, -9), (12, -9), (12, 7), (5, 7), (0, 10), (0, -6)]]
            return [*page, *_mirrored(page)]
        case "folder":
            return [[(-12, -9), (-4, -9), (-1, -5), (12, -5), (12, 9), (-12, 9), (-12, -9)]]
        case "eye":
            lid = arc((0, 7), 14, 14, 210, 330)
            return [lid, [(point[0], -point[1]) for point in lid], arc((0, 0), 2.6)]
        case "search":
            return [arc((-2.5, -2.5), 7.5), [(3.5, 3.5), (10.5, 10.5)]]
        case "pencil":
            return [[(-10, 10), (-8.5, 3), (4, -9.5), (9.5, -4), (-3, 8.5), (-10, 10)]]
        case "keyboard":
            return [[(-13, -9), (13, -9), (13, 9), (-13, 9), (-13, -9)], [(-5, 3.5), (5, 3.5)]]
        case "erase":
            return [[(-13, 0), (-5, -8), (12, -8), (12, 8), (-5, 8), (-13, 0)], [(-1, 0), (6, 0)]]
        case "waves":
            return [arc((0, 0), r, r, turn - 42, turn + 42) for r in (7.5, 13) for turn in (0, 180)]
        case "chat":
            return [[(-9, 11), *arc((0, -2), 11.5, 9, 135, 455), (-9, 11)]]
        case "muted":
            return [*_strokes("chat"), [(-12, -12), (12, 11)]]
        case "copy":
            return [[(-3, -4), (10, -4), (10, 11), (-3, 11), (-3, -4)], [(-9, 5), (-9, -10), (4, -10)]]
        case "swap":
            return [[(-10, -5), (10, -5), (5, -10)], [(10, 5), (-10, 5), (-5, 10)]]
        case "bell":
            return [[(-10, 6), (-7, 2), *arc((0, -3), 7, 8, 180, 360), (7, 2), (10, 6), (-10, 6)]]
        case "shield":
            half = [[(0, -12), (10, -8), (10, 1), (7, 7.5), (0, 12)]]
            return [*half, *_mirrored(half), [(-4, 0), (-1, 3), (4, -3)]]
        case "lock":
            return [[(-5.5, 0), *arc((0, -5), 5.5, 6, 180, 360), (5.5, 0)]]
        case "house":
            return [[(-12, 0), (0, -11), (12, 0)], [(-8, -3), (-8, 10), (8, 10), (8, -3)], [(0, 10), (0, 4)]]
        case "warning":
            return [[(0, -9), (0, 2)]]
        case "info":
            return [[(-3.5, -2), (0.5, -2), (0.5, 9)], [(-4, 9), (5, 9)]]
    return []


def _fills(name: str) -> Shapes:
    match name:
        case "help":
            return [_dot(0, 9.5, 2.1)]
        case "warning":
            return [_dot(0, 8.5, 2.2)]
        case "waves":
            return [_dot(0, 0, 3.4)]
        case "bell":
            return [_dot(0, 10.5, 2.6)]
        case "keyboard":
            return [_dot(x, -2.8, 1.8) for x in (-7, 0, 7)]
        case "info":
            return [_dot(0, -8.5, 2.6)]
        case "undo":
            return [[(-12, -6), (-3.5, -12.5), (-3.5, 0.5)]]
        case "rotate":
            return [[(11.5, -2), (1.5, -3.5), (8.5, -12)]]
        case "lock":
            return [[(-9, -1), (9, -1), (9, 12), (-9, 12)]]
        case "play":
            return [[(-6, -10), (10, 0), (-6, 10)]]
        case "flag":
            return [[(-8, -10), (11, -4), (-8, 3)]]
        case "person":
            return [_dot(0, -5.5, 5.4), arc((0, 11), 10, 9.5, 180, 360)]
        case "bot":
            return [_dot(-4, 3, 2.1), _dot(4, 3, 2.1), _dot(0, -10, 2.6)]
        case "bolt":
            return [bolt((0, 0), 26)]
        case "star":
            return [star((0, 1), 12, 5.6)]
        case "crown":
            return [[(-10, 8), (-12, -7), (-5, -1), (0, -10), (5, -1), (12, -7), (10, 8)]]
        case "dot":
            return [_dot(0, 0, 10)]
    return []


@picture
def glyph(zoom: float, name: str, colour: str) -> pg.Surface:
    strokes, fills = _strokes(name), _fills(name)
    if not strokes and not fills:
        raise ValueError(f"there is no glyph called {name!r}")
    pen = Pen((30, 30), zoom, colour)
    for points in strokes:
        pen.line(colour, points, 3.2)
    for points in fills:
        pen.polygon(colour, points)
    return pen.done()
