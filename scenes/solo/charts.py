"""A player's rating and accuracy over time."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.bots import OPPONENTS
from game.bots.ratings import rating_of
from game.career.skill import Skill
from scenes.play.score_chart import GRID
from scenes.ui.boxes import part
from sprites.render.canvas import Canvas
from sprites.rivals.portraits import portrait
from sprites.ui import theme
from sprites.ui.chart import trend
from sprites.ui.panels import block
from sprites.ui.text import Style, write

LABEL = Style(theme.SMALL, theme.MUTED, align="right", wraps=False)
PORTRAIT = 40


def draw_ratings(canvas: Canvas, rect: FRect, game: str, history: Sequence[Skill]) -> None:
    """Each rival's portrait stands at the height of its rating."""
    ratings = [each.rating for each in history]
    low, high = 100 * math.floor(min(ratings) / 100 - 1.5), 100 * math.ceil(max(ratings) / 100 + 1.5)
    plot, last = part(rect, 60, 14, -PORTRAIT - 16, -14), math.inf
    _draw_grid(canvas, plot, range(low, high + 1, 100 * math.ceil((high - low) / 500)), low, high)
    for level in OPPONENTS:
        if (found := rating_of(game, level)) and low <= found.rating <= high:
            y = _height(plot, found.rating, low, high)
            if last - y > PORTRAIT * 0.6:
                canvas.show(portrait(level), (plot.right + 14 + PORTRAIT / 2, last := y), PORTRAIT / 100)
    _draw_trend(canvas, plot, history, low, high)


def draw_accuracies(canvas: Canvas, rect: FRect, accuracies: Sequence[float]) -> None:
    low, plot = min(60, 20 * math.floor(min(accuracies) / 20)), part(rect, 60, 14, -16, -14)
    _draw_grid(canvas, plot, range(low, 101, 20), low, 100, "%")
    _draw_trend(canvas, plot, [(each, 0) for each in accuracies], low, 100)


def _height(plot: FRect, value: float, low: float, high: float) -> float:
    return plot.bottom - plot.height * min(1, max(0, (value - low) / (high - low)))


def _draw_grid(canvas: Canvas, plot: FRect, values: range, low: int, high: int, unit: str = "") -> None:
    for value in values:
        y = _height(plot, value, low, high)
        canvas.show(block(round(plot.width), 2, GRID), (plot.centerx, y))
        write(canvas, f"{value}{unit}", FRect(plot.left - 66, y - 14, 58, 28), LABEL)


def _draw_trend(
    canvas: Canvas, plot: FRect, values: Sequence[tuple[float, float]], low: int, high: int
) -> None:
    """Each value comes with its doubt."""
    heights = tuple(
        (
            round(_height(plot, value + doubt, low, high) - plot.top),
            round(_height(plot, value, low, high) - plot.top),
            round(_height(plot, value - doubt, low, high) - plot.top),
        )
        for value, doubt in values
    )
    canvas.show(trend(round(plot.width), round(plot.height), heights, theme.BRIGHT_TEAL), plot.center)
