"""The frame that the pages behind Learn share: a game's poster, with a tab for each."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import ClassVar

import pygame as pg
from pygame import FRect

from game import catalog
from game.core.box import Box
from scenes import catalog as screens
from scenes.app.app import App
from scenes.app.scene import Scene, draw_tabletop
from scenes.menu.cover import Cover
from scenes.ui.boxes import part, rows
from scenes.ui.widgets import Button, Widget
from sprites.decor.faces import FACE_SIDE, face
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

# The pages open one another, so each is imported when its tab is pressed.
PAGES = {
    "course": ("book", "scenes.learn.course", "CourseScene"),
    "today": ("bolt", "scenes.solo.today", "TodayScene"),
    "challenges": ("flag", "scenes.solo.trail", "TrailScene"),
    "player": ("person", "scenes.solo.player", "PlayerScene"),
    "workshop": ("pencil", "scenes.editing.workshop", "WorkshopScene"),
}
CHOSEN = panels.PAPER._replace(rim=theme.GOLD)


@dataclass(kw_only=True)
class Tab(Button):
    face: int | None = None
    news: str = ""

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        at = rect.left + 42, rect.centery
        if self.face is None:
            canvas.show(glyph(self.sign or "", ink), at, 1.25)
        else:
            canvas.show(face(self.face), at, 48 / FACE_SIDE)
        write(
            canvas,
            self.label,
            part(rect, 82, 4, -112 if self.news else -14, -4),
            Style(theme.LARGE, ink, theme.HEAVY),
        )
        if self.news:
            pill = part(rect, -104, rect.height / 2 - 19, 90, 38)
            draw_panel(canvas, pill, panels.GOLD._replace(edge=None), 19)
            write(
                canvas, self.news, pill.inflate(-12, 0), Style(theme.BODY, theme.INK, theme.HEAVY, "centre")
            )


def page_scene(app: App, game: str, page: str) -> "Hub":
    _, module, name = PAGES[page]
    scene: Hub = getattr(import_module(module), name)(app, game)
    return scene


class Hub(Scene, ABC):
    page: ClassVar[str]

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.progress = game, app.profile()
        self._cover = Cover(app, game)

    @abstractmethod
    def page_widgets(self) -> list[Widget]: ...

    @abstractmethod
    def draw_page(self, canvas: Canvas) -> None: ...

    def box_in_mind(self) -> Box:
        return catalog.prepare(self.game).box

    def uncover(self) -> None:
        if self.progress.id == (now := self.app.profile()).id:
            self.progress.refresh()  # it may hold changes that the disk has refused
        else:
            self.progress = now

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._cover.update(seconds)
        if cause := self.progress.take_warning():
            self.app.warn_of_disk(cause)

    def turn_to(self, page: str) -> None:
        if page != self.page:
            self.app.push(scene := page_scene(self.app, self.game, page))
            if self.app.by_keyboard:
                scene.controls.ring(f"tab:{page}")
            self.leave()

    # Layout.

    @property
    def poster(self) -> FRect:
        return part(self.stage, 48, 48, 480, -148)

    @property
    def room(self) -> FRect:
        """For the page."""
        return part(self.stage, 556, 48, -48, -48)

    def widgets(self) -> list[Widget]:
        back, book = part(self.stage, 48, -120, 232, 72), part(self.stage, 296, -120, 232, 72)
        leave = Button("back", back, self.leave, label=self.app.words("learn.button.back"), sign="previous")
        return [*self.page_widgets(), *self._tabs(), leave, self.book_button(book)]

    def _tabs(self) -> list[Widget]:
        words, file = self.app.words, self.progress.file
        is_new = not self.progress.day(self.game, self.app.today()).is_tried
        return [
            Tab(
                f"tab:{page}",
                place,
                partial(self.turn_to, page),
                label=(page == "player" and file.name) or words(f"solo.tab.{page}"),
                sign=sign,
                face=file.face if page == "player" else None,
                news=words("solo.new") if page == "today" and is_new else "",
                skin=CHOSEN if page == self.page else panels.TEAL,
            )
            for (page, (sign, *_)), place in zip(
                PAGES.items(), rows(part(self.poster, 24, 420, -24, 324), len(PAGES), 7), strict=True
            )
        ]

    def main_button(self, press: Callable[[], object], label: str, note: str) -> Button:
        """What to do next on this page."""
        return Button(
            "continue",
            part(self.poster, 24, -128, -24, 100),
            press,
            label=label,
            note=note,
            sign="play",
            skin=panels.GOLD,
            size=theme.HEADING,
            shortcut=pg.K_RETURN,
        )

    def draw_under(self, canvas: Canvas) -> None:
        draw_tabletop(canvas)
        draw_panel(canvas, self.poster, panels.BOX)
        self._cover.draw(canvas, part(self.poster, 14, 14, -14, 311))
        canvas.show(screens.find(self.game).logo, (self.poster.centerx, self.poster.top + 376), 1.1)
        self.draw_page(canvas)
