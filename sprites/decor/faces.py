"""The faces that a profile can choose from."""

from collections.abc import Callable
from typing import NamedTuple

import pygame as pg

from sprites.paint.colour import INK, WHITE, mix
from sprites.paint.surfaces import MASK
from sprites.paint.vector import BRASS, Material, Sketch, linear, polar
from sprites.render.picture import slow_picture

FACE_SIDE = 100
_LINE = 1.6

_FAIR = Material("#ffe9d2", "#f7c9a4", "#d9a077")
_TAN = Material("#f5cda0", "#dea06a", "#b07242")
_BROWN = Material("#d09a68", "#ac7042", "#7e4a28")
_DARK = Material("#a8714a", "#80502e", "#56321c")
_BLACK, _CHESTNUT, _GINGER, _BLOND, _SILVER = "#2a1c1a", "#6a3a1c", "#c85a22", "#e8b84a", "#e6e6ea"

_Feature = Callable[[Sketch, str], None]  # given the colour of the hair


def _nothing(sketch: Sketch, colour: str) -> None:
    pass


# Behind the head.


def _long(sketch: Sketch, colour: str) -> None:
    sketch.path("M-25 30C-36 4-30-33 0-33S36 4 25 30Q0 22-25 30Z", colour, _LINE)


def _bob(sketch: Sketch, colour: str) -> None:
    sketch.path("M-24 17C-35-6-26-33 0-33S35-6 24 17Z", colour, _LINE)


def _curls(sketch: Sketch, colour: str) -> None:
    for ink in (2 * _LINE, 0):
        for angle in range(150, 391, 20):
            sketch.disc(*polar(24, angle, 0, -6), 9.5, colour, ink)
    sketch.disc(0, -6, 25, colour)


def _puffs(sketch: Sketch, colour: str) -> None:
    for _ in sketch.mirrored():
        sketch.disc(23, -21, 11.5, colour, _LINE)
        sketch.line("M13-26L21-13", "#ff6f91", 4)


def _bun(sketch: Sketch, colour: str) -> None:
    sketch.disc(0, -30, 10, colour, _LINE)


def _plaits(sketch: Sketch, colour: str) -> None:
    for _ in sketch.mirrored():
        for knot in (3, 2, 1, 0):
            sketch.oval(23 + knot, 4 + 7 * knot, (5.6 - knot / 2, 5.4), colour, _LINE)


# Over the brow.


def _fringe(sketch: Sketch, colour: str) -> None:
    sketch.path("M-23 0C-27-36 27-36 23 0Q20-9 15-11Q0-8-15-11Q-20-9-23 0Z", colour, _LINE)


def _parted(sketch: Sketch, colour: str) -> None:
    sketch.path("M-23 1C-28-37 28-37 23 1Q19-12 7-17Q-6-7-23 1Z", colour, _LINE)


def _cropped(sketch: Sketch, colour: str) -> None:
    sketch.path("M-22-1C-26-36 26-36 22-1Q19-12 15-15Q0-19-15-15Q-19-12-22-1Z", colour, _LINE)


def _quiff(sketch: Sketch, colour: str) -> None:
    sketch.path(
        "M-22-1C-28-22-16-31-7-30L-3-36L3-31L12-35L13-28C24-25 25-12 22-1Q18-14 12-15Q-4-9-16-15Z",
        colour,
        _LINE,
    )


def _temples(sketch: Sketch, colour: str) -> None:
    for _ in sketch.mirrored():
        sketch.path("M21 0C29-5 27-19 16-21Q20-10 21 0Z", colour, _LINE)


def _cap(sketch: Sketch, colour: str) -> None:
    _cropped(sketch, colour)
    sketch.path("M-23-10C-25-38 25-38 23-10Z", "#e0452f", _LINE)
    sketch.path("M-24-10Q0-19 33-9Q14-4 0-9Q-12-8-24-10Z", "#b02a22", _LINE)


def _straw_hat(sketch: Sketch, colour: str) -> None:
    _cropped(sketch, colour)
    sketch.oval(0, -15, (36, 7), "#eec96c", _LINE)
    sketch.path("M-19-17C-20-40 20-40 19-17Q0-12-19-17Z", "#f6dc8c", _LINE)
    sketch.line("M-18-20Q0-15 18-20", "#1f6f6b", 4)


# On the face.


def _glasses(sketch: Sketch, colour: str) -> None:
    sketch.line("M-2 0H2", INK, _LINE)
    for _ in sketch.mirrored():
        sketch.disc(9, 0.5, 7, None, 1.8)


def _beard(sketch: Sketch, colour: str) -> None:
    sketch.path("M-21 3C-22 34 22 34 21 3Q17 12 9 9Q0 6-9 9Q-17 12-21 3Z", colour, _LINE)
    sketch.path("M-6 13Q0 20 6 13Z", WHITE, 1)


def _moustache(sketch: Sketch, colour: str) -> None:
    _glasses(sketch, colour)
    sketch.path("M0 8C-6 6-9 11-13 11C-9 16-3 14 0 11C3 14 9 16 13 11C9 11 6 6 0 8Z", colour, 1.1)


def _freckles(sketch: Sketch, colour: str) -> None:
    for _ in sketch.mirrored():
        for x, y in (11, 7), (15, 6), (14, 10):
            sketch.disc(x, y, 0.9, colour)


def _earrings(sketch: Sketch, colour: str) -> None:
    for _ in sketch.mirrored():
        sketch.disc(22, 12, 4, None, 2, "#ffcc4d")


class _Face(NamedTuple):
    wall: str
    shirt: str
    skin: Material
    hair: str
    behind: _Feature
    brow: _Feature
    extra: _Feature = _nothing


_FACES = (
    _Face("#7fd0c4", "#ffb52e", _TAN, _CHESTNUT, _nothing, _quiff),
    _Face("#ffd27a", "#1f6f6b", _BROWN, _BLACK, _curls, _cropped, _earrings),
    _Face("#a9c8ff", "#2c9a58", _FAIR, _GINGER, _plaits, _parted, _freckles),
    _Face("#ffb3a0", "#34549c", _DARK, _BLACK, _nothing, _cropped, _beard),
    _Face("#cdb4f0", "#d2452f", _FAIR, _BLACK, _bob, _fringe),
    _Face("#b9e28c", "#8a4fb0", _DARK, _BLACK, _puffs, _cropped),
    _Face("#ffc4dc", "#2386d8", _TAN, _SILVER, _bun, _parted, _glasses),
    _Face("#9fdcf0", "#80511a", _BROWN, _SILVER, _nothing, _temples, _moustache),
    _Face("#ffe59a", "#34549c", _FAIR, _BLOND, _nothing, _cap, _freckles),
    _Face("#8fd8a8", "#e0648c", _TAN, _BLACK, _long, _parted, _earrings),
    _Face("#f5b88a", "#f4f0e4", _BROWN, _BLACK, _nothing, _straw_hat),
    _Face("#a8b8f5", "#e88a2a", _FAIR, _BLOND, _long, _fringe, _glasses),
)
FACES = len(_FACES)


@slow_picture
def face(zoom: float, number: int) -> pg.Surface:
    """A round portrait of FACE_SIDE in a brass frame."""
    person = _FACES[number % FACES]
    frame, portrait, window = (Sketch(FACE_SIDE + 4, FACE_SIDE + 4) for _ in range(3))
    frame.disc(0, 0, 49.2, BRASS.polished, _LINE)
    frame.disc(0, 0, 43.6, INK)
    window.disc(0, 0, 42.4, WHITE)
    portrait.disc(0, 0, 50, linear((0, mix(person.wall, WHITE, 0.45)), (1, person.wall)))
    with portrait.at(0, 1):
        _paint_person(portrait, person)
    surface, view = frame.render(zoom), portrait.render(zoom)
    view.blit(window.render(zoom), special_flags=MASK)
    surface.blit(view)
    return surface


def _paint_person(sketch: Sketch, person: _Face) -> None:
    skin = person.skin
    person.behind(sketch, person.hair)
    sketch.path("M-32 48C-30 22 30 22 32 48Z", person.shirt, _LINE)
    sketch.path("M-7 18V28Q0 37 7 28V18Z", skin.shade(0.5), _LINE)
    for _ in sketch.mirrored():
        sketch.disc(21, 3, 4.6, skin.mid, _LINE)
    sketch.oval(0, 0, (21, 23), skin.ball, _LINE)
    for _ in sketch.mirrored():
        sketch.oval(9, 0.5, (2.7, 3.6), INK)
        sketch.line("M5.5-7Q9-9 12.5-6.5", mix(person.hair, INK, 0.4), 1.5)
        sketch.disc(13.5, 9, 4, "#f0806a", alpha=0.4)
    for x in (-9.9, 8.1):
        sketch.disc(x, -0.9, 1.1, WHITE)
    sketch.line("M-2 6.5Q0 8.5 2 6.5", skin.dark, 1.4)
    sketch.path("M-6.5 12Q0 13.5 6.5 12Q5 18.5 0 18.5T-6.5 12Z", WHITE, 1.3)
    person.brow(sketch, person.hair)
    person.extra(sketch, person.hair)
