"""A chart of the scores by round."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.play.seats import Seat
from scenes.table.log import Portrait
from scenes.ui.boxes import around, part
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.chart import chart_lines
from sprites.ui.panels import block
from sprites.ui.text import Style, write

GRID = "#d6c197"
PORTRAIT = 36


def draw_score_chart(
    canvas: Canvas,
    rect: FRect,
    history: Sequence[Sequence[int]],
    seats: Sequence[Seat],
    draw_portrait: Portrait,
    drawn: float = 1,
) -> FRect:
    """`drawn` is how much of the lines has appeared. Returns the area that they span."""
    plot = part(rect, 52, 14, -30 - PORTRAIT, -30)
    rounds, (step, top) = max(1, len(history) - 1), _scale(plot, history)
    label = Style(theme.SMALL, theme.MUTED, theme.BOLD, "centre")
    for score in range(0, top + 1, step):
        y = plot.bottom - plot.height * score / top
        canvas.show(block(round(plot.width), 2, GRID), (plot.centerx, y))
        write(canvas, str(score), FRect(rect.left, y - 14, 42, 28), label._replace(align="right"))
    for number in range(0, rounds + 1, _round_step(rounds, 16)):
        write(
            canvas,
            str(number),
            around((plot.left + plot.width * number / rounds, plot.bottom + 18), (50, 28)),
            label,
        )
    paths = [
        tuple(
            (round(plot.width * n / rounds), round(plot.height * (1 - scores[seat] / top)))
            for n, scores in enumerate(history)
        )
        for seat in range(len(seats))
    ]
    lines = tuple((theme.SEATS[seat.colour].wood, path) for seat, path in zip(seats, paths, strict=True))
    with canvas.clipped(FRect(plot.left - 10, rect.top, (plot.width + 20) * drawn, rect.height)):
        canvas.show(chart_lines(round(plot.width), round(plot.height), lines), plot.center)
    # Each line ends at its owner's piece, so that none is known by colour alone.
    with canvas.faded(max(0, drawn * 8 - 7)):
        for seat, y in _spread_out({seat: path[-1][1] for seat, path in enumerate(paths)}, plot.height - 8):
            draw_portrait(canvas, seats[seat], (plot.right + 40, plot.top + y), PORTRAIT)
    return plot


def _spread_out(ends: dict[int, int], lowest: float) -> list[tuple[int, float]]:
    """Each seat's piece as near to the end of its line as the others allow."""
    placed, y = [], -math.inf
    for order, seat in enumerate(sorted(ends, key=ends.__getitem__), 1):
        y = min(max(ends[seat], y + PORTRAIT), lowest - PORTRAIT * (len(ends) - order))
        placed.append((seat, y))
    return placed


def _scale(plot: FRect, history: Sequence[Sequence[int]]) -> tuple[int, int]:
    """The step between grid lines, and the score at the top."""
    highest = max(1, *map(max, history))
    step = _round_step(highest, max(2, int(plot.height // 44)))
    return step, math.ceil(highest / step) * step


def _round_step(span: int, most_steps: int) -> int:
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most_steps))
