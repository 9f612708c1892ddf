"""The coach beside a game in play: its hint button, its hints and its tips."""

import pygame as pg

from game.coach.hint import Hint
from game.core.words import Phrase
from game.jobs import JobFailed
from game.play.messages import TookHint
from scenes.app.app import App
from scenes.coach.advice import draw_card, draw_reasons, point_out, unasked
from scenes.coach.card import HINTING, Card
from scenes.coach.tips import Tips
from scenes.table.model import Guidance
from scenes.table.table import AnyTable
from scenes.ui.boxes import around
from scenes.ui.widgets import Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_outline

SECONDS_BEFORE_OFFER = 15


class Coach:
    def __init__(self, app: App, table: AnyTable) -> None:
        self._app, self._table, self._model = app, table, table.model
        self.hint = Hint(table.model.client)
        self.tips = Tips(app, table)
        self.is_offering = False
        self._showing = 0.0  # seconds since the hint's next move began to show

    @property
    def _has_a_hint(self) -> bool:
        return self.hint.job.is_running or self.hint.advice is not None

    def toggle_hint(self) -> None:
        if self._has_a_hint:
            self.hint.job.cancel()
        else:
            self.hint.ask()
            self._model.client.send(TookHint(self._model.view.current_player))
            self.tips.hush()

    def update(self, seconds: float, waited: float, *, is_eager: bool) -> None:
        """An eager coach repeats its tips, and offers a hint to a player who has `waited` long."""
        is_wanted = self._app.settings.aids and self._model.can_act and not self._model.is_covered
        if not is_wanted:
            self.hint.job.cancel()
        try:
            self.hint.poll()
        except JobFailed as failure:
            self._app.tell(self._app.words("coach.failed", cause=str(failure)))
        self._showing = self._showing + seconds if self._model.guidance.plan == self.hint.remaining else 0
        self._table.guide(Guidance(self.hint.remaining, has_card=self._has_a_hint))
        is_free = is_wanted and not self._has_a_hint
        if is_free:
            self.tips.update(seconds, repeats=is_eager)
        else:
            self.tips.hide()
        self.is_offering = is_free and is_eager and waited >= SECONDS_BEFORE_OFFER and not self.tips.shown

    def close(self) -> None:
        self.hint.job.close()

    def widgets(self) -> list[Widget]:
        if not self._app.settings.aids:
            return []
        if not self._model.client.latest.allows_hints:
            return [*self.tips.widgets()]
        tip = self._app.words("coach.hint.hide" if self._has_a_hint else "coach.hint.ask")
        button = round_button("hint", self._model.anchors.hint, self.toggle_hint, "bulb", tip, pg.K_n)
        reason = self._model.why_idle or (Phrase("coach.hint.covered") if self._model.is_covered else None)
        button.why_not = self._app.words.say(reason) if reason else None
        button.skin = panels.GOLD if self._has_a_hint or self.is_offering else panels.TEAL
        return [button, *self.tips.widgets()]

    def draw(self, canvas: Canvas) -> None:
        advice = self.hint.advice
        canvas.layer("hint", (advice, self.hint.job.is_running, self.is_offering), self._draw_card)
        if advice:
            point_out(canvas, self._table, advice, self._showing)

    def _draw_card(self, canvas: Canvas) -> None:
        table, words = self._table, self._app.words
        heading = words("coach.hint.title")
        if advice := self.hint.advice:
            draw_reasons(canvas, table, Card(HINTING, heading, ""), advice)
        elif self.hint.job.is_running:
            draw_card(canvas, table, Card(HINTING, heading, words("coach.hint.thinking")))
        elif self.is_offering:
            offer = unasked(table, Card(HINTING, heading, words("coach.hint.offer")))
            draw_card(canvas, table, offer)
            draw_outline(canvas, around(self._model.anchors.hint, (46, 46)), theme.GOLD, radius=23)
