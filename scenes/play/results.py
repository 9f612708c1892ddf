"""The results: who won and why, each score's parts, and how the game went."""

from collections.abc import Callable
from typing import Any

import pygame as pg
from pygame import FRect, Vector2

from scenes.app.scene import Sheet
from scenes.play.confetti import draw_confetti
from scenes.play.podium import Podium
from scenes.play.prompt import winners_line
from scenes.play.score_chart import draw_score_chart
from scenes.play.table_scene import TableScene
from scenes.table.announcements import draw_tag
from scenes.ui import easing
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, all_alike, write

STAGE_WIDTH, NAME_WIDTH, PART_WIDTH = 880, 270, 116
USUAL_PARTS = 4  # of a score; any more take their room from the stage
HEADER, ROW = 64, 68
HEADLINE = Style(theme.TITLE * 1.25, theme.GOLD, theme.HEAVY, "centre")

# The ceremony: when each part begins, and how long it lasts.
COUNTING, CROWNING, CONFETTI = (0.3, 1.3), (1.5, 0.6), (1.5, 5.0)


class ResultsSheet(Sheet):
    size = (1820, 980)

    def __init__(
        self,
        play: TableScene[Any],
        play_again: Callable[[], None],
        review: Callable[[], None],
        replay: Callable[[], None],
    ) -> None:
        super().__init__(play.app)
        assert play.client.result
        self.play, self.client, self.result = play, play.client, play.client.result
        self._play_again, self._review, self._replay = play_again, review, replay
        self._draw_portrait = play.table.parts.draw.portrait
        fullest_first = sorted(self.result.score_parts, key=len, reverse=True)
        self._parts = list(dict.fromkeys(key for parts in fullest_first for key in parts))
        self._stage_width = STAGE_WIDTH - PART_WIDTH * (len(self._parts) > USUAL_PARTS)
        self._podium = Podium(self.app, self.client, self.result, self._draw_portrait)

    def widgets(self) -> list[Widget]:
        words = self.app.words
        foot = part(self._page, 0, -176, 0, 0)
        review, replay, table, title = columns(part(foot, 0, -68, 0, 68), 4, 12)
        return [
            Button(
                "again",
                part(foot, 0, 0, 0, 90),
                self._play_again,
                label=words("table.result.rematch" if self._bots_have_won else "table.result.again"),
                sign="play",
                skin=panels.GOLD,
                size=theme.HEADING,
                # Not at once, or the Enter that ended the game could begin the next.
                shortcut=pg.K_RETURN if self.age > CROWNING[0] else None,
            ),
            Button(
                "review",
                review,
                self._review,
                label=words("coach.review.button"),
                sign="bulb",
            ),
            Button("replay", replay, self._replay, label=words("table.result.replay"), sign="last"),
            Button("table", table, self.leave, label=words("table.result.table")),
            Button("title", title, self._go_to_title, label=words(self.play.way_out)),
        ]

    @property
    def _page(self) -> FRect:
        return part(self.rect, self._stage_width + 48, 24, -36, -36)

    @property
    def podium_stage(self) -> FRect:
        return part(self.rect, 12, 12, self._stage_width, -12)

    @property
    def chart(self) -> FRect:
        return part(self._page, 0, HEADER + ROW * len(self.client.seats) + 14, 0, -196)

    @property
    def _bots_have_won(self) -> bool:
        return bool(self.client.people) and set(self.client.people).isdisjoint(self.client.winners)

    def share(self, begins: float, lasts: float) -> float:
        if not self.app.allows_motion:
            return 1
        return self.app.progress(self.age - begins / self.app.settings.speed, lasts)

    def draw_under(self, canvas: Canvas) -> None:
        stage, page = self.podium_stage, self._page
        counted, crowned = easing.in_out(self.share(*COUNTING)), self.share(*CROWNING)
        draw_panel(canvas, self.rect, panels.PAPER)
        self._podium.draw(canvas, stage, counted, crowned)
        with canvas.faded(1 - 4 * crowned):
            write(canvas, self.app.words("table.results"), part(stage, 30, 24, -30, 122), HEADLINE)
        with canvas.faded(easing.in_out(crowned)):
            self._draw_headline(canvas, part(stage, 30, 24, -30, 210))
        scores = part(page, 0, 0, 0, HEADER + ROW * len(self.client.seats))
        canvas.layer("result scores", scores, lambda _: self._draw_scores(canvas, scores))
        self.draw_chart(canvas, counted)

    def draw_chart(self, canvas: Canvas, counted: float) -> None:
        chart = self.chart
        draw_heading(canvas, self.app.words("table.result.chart"), part(chart, 0, 0, 0, 28), theme.MUTED)
        plot, draw_portrait = part(chart, 0, 36, 0, 0), self._draw_portrait
        canvas.layer(
            "result chart",
            (plot, counted),
            lambda _: draw_score_chart(
                canvas, plot, self.result.scores_by_round, self.client.seats, draw_portrait, counted
            ),
        )

    def draw_over(self, canvas: Canvas) -> None:
        if not self._bots_have_won:
            draw_confetti(canvas, self.share(*CONFETTI))

    def _draw_headline(self, canvas: Canvas, box: FRect) -> None:
        words = self.app.words
        write(canvas, winners_line(words, self.client), part(box, 110, 0, -110, 122), HEADLINE)
        verdict = words.say(self.result.verdict)
        if self._bots_have_won and self.client.view.is_over:  # not if it was given up
            verdict += "\n" + words("table.result.well_played")
        write(
            canvas,
            verdict,
            part(box, 0, 122, 0, 88),
            Style(theme.LARGE, theme.CREAM, align="centre"),
            top=True,
        )

    def _draw_scores(self, canvas: Canvas, rect: FRect) -> None:
        words, game, keys = self.app.words, self.client.box.game, self._parts
        titles = [*(words(f"{game}.part.{key}") for key in keys), words("table.result.total")]
        header = columns(part(rect, NAME_WIDTH, 0, 0, HEADER - 6), len(titles), 10)
        style = Style(theme.SMALL, theme.MUTED, theme.HEAVY, "centre")
        style = all_alike(canvas, style, zip(titles, header, strict=True))
        for title, cell in zip(titles, header, strict=True):
            write(canvas, title, cell, style)
        if self.client.latest.practice:
            at = Vector2(rect.left + NAME_WIDTH / 2, header[0].centery)
            draw_tag(canvas, words("table.practice"), at, panels.INSET, theme.SMALL)
        elif not self.result.counts and any(seat.bot for seat in self.client.seats):
            corner = part(rect, 0, 0, NAME_WIDTH - 10, HEADER - 6)
            write(canvas, words("table.result.not_counted"), corner, Style(theme.SMALL, theme.MUTED))
        for place, number in enumerate(self.result.places):
            self._draw_row(canvas, part(rect, 0, HEADER + place * ROW, 0, ROW - 8), number, keys)

    def _draw_row(self, canvas: Canvas, row: FRect, number: int, keys: list[str]) -> None:
        seat, has_won = self.client.seats[number], number in self.client.winners
        draw_panel(canvas, row, panels.GOLD._replace(edge=None) if has_won else panels.INSET, 10)
        self._draw_portrait(canvas, seat, (row.left + 34, row.centery), 46)
        write(
            canvas, seat.name, part(row, 68, 2, NAME_WIDTH - 80, -2), Style(theme.LARGE, weight=theme.HEAVY)
        )
        if number in self.client.resigned:
            canvas.show(glyph("flag", theme.MUTED), (row.left + NAME_WIDTH, row.centery))
        *cells, total = columns(part(row, NAME_WIDTH, 0, 0, 0), len(keys) + 1, 10)
        for key, cell in zip(keys, cells, strict=True):
            write(
                canvas,
                str(self.result.score_parts[number].get(key, 0)),
                cell,
                Style(theme.LARGE, align="centre"),
            )
        score = str(self.client.view.scores[number])
        write(canvas, score, total, Style(theme.HEADING, theme.TEAL, theme.HEAVY, "centre"))

    def _go_to_title(self) -> None:
        self.leave()
        self.play.leave()
