"""One screen of the stack, and the kind that lies over another."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame as pg
from pygame import FRect

from game.core.box import Box
from game.core.words import LANGUAGES
from scenes.ui import easing
from scenes.ui.boxes import around, part
from scenes.ui.controls import Controls
from scenes.ui.waiting import PictureWait
from scenes.ui.widgets import Button, Widget, round_button
from sprites.decor.tabletop import tabletop
from sprites.render.canvas import DESIGN_SIZE, Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel, draw_veil
from sprites.ui.text import Style, write

if TYPE_CHECKING:
    from scenes.app.app import App

# A sheet's pictures are made over its first frames, while the screen darkens.
SECONDS_FOR_PICTURES, LONGEST_WAIT = 0.006, 0.4


class Scene:
    """One screen on the app's stack. A subclass lists its `widgets`, and draws under and over them.

    Only the top scene moves on in time and gets events, with positions in design units.
    """

    opaque = True
    ambience = "room"  # heard while this is the top opaque scene
    margins = 0, 0  # the canvas's, for as long

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls(app, self.widgets)
        self.age = 0.0

    @property
    def window(self) -> FRect:
        return self.app.canvas.rect

    @property
    def stage(self) -> FRect:
        """The middle of the window that every shape of window has."""
        return around(self.window.center, DESIGN_SIZE)

    @property
    def is_carrying(self) -> bool:
        """Whether a piece is in hand. A key that turns or drops it does not take it from the mouse."""
        return False

    def widgets(self) -> list[Widget]:
        return []

    def saved_at(self) -> Path | None:
        """The file that holds all of the game that is played here, if there is one."""
        return None

    def finish_saving(self) -> bool:
        """Write what is played here, if it is not yet written. False if leaving would lose moves."""
        return True

    def parting_question(self) -> str | None:
        """The key of what to ask first, if leaving would stop a game for people at other computers."""
        return None

    def box_in_mind(self) -> Box | None:
        """That of the game being played, watched, set up or learned here, for the rule book to describe."""
        return None

    def back_button(self, rect: FRect) -> Button:
        return Button("back", rect, self.leave, label=self.app.words("app.back"), sign="previous")

    def book_button(self, rect: FRect | None = None) -> Widget:
        """The way to the rule book, in the top right corner unless a place is given."""
        words = self.app.words
        return Button(
            "book",
            rect or part(self.stage, -300, 40, 240, 64),
            self.app.open_book,
            label=words("book.title"),
            sign="book",
            tip=words("book.tip"),
            shortcut=pg.K_F1,
        )

    def language_button(self, rect: FRect) -> Widget:
        """A button that names the other language, in that language."""
        other = next(code for code in LANGUAGES if code != self.app.settings.language)
        return Button("language", rect, lambda: self.app.change(language=other), label=LANGUAGES[other])

    def handle(self, event: pg.Event) -> bool:
        if self.controls.handle(event):
            return True
        if event.type == pg.KEYDOWN and event.key == pg.K_ESCAPE:
            self.escape()
            return True
        return False

    def keep_up(self) -> None:
        """Called in every frame, even under other scenes, for what goes on elsewhere."""

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.controls.update()

    def draw(self, canvas: Canvas) -> None:
        self.draw_under(canvas)
        watched = self.controls.draw(canvas, active=self.app.top is self)
        self.draw_over(canvas)
        if watched and not self.app.notice:
            self.controls.draw_tip(canvas, watched)

    def draw_under(self, canvas: Canvas) -> None:
        """What lies beneath the widgets."""

    def draw_over(self, canvas: Canvas) -> None:
        """What lies on top of them."""

    def draw_beside(self, canvas: Canvas, sheet: "Sheet") -> None:
        """What stays bright while a sheet darkens the rest."""

    def escape(self) -> None:
        self.leave()

    def leave(self) -> None:
        self.app.remove(self)

    def interrupt(self) -> None:
        """The window lost focus or changed size, or a scene opened on top: end any gesture."""
        self.controls.release()

    def uncover(self) -> None:
        """The scene above has gone, and this one is on top again."""

    def close(self) -> None:
        """The scene has left the stack."""


class Sheet(Scene):
    """A modal scene: a titled sheet of paper over the scene below, which it darkens and keeps from input."""

    opaque = False
    size: tuple[float, float] = (720, 480)
    veil = 0.62  # how much it darkens the scene below

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._picture_wait = PictureWait(0, LONGEST_WAIT, SECONDS_FOR_PICTURES, skips_a_frame=True)

    @property
    def title(self) -> str:
        return ""

    @property
    def advised_control(self) -> str | None:
        """The key of the widget that a lesson's hand points at."""
        return None

    @property
    def rect(self) -> FRect:
        return around(self.window.center, self.size)

    @property
    def body(self) -> FRect:
        return part(self.rect, 40, 108, -40, -36)

    def close_button(self) -> Widget:
        corner = self.rect.right - 50, self.rect.top + 48
        return round_button("close", corner, self.leave, "close", self.app.words("app.close"), pg.K_ESCAPE)

    def ok_button(self, rect: FRect) -> Widget:
        label = self.app.words("app.ok")
        return Button(
            "close", rect, self.leave, label=label, size=theme.LARGE, skin=panels.GOLD, shortcut=pg.K_RETURN
        )

    def handle(self, event: pg.Event) -> bool:
        super().handle(event)
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.app.top is not self:  # of several sheets, only the top one shows
            return
        is_first = all(scene.opaque for scene in self.app.stack[-2:-1])
        draw_veil(canvas, self.veil * (self._arrival(self.age) if is_first else 1))
        for below in self.app.stack[-2:-1]:
            below.draw_beside(canvas, self)
        self._picture_wait.work(canvas, super().draw, self.age)
        if (ready_at := self._picture_wait.ended_at) is not None:
            with canvas.faded(self._arrival(self.age - ready_at)):
                super().draw(canvas)

    def _arrival(self, age: float) -> float:
        return easing.out(self.app.progress(age, 0.18))

    def draw_under(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.rect, panels.PAPER)
        write(
            canvas,
            self.title,
            part(self.rect, 90, 22, -90, 60),
            Style(theme.HEADING, theme.TEAL, theme.HEAVY, "centre"),
        )


def draw_tabletop(canvas: Canvas) -> None:
    width, height = DESIGN_SIZE
    cover = max(canvas.rect.width / width, canvas.rect.height / height)
    exact = canvas.zoom == cover == 1
    canvas.show(tabletop(width, height), canvas.rect.center, 1 if exact else cover * 1.003)
