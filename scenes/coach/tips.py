"""First-time tips: one at a time, beside what they are about, and clear of wherever one can act."""

from collections.abc import Hashable
from functools import partial
from itertools import product
from typing import Any

from pygame import FRect, Vector2

from game import catalog
from game.coach.coaching import Tip
from scenes.boxes import around
from scenes.coach.card import Card
from scenes.table.table import Table
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.glyphs import glyph
from sprites.panels import draw_outline

WIDTH = 330
GAP = 24  # from the thing, and between the places that are tried
SECONDS_TO_COUNT_AS_SEEN = 1.5
SECONDS_SHOWN = 20
DOT_STEP = 16


class Tips:
    def __init__(self, table: Table[Any]) -> None:
        self._table, self._app = table, table.app
        self._coaching = catalog.find(table.match.setup.game).coaching
        self.shown: Tip | None = None
        self._seen_in_this_game: set[str] = set()
        self._position: Hashable = None
        self._age = 0.0
        self._acting_places: set[str] = set()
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
        if self._age >= SECONDS_SHOWN:
            self.hide()

    def hide(self) -> None:
        self.shown = None

    def _choose(self, seen: set[str]) -> None:
        table = self._table
        tips = self._coaching.tips(table.view)
        self.shown = next((tip for tip in tips if tip.words.key not in seen and table.place(tip.place)), None)
        self._age = 0
        if self.shown:
            gestures = map(table.gesture_for, table.view.legal_actions())
            self._acting_places = {name for gesture in gestures for name in gesture if name}

    def _remember(self, key: str) -> None:
        self._seen_in_this_game.add(key)
        if key not in self._app.settings.tips_seen:
            self._app.change(tips_seen=[*self._app.settings.tips_seen, key])

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        if self.shown and (thing := self._table.place(self.shown.place)):
            with canvas.faded(min(self._app.progress(self._age, 0.25), (SECONDS_SHOWN - self._age) / 0.4)):
                canvas.layer("tip", (self.shown, thing), partial(self._draw, self.shown, thing))

    def _draw(self, tip: Tip, thing: FRect, canvas: Canvas) -> None:
        words = self._app.words
        card = Card(words("coach.tip"), [words.say(tip.words)], board=panels.TEAL, sign="star")
        if self._placing[0] != (situation := (self._position, card, tuple(thing), canvas.text_scale)):
            self._placing = situation, self._clear_place(canvas, card, thing)
        rect = self._placing[1]
        size = round(thing.width / 4) * 4, round(thing.height / 4) * 4  # fewer pictures while a map zooms
        draw_outline(canvas, around(thing.center, size), theme.CREAM, radius=min(28, round(min(size) / 4)))
        _draw_leader(canvas, rect, thing)
        card.draw(canvas, rect)

    def _clear_place(self, canvas: Canvas, card: Card, thing: FRect) -> FRect:
        """The nearest to the thing, or else over the log."""
        table, frame = self._table, self._table.frame
        names = *self._acting_places, *self._coaching.in_sight
        needed = [rect for name in names if (rect := table.place(name))]
        needed += [widget.rect for widget in table.widgets() if widget.press]
        needed += [thing.inflate(2 * GAP, 2 * GAP), frame.prompt, frame.undo, frame.end]
        needed += [around(button, (46, 46)) for button in (frame.hint, frame.help, frame.menu)]
        width = WIDTH * canvas.text_scale
        size = width, card.height(canvas, width)
        room = canvas.rect.inflate(-size[0] - GAP, -size[1] - GAP)
        across, down = (
            range(round(room.left), round(room.right), GAP),
            range(round(room.top), round(room.bottom), GAP),
        )
        nearest_first = sorted(product(across, down), key=Vector2(thing.center).distance_squared_to)
        clear = (rect for at in nearest_first if (rect := around(at, size)).collidelist(needed) < 0)
        return next(clear, None) or card.over_log(canvas, frame.log)


def _draw_leader(canvas: Canvas, card: FRect, thing: FRect) -> None:
    start, end = Vector2(card.center), Vector2(thing.center)
    dots = max(1, round(start.distance_to(end) / DOT_STEP))
    for dot in range(dots):
        at = start.lerp(end, dot / dots)
        if not card.collidepoint(at) and not thing.collidepoint(at):
            canvas.show(glyph("dot", theme.DEEP_TEAL), at, 0.5)
            canvas.show(glyph("dot", theme.CREAM), at, 0.35)
