"""Saying what a set of components changes: in a line, and in full on a card."""

from collections.abc import Sequence

from pygame import FRect

from game.core.words import Phrase, Words
from scenes.ui.boxes import part, rows
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, all_alike, write

LONGEST_SUMMARY = 80  # letters
MARGINS, ROW = 84, 42


def summary(changes: Sequence[Phrase], words: Words) -> str:
    said = [words.say(change) for change in changes] or [words("components.none")]
    count = max(n for n in range(1, len(said) + 1) if n == 1 or sum(map(len, said[:n])) <= LONGEST_SUMMARY)
    more = [words("components.more", count=len(said) - count)] if count < len(said) else []
    return " · ".join(said[:count] + more)


def draw_changes(canvas: Canvas, room: FRect, changes: Sequence[Phrase], words: Words) -> None:
    """On a card at the foot of the room."""
    height = min(MARGINS + ROW * canvas.text_scale * len(changes), room.height)
    card = part(room, 0, -height, 0, 0)
    draw_panel(canvas, card, panels.BOX)
    draw_heading(canvas, words("components.title"), part(card, 28, 20, -28, 30), theme.GOLD)
    places = rows(part(card, 60, 60, -24, -24), len(changes), 6)
    lines = list(zip(map(words.say, changes), places, strict=True))
    style = all_alike(canvas, Style(colour=theme.CREAM), lines)
    for line, place in lines:
        canvas.show(glyph("dot", theme.MINT), (place.left - 20, place.centery), 0.7)
        write(canvas, line, place, style)
