"""The panels of a screen that draws the table smaller: one beside it, and one under it."""

from pygame import FRect

from scenes.ui.boxes import part
from sprites.render.canvas import Canvas

GAP = 14


def side_margin(canvas: Canvas) -> FRect:
    return part(canvas.rect, canvas.table.right + GAP, GAP, -GAP, -GAP)


def foot_margin(canvas: Canvas) -> FRect:
    return part(canvas.rect, GAP, canvas.table.bottom + GAP, canvas.table.width - GAP, -GAP)
