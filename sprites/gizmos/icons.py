"""The icon language. Each icon is drawn around the origin, about 32 units tall."""

from collections.abc import Callable
from functools import partial

import pygame as pg

from game.gizmos.cards import ENERGIES
from sprites.gizmos.hardware import coin, level_pips, star, toothed
from sprites.gizmos.palette import ANY, BLIND, ENERGY, LEVEL, SIGNAL_RED
from sprites.gizmos.pieces.spheres import marble, symbol
from sprites.paint.colour import WHITE
from sprites.paint.vector import BRASS, ENAMEL, IRON, STEEL, TIMBER, Material, Sketch, polar
from sprites.render.picture import picture
from sprites.ui.theme import CREAM, INK, MUTED

Drawing = Callable[[Sketch], None]

ICON_SIZE = 36

_GUNMETAL = Material("#c9d4da", "#667784", "#333c47")
_LENS_GLASS = Material(WHITE, "#bfeaf0", "#5aa7b8")
_MOTION = ENAMEL.tint(0.12)


def hammer(sketch: Sketch) -> None:
    with sketch.at(-1, 2, 0.96, 28):
        sketch.box((-3, -8, 6, 24), 2.4, TIMBER.barrel, 1.5)
        sketch.path("M-9-15H4Q11-13.5 12.5-4.5Q8-7.5 4-5.5H-9Z", _GUNMETAL.plate, 1.5)
        sketch.box((-12, -16, 5.5, 11.5), 1.3, STEEL.plate, 1.5)


def claw(sketch: Sketch, holding: str | None = ANY) -> None:
    """Picking is a fairground claw."""
    if holding:
        marble(sketch, 0, 6, 10.5, holding)
    for _ in sketch.mirrored():
        finger = "M3-10L11.5-6Q15.5 2 9.5 8.5" if holding else "M3-10L10.5-4Q13 6 5.5 13"
        sketch.line(finger, INK, 5.4)
        sketch.line(finger, STEEL.tint(0.45), 2.8)
    sketch.box((-2, -17.5, 4, 6), 1, IRON.mid, 1.1)
    sketch.path("M-6.5-6.5V-10A6.5 5 0 0 1 6.5-10V-6.5Z", BRASS.ball, 1.4)


def _card_box(sketch: Sketch) -> None:
    sketch.box((-10, -11, 20, 17), 2, WHITE, 1.4)
    sketch.path("M-13.5-1H13.5L12 14.5H-12Z", TIMBER.plate, 1.5)
    sketch.box((-5, 5.5, 10, 4.6), 1.5, BRASS.light, 1)


def archive(sketch: Sketch) -> None:
    with sketch.at(0, -1.5):
        _card_box(sketch)
        sketch.line("M-6-7.4H6M-6-4.4H2", MUTED, 1.3)


def filing(sketch: Sketch) -> None:
    _card_box(sketch)
    sketch.path("M-3.6-16H3.6V-8H8.6L0 2.5L-8.6-8H-3.6Z", _MOTION, 1.4)


def lens(sketch: Sketch) -> None:
    sketch.pipe("M5 5L11 12", TIMBER, 5)
    sketch.disc(-2.5, -4, 11.2, BRASS.plate, 1.5)
    sketch.disc(-2.5, -4, 7.6, _LENS_GLASS.ball, 1)
    sketch.line("M-7-5A5 5 0 0 1-3-8.6", WHITE, 1.7)


def storage(sketch: Sketch) -> None:
    sketch.disc(0, 0, 9.6, None, 9.8)
    sketch.disc(0, 0, 9.6, None, 7, BRASS.tint(0.3))
    for socket in range(6):
        sketch.disc(*polar(9.6, socket * 60 - 90), 3.3, ENERGY[ENERGIES[socket % 3]].mid, 0.9)


def swap(sketch: Sketch) -> None:
    for turn in (0, 180):
        with sketch.at(turn=turn):
            sketch.path(
                "M-12.5-2A12.5 11.5 0 0 1 6.5-10.5L9.4-13.6L13-1.6L0.4-2.6L3.2-5.8A7 6.6 0 0 0-6.6-2Z",
                _MOTION,
                1.3,
            )


def upgrade(sketch: Sketch) -> None:
    sketch.path(toothed(15.5, 8, 3.6, 10), STEEL.plate, 1.4)
    sketch.path("M0-10L8.5 0H3.6V9H-3.6V0H-8.5Z", _MOTION, 1.2)


def energy_card(sketch: Sketch, energy: str) -> None:
    """A card of a colour: square-cornered, so that it is never taken for a sphere."""
    paint = ENERGY[energy]
    sketch.box((-11, -15, 22, 30), 3, paint.mid, 1.4)
    sketch.box((-8.4, -12.4, 16.8, 3.6), 1.3, CREAM)
    if energy == ANY:
        marble(sketch, 0, 3.2, 9, ANY)
    with sketch.at(0, 3.2, 0.9):
        symbol(sketch, energy)


def level_card(sketch: Sketch, level: int) -> None:
    sketch.box((-11, -15, 22, 30), 3, LEVEL[level].mid, 1.4)
    sketch.box((-8.6, -12.6, 17.2, 25.2), 1.5, None, 0.8, BRASS.mid)
    # Stacked, since the card is taller than it is wide.
    with sketch.at(turn=90):
        level_pips(sketch, 0, 0, level, {1: 7.5, 2: 5.6}.get(level, 4))


def flag(sketch: Sketch) -> None:
    sketch.line("M-11 15V-14", INK, 2.6)
    sketch.box((-11, -14, 24, 18), 0, WHITE, 1.3)
    for row in range(3):
        for column in range(row % 2, 4, 2):
            sketch.box((-11 + column * 6, -14 + row * 6, 6, 6), 0, INK)


def forbidden(sketch: Sketch) -> None:
    sketch.disc(0, 0, 14, WHITE, 1.1)
    sketch.disc(0, 0, 11.4, None, 4.4, SIGNAL_RED)
    sketch.line("M-7.6 7.6L7.6-7.6", SIGNAL_RED, 4.4)


def arrow(sketch: Sketch) -> None:
    sketch.path("M-6-2.6H-1V-7.5L6.5 0L-1 7.5V2.6H-6Z", INK, 1)


def slash(sketch: Sketch) -> None:
    """Or."""
    sketch.line("M2.2-12L-2.2 12", INK, 2.6)


def price_tag(sketch: Sketch, price: str) -> None:
    sketch.path("M-14 0L-6-12H14V12H-6Z", WHITE, 1.4)
    sketch.disc(-8.4, 0, 1.5, INK)
    sketch.text(price, 4, 0.5, min(22, 32 / len(price)))


def ball(energy: str) -> Drawing:
    return partial(marble, x=0, y=0, radius=14, energy=energy)


ICONS: dict[str, Drawing] = {
    "upgrade": upgrade,
    "converter": swap,
    "file": filing,
    "pick": claw,
    "claw": partial(claw, holding=None),
    "build": hammer,
    "research": lens,
    "archive": archive,
    "storage": storage,
    "draw": ball(BLIND),
    "points": partial(star, x=0, y=0, radius=14),
    "token": partial(coin, radius=14),
    "free": partial(price_tag, price="0"),
    "cannot": forbidden,
    "end": flag,
    "arrow": arrow,
    "or": slash,
    **{energy: ball(energy) for energy in (*ENERGIES, ANY)},
    **{f"{energy} card": partial(energy_card, energy=energy) for energy in (*ENERGIES, ANY)},
    **{f"level {level}": partial(level_card, level=level) for level in (1, 2, 3)},
}


@picture
def icon(zoom: float, name: str, size: float = ICON_SIZE) -> pg.Surface:
    """One of ICONS, filling a square of `size`. The energies are bold enough for a line of text."""
    sketch = Sketch(size * 1.12, size * 1.12)
    with sketch.at(scale=size / ICON_SIZE):
        ICONS[name](sketch)
    return sketch.render(zoom)
