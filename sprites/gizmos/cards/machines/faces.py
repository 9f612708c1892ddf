"""Faces, drawn around the origin. `look` is -1 for a glance to the left and 1 for one to the right."""

from sprites.gizmos.hardware import dial
from sprites.gizmos.palette import SPARK
from sprites.paint.colour import WHITE
from sprites.paint.vector import BRASS, IVORY, Material, Sketch
from sprites.ui.theme import INK

_EYEBALL = Material(WHITE, WHITE, "#b9c4cc")


def _eye(sketch: Sketch, x: float, y: float, radius: float, look: int) -> None:
    sketch.disc(x, y, radius + 1.5, BRASS.plate, 1)
    sketch.disc(x, y, radius, _EYEBALL.ball, 0.6)
    pupil = x + look * radius * 0.2
    sketch.disc(pupil, y + radius * 0.08, radius * 0.58, INK)
    sketch.disc(pupil - radius * 0.2, y - radius * 0.16, radius * 0.22, WHITE)


def _grin(sketch: Sketch) -> None:
    sketch.path("M-5.5 5.5H5.5Q5 11.5 0 11.5T-5.5 5.5Z", INK)
    sketch.oval(0, 9.6, (2.6, 1.4), "#f08a78")


def cyclops(sketch: Sketch, look: int) -> None:
    _eye(sketch, 0, -3, 8.4, look)
    sketch.line("M-4.5 9.4Q0 12.6 4.5 9.4", INK, 1.6)


def gauges(sketch: Sketch, look: int) -> None:
    for x in (-8, 8):
        dial(sketch, x, -3, 7.2, -90 + look * 35)
    sketch.path("M-8 5.5H8Q7 11.5 0 11.5T-8 5.5Z", IVORY.light, 1)
    sketch.line("M-4 6V10.5M0 6V11M4 6V10.5", INK, 0.7)


def cheerful(sketch: Sketch, look: int) -> None:
    for x in (-7.5, 7.5):
        _eye(sketch, x, -3, 5.4, look)
        sketch.oval(x * 1.6, 6.4, (3, 1.9), "#ff7d6b", alpha=0.7)
    _grin(sketch)


def curious(sketch: Sketch, look: int) -> None:
    _eye(sketch, -7 * look, -3.5, 6.6, look)
    _eye(sketch, 8 * look, -2, 4.2, look)
    _grin(sketch)


def whiskered(sketch: Sketch, look: int) -> None:
    for x in (-7.5, 7.5):
        _eye(sketch, x, -3.5, 5, look)
    sketch.path("M0 4C-5 2-7 9-14 4C-12 12-3 11 0 7.5C3 11 12 12 14 4C7 9 5 2 0 4Z", IVORY.light, 0.9)


def winking(sketch: Sketch, look: int) -> None:
    _eye(sketch, 7.5 * look, -3, 5.6, look)
    with sketch.at(-7.5 * look, -3):
        sketch.disc(0, 0, 6.6, BRASS.plate, 1)
        sketch.line("M-3.6 1.4Q0-3.4 3.6 1.4", INK, 1.8)
    _grin(sketch)


def screen(sketch: Sketch, look: int) -> None:
    sketch.box((-15, -10, 30, 21), 7, BRASS.plate, 1)
    sketch.box((-13, -8, 26, 17), 5.5, "#10292e", 0.6)
    with sketch.at(look):
        sketch.haze(0, 0, (12, 8), SPARK, 0.4)
        sketch.line("M-8.4-.5q2.7-5 5.4 0M3-.5q2.7-5 5.4 0M-3 3.6q3 3 6 0", SPARK, 1.8)


FACES = cyclops, gauges, cheerful, curious, whiskered, winking, screen
