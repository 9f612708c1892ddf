"""Each person's results against each level of bot."""

import math
from functools import partial

from pygame import FRect

from game import bots
from game.play.seating import bot_title
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.play.rival_choice import draw_ranked, level_word
from scenes.ui.boxes import around, columns, part
from scenes.ui.gauge import draw_gauge
from scenes.ui.widgets import Widget, pager
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

PAGE, ROW, NAMES, HEADER = 7, 82, 480, 156


class StandingsSheet(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.page = 0
        self._tally()

    def update(self, seconds: float) -> None:
        if self._revision != self.app.library.revision:
            self._tally()
            self.app.canvas.outdate()
        super().update(seconds)

    def _tally(self) -> None:
        library = self.app.library
        self._revision = library.revision
        self.results = {(result.person, result.game, result.level): result for result in library.results()}
        self._lines = list(dict.fromkeys(key[:2] for key in self.results))
        met = {key[2] for key in self.results}
        self._levels = [level for level in bots.LEVELS if level in met or level in bots.OPPONENTS]
        pager_height = 72 if len(self._lines) > PAGE else 0
        self.size = 1820, 144 + HEADER + ROW * max(1, min(PAGE, len(self._lines))) + pager_height

    @property
    def title(self) -> str:
        return self.app.words("library.standings.title")

    def widgets(self) -> list[Widget]:
        foot = around((self.body.centerx, self.body.bottom - 28), (340, 56))
        pages = math.ceil(len(self._lines) / PAGE)
        return [
            *pager(foot, self.page, pages, partial(setattr, self, "page"), self.app.words, theme.INK),
            self.close_button(),
        ]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words, body = self.app.words, self.body
        if self.app.library.is_reading:
            write(canvas, words("library.reading"), part(body, 0, 0, NAMES, 44), Style(colour=theme.MUTED))
        elif not self._lines:
            write(
                canvas,
                words("library.standings.empty"),
                body.inflate(-300, 0),
                Style(theme.LARGE, align="centre"),
            )
        if not self._lines:
            return
        header = columns(part(body, NAMES, 0, 0, HEADER - 8), len(self._levels))
        for level, cell in zip(self._levels, header, strict=True):
            self._draw_level(canvas, cell, level)
        for place, (person, game) in enumerate(self._lines[self.page * PAGE :][:PAGE]):
            row = part(body, 0, HEADER + place * ROW, 0, ROW - 8)
            draw_panel(canvas, row, panels.DARK._replace(edge=None), 10)
            write(canvas, person, part(row, 20, 4, 260, -4), Style(theme.LARGE, theme.CREAM, theme.HEAVY))
            canvas.show(catalog.find(game).logo, (row.left + 380, row.centery), 0.62)
            cells = columns(part(row, NAMES, 0, 0, 0), len(self._levels))
            for level, cell in zip(self._levels, cells, strict=True):
                if result := self.results.get((person, game, level)):
                    self._draw_tally(canvas, cell.inflate(-8, -14), result.won, result.played)
                else:
                    write(canvas, "–", cell, Style(colour=theme.MIST, align="centre"))

    def _draw_level(self, canvas: Canvas, cell: FRect, level: str) -> None:
        words, style = self.app.words, Style(theme.BODY, theme.INK, theme.HEAVY, "centre")
        if level not in bots.OPPONENTS:
            write(canvas, words.say(bot_title(level)), part(cell, 0, 88, 0, 0), style)
            return
        draw_ranked(canvas, level, around((cell.centerx, cell.top + 42), (84, 84)))
        write(canvas, words(f"rivals.{level}.name"), part(cell, 0, 88, 0, 30), style)
        write(canvas, level_word(words, level), part(cell, 0, 116, 0, 30), style._replace(colour=theme.MUTED))

    def _draw_tally(self, canvas: Canvas, box: FRect, won: int, played: int) -> None:
        said = self.app.words("library.standings.won", won=won, played=played)
        write(canvas, said, part(box, 0, 0, 0, -20), Style(theme.BODY, theme.CREAM, align="centre"))
        draw_gauge(canvas, part(box, 0, -18, 0, 14), won / played)
