"""The drawings of spheres on the dispenser's ramp."""

from collections.abc import Sequence

from game.gizmos.cards import Energy
from scenes.gizmos.model.model import GizmosModel
from scenes.ui import easing
from sprites.gizmos.pieces.spheres import TURNS, sphere
from sprites.gizmos.table.dispenser import roll
from sprites.render.canvas import Canvas


def close_row(model: GizmosModel, row: Sequence[Energy], gap: int, canvas: Canvas, share: float) -> None:
    """Those behind the gap roll one place on."""
    layout, eased = model.layout, easing.in_out(share)
    for index, energy in enumerate(row):
        if model.timeline.withheld(("row", index)):
            continue
        at, scale = layout.in_row(index)
        if index < gap:
            canvas.show(sphere(energy), at, scale)
        elif canvas.allows_motion:
            rolled = layout.in_row(index + 1).at.lerp(at, eased)
            canvas.show(sphere(energy, -round(eased * TURNS) % TURNS), rolled, scale)
        else:
            canvas.show(sphere(energy), *layout.in_row(index + 1), 1 - eased)
            canvas.show(sphere(energy), at, scale, eased)


def roll_down(model: GizmosModel, energy: Energy, index: int, canvas: Canvas, share: float) -> None:
    eased = easing.in_out(share)
    if not canvas.allows_motion:
        canvas.show(sphere(energy), *model.layout.in_row(index), eased)
        return
    offset, scale = roll(eased, index, model.view.components.row)
    turn = -round(eased * 2 * TURNS) % TURNS
    canvas.show(sphere(energy, turn), model.layout.dispenser + offset, scale, min(1, share * 6))
