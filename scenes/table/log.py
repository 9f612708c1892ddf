"""The list of what has happened, newest first."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

import pygame as pg
from pygame import FRect
from pygame.typing import Point

from game.core.words import Phrase
from game.play.seats import Seat
from scenes.ui.boxes import around, part
from scenes.ui.context import UiContext
from scenes.ui.wheel import Wheel
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Stress, Style, size_shown, write

ROW = 44
LINES_A_NOTCH = 3
HEADER = 40
LINE = Style(theme.SMALL, theme.MIST, theme.SEMIBOLD)

Portrait = Callable[[Canvas, Seat, Point, float], None]  # draws a seat's piece at a centre, of a height


class Line(NamedTuple):
    seat: int | None  # whose name begins it
    phrase: Phrase
    about: tuple[Hashable, ...] = ()  # what lights up when it is hovered
    icon: Picture | None = None
    icon_scale: float = 1
    icon_width: float = 32


class Log:
    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self.lines: list[Line] = []
        self._scrolled = 0
        self._wheel = Wheel()

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self._scrolled += bool(self._scrolled)  # a reader of old lines keeps their place

    def clear(self) -> None:
        self.lines, self._scrolled = [], 0

    def scroll(self, by: int, rect: FRect) -> None:
        self._scrolled = max(0, min(self._scrolled + by, len(self.lines) - self._room(rect)))

    def handle(self, event: pg.Event, rect: FRect) -> bool:
        if event.type == pg.MOUSEWHEEL and rect.collidepoint(self._ui.pointer):
            self.scroll(-self._wheel.step(event, self._ui.time) * LINES_A_NOTCH, rect)
        elif event.type == pg.KEYDOWN and event.key in (pg.K_PAGEUP, pg.K_PAGEDOWN):
            self.scroll(self._room(rect) * (1 if event.key == pg.K_PAGEDOWN else -1), rect)
        else:
            return False
        return True

    def widgets(self, rect: FRect) -> list[Widget]:
        """For a mouse with no wheel. Each shows only while there is more that way."""
        room = self._room(rect)
        ways = {"newer": (-room, self._scrolled), "older": (room, len(self.lines) - room - self._scrolled)}
        return [
            Button(
                f"log:{way}",
                around((rect.right - 28 - 38 * (by < 0), rect.top + 22), (34, 30)),
                partial(self.scroll, by, rect),
                sign="up" if by < 0 else "down",
                skin=panels.LIT_ROW,
                radius=8,
                tip=self._ui.words(f"table.log_{way}"),
            )
            for way, (by, more) in ways.items()
            if more > 0
        ]

    def foot(self, rect: FRect, height: float) -> FRect:
        """For a card at least so tall: what lies under the last whole line that it leaves, or else all."""
        lines = (rect.height - height - HEADER) // self._row_height()
        return part(rect, 0, HEADER + lines * self._row_height(), 0, 0) if lines > 0 else rect

    def hovered(self, rect: FRect) -> Line | None:
        row = self.hovered_row(rect)
        return None if row is None else self._shown(rect)[row][0]

    def hovered_row(self, rect: FRect) -> int | None:
        pointer = self._ui.pointer
        shown = self._shown(rect) if rect.collidepoint(pointer) else []
        return next((number for number, (_, row) in enumerate(shown) if row.collidepoint(pointer)), None)

    def draw(self, canvas: Canvas, rect: FRect, seats: Sequence[Seat], draw_portrait: Portrait) -> None:
        words = self._ui.words
        draw_panel(canvas, rect, panels.DARK)
        draw_heading(canvas, words("table.log"), part(rect, 18, 8, -88, 28), theme.MIST)
        if not self.lines:
            write(
                canvas,
                words("table.empty_log"),
                part(rect, 18, HEADER, -18, ROW),
                Style(theme.SMALL, theme.MIST),
            )
        for line, row in self._shown(rect):
            if row.collidepoint(self._ui.pointer):
                draw_panel(canvas, row, panels.LIT_ROW, 8)
            said = words.say(line.phrase)
            text: tuple[str | Stress, ...] = (Stress(said, theme.GOLD),)
            if line.seat is not None:
                seat = seats[line.seat]
                draw_portrait(canvas, seat, (row.left + 17, row.centery), 28)
                text = Stress(shortened(seat.name), theme.SEATS[seat.colour].on_dark), " " + said
            if line.icon:
                canvas.show(line.icon, (row.right - 4 - line.icon_width / 2, row.centery), line.icon_scale)
            box = part(row, 10 if line.seat is None else 43, 0, -8 - line.icon_width * bool(line.icon), 0)
            write(canvas, text, box.scale_by(1, 0.82), LINE)
        if (hidden := len(self.lines) - self._room(rect)) > 0:
            top = rect.top + HEADER + (rect.height - HEADER - 48) * min(1, self._scrolled / hidden)
            draw_panel(
                canvas,
                FRect(rect.right - 9, top, 5, 36),
                panels.LIT_ROW._replace(top="#7fb0ac", bottom="#7fb0ac"),
                2,
            )

    def _row_height(self) -> float:
        return round(ROW * size_shown(self._ui.canvas, LINE) / LINE.size)

    def _room(self, rect: FRect) -> int:
        return max(1, int((rect.height - HEADER - 6) // self._row_height()))

    def _shown(self, rect: FRect) -> list[tuple[Line, FRect]]:
        height, newest = self._row_height(), len(self.lines) - 1 - self._scrolled
        count = min(self._room(rect), newest + 1)
        return [
            (self.lines[newest - n], part(rect, 6, HEADER + n * height, -10, height)) for n in range(count)
        ]


def shortened(name: str, letters: int = 16) -> str:
    """A name that leaves room for the rest of its sentence."""
    return name if len(name) <= letters else name[: letters - 1].rstrip() + "…"
