"""Taking a course with the mouse."""

from contextlib import suppress
from importlib import import_module

import pygame as pg

from scenes.learn.classroom import Classroom
from tests.scenes.driver import Driver


class Pupil(Driver):
    @property
    def play(self):
        return next(scene for scene in reversed(self.app.stack) if isinstance(scene, Classroom))

    @property
    def card(self):
        return self.lesson_card.speech.card

    @property
    def lesson_card(self):
        return next(widget for widget in self.play.widgets() if widget.key == "card")

    @property
    def _hands(self):
        return import_module(f"tests.scenes.{self.match.setup.game}.hands")

    def open(self, key):
        """From the course's screen, on whichever page it is."""
        for _ in range(5):
            for pager in ("lessons:page:next", "judgement:page:next", "puzzles:page:next"):
                if not self.has(key) and self.has(pager):
                    self.click(pager)
        self.click(key)
        self.settle()
        return self.scene

    def settle(self):
        """Until the rival has moved, and so has all that makes itself."""
        self.wait(0.05)
        while self.scene is self.play and (self.play.host.due() or getattr(self.play, "obvious_move", None)):
            self.app.step([], 1)

    def perform(self, action):
        self._hands.perform(self, action)
        self.settle()

    def attempt(self, action):
        """A move that the lesson may refuse, which a game's `perform` may complain of."""
        with suppress(AssertionError):
            self._hands.perform(self, action)

    def recover(self):
        """As a person would who had lost their way: let go of everything, and see the whole table."""
        self.send(pg.WINDOWFOCUSLOST)
        self.settle()
        if self.has("fit"):
            self.click("fit")
        self.app.step([], 5)

    def take_step(self):
        """Read on, or make the move that the hand shows."""
        if self.has("card:next"):
            self.click("card:next")
            self.settle()
            return
        if self.has("card:show"):
            self.click("card:show")
        if not self.scene.walk.is_finished:  # its last move may have made itself
            self.perform(self.scene.shown_move())

    def press_the_named_key(self):
        """The one that the card names. A question is answered with Enter."""
        if self.scene is self.play:
            key = self.lesson_card.next_key or self.lesson_card.speech.main.shortcut
        else:
            key = self.play.key_in(self.scene) or pg.K_RETURN
        self.key(key)
        self.settle()

    def click_under_the_hand(self):
        """With one button, and neither dragging nor a wheel."""
        if self.scene is not self.play:
            self.click(self.scene.advised_control or "yes")
        elif (move := self.play.shown_move()) is None:
            self.click("card:show" if self.has("card:show") else "card:next")
        else:
            self.move(self.table.gesture_for(move)[0])  # on the way, the hand may move to a tile's handle
            self.click(self.table.gesture_for(move)[0])
        self.settle()
