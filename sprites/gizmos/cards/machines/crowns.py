"""What a machine wears on top shows its energy. Each crown stands on the origin, at most 27 tall."""

from sprites.gizmos.palette import ANY, ENERGY
from sprites.paint.colour import WHITE
from sprites.paint.vector import BRASS, COPPER, GLASS, IRON, STEEL, Material, Sketch, linear
from sprites.ui.theme import INK

_STEAM = Material(WHITE, WHITE, "#cfc4c0")
_LIT_GLASS = Material(WHITE, "#fff3a0", "#f3b92c")


def _puff(sketch: Sketch, x: float, y: float) -> None:
    with sketch.at(x, y, 0.8):
        for across, up, radius in ((0, 0, 2.6), (5, 3, 3.8), (11, 4, 5), (17, 3, 3.8)):
            sketch.disc(across, -up, radius, _STEAM.ball, alpha=0.92)


def _crackle(sketch: Sketch, route: str) -> None:
    sketch.line(route, "#7a4300", 3)
    sketch.line(route, WHITE, 1.5)


def chimney(sketch: Sketch) -> None:
    sketch.path("M-5 1V-11L-9-18H9L5-11V1Z", COPPER.barrel, 1.2)
    sketch.box((-10, -20, 20, 4), 1.5, BRASS.barrel, 1)
    _puff(sketch, 12, -21)


def burner(sketch: Sketch) -> None:
    sketch.haze(0, -14, (22, 18), "#fff2a0", 0.9)
    flame = "M2-27C3-19 10-17 9-10Q8-4 0-4T-9-11Q-8-16-5-19L-3-15Q-4-22 2-27Z"
    sketch.path(flame, linear((0, "#f0452a"), (1, "#ffa228")), 1, "#8d2010")
    sketch.path("M0-16Q8-6 0-5Q-7-6 0-16Z", "#fff3a8")
    sketch.path("M-10-6H10L6 1H-6Z", IRON.barrel, 1.2)


def whistles(sketch: Sketch) -> None:
    for x, tall in ((-8, 12), (0, 21), (8, 16)):
        sketch.box((x - 3.2, -tall, 6.4, tall + 2), 1, BRASS.barrel, 1)
        sketch.path(f"M{x - 2} {7 - tall}l2 -4l2 4Z", INK)
    _puff(sketch, 11, -20)


def bulb(sketch: Sketch) -> None:
    sketch.haze(0, -15, (24, 18), WHITE, 0.95)
    sketch.path("M-4-5C-4-9-9.5-11-9.5-17A9.5 9 0 0 1 9.5-17C9.5-11 4-9 4-5Z", _LIT_GLASS.ball, 1.1)
    sketch.line("M-2-6L-4-16l2.7 2l1.3-3l1.3 3l2.7-2L2-6", "#d2650f", 0.9)
    sketch.box((-5, -6, 10, 7), 1.5, STEEL.barrel, 1)
    sketch.line("M-14-20l-4-2M14-20l4-2M-14-12l-4 1M14-12l4 1", WHITE, 1.5)


def coil(sketch: Sketch) -> None:
    sketch.haze(0, -19, (22, 14), WHITE, 0.9)
    for loop in range(4):
        sketch.box((loop - 8, -3 - loop * 3.8, 16 - 2 * loop, 3.8), 2, COPPER.barrel, 0.9)
    _crackle(sketch, "M-6-20l-6-4l-1 6l-8-4M6-20l6 3l2-6l8 3")
    sketch.disc(0, -20, 6, STEEL.ball, 1.1)


def aerials(sketch: Sketch) -> None:
    _crackle(sketch, "M-12-21l6 4l3-6l5 6l4-5l6 1")
    for _ in sketch.mirrored():
        sketch.pipe("M0 0L14-20", STEEL, 1.4)
        sketch.disc(14, -21, 3.4, BRASS.ball, 1)
    sketch.path("M-8 1A8 7 0 0 1 8 1Z", COPPER.ball, 1.2)


def orbit(sketch: Sketch) -> None:
    sketch.haze(0, -15, (24, 18), WHITE, 1)
    sketch.path("M-6 1L-1.5-10H1.5L6 1Z", BRASS.barrel, 1)
    for turn in (-28, 28):
        with sketch.at(0, -16, turn=turn):
            sketch.oval(0, 0, (16, 5.5), None, 1.3, "#14477f")
            sketch.disc(16, 0, 2.3, WHITE, 0.8)
    sketch.disc(0, -16, 5, ENERGY["atomic"].ball, 1)


def crystal(sketch: Sketch) -> None:
    sketch.haze(0, -12, (22, 20), WHITE, 0.8)
    sketch.path("M-11-2V-13A11 11 0 0 1 11-13V-2Z", GLASS.ball, 1.1, alpha=0.85)
    sketch.path("M0-21L5.5-12L0-3L-5.5-12Z", ENERGY["atomic"].barrel, 0.8)
    sketch.line("M-8-11Q-8-18-4-20", WHITE, 1.4)
    sketch.box((-13, -3.5, 26, 4.5), 2, BRASS.barrel, 1)


def dish(sketch: Sketch) -> None:
    sketch.pipe("M0 1V-9", STEEL, 3)
    with sketch.at(0, -12, turn=28):
        sketch.path("M-14-5A14 10 0 0 0 14-5Z", STEEL.barrel, 1.2)
        sketch.line("M0-5V-11", INK, 1.3)
        sketch.disc(0, -12, 2.5, ENERGY["atomic"].mid, 0.9)
    sketch.line("M11-24q4 2 4 6M15-26q5 3 5 9", WHITE, 1.3)


def cells(sketch: Sketch) -> None:
    sketch.line("M-7-19C-7-29 7-26 7-15", "#c92a1c", 1.6)
    for x, tall in ((-7, 18), (7, 14)):
        sketch.box((x - 2, -tall - 2.5, 4, 3), 1, STEEL.light, 0.9)
        sketch.box((x - 5.5, -tall, 11, tall + 2), 2, IRON.barrel, 1)
        sketch.box((x - 5.5, -tall, 11, 6), 1.5, COPPER.barrel, 1)


def magnet(sketch: Sketch) -> None:
    sketch.pipe("M-8-19V-11A8 8 0 0 0 8-11V-19", ENERGY["heat"], 6)
    for x in (-12, 4):
        sketch.box((x, -24, 8, 6.5), 1, STEEL.barrel, 1)
    sketch.box((-5, -3, 10, 4), 1, BRASS.barrel, 1)
    sketch.line("M-16-22l-4-2M16-22l4-2M-16-17h-4M16-17h4", WHITE, 1.4)


def propeller(sketch: Sketch) -> None:
    sketch.pipe("M0 0V-17", STEEL, 2)
    sketch.path("M-9 1A9 8 0 0 1 9 1Z", IRON.ball, 1.2)
    sketch.oval(0, -18, (24, 5), WHITE, alpha=0.4)
    sketch.path("M0-18C-8-25-21-23-21-19S-8-15 0-18C8-21 21-21 21-17S8-11 0-18Z", COPPER.plate, 1)
    sketch.disc(0, -18, 2.6, BRASS.ball, 1)


CROWNS = {
    "heat": (chimney, burner, whistles),
    "electric": (bulb, coil, aerials),
    "atomic": (orbit, crystal, dish),
    "battery": (cells, magnet, propeller),
    ANY: (orbit, bulb, coil, crystal, propeller, whistles, dish),
}
