"""The outline of each structure and what is printed on it. Its feet are at the origin."""

import random
from collections.abc import Callable
from typing import NamedTuple

from sprites.paint.colour import WHITE, mix
from sprites.paint.pen import Pen, arc, bezier, bolt
from sprites.ui.theme import CREAM

LAMPS = ("#ffe27a", "#fff4c0", "#ffcb55")
LAMP = LAMPS[0]
NIGHT = "#14102c"
BLUE, ORANGE, VIOLET, TEAK, INDIGO = "#2a9be0", "#f57f22", "#8d5fd0", "#a9602c", "#4860bc"


class Blueprint(NamedTuple):
    size: tuple[float, float]
    colour: str
    depth: tuple[float, float]
    saw: Callable[[Pen], None]
    decorate: Callable[[Pen, bool], None]  # told whether the structure is lit


def _saw_plant(pen: Pen) -> None:
    """A cooling tower under a puff of steam, a hall with a sawtooth roof, and a chimney."""
    left, right = bezier((-45, 0), (-31, -36), (-36, -56)), bezier((-9, -56), (-14, -36), (0, 0))
    pen.polygon(WHITE, left + right)
    for centre, radius in (((-28, -60), 7), ((-19, -65), 9), ((-9, -70), 7), ((-16, -58), 6)):
        pen.oval(WHITE, centre, radius)
    roof = [(-10, -27), (8, -40), (8, -28), (25, -40), (25, -28), (43, -28)]
    pen.polygon(WHITE, [(-10, 0), *roof, (43, 0)])
    pen.polygon(WHITE, [(28, -26), (30, -68), (39, -68), (41, -26)])


def _print_plant(pen: Pen, lit: bool) -> None:
    dark = mix(BLUE, NIGHT, 0.55)
    pen.box("#d5e6ee", (-44, -82, 50, 26))
    for centre, radius in (((-29, -63), 5.5), ((-20, -67), 8), ((-10, -72), 5.5)):
        pen.oval("#ffffff", centre, radius)
    pen.box(dark, (-40, -56, 34, 2))
    pen.box(CREAM, (-40, -51, 34, 3.4))
    pen.line(dark, bezier((-9.5, -27), (-6, -13), (-1, 0)), 1.3)
    pen.polygon(LAMP if lit else CREAM, bolt((-22.5, -23), 30))
    for stripe in (-64, -53):
        pen.box(CREAM, (27, stripe, 16, 5))
    for left in (2, 15, 28):
        pen.box(dark, (left - 1, -22, 11, 14), 1.5)
        for top in (-21, -14.5):
            pen.box(LAMP if lit else mix(BLUE, NIGHT, 0.3), (left, top, 9, 5.5), 1)


def _saw_tower(pen: Pen) -> None:
    for side in (-1, 1):
        pen.line(WHITE, [(23 * side, -3), (12 * side, -34), (8 * side, -60), (6.5 * side, -82), (0, -95)], 6)
        pen.line(WHITE, [(22 * side, -5), (-12 * side, -34), (8 * side, -60)], 3.6)
        pen.polygon(WHITE, [(0, -71), (8 * side, -71), (33 * side, -64), (33 * side, -59), (0, -59)])
        pen.polygon(WHITE, [(0, -86), (6 * side, -86), (23 * side, -81), (23 * side, -76.5), (0, -76.5)])
        pen.box(WHITE, (23 * side - 7, -5, 14, 5))
        pen.box(WHITE, (29 * side - 3, -60, 6, 10), 2.5)
    pen.line(WHITE, [(-12, -34), (12, -34)], 4)


def _print_tower(pen: Pen, lit: bool) -> None:
    for side in (-1, 1):
        pen.box(LAMP if lit else CREAM, (29 * side - 4, -58, 8, 9))
        for rivet in ((12 * side, -34), (7 * side, -64), (6 * side, -80)):
            pen.oval(LAMP if lit else mix(ORANGE, NIGHT, 0.5), rivet, 1.3)


def _saw_substation(pen: Pen) -> None:
    """A transformer: three insulators, and cooling fins."""
    pen.box(WHITE, (-29, -39, 58, 35), 3)
    pen.box(WHITE, (-34, -6, 68, 6), 1)
    pen.box(WHITE, (-38, -31, 76, 19), 2)
    for x in (-20, 0, 20):
        pen.box(WHITE, (x - 3, -62, 6, 26), 2.5)
        pen.box(WHITE, (x - 7, -48, 14, 5), 2)
        pen.box(WHITE, (x - 6, -56, 12, 5), 2)


def _print_substation(pen: Pen, lit: bool) -> None:
    dark = mix(VIOLET, NIGHT, 0.55)
    for x in (-33.5, -24, -19, 19, 24, 33.5):
        pen.line(dark, [(x, -27), (x, -16)], 2)
    for x in (-20, 0, 20):
        for top in (-48, -56):
            pen.box(LAMP if lit else CREAM, (x - 8, top, 16, 5))
    pen.line(dark, [(-29, -6), (29, -6)], 1)
    pen.oval(dark, (0, -22), 12.5)
    pen.polygon(LAMP if lit else CREAM, bolt((0, -22), 21))


def _saw_pole(pen: Pen) -> None:
    """A stout post, with two crossbars and a street lamp."""
    pen.polygon(WHITE, [(-5, -72), (5, -72), (6.5, -10), (15, -6), (15, 0), (-15, 0), (-15, -6), (-6.5, -10)])
    pen.box(WHITE, (-30, -73, 60, 8.5), 1.5)
    pen.box(WHITE, (-19, -58, 38, 6.5), 1.5)
    for x in (-23, 0, 23):
        pen.box(WHITE, (x - 4.2, -84, 8.4, 13), 4)
    pen.line(WHITE, bezier((0, -27), (-10, -44), (-23, -39)), 3.6)
    pen.polygon(WHITE, arc((-23, -31), 8, 8, 180, 360))
    pen.oval(WHITE, (-23, -30), 4.8)


def _print_pole(pen: Pen, lit: bool) -> None:
    dark, glass = mix(TEAK, NIGHT, 0.55), LAMP if lit else "#e4f6f0"
    for x in (-23, 0, 23):
        pen.box(glass, (x - 6, -85, 12, 12))
        pen.line(mix(glass, dark, 0.45), [(x - 5, -78), (x + 5, -78)], 1)
    for y in (-68.5, -55):
        pen.oval(dark, (0, y), 1.5)
    pen.box(glass, (-29, -31, 12, 7))
    for top in (-16, -23):
        pen.box(CREAM, (-8, top, 16, 3.6))


def _saw_city(pen: Pen) -> None:
    house = [(-42, 0), (-42, -38), (-31, -50), (-20, -38), (-20, -30)]
    spire = [(-17, -30), (-17, -66), (-12, -66), (-12, -73), (-7.5, -73), (-5, -88), (-2.5, -73), (2, -73)]
    blocks = [(2, -66), (7, -66), (7, -38), (10, -38), (10, -59), (28, -51), (28, -30), (42, -30), (42, 0)]
    pen.polygon(WHITE, house + spire + blocks)


def _print_city(pen: Pen, lit: bool) -> None:
    rng, dark = random.Random("windows"), mix(INDIGO, NIGHT, 0.6)
    for x in (-18.5, 8.5, 28):
        pen.line(dark, [(x, -30), (x, 0)], 1.2)
    for columns, roof in (((-37.5, -29), -35), ((-13.8, -7.2, -0.6), -61), ((12.5, 20), -46), ((32.5,), -25)):
        for left in columns:
            for top in range(roof, -7, 9):
                pen.box(rng.choice(LAMPS) if lit else dark, (left, top, 4.6, 5.8), 0.6)
                if not lit:
                    pen.box(mix(INDIGO, WHITE, 0.45), (left, top + 5.4, 4.6, 0.9))


BLUEPRINTS = {
    "plant": Blueprint((90, 78), BLUE, (6.5, -4.6), _saw_plant, _print_plant),
    "tower": Blueprint((66, 98), ORANGE, (3.6, -2.4), _saw_tower, _print_tower),
    "substation": Blueprint((76, 62), VIOLET, (5.6, -4), _saw_substation, _print_substation),
    "pole": Blueprint((62, 84), TEAK, (3.4, -2.2), _saw_pole, _print_pole),
    "city": Blueprint((84, 88), INDIGO, (7.5, -5.2), _saw_city, _print_city),
}
