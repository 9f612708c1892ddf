"""The results: who won and why, each score's parts, and how the game went."""

from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from scenes import easing
from scenes.boxes import columns, part
from scenes.scene import Sheet
from scenes.table.announcements import draw_tag
from scenes.table.confetti import draw_confetti
from scenes.table.scene import winners_line
from scenes.table.score_chart import draw_score_chart
from scenes.widgets import Button, Widget
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.glyphs import glyph
from sprites.panels import draw_heading, draw_panel
from sprites.text import Style, write

if TYPE_CHECKING:
    from scenes.table.play import PlayScene

NAME_WIDTH = 400
ROW = 66


class ResultsSheet(Sheet):
    size = (1320, 990)

    def __init__(self, play: "PlayScene") -> None:
        super().__init__(play.app)
        self.play, self.match = play, play.match
        self._history = self.match.scores_by_round()
        self._parts = [self.match.state.score_parts(seat) for seat in range(len(self.match.seats))]

    def widgets(self) -> list[Widget]:
        words = self.app.words
        title, table, review, again = columns(part(self.body, 0, -68, 0, 68), 4, 20)
        return [
            Button(
                "again",
                again,
                self._play_again,
                label=words("table.result.again"),
                sign="play",
                board=panels.GOLD,
                size=theme.LARGE,
            ),
            Button(
                "review",
                review,
                self.play.show_review,
                label=words("coach.review.button"),
                sign="bulb",
                size=theme.LARGE,
            ),
            Button("table", table, self.leave, label=words("table.result.table"), size=theme.LARGE),
            Button("title", title, self._go_to_title, label=words("table.pause.leave"), size=theme.LARGE),
        ]

    def draw_under(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.rect, panels.PAPER)
        self._draw_winner(canvas, part(self.rect, 12, 12, -12, 160))
        scores = part(self.rect, 40, 190, -40, 40 + ROW * len(self.match.seats))
        self._draw_scores(canvas, scores)
        chart = FRect(
            scores.left, scores.bottom + 14, scores.width, self.body.bottom - 92 - scores.bottom - 14
        )
        draw_heading(canvas, self.app.words("table.result.chart"), part(chart, 0, 0, 0, 28), theme.MUTED)
        drawn = easing.in_out(self.app.progress(self.age, 1.4))
        draw_score_chart(
            canvas,
            part(chart, 0, 36, 0, 0),
            self._history,
            self.match.seats,
            self.play.table.draw_portrait,
            drawn,
        )

    def draw_over(self, canvas: Canvas) -> None:
        draw_confetti(canvas, self.app.progress(self.age, 4.5))

    def _draw_winner(self, canvas: Canvas, band: FRect) -> None:
        words, winners = self.app.words, self.match.winners
        draw_panel(canvas, band, panels.DARK._replace(edge=None), 10)
        for place, seat in enumerate(winners):
            x = band.left + 110 + (place - (len(winners) - 1) / 2) * 44
            self.play.table.draw_portrait(canvas, self.match.seats[seat], (x, band.centery + 16), 100)
        canvas.show(glyph("crown", theme.GOLD), (band.left + 110, band.top + 28), 1.6)
        write(
            canvas,
            winners_line(self.app, self.match),
            part(band, 230, 20, -230, 76),
            Style(theme.TITLE, theme.GOLD, theme.HEAVY, "centre"),
        )
        write(
            canvas,
            words.say(self.match.verdict()),
            part(band, 230, 96, -230, 48),
            Style(theme.LARGE, theme.CREAM, align="centre"),
        )
        if self.match.practice:
            draw_tag(
                canvas,
                words("table.practice"),
                Vector2(band.right - 120, band.top + 34),
                panels.INSET,
                theme.SMALL,
            )

    def _draw_scores(self, canvas: Canvas, rect: FRect) -> None:
        words, game = self.app.words, self.match.setup.game
        keys = list(dict.fromkeys(key for parts in self._parts for key in parts))
        titles = [*(words(f"{game}.part.{key}") for key in keys), words("table.result.total")]
        for title, cell in zip(titles, columns(part(rect, NAME_WIDTH, 0, 0, 38), len(titles)), strict=True):
            write(canvas, title, cell, Style(theme.SMALL, theme.MUTED, theme.HEAVY, "centre"))
        for place, number in enumerate(self.match.ranking()):
            seat, row = self.match.seats[number], part(rect, 0, 40 + place * ROW, 0, ROW - 8)
            has_won = number in self.match.winners
            draw_panel(canvas, row, panels.GOLD._replace(edge=None) if has_won else panels.INSET, 10)
            self.play.table.draw_portrait(canvas, seat, (row.left + 40, row.centery), 46)
            write(
                canvas,
                seat.name,
                part(row, 80, 0, NAME_WIDTH - 120, 0),
                Style(theme.LARGE, weight=theme.HEAVY),
            )
            if number in self.match.resigned:
                canvas.show(glyph("flag", theme.MUTED), (row.left + NAME_WIDTH - 20, row.centery))
            *cells, total = columns(part(row, NAME_WIDTH, 0, 0, 0), len(titles))
            for key, cell in zip(keys, cells, strict=True):
                write(canvas, str(self._parts[number].get(key, 0)), cell, Style(theme.LARGE, align="centre"))
            write(
                canvas,
                str(self.match.state.scores[number]),
                total,
                Style(theme.HEADING, theme.TEAL, theme.HEAVY, "centre"),
            )

    def _play_again(self) -> None:
        self.leave()
        self.play.play_again()

    def _go_to_title(self) -> None:
        self.leave()
        self.play.leave()
