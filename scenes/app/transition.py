"""A change of screen or of size: the old picture stays until the new one is ready, and then fades."""

import pygame as pg

from scenes.ui import easing
from scenes.ui.context import UiContext
from sprites.render.canvas import Canvas, Drawing
from sprites.ui import theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_veil

SECONDS_FOR_PICTURES = 0.009  # of each frame, while nothing is seen to move
PATIENCE = 0.3  # a longer wait must not look like a freeze
LONGEST_WAIT = 4.0
SPARKS = 3


class Transition:
    def __init__(self, ui: UiContext, fade: float) -> None:
        self._ui, self._fade = ui, fade
        self._old_screen = self._stretched = ui.canvas.screenshot()
        self._fell = ui.time
        self._rose: float | None = None
        self._is_new = True  # in the frame that made the next screen, which has done enough

    @property
    def is_down(self) -> bool:
        return self._rose is None

    @property
    def is_gone(self) -> bool:
        return self._risen >= 1

    @property
    def _risen(self) -> float:
        return 0 if self._rose is None else self._ui.progress(self._ui.time - self._rose, self._fade)

    def draw(self, canvas: Canvas, behind: Drawing) -> None:
        now = self._ui.time
        if self._old_screen and self._stretched and self._stretched.size != canvas.pixels:
            self._stretched, self._fell = pg.transform.scale(self._old_screen, canvas.pixels), now
        if self.is_down:
            self._draw_cloth(canvas)
            if self._is_new:
                self._is_new = False
            elif canvas.is_ready_for(behind, SECONDS_FOR_PICTURES) or now > self._fell + LONGEST_WAIT:
                self._rose = now
        else:
            behind(canvas)
            with canvas.faded(1 - easing.in_out(self._risen)):
                self._draw_cloth(canvas)

    def _draw_cloth(self, canvas: Canvas) -> None:
        now = self._ui.time
        waited = (now if self._rose is None else self._rose) - self._fell
        impatience = pg.math.clamp(waited / PATIENCE - 1, 0, 1)
        if self._stretched:
            canvas.show_photo(self._stretched, (0, 0))
        draw_veil(canvas, 0.7 * impatience if self._stretched else 1)
        for number in range(SPARKS):
            glow = easing.there_and_back((now * 0.9 - number / 5) % 1) if canvas.allows_motion else 1
            at = canvas.rect.centerx + 70 * (number - 1), canvas.rect.centery
            canvas.show(glyph("bolt", theme.GOLD), at, 2.4, impatience * (0.3 + 0.7 * glow))
