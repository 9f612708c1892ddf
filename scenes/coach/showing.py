"""Pointing advice out on a table, which itself draws `table.plan` where it would land."""

from typing import Any

from game.coach.coaching import Advice
from scenes.table.ghost_hand import draw_ghost_hand
from scenes.table.table import Table
from sprites import theme
from sprites.canvas import Canvas
from sprites.panels import draw_outline


def draw_advice(canvas: Canvas, table: Table[Any], advice: Advice, age: float) -> None:
    if not table.plan or table.hand.thing is not None:
        return  # once the piece is in the hand, its ghost is enough
    for reason in advice.reasons:
        if isinstance(place := reason.values.get("place"), str):
            _outline(canvas, table, place, theme.CREAM)
    _outline(canvas, table, table.gesture_for(table.plan[0])[0], theme.GOLD)
    draw_ghost_hand(canvas, table, table.plan[0], age)


def _outline(canvas: Canvas, table: Table[Any], place: str, colour: str) -> None:
    if rect := table.place(place):
        is_round = rect.width == rect.height
        draw_outline(canvas, rect, colour, radius=round(rect.width / 2) if is_round else theme.RADIUS)
