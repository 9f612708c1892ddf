"""The chances of winning: as a bar for one position, and as a chart for a whole game."""

from collections.abc import Sequence
from itertools import groupby

from pygame import FRect, Vector2

from game.coach.reviews import Review, Turn
from game.coach.verdicts import percent
from game.core.box import MOST_PLAYERS
from game.core.words import Words
from game.play.seats import Seat
from scenes.coach.moves import mark_of
from scenes.table.log import Portrait, shortened
from scenes.ui.boxes import around, columns, part, rows
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.chart import CASING, chance_areas
from sprites.ui.glyphs import glyph
from sprites.ui.grades import SIZE, grade_badge
from sprites.ui.panels import block, draw_panel
from sprites.ui.text import Style, write

AREAS = {"red": "#d4584a", "white": "#fffdf6", "black": "#4c4c58", "green": "#45b888"}
LANE, AXIS, GUTTER, FIGURE = 34, 30, 54, 56
QUIET = ("best", "good")  # grades that are not marked on the chart itself


def draw_chance_bar(
    canvas: Canvas, rect: FRect, chances: Sequence[float] | None, seats: Sequence[Seat], portrait: Portrait
) -> None:
    """A bar over each seat's piece and figure, which is empty until the chances are known."""
    bar = part(rect, 0, 0, 0, 28)
    draw_panel(canvas, bar.inflate(4, 4), panels.Skin(CASING, CASING, CASING, CASING), 12)
    draw_panel(canvas, bar, panels.DISABLED_ON_PAPER, 10)
    left = bar.left
    for seat, chance in zip(seats, chances or (), strict=False):
        with canvas.clipped(FRect(left, bar.top, bar.width * chance, bar.height)):
            paint = AREAS[seat.colour]
            draw_panel(canvas, bar, panels.Skin(paint, paint, paint, CASING), 10)
        left += bar.width * chance
    for number, cell in enumerate(columns(part(rect, 0, 38, 0, 0), len(seats), 4)):
        seat, figure = seats[number], f"{percent(chances[number])}%" if chances else "…"
        portrait(canvas, seat, (cell.left + 22, cell.centery), 44)
        below = part(cell, 48, 0, 0, 0)
        if len(seats) < MOST_PLAYERS:  # or else no name would be legible
            name, below = rows(below, 2, 0)
            write(canvas, shortened(seat.name), name, Style(22, theme.MUTED, wraps=False))
        write(
            canvas,
            figure,
            below,
            Style(28, theme.SEATS[seat.colour].on_paper, theme.HEAVY, wraps=False, is_scaled=False),
        )


class ChanceChart:
    """Where a review's turns lie in a rectangle. With `lanes`, each seat has a row of all its grades."""

    def __init__(self, rect: FRect, review: Review, seats: Sequence[Seat], *, lanes: bool = False) -> None:
        self.rect, self._review, self._seats = rect, review, seats
        self.plot = part(rect, GUTTER + FIGURE * lanes, 0, -18, -AXIS - (LANE * len(seats) + 8) * lanes)
        self._lanes = [self.plot.bottom + AXIS + LANE * (seat + 0.6) for seat in range(len(seats) * lanes)]
        self._step = self.plot.width / max(1, len(review.chart) - 1)

    def x_of(self, number: int) -> float:
        return self.plot.left + number * self._step

    def number_at(self, point: Vector2) -> int:
        """The point of the chart that is nearest. A grade's badge draws a click to its own turn."""
        badges = [(at.distance_to(point), number) for number, _, at in self._badges()]
        distance, number = min(badges, default=(SIZE, 0))
        nearest = round((point.x - self.plot.left) / self._step)
        return number if distance < SIZE / 2 else max(0, min(nearest, len(self._review.chart) - 1))

    def draw(self, canvas: Canvas, words: Words, portrait: Portrait) -> None:
        plot, chart = self.plot, self._review.chart
        colours = tuple(AREAS[seat.colour] for seat in self._seats)
        chances = tuple(tuple(round(chance, 3) for chance in point.chances) for point in chart)
        canvas.show(chance_areas(round(plot.width), round(plot.height), colours, chances), plot.center)
        canvas.show(block(round(plot.width), 2, CASING), plot.center, opacity=0.3)
        for seat, band in zip(reversed(self._seats), rows(plot, len(self._seats), 0), strict=True):
            portrait(canvas, seat, (self.rect.left + 22, band.centery), min(42, round(band.height)))
        self._draw_rounds(canvas, words)
        for seat, y in zip(self._seats, self._lanes, strict=False):
            draw_panel(canvas, around((plot.centerx, y), (plot.width + 30, LANE - 5)), panels.INSET, 14)
            portrait(canvas, seat, (plot.left - 40, y), LANE - 3)
        if self._lanes:
            for number, point in enumerate(chart[:-1]):  # where a grade is still to come
                canvas.show(glyph("dot", "#b39a6e"), (self.x_of(number), self._lanes[point.seat]), 0.3)
        for _, mark, at in self._badges():
            canvas.show(grade_badge(mark), at, 0.56 if mark in QUIET else 0.76)

    def draw_cursor(self, canvas: Canvas, number: int, colour: str = theme.GOLD) -> None:
        x, plot = self.x_of(number), self.plot
        for width, paint in ((8, CASING), (4, colour)):
            canvas.show(block(width, round(plot.height) + 6, paint), (x, plot.centery))
        bands = rows(part(self.rect, GUTTER - 8, 0, FIGURE + 2, plot.height), len(self._seats), 0)[::-1]
        for chance, band in zip(self._review.chart[number].chances * bool(self._lanes), bands, strict=False):
            write(
                canvas,
                f"{percent(chance)}%",
                band,
                Style(22, theme.TEAL, theme.HEAVY, "centre", wraps=False, is_scaled=False),
            )
        for at in (at for badged, _, at in self._badges() if badged == number):
            canvas.show(glyph("dot", CASING), at, 2.3)
            canvas.show(glyph("dot", colour), at, 2.1)
            canvas.show(grade_badge(_mark(self._review.turns[number])), at, 0.76)

    def _draw_rounds(self, canvas: Canvas, words: Words) -> None:
        style, free_from = Style(20, theme.MUTED, wraps=False, is_scaled=False), 0.0
        for number, points in groupby(enumerate(self._review.chart), key=lambda each: each[1].round):
            x = self.x_of(next(points)[0])
            if number and free_from <= x < self.plot.right - 24:
                label = str(number) if free_from else words("table.round", round=number)
                canvas.show(block(2, 10, CASING), (x, self.plot.bottom + 5))
                used = write(canvas, label, FRect(x + 5, self.plot.bottom + 3, 140, AXIS - 4), style).width
                free_from = x + max(56, used + 24)

    def _badges(self) -> list[tuple[int, str, Vector2]]:
        """Each turn's number, mark and place: in its lane, or else on the edge of its seat's area."""
        badges = []
        for number, turn in enumerate(self._review.turns):
            if turn.verdict and (self._lanes or _mark(turn) not in QUIET):
                share = sum(self._review.chart[number].chances[: max(1, turn.seat)])
                on_edge = self.plot.bottom - 16 - (self.plot.height - 32) * share
                y = self._lanes[turn.seat] if self._lanes else on_edge
                badges.append((number, _mark(turn), Vector2(self.x_of(number), y)))
        return badges


def _mark(turn: Turn) -> str:
    return mark_of(turn.verdict, turn.grade) if turn.verdict else turn.grade
