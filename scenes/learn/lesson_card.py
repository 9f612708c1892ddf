"""The coach's card as a lesson shows it: large, with its progress and its buttons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame as pg
from pygame import FRect, Vector2

from game.core.words import Words
from scenes.coach.card import HEADING, PAPER, Card
from scenes.ui.boxes import around, columns, part
from scenes.ui.widgets import Button, Look, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import Skin, draw_panel
from sprites.ui.text import Style, measure, write

NARROWEST, WIDEST = 900, 1140
SHORTEST_UPRIGHT = 480
MARGIN = 14
BUTTON_WIDTH = 216
MOST_SEGMENTS = 24
LIT = Skin("#2c8a84", theme.BRIGHT_TEAL, "#2c8a84", theme.CREAM)
UNLIT = Skin("#d6c197", "#dcc9a0", "#d6c197", theme.INK)


class Areas(NamedTuple):
    badge: FRect
    heading: FRect
    progress: FRect
    words: FRect
    main: FRect
    lesser: FRect


def _lying(rect: FRect) -> Areas:
    page = part(rect, 112, 10, -BUTTON_WIDTH - 38, -8)
    return Areas(
        badge=around((rect.left + 56, rect.centery), (76, 76)),
        heading=part(page, 0, 0, -270, 34),
        progress=part(page, -256, 0, 0, 34),
        words=part(page, 0, 34, 0, 0),
        main=part(rect, -BUTTON_WIDTH - 16, 14, BUTTON_WIDTH, -66),
        lesser=part(rect, -BUTTON_WIDTH - 16, -56, BUTTON_WIDTH, 42),
    )


def _upright(rect: FRect) -> Areas:
    page = part(rect, 18, 14, -18, -16)
    return Areas(
        badge=part(page, 0, 2, 64, 64),
        heading=part(page, 78, 0, 0, 70),
        progress=part(page, 0, 76, 0, 30),
        words=part(page, 0, 110, 0, -136),
        main=part(page, 0, -128, 0, 76),
        lesser=part(page, 0, -42, 0, 42),
    )


class Speech(NamedTuple):
    """All that the card shows at one moment."""

    card: Card
    main: Button | None  # with none, it is somebody's move
    lesser: Button
    progress: tuple[int, int] = (0, 0)  # so much, of so much


@dataclass(kw_only=True)
class LessonCard(Widget):
    speech: Speech
    words: Words
    waiting: str  # in the place of the main button, while there is none
    next_key: int | None  # towards the move that the hand shows

    @property
    def _areas(self) -> Areas:
        return (_upright if self.rect.height >= SHORTEST_UPRIGHT else _lying)(self.rect)

    def buttons(self) -> list[Widget]:
        areas, main, lesser = self._areas, self.speech.main, self.speech.lesser
        buttons: list[Widget] = [replace(lesser, rect=areas.lesser, disabled_skin=panels.DISABLED_ON_PAPER)]
        if main and main.shortcut:
            note = self.words("learn.keys.or", key=self._name_of(main.shortcut))
            skin = panels.GOLD if main.shortcut == pg.K_RETURN else panels.TEAL  # help is not the way on
            buttons.insert(0, replace(main, rect=areas.main, note=note, skin=skin, size=theme.LARGE))
        return buttons

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.layer(self.key, self, self.draw_face)

    def draw_face(self, canvas: Canvas) -> None:
        areas, card = self._areas, self.speech.card
        draw_panel(canvas, self.rect, PAPER)
        card.mood.draw(canvas, areas.badge)
        write(canvas, card.heading, areas.heading, HEADING._replace(size=23))
        write(canvas, card.words, areas.words, Style(33 if self.rect.height >= SHORTEST_UPRIGHT else 28))
        if self.speech.progress[1]:
            _draw_progress(canvas, areas.progress, *self.speech.progress)
        if self.speech.main is None:
            self._draw_waiting(canvas, areas.main)

    def _draw_waiting(self, canvas: Canvas, rect: FRect) -> None:
        draw_panel(canvas, rect, panels.INSET)
        box = rect.inflate(-16, -8)
        if self.next_key:
            box.height /= 2
            self._draw_key(canvas, box.move(0, box.height), self.next_key)
        write(canvas, self.waiting, box, Style(theme.BODY, theme.INK, theme.HEAVY, "centre"))

    def _draw_key(self, canvas: Canvas, box: FRect, key: int) -> None:
        """A word, and a keycap."""
        label, name = self.words("learn.keys.label"), self._name_of(key)
        plain, capital = (
            Style(theme.SMALL, theme.MUTED),
            Style(theme.SMALL, theme.CREAM, theme.HEAVY, "centre"),
        )
        cap_width = round(measure(canvas, name, capital, box.width * 0.56, box.height).width + 20)
        width = measure(canvas, label, plain, box.width - cap_width - 8, box.height).width + 8
        line = around(box.center, (width + cap_width, box.height))
        cap = around((line.right - cap_width / 2, line.centery), (cap_width, min(box.height - 4, 32)))
        write(canvas, label, part(line, 0, 0, width - 6, 0), plain)
        draw_panel(canvas, cap, panels.DARK, 7)
        write(canvas, name, cap.inflate(-12, 2), capital)

    def _name_of(self, key: int) -> str:
        names = {pg.K_RETURN: "enter", pg.K_TAB: "arrows", pg.K_ESCAPE: "escape"}
        return self.words(f"learn.keys.{names[key]}") if key in names else chr(key).upper()


def _draw_progress(canvas: Canvas, box: FRect, done: int, total: int) -> None:
    count = min(total, MOST_SEGMENTS)
    bar = part(box, 0, box.height / 2 - 5, -74, 10)
    for number, segment in enumerate(columns(bar, count, 3)):
        draw_panel(canvas, segment, LIT if number < done * count // total else UNLIT, 3)
    write(
        canvas,
        f"{done}/{total}",
        part(box, -68, 0, 0, 0),
        Style(theme.SMALL, theme.MUTED, theme.HEAVY, "right"),
    )


# Where it stands.


def home_of_card(prompt: FRect, window: FRect, text_scale: float) -> FRect:
    """Over the table's prompt, whose work it takes on."""
    size = min(WIDEST, max(NARROWEST, prompt.width)), round(158 + 110 * (text_scale - 1))
    home = around(prompt.center, size)
    home.top = prompt.top
    return home.clamp(window.inflate(-2 * MARGIN, -2 * MARGIN))


def clear_place(home: FRect, window: FRect, needed: Sequence[FRect], useful: Sequence[FRect]) -> FRect:
    """The nearest place that hides nothing needed, and as little as it can of what is useful."""
    if home.collidelist([*needed, *useful]) < 0:
        return home
    room = window.inflate(-2 * MARGIN, -2 * MARGIN)
    across = (room.left, home.left, room.centerx - home.width / 2, room.right - home.width)
    down = (home.top, *(room.top + (room.height - home.height) * row / 12 for row in range(13)))

    def cost(place: FRect) -> tuple[float, float]:
        distance = Vector2(place.center).distance_to(home.center)
        return _area_hidden(place, needed), _area_hidden(place, useful) + 20 * distance

    return min((FRect((x, y), home.size) for x in across for y in down), key=cost)


def _area_hidden(card: FRect, things: Sequence[FRect]) -> float:
    return sum(overlap.width * overlap.height for overlap in map(card.clip, things))
