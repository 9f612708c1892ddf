"""The gesture in progress. Dragging, clicking twice and the keyboard all come to the same drop."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

import pygame as pg
from pygame import FRect, Vector2

from scenes.table.intents import Drop, Intent, Intents, PutBack
from scenes.ui.context import UiContext
from scenes.ui.controls import ARROWS, CONFIRM, next_along

CLICK_SLOP = 10  # a press that wanders less than this is a click

Targets = Mapping[Hashable, Vector2]


@dataclass
class _Press:
    """The left button, while it is down."""

    at: Vector2
    carries: bool = False  # the thing in the hand
    click: Intent | None = None  # what it means if it comes up in the same place
    has_wandered: bool = False


class Hand:
    """What the player has picked up, where it came from, and where it is aimed."""

    def __init__(self, ui: UiContext, targets: Callable[[], Targets]) -> None:
        self._ui, self._targets = ui, targets
        self.thing: Hashable = None
        self.home = FRect()
        self._pointer = Vector2()
        self._chosen: Hashable = None  # the keyboard's target
        self._press: _Press | None = None
        self._is_loose = False  # it came by a key or by itself, and no button has been pressed on it
        self._is_going_down = False  # the event being handled is the button going down

    @property
    def by_keyboard(self) -> bool:
        return self._ui.by_keyboard

    @by_keyboard.setter
    def by_keyboard(self, value: bool) -> None:
        self._ui.by_keyboard = value

    @property
    def at(self) -> Vector2:
        if not self.by_keyboard:
            return self._pointer
        return self._targets().get(self._chosen, Vector2(self.home.center))

    @property
    def is_dragging(self) -> bool:
        return self.thing is not None and self._press is not None and self._press.carries

    def take(self, thing: Hashable, home: FRect) -> None:
        self.thing, self.home, self._is_loose = thing, home, not self._is_going_down
        self._press = _Press(self._pointer, carries=True) if self._is_going_down else None
        targets = self._targets()
        middle = sum(targets.values(), Vector2()) / max(1, len(targets))
        self._chosen = min(targets, key=lambda target: targets[target].distance_to(middle), default=None)

    def aim(self, target: Hashable) -> None:
        """Where the keyboard begins, in place of the middle of the targets."""
        self._chosen = target

    def take_again(self) -> bool:
        """A press on what is already held may begin a drag. If it is only a click, that puts it back."""
        if self._is_going_down:
            self._press = _Press(self._pointer, carries=True, click=None if self._is_loose else PutBack())
            self._is_loose = False
        return self._is_going_down

    def empty(self) -> None:
        self.thing = self._press = None

    def observe(self, event: pg.Event) -> None:
        """The hand follows every event, before anything acts on it."""
        self._is_going_down = event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT
        if hasattr(event, "pos"):
            self._pointer = Vector2(event.pos)
        if self._is_going_down and self.thing is not None and self.home.collidepoint(self._pointer):
            self._press = _Press(self._pointer)  # a drag from here carries it, even if a button lies here
        if (press := self._press) and self._pointer.distance_to(press.at) > CLICK_SLOP:
            press.has_wandered = True
            press.carries |= self.home.collidepoint(press.at)

    def respond(self, event: pg.Event) -> Intents | None:
        """What the event means for the gesture, if anything."""
        if event.type == pg.KEYDOWN and self.thing is not None:
            return self._key(event)
        if event.type == pg.MOUSEBUTTONUP and event.button == pg.BUTTON_LEFT and (press := self._press):
            self._press = None
            return self._let_go(press)
        return None

    def press(self) -> None:
        """The button went down on no widget. A click drops the thing; a drag carries a loose one."""
        if self.thing is not None:
            self._press, self._is_loose = _Press(self._pointer, self._is_loose, Drop()), False

    def _let_go(self, press: _Press) -> Intents:
        if not press.has_wandered:
            return [press.click] if press.click else []
        if not press.carries:
            return []
        return [PutBack() if self.home.collidepoint(self._pointer) else Drop()]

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
