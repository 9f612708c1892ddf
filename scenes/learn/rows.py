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

BOLT_STEP = 30
TAG_WIDTH = 130


@dataclass(kw_only=True)
class Row(Widget):
    title: str
    note: str = ""
    number: int = 0
    sign: str | None = None  # in the place of the number
    badge: Skin = panels.TEAL
    is_done: bool = False
    tag: str = ""  # marks the one to do next
    bolts: tuple[int, int] = (0, 0)  # of difficulty: how many are lit, of how many

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect.move(0, 2 if look.pressed else -2 if look.hovered else 0)
        if look.hovered or look.ringed:
            draw_outline(canvas, rect, theme.MINT)
        draw_panel(canvas, rect, panels.GOLD if self.tag else panels.PAPER)
        side = min(60, rect.height - 16)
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
        if self.tag:
            pill = around((rect.right - 16 - TAG_WIDTH / 2, rect.centery), (TAG_WIDTH, 44))
            draw_panel(canvas, pill, panels.TEAL, 22)
            write(
                canvas, self.tag, pill.inflate(-16, 0), Style(theme.BODY, theme.CREAM, theme.HEAVY, "centre")
            )
        page = part(rect, side + 30, 6, -24 - (TAG_WIDTH if self.tag else count * BOLT_STEP), -6)
        if self.note:
            ink = theme.INK if self.tag else theme.MUTED
            write(canvas, self.note, part(page, 0, page.height * 0.52, 0, -2), Style(theme.BODY, ink))
            page = part(page, 0, 2, 0, page.height * 0.52)
        write(canvas, self.title, page, Style(theme.LARGE, theme.INK, theme.HEAVY))
