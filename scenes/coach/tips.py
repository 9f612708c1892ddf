"""First-time tips: one at a time, in the coach's place."""

from collections.abc import Hashable
from dataclasses import dataclass

import pygame as pg
from pygame import FRect, Vector2

from game import catalog
from game.coach.coaching import Tip
from game.storage.progress import FIRST
from scenes.app.app import App
from scenes.coach.advice import place_of, unasked
from scenes.coach.card import NOTING, Card
from scenes.table.table import AnyTable
from scenes.ui.boxes import around
from scenes.ui.memo import Memo
from scenes.ui.widgets import Look, Widget
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.glyphs import glyph

BADGE = 38, 38
SECONDS_TO_COUNT_AS_SEEN = 1.5
SECONDS_SHOWN = 20
FADE = 0.3


@dataclass(kw_only=True)
class Note(Widget):
    """A card, and its badge again on what it is about. A click on the card closes it."""

    card: Card
    badge: FRect
    opacity: float

    def draw(self, canvas: Canvas, look: Look) -> None:
        is_covered = self.badge.collidelist(canvas.keep_clear) >= 0  # by a panel over what it is about
        canvas.keep_clear.append(self.rect)
        with canvas.faded(self.opacity):
            canvas.layer(self.key, (self.card, self.rect, look), lambda _: self._draw_card(canvas, look))
            if not is_covered:
                self.card.mood.draw(canvas, self.badge)

    def _draw_card(self, canvas: Canvas, look: Look) -> None:
        self.card.draw(canvas, self.rect)
        cross = glyph("close", theme.ALARM if look.hovered else theme.MUTED)
        canvas.show(cross, (self.rect.right - 28, self.rect.top + 28), 0.9)


class Tips:
    def __init__(self, app: App, table: AnyTable) -> None:
        self._app, self._table, self._model = app, table, table.model
        self._coaching = catalog.find(table.model.view.game).coaching
        self.shown: Tip | None = None
        self._seen_in_this_game: set[str] = set()
        self._profile = app.profile()
        self._seen_before = {
            *self._profile.file.tips,
            *(app.settings.tips_seen if self._profile.id == FIRST else ()),
        }
        self._position: Hashable = None
        self._age = 0.0
        self._hushed_in: Hashable = None  # which turn
        self._place = Memo[FRect]()

    def update(self, seconds: float, *, repeats: bool) -> None:
        """With `repeats`, the tips of earlier games show again."""
        if (position := self._model.client.latest.revision) != self._position:
            self.shown = None
            if not self._model.timeline.is_busy:
                self._position = position
                self._choose(self._seen_in_this_game.union(() if repeats else self._seen_before))
        self._age += seconds
        if self.shown and self._age >= SECONDS_TO_COUNT_AS_SEEN:
            self._remember(self.shown.words.key)
        if self._age >= SECONDS_SHOWN:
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
        return sum(step.ends_turn for step in self._model.client.steps)

    def _choose(self, seen: set[str]) -> None:
        is_quiet = self._model.coming_action is not None or self._hushed_in == self._turn
        due = () if is_quiet else self._coaching.tips(self._model.view)
        unseen = (tip for tip in due if tip.words.key not in seen)
        self.shown = next((tip for tip in unseen if self._table.place(tip.place)), None)
        self._age = 0

    def _remember(self, key: str) -> None:
        self._seen_in_this_game.add(key)
        if key not in self._seen_before:
            self._seen_before.add(key)
            self._profile.change(lambda file: {"tips": [*dict.fromkeys([*file.tips, key])]})

    # On screen.

    def widgets(self) -> list[Widget]:
        if not self.shown or not (thing := self._table.place(self.shown.place)):
            return []
        words = self._app.words
        card = unasked(self._table, Card(NOTING, words("coach.tip"), words.say(self.shown.words)))
        rect = self._place.get((card, self._app.canvas.edition), lambda: place_of(self._table, card))
        opacity = min(self._app.progress(self._age, FADE), (SECONDS_SHOWN - self._age) / FADE)
        badge = around(thing.topleft + Vector2(thing.size).elementwise() * Vector2(self.shown.spot), BADGE)
        return [Note("tip", rect, self.dismiss, card=card, badge=badge, opacity=opacity, shortcut=pg.K_x)]
