"""Dimming the table around the things that matter now."""

from collections.abc import Sequence

from pygame import FRect

from scenes.app.app import App
from sprites.render.canvas import Canvas
from sprites.ui.pointing import spotlight

FADE_SECONDS = 0.25
SHADES = 4  # each one repaints the whole window


class Spotlight:
    def __init__(self, app: App) -> None:
        self._app = app
        self._holes: tuple[tuple[int, ...], ...] = ()
        self._still_since = 0.0

    def aim(self, lit: Sequence[FRect]) -> None:
        """It waits for moving things to rest, since each new shape has to be painted."""
        holes = tuple(tuple(map(round, rect)) for rect in lit)
        if holes != self._holes:
            self._holes, self._still_since = holes, self._app.time

    def draw(self, canvas: Canvas) -> None:
        shade = int(SHADES * self._app.progress(self._app.time - self._still_since, FADE_SECONDS))
        if self._holes and shade:
            veil = spotlight(round(canvas.rect.width), round(canvas.rect.height), self._holes)
            canvas.show(veil, canvas.rect.center, opacity=shade / SHADES)
