"""The card on which the coach speaks."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.coach.coaching import Advice
from game.words import Words
from scenes.boxes import around, part
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.glyphs import glyph
from sprites.panels import Board, draw_panel
from sprites.text import Style, measure, write

PADDING, BAND, GAP = 16, 44, 8
MOST_REASONS = 3
TITLE = Style(24, theme.TEAL, theme.HEAVY)
SENTENCE = Style(20)
GREEN = Board("#c9fbe9", theme.MINT, "#ffffff", theme.INK)


class Card(NamedTuple):
    heading: str
    sentences: Sequence[str]
    title: str = ""
    board: Board = GREEN
    sign: str = "bulb"

    def height(self, canvas: Canvas, width: float) -> float:
        return round(BAND + 2 * PADDING + sum(height + GAP for *_, height in self._lines(canvas, width)) - 4)

    def over_log(self, canvas: Canvas, log: FRect) -> FRect:
        """At the foot of the log, where nobody needs to act."""
        height = self.height(canvas, log.width)
        height = log.height if 0 < log.height - height < 90 else height  # leave no sliver of the log
        return FRect(log.left, log.bottom - height, log.width, height)

    def draw_over_log(self, canvas: Canvas, log: FRect) -> None:
        """Without its last sentence, if that would take it beyond a short log."""
        is_too_tall = len(self.sentences) == MOST_REASONS and self.height(canvas, log.width) > log.height
        card = self._replace(sentences=self.sentences[:-1]) if is_too_tall else self
        card.draw(canvas, card.over_log(canvas, log))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        draw_panel(canvas, rect, panels.PAPER)
        band = part(rect, 6, 6, -6, BAND)
        draw_panel(canvas, band, self.board._replace(edge=None), 10)
        canvas.show(glyph(self.sign, self.board.ink), (band.left + 24, band.centery))
        write(canvas, self.heading, part(band, 46, 0, -8, 0), Style(theme.BODY, self.board.ink, theme.HEAVY))
        top = band.bottom + 10
        for text, style, height in self._lines(canvas, rect.width):
            box = around((rect.centerx, top + height / 2), (rect.width - 2 * PADDING, 10_000))
            write(canvas, text, box, style)
            top += height + GAP

    def _lines(self, canvas: Canvas, width: float) -> list[tuple[str, Style, float]]:
        lines = [(self.title, TITLE), *((sentence, SENTENCE) for sentence in self.sentences)]
        inner = width - 2 * PADDING
        return [(text, style, measure(canvas, text, style, inner).height) for text, style in lines if text]


def advice_card(heading: str, advice: Advice, words: Words) -> Card:
    move = move_in_words(advice, words)
    reasons = [words.say(reason) for reason in advice.reasons[:MOST_REASONS]]
    return Card(heading, reasons, move[0].upper() + move[1:])


def move_in_words(advice: Advice, words: Words) -> str:
    *firsts, last = map(words.say, advice.deeds)
    return words("coach.then", first=", ".join(firsts), rest=last) if firsts else last
