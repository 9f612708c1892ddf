"""The coach's card, which lessons, hints, tips and the review all speak from."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from scenes.boxes import part
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.glyphs import glyph
from sprites.panels import Board, draw_panel
from sprites.text import Style, Text, measure, write

PAPER = panels.PAPER._replace(rim=theme.GOLD)
GREEN = Board("#2f9e58", "#1c7a40", "#8fe0a8", theme.CREAM, "#0c3d20")
HEADING = Style(theme.BODY, theme.BRIGHT_TEAL, theme.HEAVY)
WORDS = Style(theme.BODY)
PADDING, HEAD = 16, 58


class Mood(NamedTuple):
    """The badge that says at a glance what a card is for."""

    sign: str
    board: Board

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        draw_panel(canvas, rect, self.board, round(rect.width / 2))
        canvas.show(glyph(self.sign, self.board.ink), rect.center, round(rect.width / 42, 1))


TELLING = Mood("bolt", panels.TEAL)
ASKING = Mood("person", panels.GOLD)
PUZZLING = Mood("star", panels.TEAL)
HINTING = Mood("bulb", panels.GOLD)
PRAISING = Mood("check", GREEN)
WARNING = Mood("warning", panels.RED)


class Card(NamedTuple):
    """Drawn as it is, it is a small note. A lesson lays the same parts out larger, among its buttons."""

    mood: Mood
    heading: str
    words: Text

    def height(self, canvas: Canvas, width: float) -> int:
        return round(HEAD + measure(canvas, self.words, WORDS, width - 2 * PADDING).height + PADDING)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        draw_panel(canvas, rect, PAPER)
        self.mood.draw(canvas, part(rect, PADDING - 2, 10, 38, 38))
        write(canvas, self.heading, part(rect, PADDING + 46, 10, -PADDING, 38), HEADING)
        write(canvas, self.words, part(rect, PADDING, HEAD - 2, -PADDING, -10), WORDS, top=True)


def area_hidden(card: FRect, things: Iterable[FRect]) -> float:
    return sum(overlap.width * overlap.height for overlap in map(card.clip, things))
