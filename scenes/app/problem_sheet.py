"""A file's problems, in the player's language, as many to a page as fit."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

import pygame as pg
from pygame import FRect

from game.core.problems import Problem
from game.core.words import Words, entries
from scenes.app.scene import Sheet
from scenes.ui.boxes import around, part
from scenes.ui.wheel import Wheel
from scenes.ui.widgets import Button, Option, Widget, pager
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, measure, write

if TYPE_CHECKING:
    from scenes.app.app import App

WIDTH, TALLEST = 1300, 1000
TITLE_AND_BUTTONS = 248
PAGER, GAP, PADDING, SIGN_WIDTH, TALLEST_TEXT = 66, 10, 12, 72, 300
PLACE = Style(theme.BODY, theme.TEAL, theme.HEAVY)
CAUSE = Style(theme.LARGE, weight=theme.SEMIBOLD)
FILE = Style(theme.BODY, theme.MUTED, theme.SEMIBOLD, "centre")
NOTE = Style(theme.LARGE, align="centre")
AMBER = "#a8620a"
PAGE_KEYS = {pg.K_PAGEUP: -1, pg.K_PAGEDOWN: 1}


class _Text(NamedTuple):
    words: str
    style: Style
    height: float


class _Row(NamedTuple):
    place: _Text
    cause: _Text
    is_warning: bool

    @property
    def height(self) -> float:
        return self.place.height + self.cause.height + 2 * PADDING


class ProblemSheet(Sheet):
    """Its words are `title`, and perhaps a `note` to go under the list, under one key."""

    def __init__(self, app: "App", key: str, problems: Sequence[Problem], /, **values: object) -> None:
        super().__init__(app)
        self.key, self.problems, self.page = key, problems, 0
        self._wheel = Wheel()
        has_note = f"{key}.note" in entries(app.words.language, key.partition(".")[0])
        self._note = self._text(app.words(f"{key}.note", **values) if has_note else "", NOTE, 0)
        self._file = self._text(_shared_path(problems), FILE, 0)
        frame = TITLE_AND_BUTTONS + self._file.height + self._note.height + 2 * GAP
        rows = [self._row(problem) for problem in problems]
        if frame + _height(rows) <= TALLEST:
            self.pages, self.size = [rows], (WIDTH, round(frame + _height(rows)))
        else:
            self.pages, self.size = _paged(rows, TALLEST - frame - PAGER), (WIDTH, TALLEST)

    @property
    def title(self) -> str:
        return self.app.words(f"{self.key}.title")

    def buttons(self, row: FRect) -> list[Widget]:
        return [self.ok_button(around(row.center, (300, 68)))]

    def widgets(self) -> list[Widget]:
        rect = around((self.body.centerx, self._note_box.top - PAGER / 2 - GAP / 2), (420, 54))
        turning = pager(rect, self.page, len(self.pages), self._turn_to, self.app.words, theme.INK)
        return [*turning, *self.buttons(part(self.body, 0, -84, 0, 84))]

    def handle(self, event: pg.Event) -> bool:
        if event.type == pg.MOUSEWHEEL:
            self._turn_to(self.page - self._wheel.step(event, self.app.time))
        elif event.type == pg.KEYDOWN and event.key in PAGE_KEYS:
            self._turn_to(self.page + PAGE_KEYS[event.key])
        return super().handle(event)

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        body = self.body
        _write(canvas, self._file, body.move(0, -16))
        _write(canvas, self._note, self._note_box)
        top = body.top + self._file.height
        for row in self.pages[self.page]:
            rect = FRect(body.left, top, body.width, row.height)
            draw_panel(canvas, rect, panels.INSET, 10)
            sign = glyph("warning", AMBER) if row.is_warning else glyph("close", theme.ALARM)
            canvas.show(sign, (rect.left + SIGN_WIDTH / 2, rect.centery), 1.2)
            words = part(rect, SIGN_WIDTH, PADDING, -PADDING, 0)
            _write(canvas, row.place, words)
            _write(canvas, row.cause, words.move(0, row.place.height))
            top += row.height + GAP

    @property
    def _note_box(self) -> FRect:
        return part(self.body, 0, -84, 0, 84).move(0, -self._note.height - GAP)

    def _turn_to(self, page: int) -> None:
        self.page = min(max(page, 0), len(self.pages) - 1)

    def _row(self, problem: Problem) -> _Row:
        words, indent = self.app.words, SIGN_WIDTH + PADDING
        parts = (
            problem.is_warning and words("problems.sheet.warning"),
            problem.file != self._file.words and PurePath(problem.file).name,
            problem.line and words("problems.sheet.line", line=problem.line),
            problem.keys,
        )
        place, cause = " · ".join(part for part in parts if part), words.say(problem.phrase)
        cause = cause[:1].upper() + cause[1:] if "_" not in cause.partition(" ")[0] else cause  # not a key
        return _Row(self._text(place, PLACE, indent), self._text(cause, CAUSE, indent), problem.is_warning)

    def _text(self, words: str, style: Style, indent: float) -> _Text:
        block = measure(self.app.canvas, words, style, WIDTH - 80 - indent, TALLEST_TEXT)
        return _Text(words, style, block.height if words else 0)


def show_warnings(app: "App", warnings: Sequence[Problem]) -> None:
    if warnings:
        app.push(ProblemSheet(app, "problems.sheet.warnings", warnings))


def problems_button(app: "App", rect: FRect, problems: Sequence[Problem]) -> Widget:
    """It counts a file's problems, and opens their list."""
    opens = all(problem.is_warning for problem in problems)
    key = "problems.sheet.warnings" if opens else "problems.sheet.errors"
    label = app.words(f"{key}.see", count=len(problems))

    def explain() -> None:
        app.push(ProblemSheet(app, key, problems))

    if opens:
        return Option("problems", rect, explain, label=label, sign="warning")
    return Button("problems", rect, explain, label=label, sign="warning", skin=panels.RED, radius=10)


def summary(problems: Sequence[Problem], words: Words) -> str:
    """One line, for a row that already names the file."""
    first = problems[0]
    said = words.say(replace(first, file="", line=None).sentence)
    said = words("problems.sheet.on_line", line=first.line, said=said) if first.line else said
    return words("problems.sheet.summary", count=len(problems), said=said)


def _shared_path(problems: Sequence[Problem]) -> str:
    """The one file that they are in, or else the folder of their files."""
    files = {problem.file for problem in problems} - {""}
    try:
        return files.pop() if len(files) == 1 else os.path.commonpath(list(files))
    except ValueError:  # there are none, or they are on two drives
        return ""


def _height(rows: Sequence[_Row]) -> float:
    return sum(row.height + GAP for row in rows)


def _paged(rows: Sequence[_Row], room: float) -> list[list[_Row]]:
    pages: list[list[_Row]] = [[]]
    for row in rows:
        if pages[-1] and _height([*pages[-1], row]) > room:
            pages.append([])
        pages[-1].append(row)
    return pages


def _write(canvas: Canvas, text: _Text, box: FRect) -> None:
    if text.words:
        write(canvas, text.words, FRect(box.topleft, (box.width, TALLEST_TEXT)), text.style, top=True)
