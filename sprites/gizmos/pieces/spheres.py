"""Energy spheres: glass marbles, each with its symbol."""

import pygame as pg

from game.gizmos.cards import ENERGIES
from sprites.gizmos.palette import ANY, BLIND, ENERGY
from sprites.paint.colour import WHITE, mix
from sprites.paint.vector import Sketch, linear, radial
from sprites.render.picture import slow_picture
from sprites.ui.theme import CREAM, INK, SHADOW

SPHERE_RADIUS = 28
TURNS = 16  # the steps of one whole roll

_FLAME = (
    "M1-10.5C2-5 8-3 8 3A8 7.5 0 0 1-8 3C-8 0-6.5-2.5-4.6-4.5C-4.4-2.5-3.6-1.6-2.8-1.2C-3.4-5-2-8.5 1-10.5Z"
    "M0 1.5C-1 3.5-3.2 4.2-3.2 6.2A3.2 2.6 0 0 0 3.2 6.2C3.2 4 1 3.5 0 1.5Z"
)
BOLT = "M3.5-11L-7.5 2H-1.2L-3.5 11L7.5-2.8H1.2Z"
_CELL = (
    "M-2.5-10.5H2.5V-8H5Q6.3-8 6.3-6.7V8.5Q6.3 10 5 10H-5Q-6.3 10-6.3 8.5V-6.7Q-6.3-8-5-8H-2.5Z"
    "M-1.1-5.5H1.1V-3.1H3.5V-.9H1.1V1.5H-1.1V-.9H-3.5V-3.1H-1.1ZM-3.5 4.6H3.5V6.8H-3.5Z"
)
_DARK_SYMBOLS = {"electric": "#4d2900", BLIND: "#17403e"}


def symbol(sketch: Sketch, energy: str, colour: str | None = None) -> None:
    """Flame, bolt, atom, cell or question mark, within a radius of 11; by default it suits its sphere."""
    colour = colour or _DARK_SYMBOLS.get(energy, "#fffaf0")
    match energy:
        case "heat":
            sketch.path(_FLAME, colour)
        case "electric":
            sketch.path(BOLT, colour, 0.8, colour)
        case "atomic":
            for turn in (30, 90, 150):
                with sketch.at(turn=turn):
                    sketch.oval(0, 0, (10, 4), None, 1.6, colour)
            sketch.disc(0, 0, 2.2, colour)
        case "battery":
            sketch.path(_CELL, colour)
        case "blind":
            sketch.line("M-4.6-4C-4.6-10 5-10 5-4.4C5-.8 0-1 0 2.6", colour, 3.6)
            sketch.disc(0, 8, 2.2, colour)


def marble(sketch: Sketch, x: float, y: float, radius: float, energy: str, turn: float = 0) -> None:
    """Glass: dark towards the lamp and glowing where the light leaves. Small ones are plainer and bolder."""
    glass = light, mid, dark = ENERGY[energy]
    large = radius > 16
    with sketch.at(x, y, radius / 20):
        body = radial((0, light), (0.42, mid), (0.74, glass.shade(0.4)), (1, dark), at=(64, 78), reach=84)
        sketch.disc(0, 0, 20, body if large else radial((0, glass.tint(0.25)), (1, mid)))
        if energy == ANY:
            _pinwheel(sketch, turn)
        elif large:
            with sketch.at(turn=turn - 20):
                sketch.path("M-19 3C-10 20 10 12 19-4C12 18-10 24-19 3Z", light, alpha=0.35)
                sketch.path("M-19 3C-12-14 8-16 19-4C6-10-8-8-19 3Z", light, alpha=0.2)
        sketch.disc(
            0, 0, 20, radial((0.7, dark, 0), (1, dark, 0.65)), min(2, 22 / radius), mix(dark, INK, 0.5)
        )
        if large:
            sketch.path("M17.5 3A18 18 0 0 1-2 17.7A25 25 0 0 0 17.5 3Z", mix(light, WHITE, 0.5), alpha=0.9)
            sketch.haze(4, 8, (13, 10), light, 0.45)
            with sketch.at(0.7, 1.5, 1.1, turn):
                symbol(sketch, energy, light if energy in _DARK_SYMBOLS else dark)
        with sketch.at(0, 0.5, 1.1 if large else 1.36, turn):
            symbol(sketch, energy)
        if large:
            window = linear((0, WHITE, 0.55), (0.9, WHITE, 0), to=(30, 100))
            sketch.path("M-17.8 1A17.8 17.8 0 0 1 13-12.4C8-3-8-8-17.8 1Z", window)
            sketch.disc(-15, -5, 1.2, WHITE, alpha=0.9)
        with sketch.at(-10.6, -12.8, 1 if large else 0.7, turn=-38):
            sketch.oval(0, 0, (4.6, 2.2), WHITE, alpha=0.95)


def marble_shadow(sketch: Sketch, x: float, y: float, radius: float, energy: str) -> None:
    """The shadow of a marble at that place, with the spot of colour that the glass throws into it."""
    with sketch.at(x, y, radius / 20):
        sketch.haze(4, 8, (24, 20), SHADOW, 0.85)
        sketch.haze(9, 15, (11, 8), ENERGY[energy].mid, 0.8)


def _pinwheel(sketch: Sketch, turn: float) -> None:
    for quarter, energy in enumerate(ENERGIES):
        with sketch.at(turn=turn + quarter * 90 + 20):
            blade = "M0 0C10-3 10-15 0-20A20 20 0 0 1 20 0C15 10 3 10 0 0Z"
            sketch.path(blade, ENERGY[energy].tint(0.15), 1.3, CREAM)


@slow_picture  # so that the changing sizes of one in flight are shrunk, not painted
def sphere(zoom: float, energy: str, turn: int = 0) -> pg.Surface:
    """A marble of SPHERE_RADIUS, centred in 80 by 80. `energy` is one of the four, ANY or BLIND.

    `turn` rolls it clockwise by that many TURNS-ths of a circle, while its highlights stay put.
    """
    sketch = Sketch(80, 80)
    marble_shadow(sketch, 0, 0, SPHERE_RADIUS, energy)
    marble(sketch, 0, 0, SPHERE_RADIUS, energy, turn * 360 / TURNS)
    return sketch.render(zoom)
