"""The open book: a tab for each game, its chapters, and one page at a time."""

from functools import partial

import pygame as pg
from pygame import FRect

from game import catalog as games
from game.core.box import Box
from game.core.words import entries
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.book.gallery import draw_enlarged, showcases
from scenes.book.pages import Gallery, Page
from scenes.book.plate import Plate
from scenes.book.prose import draw_prose, draw_tip
from scenes.ui.boxes import columns, part, rows
from scenes.ui.waiting import PictureWait
from scenes.ui.wheel import Wheel
from scenes.ui.widgets import Button, Caption, Option, Widget
from sprites.render.canvas import Canvas, Drawing
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

CHAPTER_ROW = 72
SHADES = 3  # in which a page fades in, since each repaints all of it
FADE, LONGEST_WAIT, SECONDS_FOR_PICTURES = 0.2, 0.3, 0.005
PAGE_KEYS = {pg.K_PAGEUP: -1, pg.K_PAGEDOWN: 1}


class BookSheet(Sheet):
    """The rule book. Its numbers are those of `box` for that game, and of the shipped box for any other."""

    size = (1870, 1030)

    def __init__(self, app: App, box: Box | None = None, chapter: str | None = None) -> None:
        super().__init__(app)
        self._box = box
        self._wheel = Wheel(rest=0.3)
        self._moving: list[Drawing] = []
        self.open_game(box.game if box else next(iter(catalog.GAMES)))
        if chapter:
            self.open_chapter(chapter)

    # Finding the page.

    def open_game(self, game: str) -> None:
        if (box := self._box) and box.game == game:
            setup = games.prepare(game, box.players, rules=box.rules, components=box.components)
        else:
            setup = games.prepare(game)
        self.game, self.book = game, catalog.find(game).book(setup)
        self.pages = [(chapter, page) for chapter, pages in self.book.chapters.items() for page in pages]
        self.turn_to(0)

    def open_chapter(self, name: str) -> None:
        self.turn_to([chapter for chapter, _ in self.pages].index(name))

    def turn_to(self, number: int) -> None:
        self.number, self.chosen = number, 0
        self._page_pictures = PictureWait(self.age, LONGEST_WAIT, SECONDS_FOR_PICTURES)

    @property
    def chapter(self) -> str:
        return self.pages[self.number][0]

    @property
    def page(self) -> Page:
        return self.pages[self.number][1]

    def _can_turn(self, by: int) -> bool:
        return 0 <= self.number + by < len(self.pages)

    def _turn(self, by: int) -> None:
        if self._can_turn(by):
            self.app.sounds.play("flip")
            self.turn_to(self.number + by)

    def _choose(self, place: int) -> None:
        self.chosen = place

    def handle(self, event: pg.Event) -> bool:
        if event.type == pg.KEYDOWN and event.key in PAGE_KEYS:
            self._turn(PAGE_KEYS[event.key])
        elif event.type == pg.MOUSEWHEEL and (step := self._wheel.step(event, self.app.time)):
            self._turn(-step)
        return super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for showcase in self._showcases():
            if showcase.key == self.controls.attention and showcase.press:
                showcase.press()

    # Layout.

    @property
    def _spine(self) -> FRect:
        return part(self.rect, 16, 16, 310, -16)

    @property
    def _column(self) -> FRect:
        return part(self.rect, 362, 30, 560, -26)

    @property
    def _plate(self) -> Plate:
        key = f"{self.game}_book.pages.{self.page.name}"
        return Plate(self.app, part(self.rect, 974, 108, -40, -44), key, self.book.numbers)

    def widgets(self) -> list[Widget]:
        return [*self._showcases(), *self._tabs(), *self._contents(), *self._pager(), self.close_button()]

    def _showcases(self) -> list[Widget]:
        page = self.page
        return showcases(page, self._plate, self.chosen, self._choose) if isinstance(page, Gallery) else []

    def _tabs(self) -> list[Widget]:
        places = columns(part(self._spine, 16, 86, -16, 58), len(catalog.GAMES))
        return [
            Button(
                f"game:{game}",
                place,
                partial(self.open_game, game),
                label=self.app.words(f"{game}.name"),
                skin=panels.GOLD if game == self.game else panels.TEAL,
                sound="flip",
            )
            for game, place in zip(catalog.GAMES, places, strict=True)
        ]

    def _contents(self) -> list[Widget]:
        chapters, room = self.book.chapters, part(self._spine, 16, 210, -16, -18)
        room.height = min(room.height, CHAPTER_ROW * len(chapters))
        return [
            Button(
                f"chapter:{chapter}",
                place,
                partial(self.open_chapter, chapter),
                label=self.app.words(f"{self.game}_book.chapters.{chapter}"),
                skin=panels.PAPER if chapter == self.chapter else panels.LIT_ROW,
                size=23,
                sound="flip",
            )
            for chapter, place in zip(chapters, rows(room, len(chapters)), strict=True)
        ]

    def _pager(self) -> list[Widget]:
        words, foot = self.app.words, part(self._column, 0, -62, 0, 0)
        is_browsing = any(each.key == self.controls.focus for each in self._showcases())
        back, middle, onward = columns(foot, 3)
        return [
            Option(
                "previous",
                back,
                partial(self._turn, -1),
                label=words("book.previous"),
                sign="previous",
                why_not=None if self._can_turn(-1) else words("book.first_page"),
                shortcut=None if is_browsing else pg.K_LEFT,
                sound=None,
            ),
            Caption(
                "page",
                middle.inflate(0, -28),
                words=words("app.page", page=self.number + 1, pages=len(self.pages)),
                style=Style(colour=theme.MUTED, align="centre"),
            ),
            Option(
                "next",
                onward,
                partial(self._turn, 1),
                label=words("book.next"),
                sign="next",
                chosen=True,
                why_not=None if self._can_turn(1) else words("book.last_page"),
                shortcut=None if is_browsing else pg.K_RIGHT,
                sound=None,
            ),
        ]

    # Drawing.

    def _say(self, key: str) -> str:
        return self.app.words(f"{self.game}_book.{key}", **self.book.numbers)

    def draw_under(self, canvas: Canvas) -> None:
        page = self.game, self.number
        canvas.layer("binding", page, self._draw_binding)
        wait = self._page_pictures  # a page has too many words and pictures for one frame
        wait.work(canvas, self._draw_page, self.age)
        if wait.ended_at is not None:
            with canvas.faded(round(SHADES * self.app.progress(self.age - wait.began_at, FADE)) / SHADES):
                canvas.layer("page", (page, self.chosen), self._draw_page)
                for draw in self._moving:
                    draw(canvas)

    def _draw_binding(self, canvas: Canvas) -> None:
        words, spine, plate = self.app.words, self._spine, self._plate
        draw_panel(canvas, self.rect, panels.PAPER)
        draw_panel(canvas, spine, panels.DARK)
        heading = Style(theme.HEADING, theme.CREAM, theme.HEAVY, "centre")
        write(canvas, words("book.title"), part(spine, 16, 16, -16, 56), heading)
        draw_heading(canvas, words("book.chapters"), part(spine, 20, 170, -20, 28), theme.MIST)
        draw_panel(canvas, plate.rect.inflate(32, 32), panels.BOX)
        title = self._say(f"pages.{self.page.name}.title")
        write(canvas, title, part(self.rect, 362, 14, -100, 72), Style(48, theme.TEAL, theme.HEAVY))

    def _draw_page(self, canvas: Canvas) -> None:
        words, page, plate = self.app.words, self.page, self._plate
        box, self._moving = part(self._column, 0, 68, 0, -78), plate.moving
        text = self._say(f"pages.{page.name}.text")
        if isinstance(page, Gallery):
            draw_prose(canvas, text, "", "", part(box, 0, 0, 0, 130))
            draw_enlarged(canvas, page.exhibits[self.chosen], words, part(box, 0, 130, 0, 0))
        else:
            used = draw_prose(canvas, text, self._optional("ours"), words("book.ours"), box)
            if tip := self._optional("tip"):
                draw_tip(canvas, words("book.advice", tip=tip), part(box, 0, used, 0, -8))
            page.illustrate(plate)

    def _optional(self, name: str) -> str:
        """Words that only some pages have."""
        file, key = f"{self.game}_book", f"pages.{self.page.name}.{name}"
        return self._say(key) if f"{file}.{key}" in entries(self.app.words.language, file) else ""
