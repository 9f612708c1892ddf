"""Each person's results against each level of bot."""

import math
from functools import partial

from game import bots
from scenes.app import App
from scenes.boxes import around, columns, part
from scenes.scene import Sheet
from scenes.widgets import Widget, pager
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.panels import draw_panel
from sprites.text import Style, write

PAGE, ROW, NAMES = 8, 66, 520


class StandingsSheet(Sheet):
    size = (1300, 820)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self.results = {
            (result.person, result.game, result.level): result for result in app.library.results()
        }
        self._lines = list(dict.fromkeys(key[:2] for key in self.results))
        met = {key[2] for key in self.results}
        self._levels = [level for level in bots.LEVELS if level in met or level in bots.OPPONENTS]

    @property
    def title(self) -> str:
        return self.app.words("library.standings.title")

    def widgets(self) -> list[Widget]:
        foot, pages = (
            around((self.body.centerx, self.body.bottom - 28), (340, 56)),
            math.ceil(len(self._lines) / PAGE),
        )
        return [
            *pager(foot, self.page, pages, partial(setattr, self, "page"), self.app.words, theme.INK),
            self.close_button(),
        ]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words, body = self.app.words, self.body
        if not self._lines:
            write(
                canvas,
                words("library.standings.empty"),
                body.inflate(-300, 0),
                Style(theme.LARGE, align="centre"),
            )
            return
        for level, cell in zip(
            self._levels, columns(part(body, NAMES, 0, 0, 44), len(self._levels)), strict=True
        ):
            write(
                canvas,
                words(f"match.bot.{level}"),
                cell,
                Style(theme.BODY, theme.MUTED, theme.HEAVY, "centre"),
            )
        for place, (person, game) in enumerate(self._lines[self.page * PAGE :][:PAGE]):
            row = part(body, 0, 52 + place * ROW, 0, ROW - 8)
            draw_panel(canvas, row, panels.INSET, 10)
            write(canvas, person, part(row, 20, 0, 320, 0), Style(theme.LARGE, weight=theme.HEAVY))
            write(
                canvas,
                words(f"{game}.name"),
                part(row, 360, 0, 160, 0),
                Style(colour=theme.TEAL, weight=theme.HEAVY),
            )
            for level, cell in zip(
                self._levels, columns(part(row, NAMES, 0, 0, 0), len(self._levels)), strict=True
            ):
                result = self.results.get((person, game, level))
                said = words("library.standings.won", won=result.won, played=result.played) if result else "–"
                write(canvas, said, cell, Style(align="centre"))
