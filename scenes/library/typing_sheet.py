"""A line of text, typed on the keyboard or on keys that the mouse can press."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import FRect

from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Button, Field, Option, Widget
from sprites.ui import panels, theme

LONGEST = 32
KEYS = ("1234567890-", "qwertyuiop!", "asdfghjklç?", "zxcvbnm,.'&", "áàâãéêíóôõú")


class TypingSheet(Sheet):
    """Its words are `title`, `placeholder` and `done`, under one key. A long line has `too_long` too."""

    size = 1000, 744

    def __init__(
        self, app: App, key: str, text: str, use: Callable[[str], object], longest: int = LONGEST
    ) -> None:
        super().__init__(app)
        self._key, self._use, self._longest = key, use, longest
        self._too_long = "app.too_long" if longest <= LONGEST else f"{key}.too_long"
        self.text = text
        self._is_capital = not text
        self.controls.focus = "text"

    @property
    def title(self) -> str:
        return self.app.words(f"{self._key}.title")

    def handle(self, event: pg.Event) -> bool:
        self._is_capital &= event.type != pg.TEXTINPUT
        key, is_in_field = event.dict.get("key"), self.controls.focus == "text"
        if event.type == pg.KEYDOWN and is_in_field and key in (pg.K_RETURN, pg.K_ESCAPE):
            self.controls.focus = None  # so that they answer the sheet, and not only leave the field
        elif self.controls.focus is None:  # the mouse has pressed a key, and the keyboard goes on from there
            if event.type == pg.TEXTINPUT and event.text.isprintable():
                self.text = (self.text + event.text)[: self._longest]
            elif event.type == pg.KEYDOWN and key == pg.K_BACKSPACE:
                self.text = self.text[:-1]
        return super().handle(event)

    def widgets(self) -> list[Widget]:
        words, body = self.app.words, self.body
        cancel, done = columns(part(body, 0, -68, 0, 68), 2, 20)
        return [
            Field(
                "text",
                part(body, 0, 0, 0, 68),
                value=self.text,
                change=partial(setattr, self, "text"),
                placeholder=words(f"{self._key}.placeholder"),
                longest=self._longest,
                too_long=self._too_long,
            ),
            Button(
                "done",
                done,
                self._finish,
                label=words(f"{self._key}.done"),
                skin=panels.GOLD,
                size=theme.LARGE,
                shortcut=pg.K_RETURN,
            ),
            Button("cancel", cancel, self.leave, label=words("library.typing.cancel"), size=theme.LARGE),
            *self._keys(part(body, 0, 92, 0, -96)),
        ]

    def _keys(self, rect: FRect) -> list[Widget]:
        words = self.app.words
        *lines, last = rows(rect, len(KEYS) + 1)
        letters: list[Widget] = [
            Option(f"key:{key}", place, partial(self._add, key), label=self._cased(key), size=theme.LARGE)
            for keys, line in zip(KEYS, lines, strict=True)
            for key, place in zip(keys, columns(line, len(keys)), strict=True)
        ]
        places = columns(last, len(KEYS[0]))
        return [
            *letters,
            Option(
                "capital",
                places[0].union(places[1]),
                partial(setattr, self, "_is_capital", not self._is_capital),
                sign="up",
                tip=words("library.typing.capital"),
                chosen=self._is_capital,
            ),
            Option(
                "space",
                places[2].union(places[-5]),
                partial(self._add, " "),
                label=words("library.typing.space"),
            ),
            Option(
                "erase",
                places[-4].union(places[-3]),
                partial(setattr, self, "text", self.text[:-1]),
                sign="erase",
                tip=words("library.typing.erase"),
            ),
            Option(
                "clear",
                places[-2].union(places[-1]),
                partial(setattr, self, "text", ""),
                label=words("library.typing.clear"),
            ),
        ]

    def _cased(self, key: str) -> str:
        return key.upper() if self._is_capital else key

    def _add(self, key: str) -> None:
        if len(self.text) >= self._longest:
            self.app.tell(self.app.words(self._too_long, count=self._longest), part(self.body, 0, 0, 0, 68))
        else:
            self.text += self._cased(key)
            self._is_capital = False

    def _finish(self) -> None:
        self.leave()
        self._use(self.text)


def keys_button(
    app: App, key: str, rect: FRect, words_key: str, text: str, use: Callable[[str], object], longest: int
) -> Widget:
    """The button beside a field, which opens a `TypingSheet` for whoever has only a mouse."""
    return Option(
        key,
        rect,
        lambda: app.push(TypingSheet(app, words_key, text, use, longest)),
        sign="keyboard",
        tip=app.words("library.search.keys"),
    )
