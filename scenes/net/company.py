"""The sheet that shows, in mid-game, who is there and what they say."""

import pygame as pg
from pygame import FRect

from scenes import catalog
from scenes.app.scene import Sheet
from scenes.net.chat import ChatBox
from scenes.net.invitation import copy_button, draw_table_words
from scenes.net.presence import draw_status
from scenes.net.stay import Stay
from scenes.net.visitors import Visitors
from scenes.ui.boxes import part
from scenes.ui.widgets import Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

SIDE, ROW = 560, 74


class CompanySheet(Sheet):
    size = 1560, 900

    def __init__(self, stay: Stay) -> None:
        super().__init__(stay.app)
        self._stay, self._visitors = stay, Visitors(stay)
        self._chat = ChatBox(stay, self.controls, lambda: self._chat_rect)
        self.controls.type_on("chat")

    @property
    def title(self) -> str:
        return self.app.words("online.company.title")

    @property
    def _side(self) -> FRect:
        return part(self.body, 0, 0, SIDE, 0)

    @property
    def _below_seats(self) -> FRect:
        return part(self._side, 0, 44 + ROW * len(self._stay.room.seats), 0, -184)

    @property
    def _chat_rect(self) -> FRect:
        return part(self.body, SIDE + 32, 0, 0, 0)

    def widgets(self) -> list[Widget]:
        visitors = (
            [] if self._stay.link.problem else self._visitors.widgets(part(self._below_seats, 0, 36, 0, 0))
        )
        return [
            *self._chat.widgets(),
            *visitors,
            copy_button(self._stay, part(self._side, 0, -68, 0, 0)),
            self.close_button(),
        ]

    def handle(self, event: pg.Event) -> bool:
        if event.type == pg.KEYDOWN and event.key in (pg.K_ESCAPE, pg.K_F7):
            self.leave()
            return True
        return self._chat.handle(event) or super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stay.mark_read()

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        stay, words, side, below = self._stay, self.app.words, self._side, self._below_seats
        draw_heading(canvas, words("table.pause.seats"), part(side, 0, 0, 0, 28), theme.MUTED)
        for number, chair in enumerate(stay.room.seats):
            row = part(side, 0, 36 + number * ROW, 0, ROW - 6)
            catalog.find(stay.room.game).table.draw.portrait(
                canvas, chair.seat, (row.left + 30, row.centery), 56
            )
            name = Style(theme.LARGE, weight=theme.EXTRABOLD, wraps=False)
            write(canvas, chair.name, part(row, 76, 0, 0, 36), name)
            draw_status(canvas, stay, number, part(row, 76, 36, 0, 30))
        if problem := stay.link.problem:
            draw_panel(canvas, below, panels.RED._replace(edge=None), 10)
            write(
                canvas, words.say(problem), below.inflate(-40, -20), Style(colour=theme.CREAM, align="centre")
            )
        else:
            draw_heading(canvas, words("online.visitors"), part(below, 0, 0, 0, 28), theme.MUTED)
        if stay.link.invitation:
            draw_heading(canvas, words("online.words"), part(side, 0, -170, 0, 28), theme.MUTED)
            draw_table_words(canvas, stay.link.invitation.words, part(side, 0, -134, 0, 54))
        self._chat.draw(canvas)
