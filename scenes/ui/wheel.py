"""The wheel, counted in notches.

SDL adds up a trackpad's fractions in `y`, and pygame-ce passes an event on only when that makes a notch.
Its `precise_y` is just the last fraction, so it tells a trackpad from a mouse, but not how far it went.
"""

import math

import pygame as pg

BURST, NOTCHES_A_SECOND = 6, 15
SECONDS_A_STEP = 0.3  # of a trackpad's stroke


class Wheel:
    """A limit on how fast the wheel counts, as one stroke of a trackpad can send hundreds of notches."""

    def __init__(self, rest: float = 0) -> None:
        """`rest` is the least time between a mouse's steps, as some touchpads send whole notches too."""
        self._rest = rest
        self._allowed = float(BURST)  # a token bucket
        self._rolled_at = self._stepped_at = -math.inf

    def notches(self, event: pg.Event, now: float) -> int:
        """How far the wheel rolled, for something that scrolls or zooms."""
        self._allowed = min(BURST, self._allowed + (now - self._rolled_at) * NOTCHES_A_SECOND)
        count = min(abs(event.y), int(self._allowed))
        self._allowed, self._rolled_at = self._allowed - count, now
        return int(math.copysign(count, event.y))

    def step(self, event: pg.Event, now: float) -> int:
        """-1, 0 or 1, for something that is turned one place at a time."""
        is_trackpad = getattr(event, "precise_y", event.y) != event.y
        if not event.y or now - self._stepped_at < (SECONDS_A_STEP if is_trackpad else self._rest):
            return 0
        self._stepped_at = now
        return 1 if event.y > 0 else -1
