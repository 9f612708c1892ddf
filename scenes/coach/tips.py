"""First-time tips: one at a time, right beside what they are about."""

from collections.abc import Hashable, Iterable
from functools import partial
from typing import Any

import pygame as pg
from pygame import FRect

from game import catalog
from game.coach.coaching import Tip
from scenes.boxes import around
from scenes.coach.callout import Callout, place_beside
from scenes.coach.card import TELLING, Card
from scenes.table.table import Table
from scenes.widgets import Widget

WIDTH = 360
SECONDS_TO_COUNT_AS_SEEN = 1.5
SECONDS_SHOWN = 20
FADE = 0.3


class Tips:
    def __init__(self, table: Table[Any]) -> None:
        self._table, self._app = table, table.app
        self._coaching = catalog.find(table.match.setup.game).coaching
        self.shown: Tip | None = None
        self._seen_in_this_game: set[str] = set()
        self._position: Hashable = None
        self._age = 0.0
        self._hushed_in: Hashable = None  # which turn
        self._placing: tuple[Hashable, FRect] = None, FRect()

    def update(self, seconds: float, *, repeats: bool) -> None:
        """With `repeats`, the tips of earlier games show again."""
        match = self._table.match
        if (position := (match.state, len(match.steps))) != self._position:
            self.shown = None
            if not self._table.timeline.is_busy:
                self._position = position
                self._choose(self._seen_in_this_game.union(() if repeats else self._app.settings.tips_seen))
        self._age += seconds
        if self.shown and self._age >= SECONDS_TO_COUNT_AS_SEEN:
            self._remember(self.shown.words.key)
        if self._age >= SECONDS_SHOWN or self._table.hand.thing is not None:
            self.hide()

    def hide(self) -> None:
        self.shown = None

    def hush(self) -> None:
        """For the rest of the turn, so that no tip pulls against a hint."""
        self._hushed_in = self._turn

    def dismiss(self) -> None:
        if self.shown:
            self._remember(self.shown.words.key)
        self.hide()

    @property
    def _turn(self) -> Hashable:
        return sum(step.ends_turn for step in self._table.match.steps)

    def _choose(self, seen: set[str]) -> None:
        table = self._table
        tips = () if self._hushed_in == self._turn else self._coaching.tips(table.view)
        self.shown = next((tip for tip in tips if tip.words.key not in seen and table.place(tip.place)), None)
        self._age = 0

    def _remember(self, key: str) -> None:
        self._seen_in_this_game.add(key)
        if key not in self._app.settings.tips_seen:
            self._app.change(tips_seen=[*self._app.settings.tips_seen, key])

    # On screen.

    def widgets(self) -> list[Widget]:
        if not self.shown or not (thing := self._table.place(self.shown.place)):
            return []
        words = self._app.words
        card = Card(TELLING, words("coach.tip"), words.say(self.shown.words))
        if self._placing[0] != (situation := (card, tuple(thing), self._app.canvas.edition)):
            self._placing = situation, self._place(card, thing)
        opacity = min(self._app.progress(self._age, FADE), (SECONDS_SHOWN - self._age) / FADE)
        press = self.dismiss if self._age >= FADE else None  # it must not catch a click that was on its way
        mark = partial(self._table.draw_target, name=self.shown.place)
        callout = partial(Callout, card=card, subject=thing, mark_subject=mark, opacity=opacity)
        return [callout("tip", self._placing[1], press, shortcut=pg.K_x)]

    def _place(self, card: Card, thing: FRect) -> FRect:
        table, frame, canvas = self._table, self._table.frame, self._app.canvas
        needed = [frame.prompt, frame.log, frame.undo, frame.end, *self._places(self._coaching.in_sight)]
        needed += [around(button, (46, 46)) for button in (frame.hint, frame.help, frame.menu)]
        useful = [widget.rect for widget in table.widgets() if widget.press]
        useful += self._places(self._coaching.busy(table.view))
        width = round(WIDTH * canvas.text_scale)
        return place_beside(thing, (width, card.height(canvas, width)), canvas.rect, needed, useful)

    def _places(self, names: Iterable[str]) -> list[FRect]:
        return [rect for name in names if (rect := self._table.place(name))]
