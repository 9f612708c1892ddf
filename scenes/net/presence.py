"""Who is at a table: the sign of each seat's connection, and the button that shows them all."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame as pg
from pygame import FRect
from pygame.typing import Point

from game.play.seats import Seat
from scenes import catalog
from scenes.net.stay import Stay
from scenes.table.log import Portrait
from scenes.ui.boxes import around, part
from scenes.ui.widgets import Button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import Skin, draw_panel
from sprites.ui.text import Style, write

GOOD = Skin("#14906a", "#0c7c58", theme.CREAM, theme.CREAM)
BAD = Skin("#d0402f", "#b02a22", theme.CREAM, theme.CREAM)
QUIET = Skin("#7a6a55", "#65513f", theme.CREAM, theme.CREAM)
# By a seat's status. Each has a shape as well as a colour.
SIGNS = {
    "here": (GOOD, "person"),
    "host": (GOOD, "check"),
    "connected": (GOOD, "check"),
    "away": (BAD, "close"),
    "lent": (BAD, "bot"),
    "left": (QUIET, "minus"),
    "unknown": (QUIET, "help"),
    "bot": (QUIET, "bot"),
    "free": (QUIET, "waves"),
}
FACE_STEP = 46


def draw_sign(canvas: Canvas, status: str, centre: Point, side: int) -> None:
    skin, sign = SIGNS[status]
    draw_panel(canvas, around(centre, (side, side)), skin, side // 2)
    canvas.show(glyph(sign, skin.ink), centre, side / 42)


def draw_status(canvas: Canvas, stay: Stay, seat: int, box: FRect) -> None:
    status = stay.seat_status(seat)
    draw_sign(canvas, status, (box.left + 13, box.centery), 26)
    said = stay.app.words(f"online.status.{status}")
    write(canvas, said, part(box, 34, 0, 0, 0), Style(colour=theme.MUTED, wraps=False))


@dataclass(kw_only=True)
class CompanyButton(Button):
    """The chat's sign, after the face of each player at another computer."""

    faces: tuple[tuple[Seat, str], ...]
    has_news: bool
    draw_portrait: Portrait

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        for place, (seat, status) in enumerate(self.faces):
            x = rect.left + 26 + place * FACE_STEP
            self.draw_portrait(canvas, seat, (x, rect.centery - 1), 34)
            draw_sign(canvas, status, (x + 14, rect.centery + 11), 22)
        canvas.show(glyph(str(self.sign), ink), (rect.right - 24, rect.centery))
        if self.has_news:
            draw_panel(canvas, around((rect.right - 6, rect.top + 5), (20, 20)), panels.GOLD, 10)


def company_button(stay: Stay, mid_right: Point, press: Callable[[], object]) -> CompanyButton:
    room = stay.room
    faces = tuple(
        (chair.seat, status)
        for number, chair in enumerate(room.seats)
        if (status := stay.seat_status(number)) not in ("here", "bot")
    )
    rect = FRect(0, 0, 48 + FACE_STEP * len(faces) + 4 * bool(faces), 46)
    rect.midright = mid_right[0], mid_right[1]
    return CompanyButton(
        "company",
        rect,
        press,
        faces=faces,
        has_news=stay.has_unread or bool(room.knocking),
        draw_portrait=catalog.find(room.game).table.draw.portrait,
        sign="muted" if stay.is_muted else "chat",
        skin=panels.RED if stay.why_offline else panels.TEAL,
        radius=23,
        tip=stay.app.words("online.company.title"),
        shortcut=pg.K_F7,
    )
