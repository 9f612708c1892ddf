"""Waiting for pictures: a drawing is shown whole, and no frame stalls to paint it."""

import math

from scenes.ui.context import UiContext
from sprites.render.canvas import Canvas, Drawing

LATECOMER_FADE = 0.5


class PictureWait:
    """The wait for a drawing's pictures. Each frame paints some unseen, until all are made or time is up.

    It gets `seconds_a_frame`, or else what is left of the sprite cache's usual time. One that begins in a
    frame that is already busy `skips_a_frame`. Times are on any one clock that the caller keeps.
    """

    def __init__(
        self,
        began_at: float,
        longest: float = math.inf,
        seconds_a_frame: float | None = None,
        *,
        skips_a_frame: bool = False,
    ) -> None:
        self.began_at = began_at
        self.ended_at: float | None = None
        self._longest, self._seconds_a_frame, self._skips_a_frame = longest, seconds_a_frame, skips_a_frame

    def work(self, canvas: Canvas, draw: Drawing, now: float) -> None:
        """Do this frame's share."""
        if self.ended_at is not None:
            return
        if canvas.sprite_cache.synchronous:
            self.ended_at = self.began_at
        elif self._skips_a_frame:
            self._skips_a_frame = False
        elif canvas.is_ready_for(draw, self._seconds_a_frame) or now > self.began_at + self._longest:
            self.ended_at = now


class Latecomer:
    """Decoration that no screen waits for. If its pictures come late, it fades in."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self._wait = PictureWait(ui.time)
        self._is_late = False

    def draw(self, canvas: Canvas, draw: Drawing) -> None:
        now = self._ui.time
        with canvas.sprite_cache.checking(is_optional=True):
            self._wait.work(canvas, draw, now)
        if (ready_at := self._wait.ended_at) is None:
            self._is_late = True
            return
        with canvas.faded(self._ui.progress(now - ready_at, LATECOMER_FADE) if self._is_late else 1):
            draw(canvas)
