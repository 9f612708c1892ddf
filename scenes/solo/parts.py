"""The small pieces that these pages share."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import partial

import pygame as pg
from pygame import FRect
from pygame.typing import Point

from game.career.codes import Code
from game.career.skill import Skill
from scenes.app.app import App
from scenes.ui.boxes import part
from scenes.ui.widgets import Button, Option
from sprites.decor.faces import FACE_SIDE, face
from sprites.decor.tokens import trophy_star
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Stress, Style, Text, write

TITLE = Style(32, theme.TEAL, theme.HEAVY)
WORDS = Style(24)
QUIET = Style(theme.BODY, theme.MUTED)


@dataclass(kw_only=True)
class FaceOption(Option):
    number: int

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        room = part(rect, 0, 8, 0, -46) if self.label else rect.inflate(0, -12)
        canvas.show(face(self.number), room.center, round(min(room.size) / FACE_SIDE, 2))
        write(
            canvas,
            self.label,
            part(rect, 6, -44, -6, 38),
            Style(theme.BODY, ink, theme.HEAVY, "centre", wraps=False),
        )


def draw_card(canvas: Canvas, card: FRect, title: str) -> None:
    draw_panel(canvas, card, panels.PAPER)
    write(canvas, title, part(card, 28, 16, -28, 50), TITLE)


def draw_stars(canvas: Canvas, earned: Container[int], count: int, centre: Point, scale: float = 1) -> None:
    for star in range(count):
        at = centre[0] + (star - (count - 1) / 2) * 50 * scale, centre[1]
        canvas.show(trophy_star(star in earned), at, scale)


def rating_in_words(skill: Skill) -> Text:
    return str(round(skill.rating)), Stress(f" ± {round(skill.doubt)}", theme.MUTED)


def change_in_words(before: Skill, after: Skill) -> str:
    return f"{round(after.rating) - round(before.rating):+}".replace("-", "−")


def copy_code(app: App, code: Callable[[], Code], beside: FRect) -> None:
    pg.scrap.put_text(text := str(code()))
    app.tell(app.words("solo.code.copied" if len(text) <= 40 else "solo.code.copied_long", code=text), beside)


def copy_button(app: App, key: str, rect: FRect, code: Callable[[], Code]) -> Button:
    return Option(
        key, rect, partial(copy_code, app, code, rect), sign="copy", tip=app.words("solo.code.copy")
    )
