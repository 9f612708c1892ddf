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
        return self.widget("card")

    @property
    def _hands(self):
        return import_module(f"tests.scenes.{self.match.setup.game}.hands")

    def open(self, key):
        """From the course's screen, on whichever page it is."""
        for _ in range(5):
            for pager in ("lessons:page:next", "puzzles:page:next"):
                if not self.has(key) and self.has(pager):
                    self.click(pager)
        self.click(key)
        self.settle()
        return self.scene

    def settle(self):
        """Until the rival has moved."""
        self.wait(0.05)
        while self.play.scripted() is not None:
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
        else:
            self.perform(self.scene.shown_move())
