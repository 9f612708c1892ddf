"""A hand that shows, over and over, how a move is made. With reduced motion it holds one telling pose."""

from collections.abc import Callable

from pygame import FRect, Vector2

from scenes.ui import easing
from scenes.ui.context import UiContext
from sprites.render.canvas import Canvas
from sprites.ui.pointing import HAND_REACH, pointing_hand, ripple, trail_mark

DRAG_SECONDS, CLICK_SECONDS = 2.6, 1.5
PRESS, SET_OFF, ARRIVE = 0.14, 0.24, 0.7  # shares of a drag
STILL_DRAG, STILL_CLICK = ARRIVE, 0.5
TRAIL_STEP = 40
CLEAR_OF_HOME = 280  # the ghost of a piece shows fully only this far out, so as not to hide the real one


Carried = Callable[[Vector2], None]  # draws the piece in the hand at a point


def draw_ghost_hand(
    canvas: Canvas, ui: UiContext, start: FRect | None, end: FRect | None, carried: Carried, age: float
) -> None:
    """Show a drag, or with no end a click, `age` seconds after the showing began."""
    if start and end:
        share = age / DRAG_SECONDS % 1 if ui.liveliness else STILL_DRAG
        _draw_drag(canvas, ui, carried, Vector2(start.center), Vector2(end.center), share)
    elif start:
        draw_ghost_click(canvas, ui, Vector2(start.center), age)


def draw_ghost_click(canvas: Canvas, ui: UiContext, at: Vector2, age: float) -> None:
    share = age / CLICK_SECONDS % 1 if ui.liveliness else STILL_CLICK
    _draw_ripple(canvas, at, easing.between(share, 0.4, 0.95))
    from_above = _is_low(canvas, at)
    away = 12 + 16 * (1 - easing.there_and_back(easing.between(share, 0.1, 0.7)))
    canvas.show(pointing_hand(from_above), at + Vector2(0.6, -1 if from_above else 1) * away)


def _draw_drag(
    canvas: Canvas, ui: UiContext, carried: Carried, start: Vector2, end: Vector2, share: float
) -> None:
    travelled, length = easing.in_out(easing.between(share, SET_OFF, ARRIVE)), start.distance_to(end)
    clear = min(CLEAR_OF_HOME, length) + 1
    at = _along(start, end, travelled)
    with canvas.faded(easing.held(share, 0.1)):
        _draw_trail(canvas, start, end, travelled)
        _draw_ripple(canvas, start, easing.between(share, PRESS, PRESS + 0.2) if ui.liveliness else 0.2)
        with canvas.faded(0.8 * easing.between(length * travelled, clear / 2, clear)):
            carried(at)
        canvas.show(pointing_hand(_is_low(canvas, start) or _is_low(canvas, end)), at)


def _draw_trail(canvas: Canvas, start: Vector2, end: Vector2, travelled: float) -> None:
    marks = round(start.distance_to(end) / TRAIL_STEP)
    for mark in range(2, round(marks * travelled)):
        before, at = _along(start, end, (mark - 1) / marks), _along(start, end, mark / marks)
        canvas.show(trail_mark(round((at - before).as_polar()[1] / 10) * 10), at)


def _draw_ripple(canvas: Canvas, at: Vector2, share: float) -> None:
    if 0 < share < 1:
        canvas.show(ripple(), at, round(0.3 + 0.8 * easing.out(share), 1), 1 - share)


def _is_low(canvas: Canvas, at: Vector2) -> bool:
    """The window's edge would cut off a hand that came from below."""
    return at.y + HAND_REACH + 30 > canvas.rect.bottom


def _along(start: Vector2, end: Vector2, share: float) -> Vector2:
    return start.lerp(end, share) - Vector2(0, 0.1 * start.distance_to(end) * easing.there_and_back(share))
