"""What set-up shows of a seat."""

from dataclasses import dataclass

from pygame import FRect

from game.core.words import Words
from game.play.seats import Seat
from scenes.play.rival_choice import draw_rungs, level_word, rating_line
from scenes.table.log import Portrait
from scenes.table.rivals import is_rival
from scenes.ui.boxes import around, part
from scenes.ui.widgets import Look, Option, Widget
from sprites.decor.sparkle import limelight
from sprites.render.canvas import Canvas
from sprites.rivals.portraits import PORTRAIT_SIDE, portrait, seat_counter
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import Skin, draw_outline, draw_panel
from sprites.ui.text import Style, write

BANNER = 208


def draw_seat_card(
    canvas: Canvas, words: Words, game: str, card: FRect, seat: Seat, draw_portrait: Portrait
) -> None:
    banner = _draw_card(canvas, card, seat)
    if is_rival(seat):
        _draw_rival(canvas, words, game, banner, seat)
    else:
        canvas.show(limelight(round(banner.width), round(banner.height)), banner.center)
        draw_portrait(canvas, seat, banner.center, 144)


def draw_free_card(canvas: Canvas, card: FRect, seat: Seat, draw_portrait: Portrait) -> None:
    """The seat of somebody at another computer, who has yet to come."""
    banner = _draw_card(canvas, card, seat)
    with canvas.faded(0.5):
        draw_portrait(canvas, seat, banner.center, 144)
    badge = around((banner.centerx + 62, banner.centery + 50), (68, 68))
    draw_panel(canvas, badge, panels.GOLD, 34)
    canvas.show(glyph("waves", theme.TEAL), badge.center, 1.6)


def _draw_card(canvas: Canvas, card: FRect, seat: Seat) -> FRect:
    """The paper and its banner, whose place is returned."""
    light, dark = theme.SEATS[seat.colour].banner
    banner = part(card, 8, 8, -8, BANNER - 8)
    draw_panel(canvas, card, panels.PAPER)
    draw_panel(canvas, banner, Skin(dark, light, dark, theme.CREAM), 9)
    return banner


def _draw_rival(canvas: Canvas, words: Words, game: str, banner: FRect, seat: Seat) -> None:
    level, ink = str(seat.bot), theme.SEATS[seat.colour].on_banner
    canvas.show(portrait(level), (banner.left + 72, banner.top + 72), 122 / PORTRAIT_SIDE)
    rating = rating_line(words, game, level)
    side = part(banner, 146, 26 if rating else 38, -6, 104)
    write(canvas, level_word(words, level), part(side, 0, 0, 0, 38), Style(28, ink, theme.HEAVY, wraps=False))
    draw_rungs(canvas, part(side, 0, 40, 108, 28), level, ink)
    write(canvas, rating, part(side, 0, 74, 0, 30), Style(theme.SMALL, ink, theme.EXTRABOLD, wraps=False))
    about = words(f"rivals.{level}.about")
    write(canvas, about, part(banner, 6, 138, -6, -4), Style(theme.SMALL, ink, align="centre"))


@dataclass(kw_only=True)
class Swatch(Option):
    seat: Seat
    draw_portrait: Portrait

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas, look)
        side = 40 if self.chosen else 34
        if is_rival(self.seat):  # four more faces would be lost among the levels'
            canvas.show(seat_counter(self.seat.colour), self.rect.center, (side - 4) / PORTRAIT_SIDE)
        else:
            self.draw_portrait(canvas, self.seat, self.rect.center, side)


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
