"""The gesture in progress. Dragging, clicking twice and the keyboard all come to the same drop."""

from collections.abc import Callable, Hashable, Mapping

import pygame as pg
from pygame import FRect, Vector2

from scenes.table.intents import Drop, Intents, PutBack
from scenes.ui.controls import ARROWS, CONFIRM, next_along

CLICK_SLOP = 10  # a press that wanders less than this is a click

Targets = Mapping[Hashable, Vector2]


class Hand:
    """What the player has picked up, where it came from, and where it is aimed."""

    def __init__(self, targets: Callable[[], Targets], *, by_keyboard: bool = False) -> None:
        self._targets = targets
        self.thing: Hashable = None
        self.home = FRect()
        self.by_keyboard = by_keyboard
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

    def observe(self, event: pg.Event) -> None:
        """The hand follows every event, before anything acts on it."""
        self._is_going_down = event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT
        if hasattr(event, "pos"):
            self._pointer, self.by_keyboard = Vector2(event.pos), False
            if self._pressed_at is not None and self._pointer.distance_to(self._pressed_at) > CLICK_SLOP:
                self._has_wandered = True
        if event.type == pg.KEYDOWN and self.thing is None:
            self.by_keyboard = True

    def respond(self, event: pg.Event) -> Intents | None:
        """What the event means for the gesture, if anything."""
        if event.type == pg.KEYDOWN and self.thing is not None:
            return self._key(event)
        is_let_go = event.type == pg.MOUSEBUTTONUP and event.button == pg.BUTTON_LEFT
        return self._button_up() if is_let_go and self._pressed_at is not None else None

    def press(self) -> None:
        """The button went down on no widget: if it comes up in the same place, that is a drop."""
        if self.thing is not None:
            self._pressed_at, self._press_took, self._has_wandered = self._pointer, False, False

    def _button_up(self) -> Intents:
        took, self._press_took, self._pressed_at = self._press_took, False, None
        if took and (self._has_wandered or self._is_second_press) and self.home.collidepoint(self._pointer):
            return [PutBack()]
        return [Drop()] if took == self._has_wandered else []  # the end of a drag, or the second click

    def _key(self, event: pg.Event) -> Intents | None:
        targets = self._targets()
        if event.key == pg.K_ESCAPE:
            return [PutBack()]
        if event.key in CONFIRM:
            return [Drop()]
        if event.key in ARROWS and targets:
            self._chosen = next_along(targets, self.at, ARROWS[event.key]) or self._nearest(targets)
            self.by_keyboard = True
        elif event.key == pg.K_TAB and targets:
            order, step = list(targets), -1 if event.mod & pg.KMOD_SHIFT else 1
            self._chosen = order[(order.index(self._nearest(targets)) + step) % len(order)]
            self.by_keyboard = True
        else:
            return None
        return []

    def _nearest(self, targets: Targets) -> Hashable:
        return min(targets, key=lambda target: targets[target].distance_to(self.at))
