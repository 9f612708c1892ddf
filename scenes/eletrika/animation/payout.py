"""Megawatts flying from what earned them to a player's card, whose score counts up as they land."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.eletrika.grid import Cell
from scenes.eletrika.model.model import EletrikaModel
from scenes.table.announcements import rising
from scenes.ui import easing
from sprites.decor.sparkle import glow
from sprites.eletrika.pieces.power import AMBER, pulse
from sprites.eletrika.pieces.tokens import flash
from sprites.paint.pen import bezier_point
from sprites.render.canvas import Canvas

MOST_BOLTS = 8
FLIGHT, BETWEEN_BOLTS = 0.6, 0.08


def pay_out(model: EletrikaModel, seat: int, points: int, cells: Sequence[Cell]) -> None:
    timeline, spots = model.timeline, [model.scenery.spots[cell] - Vector2(0, 50) for cell in cells]
    top, bolts = min(spots, key=lambda spot: spot.y), min(points, MOST_BOLTS)
    timeline.sound("score")
    timeline.add(1.3, rising(f"+{points} MW", lambda: model.camera.on_screen(top) - Vector2(0, 40)), then=0)
    timeline.add(FLIGHT + bolts * BETWEEN_BOLTS + 0.25, partial(_draw_glint, model, seat), then=0)
    for bolt in range(bolts):
        timeline.add(
            FLIGHT,
            partial(_draw_bolt, model, seat, spots[bolt % len(spots)], 90 + bolt % 3 * 70),
            withholds={("score", seat): len(range(bolt, points, bolts))},
            then=BETWEEN_BOLTS / FLIGHT if bolt < bolts - 1 else 1,
        )


def _draw_bolt(
    model: EletrikaModel, seat: int, spot: Vector2, arch: float, canvas: Canvas, share: float
) -> None:
    start, end = model.camera.on_screen(spot), Vector2(model.layout.score(seat).center)
    if not canvas.allows_motion:
        canvas.show(flash(), start, opacity=easing.there_and_back(share))
        return
    path = start, start.lerp(end, 0.3) - Vector2(0, arch), end
    for lag in (3, 2, 1):
        canvas.show(
            glow(AMBER), bezier_point(path, easing.in_out(max(0, share - lag * 0.03))), opacity=1 - lag / 4
        )
    canvas.show(flash(), bezier_point(path, easing.in_out(share)), opacity=easing.held(share, 0.08))


def _draw_glint(model: EletrikaModel, seat: int, canvas: Canvas, share: float) -> None:
    corner = model.layout.score(seat).topright + Vector2(-6, 8)
    canvas.show(pulse(), corner, 1.8, easing.held(max(0, 2 * share - 1), 0.3))
