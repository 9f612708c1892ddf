"""The list of those who have no seat: at the door, or watching."""

import math
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.net import requests
from game.net.answers import Presence
from scenes.net.stay import Stay
from scenes.ui.boxes import part
from scenes.ui.widgets import Button, Caption, Look, Option, Widget, pager
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

ROW = 64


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
        people = room.knocking + [each for each in room.onlookers if each.is_connected]
        if not people:
            style = Style(colour=theme.MUTED, weight=theme.SEMIBOLD)
            return [Caption("visitors", part(rect, 0, 0, 0, ROW), words=words("online.nobody"), style=style)]
        fit = int(rect.height // ROW)
        if len(people) > fit:
            fit -= 1  # the pager takes a row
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
