"""A table elsewhere, as a row of a list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.play.seats import Seat
from scenes import catalog
from scenes.library.row import BUTTONS, SEATS, WORDS, seat_cells
from scenes.ui.boxes import part, rows
from scenes.ui.widgets import Button, Look, Option, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, write

WIDE = 1500  # such a row has room for the seats, in the library's columns


class Choice(NamedTuple):
    key: str
    label: str
    sign: str
    press: Callable[[], object]


class Listing(NamedTuple):
    key: str
    game: str | None  # None for a club
    heading: str
    place: str
    detail: str
    first: Choice | None
    second: Choice | None = None
    seats: Sequence[Seat] = ()
    turn: int | None = None
    is_urgent: bool = False

    def widgets(self, number: int, row: FRect) -> list[Widget]:
        top, bottom = rows(part(row, BUTTONS if row.width > WIDE else -290, 16, -18, -16), 2, 10)
        widgets: list[Widget] = [_Face(f"table:{number}", row, listing=self)]
        if first := self.first:
            key, place = f"{first.key}:{number}", top if self.second else top.union(bottom).inflate(0, -40)
            widgets.append(
                Button(
                    key, place, first.press, label=first.label, sign=first.sign, skin=panels.GOLD, radius=10
                )
            )
        if second := self.second:
            key, place = f"{second.key}:{number}", bottom if first else top.union(bottom).inflate(0, -56)
            widgets.append(Option(key, place, second.press, label=second.label, sign=second.sign))
        for widget in widgets:
            widget.subject = self.key  # so that a click never reaches a table that has taken this one's place
        return widgets


@dataclass(kw_only=True)
class _Face(Widget):
    listing: Listing

    def draw(self, canvas: Canvas, look: Look) -> None:
        shown = self.listing._replace(first=None, second=None)
        canvas.layer((_Face, self.key), (shown, self.rect), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        row, listing = self.rect, self.listing
        if listing.is_urgent:
            draw_outline(canvas, row, theme.GOLD)
        draw_panel(canvas, row, panels.PAPER._replace(rim=theme.GOLD) if listing.is_urgent else panels.PAPER)
        box = part(row, 12, 12, 238, -12)
        draw_panel(canvas, box, panels.BOX._replace(edge=None), 8)
        if listing.game:
            canvas.show(catalog.find(listing.game).logo, box.move(0, -14).center, 0.76)
        else:
            canvas.show(glyph("house", theme.GOLD), box.move(0, -14).center, 2.2)
        write(
            canvas, listing.place, part(box, 8, -38, -8, 30), Style(theme.SMALL, theme.MIST, align="centre")
        )
        has_cells = row.width > WIDE
        words = part(row, WORDS, 10, SEATS - WORDS - 14 if has_cells else -304, -10)
        names = "" if has_cells else ", ".join(seat.name for seat in listing.seats if seat.name)
        heading = Style(32, theme.ALARM if listing.is_urgent else theme.TEAL, theme.HEAVY)
        write(canvas, listing.heading, part(words, 0, 0, 0, words.height / 2), heading)
        detail = "\n".join(filter(None, (listing.detail, names)))
        write(canvas, detail, part(words, 0, words.height / 2 - 4, 0, 0), Style(colour=theme.MUTED), top=True)
        if has_cells and listing.game:
            self._draw_seats(canvas, listing.game)

    def _draw_seats(self, canvas: Canvas, game: str) -> None:
        cells = seat_cells(part(self.rect, SEATS, 16, BUTTONS - 20, -16))
        for number, (seat, cell) in enumerate(zip(self.listing.seats, cells, strict=False)):
            is_moving = number == self.listing.turn
            draw_panel(canvas, cell, panels.TEAL._replace(edge=None) if is_moving else panels.INSET, 10)
            with canvas.faded(1 if seat.name else 0.4):
                catalog.find(game).table.draw.portrait(canvas, seat, (cell.left + 30, cell.centery), 42)
            ink = theme.CREAM if is_moving else theme.INK
            write(canvas, seat.name, part(cell, 60, 0, -44, 0), Style(colour=ink, weight=theme.EXTRABOLD))
            if is_moving:
                canvas.show(glyph("play", ink), (cell.right - 24, cell.centery), 0.8)
