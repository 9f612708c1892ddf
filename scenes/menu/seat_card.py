"""What set-up shows of a seat."""

from dataclasses import dataclass

from pygame import FRect

from game.play.seats import Seat
from scenes.table.log import Portrait
from scenes.ui.boxes import around, part
from scenes.ui.widgets import Look, Option, Widget
from sprites.decor.sparkle import limelight
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import Skin, draw_outline, draw_panel
from sprites.ui.text import Style, write

BANNER = 190


def draw_seat_card(canvas: Canvas, card: FRect, seat: Seat, draw_portrait: Portrait) -> None:
    light, dark = theme.SEATS[seat.colour].banner
    banner = part(card, 8, 8, -8, BANNER - 8)
    draw_panel(canvas, card, panels.PAPER)
    draw_panel(canvas, banner, Skin(dark, light, dark, theme.CREAM), 9)
    canvas.show(limelight(round(banner.width), round(banner.height)), banner.center)
    draw_portrait(canvas, seat, banner.center, 136)


@dataclass(kw_only=True)
class Swatch(Option):
    seat: Seat
    draw_portrait: Portrait

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        self.draw_portrait(canvas, self.seat, self.rect.center, 48 if self.chosen else 40)


@dataclass(kw_only=True)
class EmptySeat(Widget):
    label: str

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.hovered:
            draw_outline(canvas, self.rect, theme.MINT)
        draw_panel(canvas, self.rect, panels.SMOKE._replace(rim="#a88a5e"))
        disc = around(self.rect.move(0, -44 if look.hovered else -40).center, (104, 104))
        draw_panel(canvas, disc, panels.TEAL, 52)
        canvas.show(glyph("plus", theme.CREAM), disc.center, 2.2)
        words = around(self.rect.move(0, 76).center, (self.rect.width - 32, 96))
        write(canvas, self.label, words, Style(theme.LARGE, theme.CREAM, theme.HEAVY, "centre"), top=True)
