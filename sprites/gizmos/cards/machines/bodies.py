"""Bodies and the undercarriages that carry them. Each stands on the origin."""

from collections.abc import Callable
from typing import NamedTuple

from sprites.gizmos.hardware import rivet
from sprites.paint.colour import WHITE
from sprites.paint.vector import (
    BRASS,
    COPPER,
    GLASS,
    IRON,
    IVORY,
    STEEL,
    TIMBER,
    Material,
    Sketch,
    polar,
    polyline,
)
from sprites.ui.theme import INK

UNDERCARRIAGE_HEIGHT = 16


class Body(NamedTuple):
    draw: Callable[[Sketch, Material], None]
    half_width: float
    height: float
    eye_level: float


def _boiler(sketch: Sketch, paint: Material) -> None:
    sketch.path("M-21-3V-30Q-21-43 0-43Q21-43 21-30V-3Z", paint.barrel, 1.5)
    for y in (-36, -6):
        sketch.box((-22.5, y, 45, 5.5), 2, BRASS.barrel, 1)
        for x in range(-16, 17, 8):
            rivet(sketch, x, y + 2.6, 0.9)


def _kettle(sketch: Sketch, paint: Material) -> None:
    sketch.path("M-18 0C-36-10-28-38-11-38H11C28-38 36-10 18 0Z", paint.ball, 1.5)
    sketch.box((-14, -42, 28, 5.5), 2.5, BRASS.barrel, 1)
    sketch.box((-20, -3.5, 40, 4.5), 2, BRASS.barrel, 1)
    sketch.line("M-23-19Q-22-29-15-33", WHITE, 2, 0.7)


def _cabinet(sketch: Sketch, paint: Material) -> None:
    sketch.box((-27, -39, 54, 39), 7, paint.plate, 1.5)
    sketch.box((-21, -34, 42, 28), 5, IVORY.plate, 0.9)
    for x in (-23.5, 23.5):
        for y in (-35.5, -3.5):
            rivet(sketch, x, y, 1.1)


def _globe(sketch: Sketch, paint: Material) -> None:
    sketch.disc(0, -21, 23, paint.ball, 1.5)
    sketch.pipe("M-21-11Q0 1 21-11", BRASS, 3)
    sketch.line("M-18-27Q-16-36-8-39.5", WHITE, 2, 0.7)


def _bell(sketch: Sketch, paint: Material) -> None:
    sketch.path("M-28-3C-17-12-26-42 0-42C26-42 17-12 28-3Z", paint.barrel, 1.5)
    sketch.box((-30, -6, 60, 6), 3, BRASS.barrel, 1.1)
    for x in range(-24, 25, 8):
        rivet(sketch, x, -3, 0.9)


def _keg(sketch: Sketch, paint: Material) -> None:
    sketch.box((-29, -37, 58, 37), 15, paint.roller, 1.5)
    for x in (-23.5, 18.5):
        sketch.box((x, -37.5, 5, 38), 2, BRASS.roller, 1)


def _hut(sketch: Sketch, paint: Material) -> None:
    sketch.box((-21, -32, 42, 32), 2, IVORY.plate, 1.5)
    sketch.path("M-28-29L-10-44H10L28-29Z", paint.plate, 1.5)
    sketch.line("M-19-36H19M-10-36V-30M0-43V-36M10-36V-30", paint.dark, 0.8)
    sketch.box((-23, -4, 46, 4.5), 1.5, paint.barrel, 1)


def _flask(sketch: Sketch, paint: Material) -> None:
    outline = "M-8-42V-35C-32-28-28 0-14 0H14C28 0 32-28 8-35V-42Z"
    sketch.path(outline, GLASS.ball)
    sketch.path("M-24-21Q-12-26 0-22T24-21C26-10 21 0 14 0H-14C-21 0-26-10-24-21Z", paint.ball)
    sketch.path(outline, None, 1.5)
    sketch.line("M-20-17Q-19-27-11-31", WHITE, 2, 0.9)
    sketch.box((-11, -44, 22, 5), 2, BRASS.barrel, 1)


def _nut(sketch: Sketch, paint: Material) -> None:
    sketch.path("M-14 0L-27-21L-14-42H14L27-21L14 0Z", paint.plate, 1.5)
    sketch.path("M-26-21L-13.5-41H13.5L11-37H-11L-21-21Z", paint.light, alpha=0.7)
    sketch.path("M26-21L13.5-1H-13.5L-11-5H11L21-21Z", paint.dark, alpha=0.6)
    for x in (-22, 22):
        rivet(sketch, x, -21, 1.2)


def _owl(sketch: Sketch, paint: Material) -> None:
    sketch.path("M-13 0C-28-4-25-26-21-33L-22-47L-10-40H10L22-47L21-33C25-26 28-4 13 0Z", paint.ball, 1.5)
    sketch.path("M-14-1Q-15-13 0-13T14-1Z", IVORY.plate, 0.9)
    sketch.line("M-9-6q3 3 6 0q3 3 6 0q3 3 6 0", BRASS.dark, 0.9)


BOILER = Body(_boiler, 21, 42, 20)
KETTLE = Body(_kettle, 26, 41, 21)
CABINET = Body(_cabinet, 27, 39, 21)
GLOBE = Body(_globe, 22, 43, 24)
BELL = Body(_bell, 19, 41, 22)
KEG = Body(_keg, 27, 37, 20)
HUT = Body(_hut, 21, 43, 17)
FLASK = Body(_flask, 24, 43, 17)
NUT = Body(_nut, 25, 42, 22)
OWL = Body(_owl, 23, 40, 25)
BODIES = BOILER, KETTLE, CABINET, GLOBE, BELL, KEG, HUT, FLASK, NUT, OWL


def wheels(sketch: Sketch, paint: Material) -> None:
    sketch.box((-22, -18, 44, 7), 2, IRON.plate, 1.2)
    for x, radius in ((-16, 11), (18, 7.5)):
        with sketch.at(x, -radius):
            sketch.disc(0, 0, radius - 1, None, 4)
            for angle in range(0, 360, 45):
                sketch.line(polyline([(0, 0), polar(radius - 1, angle)]), INK, 1.1)
            sketch.disc(0, 0, radius - 1, None, 2, BRASS.mid)
            sketch.disc(0, 0, 2.6, paint.ball, 1)


def boots(sketch: Sketch, paint: Material) -> None:
    for _ in sketch.mirrored():
        sketch.pipe("M9-20L16-12L12-4", STEEL, 3)
        sketch.disc(16, -12, 2.7, BRASS.ball, 1)
        sketch.path("M7 0V-6H15Q25-7 25 0Z", paint.ball, 1.2)


def treads(sketch: Sketch, paint: Material) -> None:
    sketch.box((-13, -19, 26, 8), 1, BRASS.barrel, 1.2)
    sketch.box((-28, -13, 56, 13), 7, IRON.plate, 1.2)
    for x in (-21, -10.5, 0, 10.5, 21):
        sketch.disc(x, -6.5, 4, STEEL.ball, 0.9)
        sketch.disc(x, -6.5, 1.5, paint.dark)


def springs(sketch: Sketch, paint: Material) -> None:
    for _ in sketch.mirrored():
        sketch.pipe("M12-19l5 3l-10 3l10 3l-10 3l5 3", STEEL, 1.6)
        sketch.path("M3 0Q4-5 12-5T21 0Z", paint.ball, 1.2)


def plinth(sketch: Sketch, paint: Material) -> None:
    sketch.path("M-10-19H10Q10-9 20-6H-20Q-10-9-10-19Z", BRASS.barrel, 1.2)
    sketch.box((-26, -6.5, 52, 6.5), 2, TIMBER.plate, 1.2)
    sketch.box((-7, -4.6, 14, 2.8), 1, paint.light)


def curls(sketch: Sketch, paint: Material) -> None:
    for _ in sketch.mirrored():
        sketch.pipe("M10-20C24-18 14-2 23-2C29-2 28-8 25-8", BRASS, 3)
    sketch.path("M-7-18H7L4-9H-4Z", paint.barrel, 1.2)


def thruster(sketch: Sketch, paint: Material) -> None:
    sketch.haze(0, -3, (24, 9), "#8ff7ea", 1)
    sketch.path("M-7-11Q-6-3 0 2Q6-3 7-11Z", WHITE, 1.4, "#35c8e8")
    for _ in sketch.mirrored():
        sketch.path("M12-20Q25-18 25-6L12-14Z", paint.plate, 1.2)
    sketch.path("M-8-18H8L11-10H-11Z", COPPER.barrel, 1.2)


UNDERCARRIAGES = wheels, boots, treads, springs, plinth, curls, thruster
