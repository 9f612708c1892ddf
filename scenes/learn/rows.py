"""A line of the course's lists."""

from dataclasses import dataclass

from scenes.coach.card import GREEN
from scenes.ui.boxes import around, part
from scenes.ui.widgets import Look, Widget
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
