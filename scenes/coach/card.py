"""The coach's card, which lessons, hints and tips all speak from."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from scenes.table.log import ROW, Line
from scenes.ui.boxes import around, part
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import Skin, draw_panel
from sprites.ui.text import Stress, Style, Text, measure, write

PAPER = panels.PAPER._replace(rim=theme.GOLD)
GREEN = Skin("#2f9e58", "#1c7a40", "#8fe0a8", theme.CREAM, "#0c3d20")
HEADING = Style(theme.BODY, theme.BRIGHT_TEAL, theme.HEAVY)
WORDS = Style(theme.BODY)
PADDING, HEAD, PICTURES = 16, 58, 62


class Mood(NamedTuple):
    """The badge that says at a glance what a card is for."""

    sign: str
    skin: Skin
    roundness: float = 0.5

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        draw_panel(canvas, rect, self.skin, round(rect.width * self.roundness))
        canvas.show(glyph(self.sign, self.skin.ink), rect.center, round(rect.width / 42, 1))


TELLING = Mood("bolt", panels.TEAL)
ASKING = Mood("person", panels.GOLD)
PUZZLING = Mood("star", panels.TEAL)
NOTING = Mood("info", Skin("#4a63e0", "#2a3cab", theme.CREAM, theme.CREAM, "#141d5c"), 0.2)  # like no piece
HINTING = Mood("bulb", panels.GOLD)
PRAISING = Mood("check", GREEN)
WARNING = Mood("warning", panels.RED)
DOUBTING = Mood("help", panels.GOLD)
EYEING = Mood("eye", GREEN)
ANALYSING = Mood("search", panels.TEAL)


class Card(NamedTuple):
    """Drawn as it is, it is a small note. A lesson lays the same parts out larger, among its buttons."""

    mood: Mood
    heading: str
    words: Text
    pictures: Sequence[Line] = ()
    is_strip: bool = False  # low and wide, with its heading run into its words
    foot: int = 0  # the height that is left bare, for buttons; in a strip, the width

    @property
    def _top(self) -> int:
        return HEAD + PICTURES * bool(self.pictures)

    @property
    def _run_in(self) -> Text:
        said = (self.words,) if isinstance(self.words, str) else self.words
        colon = "" if self.heading.endswith(("?", "!")) else ":"
        return Stress(f"{self.heading}{colon} ", HEADING.colour), *said

    def height(self, canvas: Canvas, width: float) -> int:
        if self.is_strip:
            return round(measure(canvas, self._run_in, WORDS, width - PADDING - 100 - self.foot).height)
        words = measure(canvas, self.words, WORDS, width - 2 * PADDING).height
        return round(self._top + words + PADDING + self.foot)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        draw_panel(canvas, rect, PAPER)
        if self.is_strip:
            self.mood.draw(canvas, around((rect.left + PADDING + 19, rect.centery), (38, 38)))
            write(canvas, self._run_in, part(rect, PADDING + 52, 5, -48 - self.foot, -5), WORDS)
            return
        self.mood.draw(canvas, part(rect, PADDING - 2, 10, 38, 38))
        write(canvas, self.heading, part(rect, PADDING + 46, 10, -PADDING, 38), HEADING)
        draw_pictures(canvas, self.pictures, part(rect, PADDING, HEAD - 4, -PADDING, PICTURES - 2))
        write(
            canvas, self.words, part(rect, PADDING, self._top - 2, -PADDING, -10 - self.foot), WORDS, top=True
        )


def draw_pictures(canvas: Canvas, lines: Sequence[Line], box: FRect) -> float:
    """The icons of lines of the log, side by side from the left, as large as fits. Gives their width."""
    width = sum(line.icon_width + 4 for line in lines)
    scale, left = min(box.height / (ROW - 6), box.width / max(1, width)), box.left
    for line in lines:
        step = (line.icon_width + 4) * scale
        if line.icon:
            canvas.show(line.icon, (left + step / 2, box.centery), round(line.icon_scale * scale, 2))
        left += step
    return left - box.left
