"""What widgets and tables may use of the application."""

import pygame as pg
from pygame import FRect, Vector2

from game.core.words import Words
from game.settings import Settings
from scenes.ui.boxes import around
from scenes.ui.bubbles import Notice
from scenes.ui.clicks import ClickGuard
from sounds.player import Sounds
from sprites.render.canvas import Canvas
from sprites.ui import panels

SECONDS_BEFORE_REST = 8
POINTING_DISTANCE = 16
NOWHERE = (-1000, -1000)


class UiContext:
    """The canvas, sounds, settings, words, pointer and clock, without the scenes or the saved games."""

    def __init__(self, canvas: Canvas, settings: Settings, sounds: Sounds) -> None:
        self.canvas, self.sounds = canvas, sounds
        self.pointer = Vector2(NOWHERE)
        self.by_keyboard = False  # which the player last used: the keys, or the mouse
        self.clicks = ClickGuard()
        self.time = 0.0
        self.notice: Notice | None = None
        self._active_at = 0.0
        self._clicked_at = Vector2(NOWHERE)
        self._adopt(settings)

    def _adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.words = Words(settings.language)
        self.sounds.volume, self.sounds.ambience = settings.volume, settings.ambience
        self.canvas.text_scale = settings.text_scale
        self.canvas.allows_motion = self.allows_motion
        self.canvas.outdate()

    def progress(self, age: float, seconds: float) -> float:
        """How far an animation of that length has come, at the chosen speed."""
        speed = self.settings.speed
        return pg.math.clamp(age * speed / seconds, 0, 1) if speed else 1

    @property
    def idle(self) -> float:
        """Seconds since the last input, or the last move on a table."""
        return self.time - self._active_at

    @property
    def is_pointing(self) -> bool:
        """Whether the pointer was brought here, and not just left where it last clicked."""
        return self.pointer.distance_to(self._clicked_at) > POINTING_DISTANCE

    def note_activity(self) -> None:
        self._active_at = self.time

    @property
    def allows_motion(self) -> bool:
        return bool(self.settings.speed) and not self.settings.reduce_motion

    @property
    def liveliness(self) -> float:
        """The opacity of endless animations, which fade when nobody is there so that the machine can rest."""
        return pg.math.clamp(SECONDS_BEFORE_REST - self.idle, 0, 1) if self.allows_motion else 0

    # Telling the player.

    def tell(self, text: str, beside: FRect | None = None) -> None:
        foot = around((self.canvas.rect.centerx, self.canvas.rect.bottom - 150), (0, 0))
        self.notice = Notice(text, foot if beside is None else beside, panels.NIGHT)

    def refuse(self, reason: str, beside: FRect) -> None:
        self.sounds.play("refuse")
        self.notice = Notice(reason, beside, panels.RED)

    @property
    def is_refusing(self) -> bool:
        return self.notice is not None and self.notice.skin == panels.RED

    def withdraw_refusal(self) -> None:
        self.notice = None if self.is_refusing else self.notice
