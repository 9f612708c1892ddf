"""Portraits of the players: an inventor or a robot for each seat."""

import pygame as pg

from sprites.paint.colour import WHITE, mix
from sprites.paint.vector import BRASS, COPPER, IRON, IVORY, STEEL, Material, Sketch, polar
from sprites.render.picture import slow_picture
from sprites.ui import theme
from sprites.ui.theme import INK

AVATAR_RADIUS = 32

_FAIR = Material("#ffe9d2", "#f5c49c", "#d49a6c")
_TAN = Material("#f5cda0", "#d99c66", "#a96c3c")
_BROWN = Material("#dba878", "#b4784a", "#84502c")
_MOUSTACHE = "M0 7C-5 5-7 11-12 7C-10 14-3 13 0 10C3 13 10 14 12 7C7 11 5 5 0 7Z"


def _head(sketch: Sketch, skin: Material) -> None:
    sketch.disc(0, 2.5, 12.5, skin.ball, 1)
    for _ in sketch.mirrored():
        sketch.oval(5, 2.6, (1.6, 2.2), INK)
        sketch.disc(8, 7.5, 2.4, "#f0806a", alpha=0.5)
    sketch.line("M-3.5 8.5Q0 12 3.5 8.5", INK, 1.3)


def _goggles(sketch: Sketch) -> None:
    sketch.line("M-14-8Q0-14 14-8", INK, 3)
    for _ in sketch.mirrored():
        sketch.disc(6, -11, 4.4, "#bdf0f4", 2.2, BRASS.mid)


def _aviator(sketch: Sketch) -> None:
    sketch.path("M-15 11C-22-6-12-19 0-19S22-6 15 11Z", "#7a3414", 1)
    _head(sketch, _FAIR)
    sketch.path("M-14-1Q-13-15 0-15T14-1Q8-3 5-7Q-4-2-14-1Z", "#7a3414")
    _goggles(sketch)


def _professor(sketch: Sketch) -> None:
    for _ in sketch.mirrored():
        sketch.path("M0-10L3-18L7-12L15-15L14-8L20-5L15-1L19 4L10 6Z", WHITE, 1)
    _head(sketch, _TAN)
    for _ in sketch.mirrored():
        sketch.disc(5.2, 2, 4.4, None, 1.2)
    sketch.path(_MOUSTACHE, WHITE, 0.8)


def _chemist(sketch: Sketch) -> None:
    for angle in range(160, 381, 20):
        sketch.disc(*polar(13.5, angle, 0, -1.5), 5.4, "#2a1a16")
    sketch.disc(0, -1, 14.5, "#2a1a16")
    _head(sketch, _BROWN)
    sketch.line("M-12-5Q0-15 12-5", theme.GOLD, 3.4)
    for _ in sketch.mirrored():
        sketch.disc(13, 9, 2.4, None, 1.3, theme.GOLD)


def _mechanic(sketch: Sketch) -> None:
    sketch.disc(0, 0, 14, "#3c2414", 1)
    _head(sketch, _TAN)
    sketch.path("M-13.5-4C-15-21 15-21 13.5-4Z", "#1f7a45", 1)
    sketch.path("M-15-4Q0-9 19-3Q8 0 0-3Q-8-2-15-4Z", "#145a32", 1)
    sketch.disc(0, -11, 2.6, BRASS.ball, 0.7)


def _kettle_bot(sketch: Sketch) -> None:
    sketch.line("M0-10V-17", INK, 1.6)
    sketch.disc(0, -17.5, 3.2, "#ffe14d", 1)
    sketch.box((-19, -1, 38, 8), 3, STEEL.mid, 1)
    sketch.box((-15, -11, 30, 27), 11, COPPER.ball, 1.1)
    for _ in sketch.mirrored():
        sketch.disc(6.5, -0.5, 4.8, WHITE, 1)
        sketch.disc(6, 0, 2.2, INK)
    sketch.box((-6, 7.5, 12, 4.6), 2, IVORY.light, 0.9)
    sketch.line("M-2 8V12M2 8V12", INK, 0.8)


def _cyclops_bot(sketch: Sketch) -> None:
    for _ in sketch.mirrored():
        sketch.line("M5-10L10-17", INK, 1.4)
        sketch.disc(10, -17, 2.4, BRASS.ball, 0.9)
    sketch.path("M-15 16V2A15 14.5 0 0 1 15 2V16Z", IVORY.barrel, 1.1)
    sketch.disc(0, 0, 8.6, BRASS.plate, 1)
    sketch.disc(0, 0, 6, "#2386d8", 0.8)
    sketch.disc(0, 0, 3, INK)
    sketch.disc(-2, -2, 1.6, WHITE)
    sketch.line("M-4 11.5Q0 14 4 11.5", INK, 1.3)


def _gentleman_bot(sketch: Sketch) -> None:
    sketch.box((-14, -8, 28, 25), 7, STEEL.plate, 1.1)
    sketch.box((-9.5, -20, 19, 12), 1.5, IRON.barrel, 1)
    sketch.box((-9.5, -13, 19, 3), 0, "#d2452f")
    sketch.box((-17, -10, 34, 3.6), 1.8, IRON.dark)
    sketch.disc(6, 0.5, 5, WHITE, 2, BRASS.mid)
    for _ in sketch.mirrored():
        sketch.oval(6, 0.5, (1.9, 2.3), INK)
    sketch.path(_MOUSTACHE, INK)


def _sprout_bot(sketch: Sketch) -> None:
    sketch.path("M0-11C-1-19-6-20-10-18C-8-13-4-13 0-13C2-20 7-21 10-19C9-14 4-13 0-11Z", "#4f9a2e", 1)
    sketch.box((-19, -2, 38, 9), 3, BRASS.mid, 1)
    sketch.box((-15.5, -10, 31, 26), 10, IVORY.plate, 1.1)
    sketch.box((-11.5, -5.5, 23, 17), 7, "#21382c")
    sketch.line("M-8 2q2.5-4.5 5 0M3 2q2.5-4.5 5 0M-3 6q3 3 6 0", "#c8ff9a", 1.8)


_AVATARS = {
    "red": (_aviator, _kettle_bot),
    "white": (_professor, _cyclops_bot),
    "black": (_chemist, _gentleman_bot),
    "green": (_mechanic, _sprout_bot),
}


@slow_picture
def avatar(zoom: float, colour: str, bot: bool) -> pg.Surface:
    """A round portrait of AVATAR_RADIUS in a brass frame, centred. `colour` is a key of theme.SEATS."""
    seat = theme.SEATS[colour]
    wall = Material(mix(seat.wood, WHITE, 0.8), mix(seat.wood, WHITE, 0.55), mix(seat.wood, STEEL.mid, 0.3))
    person, robot = _AVATARS[colour]
    sketch = Sketch(2 * AVATAR_RADIUS + 4, 2 * AVATAR_RADIUS + 4)
    with sketch.at(scale=AVATAR_RADIUS / 26):
        sketch.disc(0, 0, 26, BRASS.polished, 1.2)
        sketch.disc(0, 0, 22.6, wall.ball, 1)
        sketch.path("M-14 17.5Q0 9 14 17.5A22.4 22.4 0 0 1-14 17.5Z", seat.banner[0], 1)
        (robot if bot else person)(sketch)
    return sketch.render(zoom)
