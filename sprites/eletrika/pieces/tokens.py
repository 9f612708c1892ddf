"""The small pieces: pawns, markers and tokens."""

import pygame as pg
from pygame import Vector2

from sprites.eletrika.pieces.pawns import badge, badge_ink, bare_pawn
from sprites.eletrika.pieces.structures import structure_icon
from sprites.eletrika.upright import SHADE, cast_shadow, stacked
from sprites.paint.colour import WHITE, mix
from sprites.paint.light import drop, shadowed, spot
from sprites.paint.pen import Pen, bolt, shifted, star
from sprites.paint.surfaces import MASK, gradient, put, trimmed
from sprites.render.picture import slow_picture
from sprites.ui import theme
from sprites.ui.lettering import lettering

SOOT = "#2c2428"


@slow_picture
def pawn(zoom: float, colour: str, lying: bool = False) -> pg.Surface:
    wood = bare_pawn(zoom, colour, lying)
    if lying:
        return shadowed(wood, 2 * zoom, 170)
    return stacked(cast_shadow(wood, zoom, 120, reach=0.45), spot((40 * zoom, 9 * zoom), SHADE, 130), wood)


@slow_picture
def pawn_icon(zoom: float, colour: str) -> pg.Surface:
    """A pawn about its middle, with no shadow."""
    return trimmed(bare_pawn(zoom, colour, False))


def _counter(zoom: float, colour: str, radius: float, rim: str) -> Pen:
    """A thick wooden disc, as a pen that can still print on it."""
    pen = Pen((2 * radius + 4, 2 * radius + 14), zoom, SOOT, squash=0.84)
    for height in range(16, -1, -1):
        pen.oval(mix(colour, "#1c1018", 0.8), (0, height / 2), radius + 1)
    for height in range(16, 0, -1):
        pen.oval(mix(colour, "#1c1018", 0.16 + 0.018 * height), (0, height / 2), radius)
    pen.oval(rim, (0, 0), radius)
    pen.oval(mix(colour, "#1c1018", 0.3), (0, 0), radius - 2.2)
    pen.oval(colour, (0.3, 0.5), radius - 2.9)
    return pen


@slow_picture
def marker(zoom: float, colour: str, value: int) -> pg.Surface:
    # Green is pale with dark print, or colour-blind eyes would take it for red or black.
    seat = theme.SEATS[colour]
    wood, ink = (seat.wood, theme.DEEP_TEAL) if colour == "green" else (seat.banner[0], badge_ink(colour))
    pen = _counter(zoom, wood, 24, mix(wood, theme.CREAM, 0.85))
    for side in (-1, 1):
        pen.polygon(ink, badge(colour, (14.6 * side, 0.5), 4))
    disc = pen.done()
    digits = str(value)
    number = lettering(digits, 29 / len(digits) ** 0.8, ink, theme.HEAVY)
    put(disc, number.paint(zoom), disc.get_rect().center)
    return shadowed(disc, 2 * zoom, 160)


@slow_picture
def short_circuit(zoom: float) -> pg.Surface:
    """A wooden warning triangle, with a bolt in a burst of sparks."""
    pen = Pen((62, 58), zoom, "#402808")
    triangle = [Vector2(0, -21), Vector2(23, 12), Vector2(-23, 12)]
    pen.polygon(SOOT, shifted(triangle, (0, 5)), rounding=5)
    for height in range(5, 0, -1):
        pen.polygon(mix("#b8701c", "#40240c", height / 7), shifted(triangle, (0, height)), rounding=4.2)
    pen.polygon("#fff0b0", triangle, rounding=4.2)
    pen.polygon(SOOT, triangle, rounding=2.9)
    pen.polygon("#ffcc30", [corner * 0.84 for corner in triangle], rounding=1.8)
    pen.polygon("#e03424", star((0, 1), 11, 5.6, tips=8))
    arcing = [(x * 1.15, y) for x, y in bolt((0, -0.8), 24)]
    pen.polygon("#ffcc30", arcing, rounding=1.1)
    pen.polygon(SOOT, arcing)
    return shadowed(pen.done(), 2 * zoom, 160)


@slow_picture
def first_player(zoom: float) -> pg.Surface:
    """A brass medal for whoever had the last electric shock."""
    pen = _counter(zoom, "#e8a830", 20, "#fff0b8")
    pen.polygon(theme.TEAL, star((0, 0), 16.5, 13, tips=12))
    pen.polygon("#fff0b8", bolt((0, 0), 23), rounding=0.4)
    return shadowed(pen.done(), 1.5 * zoom, 150)


@slow_picture
def bonus_tile(zoom: float, kind: str, first: bool) -> pg.Surface:
    edge, face, rays = ("#a86c10", "#ffd45c", "#ffe9a0") if first else ("#9a7c52", "#f3e6c8", "#fcf5e2")
    pen = Pen((66, 72), zoom, edge)
    pen.box(mix(edge, theme.INK, 0.35), (-32, -29, 64, 64), 11)
    pen.box(edge, (-32, -32, 64, 64), 11)
    pen.box(mix(rays, WHITE, 0.5), (-31, -31, 62, 62), 10)
    pen.box(face, (-29, -29, 58, 58), 8)
    pen.polygon(rays, star((0, 0), 29, 21, tips=14))
    token = pen.done()
    drop(token, structure_icon(kind).paint(zoom * 0.5), token.get_rect().center, zoom, 110)
    return shadowed(token, 1.5 * zoom, 90)


@slow_picture
def flash(zoom: float) -> pg.Surface:
    edge, face = Pen((44, 60), zoom, "#8a4808"), Pen((44, 60), zoom, WHITE)
    edge.polygon("#8a4808", bolt((0.6, 1), 51), rounding=1.6)
    face.polygon(WHITE, bolt((0, 0), 51), rounding=0.6)
    gold = face.done()
    gold.blit(gradient(gold.size, "#fff8d0", "#ffd95c", "#ffc040", "#f59a1c"), special_flags=MASK)
    return stacked(edge.done(), gold)
