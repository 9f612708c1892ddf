"""The pause sheet: who plays each seat, and the ways out."""

from functools import partial
from typing import Any

import pygame as pg
from pygame import FRect

from game.play.messages import Resign
from game.play.seating import bot_title, typed_name
from scenes.app.dialog import Question
from scenes.app.scene import Sheet
from scenes.menu.settings import SettingsSheet
from scenes.play.seat_sheet import SeatSheet, why_fixed
from scenes.play.table_scene import TableScene
from scenes.table.log import shortened
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Button, Option, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading
from sprites.ui.text import Style, write

ROW = 68


class PauseSheet(Sheet):
    def __init__(self, play: TableScene[Any]) -> None:
        super().__init__(play.app)
        self.play, self.client = play, play.client
        self.size = 1040, 386 + ROW * len(self.client.seats)

    @property
    def title(self) -> str:
        return self.app.words("table.pause.title")

    def widgets(self) -> list[Widget]:
        words, body = self.app.words, self.body
        reference, book, settings, leave = columns(part(body, 0, -72, 0, 72), 4, 10)
        return [
            Button(
                "resume",
                part(body, 0, 0, 0, 76),
                self.leave,
                label=words("table.pause.resume"),
                sign="play",
                skin=panels.GOLD,
                size=theme.HEADING,
                shortcut=pg.K_RETURN,
            ),
            *(widget for seat in range(len(self.client.seats)) for widget in self.seat_widgets(seat)),
            Button(
                "reference", reference, self.play.show_reference, label=words("table.reference"), sign="help"
            ),
            self.book_button(book),
            Button(
                "settings",
                settings,
                lambda: self.app.push(SettingsSheet(self.app)),
                label=words("app.settings.title"),
                sign="gear",
            ),
            Button("leave", leave, self._leave_game, label=words(self.play.way_out), sign="previous"),
        ]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        draw_heading(canvas, self.app.words("table.pause.seats"), part(self.body, 0, 104, 0, 28), theme.MUTED)
        for number, seat in enumerate(self.client.seats):
            row = self.row(number)
            self.play.table.parts.draw.portrait(canvas, seat, (row.left + 26, row.centery), 48)
            name = part(row, 64, 0, 380, 0)
            if seat.bot and typed_name(seat):  # or else its name says what it is
                level = self.app.words.say(bot_title(seat.bot))
                write(canvas, level, part(name, 0, 32, 0, 0), Style(theme.SMALL, theme.MUTED, wraps=False))
                name.height = 34
            write(canvas, seat.name, name, Style(theme.LARGE, weight=theme.EXTRABOLD, wraps=False))

    def row(self, seat: int) -> FRect:
        return part(self.body, 0, 140 + seat * ROW, 0, ROW - 12)

    def seat_widgets(self, seat: int) -> list[Widget]:
        words, row = self.app.words, self.row(seat)
        is_bot = self.client.seats[seat].bot is not None
        why_not = why_fixed(self.app, self.client, seat)
        return [
            Option(
                f"seat:{seat}",
                part(row, 456, 0, 264, 0),
                partial(self._show_seat, seat),
                label=words("table.pause.change"),
                sign="bot" if is_bot else "person",
                tip=words("table.pause.change_tip"),
            ),
            Option(
                f"resign:{seat}",
                part(row, -228, 0, 0, 0),
                partial(self._ask_to_resign, seat),
                label=words("table.pause.resign"),
                sign="flag",
                why_not=why_not or (words("table.pause.bots_play_on") if is_bot else None),
            ),
        ]

    def _show_seat(self, seat: int) -> None:
        portrait = self.play.table.parts.draw.portrait
        self.app.push(SeatSheet(self.app, self.client, seat, self.play.send, portrait))

    def _ask_to_resign(self, seat: int) -> None:
        def resign() -> None:
            self.leave()
            self.play.send(Resign(seat))

        self.app.push(
            Question(self.app, "table.ask_resign", resign, name=shortened(self.client.seats[seat].name))
        )

    def _leave_game(self) -> None:
        self.leave()
        self.play.leave()
