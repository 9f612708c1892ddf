"""The lists of the course and of the workshop."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from pygame import FRect

from game.core.words import Words
from scenes.coach.card import GREEN
from scenes.ui.boxes import around, part
from scenes.ui.widgets import Look, Widget, pager
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import Skin, draw_outline, draw_panel
from sprites.ui.text import Style, write

BOLT_STEP = 24


@dataclass(kw_only=True)
class Row(Widget):
    title: str
    note: str = ""
    number: int = 0
    sign: str | None = None  # in the place of the number
    badge: Skin = panels.TEAL
    is_done: bool = False
    is_next: bool = False
    bolts: tuple[int, int] = (0, 0)  # of difficulty: how many are lit, of how many

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect.move(0, 2 if look.pressed else -2 if look.hovered else 0)
        if look.hovered or look.ringed:
            draw_outline(canvas, rect, theme.MINT)
        draw_panel(canvas, rect, panels.GOLD if self.is_next else panels.PAPER)
        side = min(52, rect.height - 16)
        badge = around((rect.left + 14 + side / 2, rect.centery), (side, side))
        draw_panel(canvas, badge, GREEN if self.is_done else self.badge, round(side / 2))
        if sign := "check" if self.is_done else self.sign:
            canvas.show(glyph(sign, theme.CREAM), badge.center, side / 44)
        else:
            write(canvas, str(self.number), badge, Style(theme.LARGE, theme.CREAM, theme.HEAVY, "centre"))
        lit, count = self.bolts
        for bolt in range(count):
            at = rect.right - 14 - (count - bolt - 0.5) * BOLT_STEP, rect.centery
            canvas.show(glyph("bolt", "#c9780f" if bolt < lit else "#d9c8a0"), at, 1.1)
        page = part(rect, side + 24, 6, -14 - count * BOLT_STEP, -6)
        if self.note:
            page.inflate_ip(0, min(0, 92 - page.height))
            split = page.height * 0.48
            ink = theme.INK if self.is_next else theme.MUTED
            write(canvas, self.note, part(page, 0, split, 0, -2), Style(theme.SMALL, ink), top=True)
            page = part(page, 0, 2, 0, split)
        write(canvas, self.title, page, Style(26, theme.INK, theme.HEAVY, wraps=False))


@dataclass
class PagedList:
    name: str
    page: int = 0

    def widgets(self, entries: Sequence[Row], places: Sequence[FRect], words: Words) -> list[Widget]:
        """A page has a row in each place, and the pager lies under the last."""
        pages = max(1, ceil(len(entries) / len(places)))
        self.page = min(self.page, pages - 1)
        shown = zip(entries[self.page * len(places) :], places, strict=False)
        foot = around((places[-1].centerx, places[-1].bottom + 38), (250, 44))
        turning = pager(foot, self.page, pages, partial(setattr, self, "page"), words, theme.CREAM)
        return [
            *(replace(row, rect=place) for row, place in shown),
            *(replace(each, key=f"{self.name}:{each.key}") for each in turning),
        ]
