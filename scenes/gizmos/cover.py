"""A night in the workshop: a marble is picked, the next rolls down, and a spark hops between the machines."""

from functools import cache

from pygame import Vector2

from scenes.ui import easing
from scenes.ui.diorama import Diorama
from sprites.decor.sparkle import glow
from sprites.gizmos import emblem
from sprites.gizmos.table.dispenser import roll, row_place
from sprites.gizmos.table.sparks import VARIANTS, spark

PICK_SECONDS = 3.6
TURNS = 12  # pictures to one whole roll of a marble
KETTLE = Vector2(-210, 96)  # who takes the marbles
BULB = Vector2(217, 42)
HOPS = (Vector2(-205, 22), Vector2(-78, -92), Vector2(80, -78), Vector2(216, 30))


def draw_cover(diorama: Diorama) -> None:
    diorama.show(emblem.cover(bare=True))
    for number, wheel in enumerate(emblem.WHEELS):
        step = int(emblem.WHEEL_STEPS * diorama.cycle(wheel.seconds))
        diorama.show(emblem.wall_wheel(number, step), wheel.centre)
    for number in range(len(emblem.ARCS)):
        diorama.show(emblem.lightning(number, int(VARIANTS * diorama.cycle(0.5, number / 6))))
    diorama.show(emblem.flier(), emblem.FLIER + Vector2(7 * diorama.wave(5.3), 7 * diorama.wave(2.4)))
    picks, phase = divmod(diorama.time / PICK_SECONDS, 1)
    _draw_marbles(diorama, int(picks), phase)
    _draw_spark(diorama, easing.between(phase, 0.42, 0.8))
    diorama.flash(glow("#ffe9a0"), BULB, 1.8, easing.there_and_back(easing.between(phase, 0.76, 1)))


def _draw_marbles(diorama: Diorama, picks: int, phase: float) -> None:
    if rolled := easing.between(phase, 0.45, 0.95):
        place, size = _on_the_ramp(round(rolled, 2))
        _draw_marble(diorama, picks, place, size, min(1, rolled * 8), turns=2 * rolled)
    for index in range(len(emblem.ROW) - 1, 0, -1):
        moved = easing.in_out(easing.between(phase, 0.28 + 0.03 * index, 0.5 + 0.03 * index))
        place = row_place(index).lerp(row_place(index - 1), moved)
        _draw_marble(diorama, picks + index, emblem.on_cover(place), turns=moved)
    taken = easing.between(phase, 0.2, 0.42)
    hop = emblem.on_cover(row_place(0)).lerp(KETTLE, taken) - (0, 70 * easing.there_and_back(taken))
    _draw_marble(diorama, picks, hop, opacity=min(1, 5 * (1 - taken)))


@cache
def _on_the_ramp(share: float) -> tuple[Vector2, float]:
    place, size = roll(easing.in_out(share), len(emblem.ROW) - 1)
    return emblem.on_cover(place), size


def _draw_marble(
    diorama: Diorama, number: int, at: Vector2, size: float = 1, opacity: float = 1, turns: float = 0
) -> None:
    """Sizes and turns go in steps, so that the same few pictures serve again and again."""
    energy, turn = emblem.ROW[number % len(emblem.ROW)], -round(turns * TURNS) % TURNS
    diorama.show(emblem.row_marble(energy, turn * 360 // TURNS), at, round(size, 1), opacity)


def _draw_spark(diorama: Diorama, share: float) -> None:
    if 0 < share < 1:
        hop, along = divmod(share * (len(HOPS) - 1), 1)
        at = HOPS[int(hop)].lerp(HOPS[int(hop) + 1], along) - (0, 22 * easing.there_and_back(along))
        diorama.flash(spark(int(VARIANTS * diorama.cycle(0.25))), at, 0.8, easing.held(share, 0.08))
