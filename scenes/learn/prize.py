"""The celebration when a lesson is finished or a puzzle solved."""

from pygame import Vector2

from scenes import easing
from scenes.table.announcements import draw_tag
from scenes.table.confetti import draw_confetti
from sprites import panels
from sprites.canvas import Canvas
from sprites.medal import medal

SECONDS = 3.5
ARRIVAL = 0.12  # a share of that
SIZES = 8  # that the medal grows through, since each has to be scaled


def draw_prize(canvas: Canvas, words: str, centre: Vector2, share: float) -> None:
    if not 0 < share < 1:
        return
    grown = easing.overshoot(min(1, round(share / ARRIVAL * SIZES) / SIZES)) if canvas.allows_motion else 1
    with canvas.faded(easing.held(share, ARRIVAL / 2)):
        canvas.show(medal(), centre, round(grown, 2))
        draw_tag(canvas, words, centre + Vector2(0, 200), panels.GOLD, 44)
    if canvas.allows_motion:
        draw_confetti(canvas, share)
