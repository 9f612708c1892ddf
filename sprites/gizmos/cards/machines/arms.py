"""Arms show a machine's work. Each leaves the body at the origin and reaches right, holding some energy."""

from collections.abc import Callable

from game.gizmos.cards import ENERGIES
from sprites.gizmos import icons
from sprites.gizmos.hardware import gear, star
from sprites.gizmos.pieces.spheres import marble
from sprites.paint.colour import WHITE
from sprites.paint.vector import BRASS, COPPER, GLASS, IVORY, STEEL, Sketch
from sprites.ui.theme import INK, MUTED

Arm = Callable[[Sketch, str], None]


def _elbow(sketch: Sketch) -> None:
    sketch.pipe("M-4 0L13 5L21-8", STEEL, 3.2)
    sketch.disc(13, 5, 3.2, BRASS.ball, 1)


def _fist(sketch: Sketch) -> None:
    sketch.disc(21, -8, 3.8, IVORY.ball, 1)


def _horn(sketch: Sketch) -> None:
    sketch.pipe("M-4 2Q15 5 16-10", BRASS, 4.5)
    with sketch.at(16, -9, turn=14):
        sketch.path("M-3 0Q-4-10-13-16H13Q4-10 3 0Z", BRASS.barrel, 1.2)
        sketch.oval(0, -16, (13, 3.6), BRASS.dark, 1.2)


def hammer(sketch: Sketch, energy: str) -> None:
    _elbow(sketch)
    with sketch.at(23, -17, 0.85, -14):
        icons.hammer(sketch)
    _fist(sketch)


def crane(sketch: Sketch, energy: str) -> None:
    sketch.pipe("M-4 0L7-3L11-28L24-25", STEEL, 3)
    for x, y in ((7, -3), (11, -28)):
        sketch.disc(x, y, 3, BRASS.ball, 1)
    with sketch.at(25, -13, 0.72):
        icons.claw(sketch, energy)


def papers(sketch: Sketch, energy: str) -> None:
    _elbow(sketch)
    for turn in (-14, 14):
        with sketch.at(22, -8, turn=turn):
            sketch.box((-7, -21, 14, 19), 1.5, IVORY.light, 1)
            sketch.line("M-4-17H4M-4-13.5H4M-4-10H1", MUTED, 0.9)
    _fist(sketch)


def funnel(sketch: Sketch, energy: str) -> None:
    _horn(sketch)
    marble(sketch, 21, -30, 6.5, energy)


def fanfare(sketch: Sketch, energy: str) -> None:
    _horn(sketch)
    star(sketch, 22, -33, 6.5)


def tap(sketch: Sketch, energy: str) -> None:
    sketch.pipe("M-4 0H6V-12Q6-18 13-18T22-11V-8", COPPER, 5.5)
    sketch.box((16.5, -9, 11, 4.5), 1.5, BRASS.barrel, 1)
    marble(sketch, 22, 3.5, 6, energy)


def gushing_tap(sketch: Sketch, energy: str) -> None:
    tap(sketch, energy)
    marble(sketch, 11, 10, 6, energy)


def wand(sketch: Sketch, energy: str) -> None:
    _elbow(sketch)
    sketch.pipe("M21-8L24-24", BRASS, 1.4)
    sketch.haze(24, -27, (17, 17), WHITE, 0.8)
    star(sketch, 24, -27, 8.5)
    _fist(sketch)


def magnifier(sketch: Sketch, energy: str) -> None:
    _elbow(sketch)
    with sketch.at(25, -19, 0.85, -24, flip=-1):
        icons.lens(sketch)
    _fist(sketch)


def jar(sketch: Sketch, energy: str) -> None:
    sketch.pipe("M-4 4H12", COPPER, 4)
    sketch.box((9, -26, 18, 36), 5, GLASS.barrel, 1.1, alpha=0.9)
    others = [other for other in ENERGIES if other != energy]
    for layer, stored in enumerate(others[:3]):
        marble(sketch, 16.5 + layer % 2 * 3, 2 - layer * 9.6, 5, stored)
    for y in (-29, 7):
        sketch.box((7.5, y, 21, 5), 2, BRASS.barrel, 1)


def padlock(sketch: Sketch, energy: str) -> None:
    _elbow(sketch)
    sketch.pipe("M17-18V-23A5.5 5.5 0 0 1 28-23V-18", STEEL, 2.2)
    sketch.box((13, -19, 19, 15), 3, BRASS.plate, 1.2)
    sketch.line("M22.5-14V-9", INK, 2.4)


def winder(sketch: Sketch, energy: str) -> None:
    sketch.pipe("M-4 0H14", BRASS, 3.6)
    holes = "".join(f"M16 {y}a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0Z" for y in (-8, 8))
    sketch.path("M12 0C8-20 30-18 23-3V3C30 18 8 20 12 0Z" + holes, BRASS.plate, 1.2)


def wing(sketch: Sketch, energy: str) -> None:
    for turn, length in ((20, 24), (-8, 31), (-36, 35)):
        with sketch.at(-2, -2, turn=turn):
            sketch.path(f"M0 0Q{length * 0.6} -9 {length} -2Q{length * 0.7} 8 0 0Z", IVORY.plate, 1)
            sketch.line(f"M0 0L{length * 0.8} -1.5", BRASS.mid, 1.2)


def cogs(sketch: Sketch, energy: str) -> None:
    gear(sketch, 20, -13, 9, COPPER, 7, 10)
    gear(sketch, 6, 0, 14, BRASS, 10)
