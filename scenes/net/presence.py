"""Who is at a table: the sign of each seat's connection, and the list of those who have no seat."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame as pg
from pygame import FRect
from pygame.typing import Point

from game.net import requests
from game.net.answers import Presence
from game.play.seats import Seat
from scenes import catalog
from scenes.net.stay import Stay
from scenes.table.log import Portrait
from scenes.ui.boxes import around, part
from scenes.ui.widgets import Button, Caption, Look, Option, Widget, pager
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
ROW, FACE_STEP = 64, 46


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
        has_news=stay.has_unread or any(each.is_knocking for each in room.members),
        draw_portrait=catalog.find(room.game).table.draw.portrait,
        sign="muted" if stay.is_muted else "chat",
        skin=panels.RED if stay.why_offline else panels.TEAL,
        radius=23,
        tip=stay.app.words("online.company.title"),
        shortcut=pg.K_F7,
    )


@dataclass(kw_only=True)
class _Visitor(Widget):
    name: str
    note: str
    is_knocking: bool
    room_for_buttons: float

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        draw_panel(canvas, rect, panels.GOLD._replace(edge=None) if self.is_knocking else panels.INSET, 10)
        canvas.show(glyph("bell" if self.is_knocking else "eye", theme.TEAL), (rect.left + 28, rect.centery))
        words = part(rect, 56, 2, -self.room_for_buttons, -2)
        write(canvas, self.name, part(words, 0, 0, 0, 29), Style(weight=theme.HEAVY, wraps=False))
        write(canvas, self.note, part(words, 0, 27, 0, 0), Style(theme.SMALL, wraps=False))


class Visitors:
    """Those at the door, and then the onlookers, a page at a time. The table's owner admits and removes."""

    def __init__(self, stay: Stay) -> None:
        self._stay, self._page = stay, 0

    def widgets(self, rect: FRect) -> list[Widget]:
        room, words = self._stay.room, self._stay.app.words
        people = [each for each in room.members if each.is_knocking]
        people += [each for each in room.onlookers if each.is_connected]
        if not people:
            style = Style(colour=theme.MUTED, weight=theme.SEMIBOLD)
            return [Caption("visitors", part(rect, 0, 0, 0, ROW), words=words("online.nobody"), style=style)]
        fit = int(rect.height // ROW)
        fit -= len(people) > fit
        pages = math.ceil(len(people) / fit)
        page = min(self._page, pages - 1)
        rows = (
            widget
            for place, person in enumerate(people[page * fit :][:fit])
            for widget in self._row(person, part(rect, 0, place * ROW, 0, ROW - 6))
        )
        turn_to = partial(setattr, self, "_page")
        return [*rows, *pager(part(rect, 60, fit * ROW, -60, 46), page, pages, turn_to, words, theme.INK)]

    def _row(self, person: Presence, row: FRect) -> list[Widget]:
        stay, words, number = self._stay, self._stay.app.words, person.id
        note = "knocks" if person.is_knocking else "you_watch" if number == stay.room.you else "watches"
        admit = Button(
            f"admit:{number}",
            part(row, -226, 7, 168, -7),
            partial(stay.link.ask, requests.Admit(member=number)),
            label=words("online.visitor.admit"),
            radius=10,
            why_not=stay.why_offline,
        )
        remove = Option(
            f"dismiss:{number}",
            part(row, -51, 7, 44, -7),
            partial(stay.link.ask, requests.Remove(member=number)),
            sign="close",
            tip=words("online.visitor.refuse" if person.is_knocking else "online.visitor.remove"),
            why_not=stay.why_offline,
        )
        may_remove = stay.room.is_owner and not person.is_owner
        buttons = [admit, remove] if person.is_knocking else [remove] if may_remove else []
        face = _Visitor(
            f"visitor:{number}",
            row,
            name=person.name,
            note=words(f"online.visitor.{note}"),
            is_knocking=person.is_knocking,
            room_for_buttons=234 if person.is_knocking else 60,
        )
        return [face, *buttons]


def copy_button(stay: Stay, rect: FRect) -> Button:
    app, invitation = stay.app, stay.link.invitation

    def copy() -> None:
        pg.scrap.put_text(str(invitation))
        app.tell(app.words("online.invitation.copied"), rect)

    return Button(
        "copy",
        rect,
        copy,
        label=app.words("online.invitation.copy"),
        sign="copy",
        size=theme.LARGE,
        why_not=None if invitation and invitation.secret else app.words("online.invitation.none"),
    )


def draw_table_words(canvas: Canvas, words: str, rect: FRect) -> None:
    """The few words by which two screens can be seen to mean the same host."""
    draw_panel(canvas, rect, panels.WELL, 10)
    write(canvas, words, rect.inflate(-24, -4), Style(30, theme.GOLD, theme.HEAVY, "centre", wraps=False))
