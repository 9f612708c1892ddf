"""A change of screen: the old one stays until the new one's pictures have come, and then fades."""

from typing import TYPE_CHECKING

import pygame as pg

from scenes import easing
from sprites import theme
from sprites.canvas import Canvas
from sprites.glyphs import glyph
from sprites.panels import draw_veil

if TYPE_CHECKING:
    from scenes.app import App

FADE = 0.3
PATIENCE = 0.3  # a longer wait must not look like a freeze
LONGEST_WAIT = 4.0
SPARKS = 3


class Curtain:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._old_screen: pg.Surface | None = app.canvas.screenshot()
        self.fell = app.time
        self._rose: float | None = None

    @property
    def is_down(self) -> bool:
        return self._rose is None

    @property
    def is_gone(self) -> bool:
        return self._risen >= 1

    @property
    def _risen(self) -> float:
        return 0 if self._rose is None else self._app.progress(self._app.time - self._rose, FADE)

    def draw(self, canvas: Canvas) -> None:
        now = self._app.time
        if self._rose is None and (not canvas.studio.missing or now > self.fell + LONGEST_WAIT):
            self._rose = now
        waited = (now if self._rose is None else self._rose) - self.fell
        impatience = pg.math.clamp(waited / PATIENCE - 1, 0, 1)
        with canvas.faded(1 - easing.in_out(self._risen)):
            if self._old_screen and self._old_screen.size == canvas.pixels:
                canvas.show_photo(self._old_screen, (0, 0))
                draw_veil(canvas, 0.7 * impatience)
            else:
                draw_veil(canvas, 1)
            for number in range(SPARKS):
                glow = easing.there_and_back((now * 0.9 - number / 5) % 1) if self._app.allows_motion else 1
                at = canvas.rect.centerx + 70 * (number - 1), canvas.rect.centery
                canvas.show(glyph("bolt", theme.GOLD), at, 2.4, impatience * (0.3 + 0.7 * glow))
