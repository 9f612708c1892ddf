"""Every card that a deck may still hold, page by page."""

from functools import partial
from typing import NamedTuple

import pygame as pg
from pygame import FRect

from game.gizmos.cards import LEVELS, Card
from scenes.app.app import App
from scenes.gizmos.draw.cards import draw_number, draw_slot
from scenes.gizmos.draw.closeup import draw_closeup
from scenes.gizmos.draw.unseen import draw_colours, heading_of
from scenes.gizmos.model.counting import Pile
from scenes.gizmos.model.keys import UNSEEN_KEY
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.slots import FACE, Slot, grid, laid
from scenes.gizmos.sheets.inline import InlineSheet
from scenes.ui.boxes import around, columns, part
from scenes.ui.widgets import Option, Widget, pager
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.text import Style, write

CARDS_A_PAGE = 36


class Page(NamedTuple):
    pile: Pile
    first: int


class UnseenSheet(InlineSheet):
    """The faces of a level's cards that are out of sight, with a tab for each level."""

    size = (1480, 900)

    def __init__(self, app: App, model: GizmosModel, level: int) -> None:
        super().__init__(app, model)
        self._turn_to_level(level)

    def _turn_to_level(self, level: int) -> None:
        self.level, self.page = level, 0
        self._pages = [
            Page(pile, first)
            for pile in self._model.piles(level)
            for first in range(0, max(1, len(pile.cards)), CARDS_A_PAGE)
        ]

    @property
    def title(self) -> str:
        return heading_of(self._model, self._pages[self.page].pile)

    @property
    def explanation(self) -> str:
        """What this page's cards are, and on which page the level's others begin."""
        say, pile = self._model.say, self._pages[self.page].pile
        sentences = [say(f"pile.about.{pile.name}")] if pile.cards else []
        sentences += (
            say(f"pile.later.{other.name}", count=len(other.cards), page=number + 1)
            for number, (other, first) in enumerate(self._pages)
            if number > self.page and not first
        )
        return " ".join(sentences)

    @property
    def rect(self) -> FRect:
        """Clear of the log."""
        return around((self._model.layout.lab.centerx, self.window.centery), self.size)

    def _slots(self) -> list[Slot]:
        pile, first = self._pages[self.page]
        cards = pile.cards[first : first + CARDS_A_PAGE]
        poses = grid(part(self.rect, 24, 170, -24, -96), len(cards), FACE, 1.1, 10, top=True)
        return list(map(laid, cards, poses))

    def widgets(self) -> list[Widget]:
        foot = part(self.rect, 40, -82, -40, 56)
        tabs = [
            Option(
                f"level:{level}",
                tab,
                partial(self._turn_to_level, level),
                label=self._model.say("pile.level", level=level),
                chosen=level == self.level,
                shortcut=UNSEEN_KEY if level == self.level % len(LEVELS) + 1 else None,
            )
            for level, tab in zip(LEVELS, columns(part(foot, 0, 0, 660, 0), len(LEVELS), 14), strict=True)
        ]
        turn_to = partial(setattr, self, "page")
        pages = pager(
            part(foot, -400, 0, 0, 0), self.page, len(self._pages), turn_to, self.app.words, theme.INK
        )
        for button, key in zip(pages[::2], (pg.K_PAGEUP, pg.K_PAGEDOWN), strict=False):
            button.shortcut = key
        # Pressing a card does nothing, but it lets the keyboard rest there to read it.
        cards = [
            Widget(f"card:{card.id}", rect, lambda: None, subject=card, sound=None)
            for card, rect, *_ in self._slots()
        ]
        return [*tabs, *pages, *cards, self.close_button()]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        canvas.layer(UnseenSheet, (self.level, self.page), self._draw_page)

    def _draw_page(self, canvas: Canvas) -> None:
        pile, first = self._pages[self.page]
        line = part(self.rect, 40, 82, -40, 40)
        write(canvas, self.explanation, line, Style(theme.BODY, theme.MUTED, align="centre"))
        if not pile.cards:
            return
        draw_colours(canvas, pile, around((self.rect.centerx + 14, self.rect.top + 142), (440, 32)))
        for number, slot in enumerate(self._slots(), first + 1):
            draw_slot(canvas, slot)
            if pile.is_in_order:
                draw_number(canvas, slot, number)

    def draw_over(self, canvas: Canvas) -> None:
        widget, is_meant = self.controls.attended, self.app.is_pointing or self.app.by_keyboard
        if is_meant and widget and isinstance(widget.subject, Card):
            draw_closeup(canvas, widget.subject, self.app.words, self.rect, widget.rect)
