"""The coach beside a game in play: its hint button, its hints and its tips."""

from typing import Any

import pygame as pg

from game.coach.hinter import CoachFailure, Hinter
from scenes.coach.card import Card, advice_card
from scenes.coach.showing import draw_advice
from scenes.coach.tips import Tips
from scenes.table.table import Table
from scenes.widgets import Widget, round_button
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.panels import draw_outline

SECONDS_BEFORE_OFFER = 15


class Coach:
    def __init__(self, table: Table[Any]) -> None:
        self._table, self._app = table, table.app
        self.hinter = Hinter(table.match)
        self.tips = Tips(table)
        self.is_offering = False
        self._showing = 0.0  # seconds since the hint's next move began to show

    @property
    def _has_a_hint(self) -> bool:
        return self.hinter.is_thinking or self.hinter.advice is not None

    def toggle_hint(self) -> None:
        if self._has_a_hint:
            self.hinter.cancel()
        else:
            self.hinter.ask()

    def update(self, seconds: float, waited: float, *, is_eager: bool) -> None:
        """An eager coach repeats its tips, and offers a hint to a player who has `waited` long."""
        is_wanted = self._app.settings.aids and self._table.can_act
        if not is_wanted:
            self.hinter.cancel()
        try:
            self.hinter.poll()
        except CoachFailure as failure:
            self._app.tell(self._app.words("coach.failed", cause=str(failure)))
        self._showing = self._showing + seconds if self._table.plan == self.hinter.remaining else 0
        self._table.plan = self.hinter.remaining
        is_free = is_wanted and not self._has_a_hint
        if is_free:
            self.tips.update(seconds, repeats=is_eager)
        else:
            self.tips.hide()
        self.is_offering = is_free and is_eager and waited >= SECONDS_BEFORE_OFFER and not self.tips.shown

    def close(self) -> None:
        self.hinter.close()

    def widgets(self) -> list[Widget]:
        if not self._app.settings.aids:
            return []
        tip = self._app.words("coach.hint.hide" if self._has_a_hint else "coach.hint.ask")
        button = round_button("hint", self._table.frame.hint, self.toggle_hint, "bulb", tip, pg.K_n)
        button.why_not = self._table.why_idle
        button.board = panels.GOLD if self._has_a_hint or self.is_offering else panels.TEAL
        return [button]

    def draw(self, canvas: Canvas) -> None:
        self.tips.draw(canvas)
        if card := self._card():
            card.draw_over_log(canvas, self._table.frame.log)
        if self.is_offering:
            for button in self.widgets():
                draw_outline(canvas, button.rect, theme.GOLD, radius=23)
        if advice := self.hinter.advice:
            draw_advice(canvas, self._table, advice, self._showing)

    def _card(self) -> Card | None:
        words = self._app.words
        if advice := self.hinter.advice:
            return advice_card(words("coach.hint.title"), advice, words)
        if self.hinter.is_thinking or self.is_offering:
            key = "coach.hint.offer" if self.is_offering else "coach.hint.thinking"
            return Card(words("coach.hint.title"), [words(key)])
        return None
