"""A key of the keyboard, drawn on the thing that it would use."""

import pygame as pg
from pygame import Vector2
from pygame.typing import Point

from scenes.ui.boxes import around
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, write

CAP = panels.NIGHT._replace(rim=theme.MINT)
LETTER = Style(theme.SMALL, CAP.ink, theme.HEAVY, "centre")


def draw_keycap(canvas: Canvas, key: int, centre: Point) -> None:
    cap = around(centre, Vector2(29) * canvas.text_scale)
    panels.draw_panel(canvas, cap, CAP, 6)
    write(canvas, pg.key.name(key).upper(), cap, LETTER)
