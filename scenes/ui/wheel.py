"""The wheel, tamed: a mouse sends one event a notch, but a trackpad sends a flood for one stroke."""

import math

import pygame as pg

STROKE_GAP = 0.25  # seconds of silence that end a stroke
SECONDS_A_STEP = 0.3
NOTCHES_A_SECOND = 6


class Wheel:
    def __init__(self, rest: float = 0) -> None:
        """`rest` is the least time between whole notches that count, as some touchpads send those too."""
        self._rest = rest
        self._stroked_at = self._stepped_at = -math.inf
        self._travel = 0.0

    def notches(self, event: pg.Event, now: float) -> float:
        """How far the wheel rolled, for something that changes smoothly."""
        amount: float = getattr(event, "precise_y", event.y)
        if amount == round(amount) and now - self._stroked_at > STROKE_GAP:
            return pg.math.clamp(amount, -1, 1)
        if now - self._stroked_at > STROKE_GAP:
            self._travel = 0
        most, self._stroked_at = NOTCHES_A_SECOND * min(0.05, now - self._stroked_at), now
        return pg.math.clamp(amount, -most, most)

    def step(self, event: pg.Event, now: float) -> int:
        """-1, 0 or 1, for something that changes in clicks."""
        notches = self.notches(event, now)
        is_stroke = self._stroked_at == now
        self._travel = self._travel * is_stroke + notches
        if abs(self._travel) < 0.5 or now - self._stepped_at < (SECONDS_A_STEP if is_stroke else self._rest):
            return 0
        direction = 1 if self._travel > 0 else -1
        self._travel, self._stepped_at = 0, now
        return direction
