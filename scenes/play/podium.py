"""The players' pieces on a podium, which rises as their scores are counted."""

import math
from statistics import fmean

from pygame import FRect, Vector2

from game.play.client import Client
from game.play.result import GameResult
from scenes.app.app import App
from scenes.table.log import Portrait
from scenes.ui import easing
from scenes.ui.boxes import around
from sprites.decor.podium import FLOOR, backdrop, laurel, pillar
from sprites.decor.sparkle import glint
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.text import Style, write

HEIGHTS = (310, 236, 186, 146)  # by place
WIDEST = 240
WINNER, OTHERS = 160, 120  # the heights of their pieces
LAUREL = 310
GLINTS = 9


class Podium:
    def __init__(self, app: App, client: Client, result: GameResult, draw_portrait: Portrait) -> None:
        self._app, self._client, self._draw_portrait = app, client, draw_portrait
        self._places = result.places
        best_first = list(self._places)
        self._left_to_right = best_first[1:2] + best_first[:1] + best_first[2:]

    def draw(self, canvas: Canvas, rect: FRect, counted: float, crowned: float) -> None:
        """`counted` and `crowned` are how far the two halves of the ceremony have come."""
        floor = rect.bottom - FLOOR + 14
        width, middle = min(WIDEST, round((rect.width - 40) / len(self._places))), (len(self._places) - 1) / 2
        across = {seat: (column - middle) * width for column, seat in enumerate(self._left_to_right)}
        light = (
            fmean(across[seat] for seat in self._client.winners),
            floor - HEIGHTS[0] - WINNER / 2 - rect.centery,
        )
        canvas.show(backdrop(*map(round, (*rect.size, *light))), rect.center)
        for seat in reversed(self._places):  # the winner's wreath lies over its neighbours
            foot = Vector2(rect.centerx + across[seat], floor)
            self._draw_pillar(canvas, seat, foot, width, counted)
            self._draw_piece(canvas, seat, foot - (0, self._height(seat, counted)), width, crowned)

    def _height(self, seat: int, counted: float) -> float:
        """All rise together, and each stops at the height of its place."""
        return min(HEIGHTS[self._places[seat]], HEIGHTS[-1] + (HEIGHTS[0] - HEIGHTS[-1]) * counted)

    def _draw_pillar(self, canvas: Canvas, seat: int, foot: Vector2, width: int, counted: float) -> None:
        place, top, scores = (
            self._places[seat],
            foot.y - self._height(seat, counted),
            self._client.view.scores,
        )
        with canvas.clipped(FRect(foot.x - width, top - 30, 2 * width, foot.y - top + 30)):
            canvas.show(pillar(width - 8, HEIGHTS[place], place), (foot.x, top))
        score = min(scores[seat], round(max(scores) * counted))
        size = theme.TITLE + 20 if place == 0 else theme.TITLE - 6
        face = FRect(foot.x - width / 2 + 16, top + 56, width - 32, foot.y - top - 70)
        write(canvas, str(score), face, Style(size, theme.TEAL, theme.HEAVY, "centre"))
        name = around(foot + Vector2(0, 30), (width - 12, 52))
        write(
            canvas,
            self._client.seats[seat].name,
            name,
            Style(theme.LARGE, theme.CREAM, theme.HEAVY, "centre"),
        )

    def _draw_piece(self, canvas: Canvas, seat: int, feet: Vector2, width: int, crowned: float) -> None:
        winners = self._client.winners
        has_won, room = seat in winners, 1 if len(winners) == 1 else min(1, (width + 10) / LAUREL)
        height = max(OTHERS, round(WINNER * room)) if has_won else OTHERS
        centre = feet - (0, height / 2)
        if has_won:
            wreath = feet - (0, 124 * room)
            canvas.show(
                laurel(), wreath - (0, 60 * (1 - easing.overshoot(crowned))), room, min(1, 3 * crowned)
            )
            self._draw_glints(canvas, wreath, LAUREL * room / 2, crowned)
            centre.y -= 36 * easing.there_and_back(crowned)
        self._draw_portrait(canvas, self._client.seats[seat], centre, height)

    def _draw_glints(self, canvas: Canvas, centre: Vector2, reach: float, crowned: float) -> None:
        for number in range(GLINTS):
            at = centre + Vector2(reach * (0.85 + number % 3 * 0.16), 0).rotate(
                150 + number * 240 / (GLINTS - 1)
            )
            twinkle = 2 * math.sin(self._app.time * 2.6 + number * 2.4) - 1
            canvas.show(glint(), at, 0.7 + number % 2 * 0.4, twinkle * crowned * self._app.liveliness)
