"""The title screen: the games' boxes on the table."""

from dataclasses import dataclass
from functools import partial

import pygame as pg
from pygame import FRect

from game.storage.entries import Entry
from game.words import LANGUAGES
from scenes import catalog
from scenes.app import App
from scenes.boxes import around, columns, part
from scenes.learn.course import CourseScene
from scenes.library.opening import resume
from scenes.library.shelf import LibraryScene
from scenes.scene import Scene, draw_tabletop
from scenes.settings import SettingsSheet
from scenes.setup import SetupScene
from scenes.widgets import Button, Look, Widget
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.emblem import wordmark
from sprites.panels import draw_outline, draw_panel
from sprites.text import Style, write

BOX = 668, 612
GAP = 56


@dataclass(kw_only=True)
class GameBox(Widget):
    screens: catalog.Screens
    blurb: str
    label: str

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect.move(0, -6 if look.hovered and not look.pressed else 0)
        if look.hovered or look.ringed:
            draw_outline(canvas, rect, theme.MINT)
        draw_panel(canvas, rect, panels.DARK._replace(rim="#e9c46e"))
        scale = (rect.width - 28) / 640
        cover = part(rect, 14, 14, -14, 440 * scale)
        canvas.show(self.screens.cover, cover.center, scale)
        foot = part(rect, 26, cover.height + 24, -22, -14)
        canvas.show(self.screens.logo, (foot.left + 136, foot.top + 36))
        write(canvas, self.blurb, part(foot, 6, 78, 0, 0), Style(theme.BODY, theme.MIST), top=True)
        play = Button(
            "",
            part(foot, -156, 4, 156, 64),
            label=self.label,
            sign="play",
            board=panels.GOLD,
            size=theme.LARGE,
        )
        play.draw(canvas, Look(False, look.pressed, False, False))


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncover()

    def uncover(self) -> None:
        # If the last save is damaged, Continue offers to rescue it, and never quietly opens an older game.
        damaged = [entry for entry in self.app.library.page(0, 1) if entry.error]
        self._unfinished = damaged[0] if damaged else self.app.library.latest_unfinished()

    def widgets(self) -> list[Widget]:
        app, words = self.app, self.app.words
        boxes: list[Widget] = [
            GameBox(
                name,
                rect,
                partial(self._set_up, name),
                screens=catalog.find(name),
                blurb=words(f"{name}_table.blurb"),
                label=words("app.title.play"),
            )
            for name, rect in zip(catalog.GAMES, self._boxes(), strict=True)
        ]
        courses = [
            Button(
                f"learn:{box.key}",
                part(box.rect, -352, -144, 162, 64),
                partial(self._learn, box.key),
                label=words("learn.learn"),
                sign="star",
                board=panels.PAPER,
                size=theme.LARGE,
            )
            for box in boxes
        ]
        other = next(code for code in LANGUAGES if code != app.settings.language)
        row = around((self.stage.centerx, self.stage.bottom - 92), (2 * BOX[0] + GAP, 76))
        first = [self._continue_button(self._unfinished, part(row, 0, 0, 380, 0))] if self._unfinished else []
        library, language, settings, leave = columns(
            part(row, 396, 0, 0, 0) if first else row.inflate(-396, 0), 4, 16
        )
        return [
            *first,
            *boxes,
            *courses,
            Button("library", library, lambda: app.push(LibraryScene(app)), label=words("library.title")),
            Button("language", language, partial(app.change, language=other), label=LANGUAGES[other]),
            Button(
                "settings",
                settings,
                lambda: app.push(SettingsSheet(app)),
                label=words("app.settings.title"),
                sign="gear",
            ),
            Button("quit", leave, app.quit, label=words("app.title.quit"), sign="close"),
            self.book_button(),
        ]

    def _continue_button(self, entry: Entry, rect: FRect) -> Widget:
        words = self.app.words
        note = (
            f"{words(f'{entry.game}.name')} · {words('table.round', round=max(1, entry.round))}"
            if entry.game
            else ""
        )
        return Button(
            "continue",
            rect,
            partial(resume, self.app, entry.id),
            label=words("library.continue"),
            note=note,
            sign="play",
            board=panels.GOLD,
            size=theme.LARGE,
            shortcut=pg.K_RETURN,
        )

    def draw_under(self, canvas: Canvas) -> None:
        draw_tabletop(canvas)
        canvas.show(wordmark(), (self.stage.centerx, self.stage.top + 124))
        tagline = around((self.stage.centerx, self.stage.top + 244), (1400, 50))
        write(
            canvas,
            self.app.words("app.title.tagline"),
            tagline,
            Style(theme.LARGE, theme.CREAM, align="centre"),
        )

    def escape(self) -> None:
        """A stray Esc does not close the game."""

    def _boxes(self) -> list[FRect]:
        count = len(catalog.GAMES)
        width = min(self.stage.width - 2 * GAP, count * (BOX[0] + GAP) - GAP)
        return columns(around((self.stage.centerx, self.stage.top + 606), (width, BOX[1])), count, GAP)

    def _learn(self, name: str) -> None:
        self.app.push(CourseScene(self.app, name))

    def _set_up(self, name: str) -> None:
        self.app.push(SetupScene(self.app, name))
