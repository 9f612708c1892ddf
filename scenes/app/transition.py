"""A change of screen or of size: the old picture stays until the new one is ready, and then fades."""

import pygame as pg

from scenes.ui import easing
from scenes.ui.context import UiContext
from scenes.ui.waiting import PictureWait
from sprites.render.canvas import Canvas, Drawing
from sprites.ui import theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_veil

SECONDS_FOR_PICTURES = 0.009  # of each frame, while nothing is seen to move
SECONDS_IN_A_BLANK_WINDOW = 0.1  # as at the start, where short frames would only draw the wait out
PATIENCE = 0.3  # a longer wait must not look like a freeze
LONGEST_WAIT = 4.0
SPARKS = 3


class Transition:
    """A screenshot that covers the window until the next screen's pictures are made, and then fades out."""

    def __init__(self, ui: UiContext, fade: float) -> None:
        self._ui, self._fade = ui, fade
        self._old_screen = self._stretched = ui.canvas.screenshot()
        if self._old_screen:
            self._wait = PictureWait(ui.time, LONGEST_WAIT, SECONDS_FOR_PICTURES, skips_a_frame=True)
        else:
            self._wait = PictureWait(ui.time, LONGEST_WAIT, SECONDS_IN_A_BLANK_WINDOW)

    @property
    def is_waiting(self) -> bool:
        return self._wait.ended_at is None

    @property
    def is_over(self) -> bool:
        return self._faded >= 1

    @property
    def _faded(self) -> float:
        ready_at = self._wait.ended_at
        return 0 if ready_at is None else self._ui.progress(self._ui.time - ready_at, self._fade)

    def draw(self, canvas: Canvas, next_screen: Drawing) -> None:
        now = self._ui.time
        if self._old_screen and self._stretched and self._stretched.size != canvas.pixels:
            self._stretched, self._wait.began_at = pg.transform.scale(self._old_screen, canvas.pixels), now
        if self.is_waiting:
            self._draw_old_screen(canvas)
            self._wait.work(canvas, next_screen, now)
        else:
            next_screen(canvas)
            with canvas.faded(1 - easing.in_out(self._faded)):
                self._draw_old_screen(canvas)

    def _draw_old_screen(self, canvas: Canvas) -> None:
        now, wait = self._ui.time, self._wait
        waited = (now if wait.ended_at is None else wait.ended_at) - wait.began_at
        impatience = pg.math.clamp(waited / PATIENCE - 1, 0, 1)
        if self._stretched:
            canvas.show_photo(self._stretched, (0, 0))
        draw_veil(canvas, 0.7 * impatience if self._stretched else 1)
        for number in range(SPARKS):
            glow = easing.there_and_back((now * 0.9 - number / 5) % 1) if canvas.allows_motion else 1
            at = canvas.rect.centerx + 70 * (number - 1), canvas.rect.centery
            canvas.show(glyph("bolt", theme.GOLD), at, 2.4, impatience * (0.3 + 0.7 * glow))
