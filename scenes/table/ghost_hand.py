"""A hand that shows, over and over, how a move is made."""

from collections.abc import Hashable
from typing import Any

from pygame import Vector2

from scenes import easing
from scenes.table.table import Table
from sprites.canvas import Canvas
from sprites.pointing import pointing_hand, ripple

DRAG_SECONDS, CLICK_SECONDS = 2.6, 1.5
PRESS, SET_OFF, ARRIVE = 0.14, 0.24, 0.7  # shares of a drag
STILL = 0.6  # the moment that is shown when animations are off
TRAIL_STEP = 34


def draw_ghost_hand(canvas: Canvas, table: Table[Any], action: Hashable, age: float) -> None:
    """Show the next gesture towards a legal action, `age` seconds after the showing began."""
    start, end = (table.place(name) if name else None for name in table.gesture_for(action))
    if start is None:
        return
    if end is None:
        draw_ghost_click(canvas, table, Vector2(start.center), age)
    else:
        share = _share(table, age, DRAG_SECONDS)
        _draw_drag(canvas, table, action, Vector2(start.center), Vector2(end.center), share)


def draw_ghost_click(canvas: Canvas, table: Table[Any], at: Vector2, age: float) -> None:
    share = _share(table, age, CLICK_SECONDS)
    _draw_ripple(canvas, at, _between(share, 0.4, 0.95))
    lift = 1 - easing.there_and_back(_between(share, 0.1, 0.7))
    canvas.show(pointing_hand(), at + Vector2(8, 10) + Vector2(10, 14) * lift, opacity=0.95)


def _draw_drag(
    canvas: Canvas, table: Table[Any], action: Hashable, start: Vector2, end: Vector2, share: float
) -> None:
    travelled = easing.in_out(_between(share, SET_OFF, ARRIVE))
    dots = max(1, round(start.distance_to(end) / TRAIL_STEP))
    with canvas.faded(easing.held(share, 0.1)):
        for dot in range(round(dots * travelled)):
            canvas.show(ripple(), _along(start, end, dot / dots), 0.13)
        _draw_ripple(canvas, start, _between(share, PRESS, PRESS + 0.2))
        at = _along(start, end, travelled)
        with canvas.faded(0.8 * _between(share, PRESS, SET_OFF)):
            table.draw_carried(canvas, action, at)
        canvas.show(pointing_hand(), at, opacity=0.95)


def _draw_ripple(canvas: Canvas, at: Vector2, share: float) -> None:
    if 0 < share < 1:
        canvas.show(ripple(), at, round(0.3 + 0.8 * easing.out(share), 1), 1 - share)


def _along(start: Vector2, end: Vector2, share: float) -> Vector2:
    return start.lerp(end, share) - Vector2(0, 0.1 * start.distance_to(end) * easing.there_and_back(share))


def _share(table: Table[Any], age: float, seconds: float) -> float:
    return age / seconds % 1 if table.app.liveliness else STILL


def _between(share: float, start: float, end: float) -> float:
    return max(0, min(1, (share - start) / (end - start)))
