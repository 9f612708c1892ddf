"""Telling the clicks that were meant from those that were not: double clicks, and late ones."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import pygame as pg
from pygame import Vector2

PAIR_SECONDS = 0.8  # from the first release. Systems allow 0.5, which a slow hand or a slow frame overruns
PAIR_DISTANCE = 16
LATE_SECONDS = 0.6  # for a player to see that their turn has ended by itself


@dataclass
class _Click:
    at: Vector2
    target: Hashable
    pressed_at: float
    is_second: bool
    released_at: float = math.inf
    is_drag: bool = False
    has_played: bool = False
    was_refused: bool = False


class ClickGuard:
    """The judge of the left button. A second click is one that comes soon after another, in the same place.

    It is dropped if the first made a move, or if something else is now under the pointer. Otherwise it goes
    through, so that steppers stay quick and a drag can follow a click, but as a click it makes no move.
    """

    def __init__(self) -> None:
        self._last: _Click | None = None
        self._held: _Click | None = None
        self._acting: _Click | None = None  # the one whose event is being handled
        self._is_dropping = False
        self._turn_ended_at = -math.inf

    @contextmanager
    def judging(self, event: pg.Event, now: float, target: Callable[[], Hashable]) -> Iterator[bool]:
        """Handle an event in this block, if it gives True. `target` names what is under the pointer."""
        is_left = getattr(event, "button", None) == pg.BUTTON_LEFT
        self._follow(event)
        if is_left and event.type == pg.MOUSEBUTTONDOWN:
            self._press(event.pos, now, target())
        self._acting = self._held if is_left else None
        try:
            yield not (is_left and self._is_dropping)
        finally:
            self._acting = None
            if is_left and event.type == pg.MOUSEBUTTONUP:
                self._release(event.pos, now)

    def lets_play(self) -> bool:
        """Whether the input being handled may make a move. If it may, the guard takes it that it does."""
        if (click := self._acting) is None:
            return True
        is_late = click.pressed_at < self._turn_ended_at + LATE_SECONDS
        click.was_refused = (click.is_second or is_late) and not click.is_drag
        click.has_played = not click.was_refused
        return click.has_played

    def note_turn_ended_itself(self, now: float) -> None:
        self._turn_ended_at = now

    def forget(self) -> None:
        """The next click is a deliberate one."""
        self._last, self._turn_ended_at = None, -math.inf

    def _follow(self, event: pg.Event) -> None:
        if event.type == pg.KEYDOWN:
            self._last = None
        elif hasattr(event, "pos"):
            if self._last and self._last.at.distance_to(event.pos) > PAIR_DISTANCE:
                self._last = None
            if self._held and self._held.at.distance_to(event.pos) > PAIR_DISTANCE:
                self._held.is_drag = True

    def _press(self, at: Vector2, now: float, target: Hashable) -> None:
        first = self._last if self._last and now <= self._last.released_at + PAIR_SECONDS else None
        self._is_dropping = first is not None and (first.has_played or first.target != target)
        self._held = None if self._is_dropping else _Click(at, target, now, is_second=first is not None)

    def _release(self, at: Vector2, now: float) -> None:
        click, self._held, self._is_dropping = self._held, None, False
        # A refused second click begins no new pair, or a player who kept on clicking would never be heard.
        if click and not (click.is_second and click.was_refused) and (click.has_played or not click.is_drag):
            click.at, click.released_at, self._last = at, now, click
