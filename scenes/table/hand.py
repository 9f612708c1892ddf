"""The gesture in progress. Dragging, clicking twice and the keyboard all come to the same drop."""

from collections.abc import Callable, Hashable, Mapping

import pygame as pg
from pygame import FRect, Vector2

from scenes.ui.controls import ARROWS, CONFIRM, next_along

CLICK_SLOP = 10  # a press that wanders less than this is a click

Targets = Mapping[Hashable, Vector2]


class Hand:
    def __init__(
        self, targets: Callable[[], Targets], drop: Callable[[], None], cancel: Callable[[], None]
    ) -> None:
        self._targets, self._drop, self._cancel = targets, drop, cancel
        self.thing: Hashable = None
        self.home = FRect()
        self.by_keyboard = False
        self._pointer = Vector2()
        self._chosen: Hashable = None  # the keyboard's target
        self._pressed_at: Vector2 | None = None
        self._press_took = self._is_second_press = False
        self._has_wandered = False
        self._is_going_down = False  # the event being handled is the button going down

    @property
    def at(self) -> Vector2:
        if not self.by_keyboard:
            return self._pointer
        return self._targets().get(self._chosen, Vector2(self.home.center))

    @property
    def is_dragging(self) -> bool:
        return self.thing is not None and self._press_took

    def take(self, thing: Hashable, home: FRect) -> None:
        self.thing, self.home = thing, home
        self._press_took, self._is_second_press = self._is_going_down, False
        self._pressed_at, self._has_wandered = self._pointer if self._press_took else None, False
        targets = self._targets()
        middle = sum(targets.values(), Vector2()) / max(1, len(targets))
        self._chosen = min(targets, key=lambda target: targets[target].distance_to(middle), default=None)

    def aim(self, target: Hashable) -> None:
        """Where the keyboard begins, in place of the middle of the targets."""
        self._chosen = target

    def take_again(self) -> bool:
        """A press on what is already held may begin a drag. If it is only a click, that puts it back."""
        if self._is_going_down:
            self.take(self.thing, self.home)
            self._is_second_press = True
        return self._is_going_down

    def empty(self) -> None:
        self.thing, self._pressed_at, self._press_took = None, None, False

    def watch(self, event: pg.Event) -> bool:
        """Sees every event before the widgets, and takes those that belong to the gesture."""
        self._is_going_down = event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT
        if hasattr(event, "pos"):
            self._pointer, self.by_keyboard = Vector2(event.pos), False
            if self._pressed_at is not None and self._pointer.distance_to(self._pressed_at) > CLICK_SLOP:
                self._has_wandered = True
        if event.type == pg.KEYDOWN and self.thing is None:
            self.by_keyboard = True
        elif event.type == pg.KEYDOWN:
            return self._key(event)
        elif (
            event.type == pg.MOUSEBUTTONUP and event.button == pg.BUTTON_LEFT and self._pressed_at is not None
        ):
            self._button_up()
        return False

    def press(self) -> None:
        """The button went down on no widget: if it comes up in the same place, that is a drop."""
        if self.thing is not None:
            self._pressed_at, self._press_took, self._has_wandered = self._pointer, False, False

    def _button_up(self) -> None:
        took, self._press_took, self._pressed_at = self._press_took, False, None
        if took and (self._has_wandered or self._is_second_press) and self.home.collidepoint(self._pointer):
            self._cancel()
        elif took == self._has_wandered:  # the end of a drag, or the second click
            self._drop()

    def _key(self, event: pg.Event) -> bool:
        targets = self._targets()
        if event.key == pg.K_ESCAPE:
            self._cancel()
        elif event.key in CONFIRM:
            self._drop()
        elif event.key in ARROWS and targets:
            self._chosen = next_along(targets, self.at, ARROWS[event.key]) or self._nearest(targets)
            self.by_keyboard = True
        elif event.key == pg.K_TAB and targets:
            order, step = list(targets), -1 if event.mod & pg.KMOD_SHIFT else 1
            self._chosen = order[(order.index(self._nearest(targets)) + step) % len(order)]
            self.by_keyboard = True
        else:
            return False
        return True

    def _nearest(self, targets: Targets) -> Hashable:
        return min(targets, key=lambda target: targets[target].distance_to(self.at))
