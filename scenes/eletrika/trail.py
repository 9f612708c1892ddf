"""The challenges' picture: the power comes one structure further with each that is won."""

from collections.abc import Sequence

from pygame import Vector2

from scenes.ui.diorama import Diorama, Light, TrailArt
from sprites.decor.sparkle import glint, glow
from sprites.eletrika.pieces.power import cable, cable_point
from sprites.eletrika.pieces.structures import HOOKS, structure
from sprites.eletrika.trail import FEET, KINDS, unbuilt, valley

PIECE_SCALE = 1.1


def _draw(diorama: Diorama, lights: Sequence[Light]) -> None:
    diorama.show(valley())
    for feet, kind, light in reversed([*zip(FEET, KINDS, lights, strict=False)]):
        if light == "lit":
            diorama.show(glow("#ffd070"), feet - (0, 44), 3.4, 0.8)
        shape = unbuilt(kind) if light == "dark" else structure(kind, lit=light == "lit", grounded=True)
        diorama.show(shape, feet, PIECE_SCALE)
    for number, light in enumerate(lights[:-1]):
        start, end = _hook(number, FEET[number + 1]), _hook(number + 1, FEET[number])
        middle, dx, dy = start.lerp(end, 0.5), round(end.x - start.x), round(end.y - start.y)
        diorama.show(cable(dx, dy, light == "lit"), middle)
        if light == "lit":
            diorama.flash(glint(), middle + cable_point(dx, dy, diorama.cycle(1.8)), 0.8)


def _hook(number: int, towards: Vector2) -> Vector2:
    """On the side of the other structure; or on the outer side, where the line turns."""
    feet = FEET[number]
    is_right = (towards.x - feet.x if abs(towards.x - feet.x) > 1 else feet.x) > 0
    return feet + HOOKS[KINDS[number]][is_right] * PIECE_SCALE


TRAIL = TrailArt(FEET, _draw)
