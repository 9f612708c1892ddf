"""The felt that the map grows on, printed like a surveyor's chart of the empty valley."""

import math

import pygame as pg
from pygame import FRect, Vector2

from sprites.paint.colour import fade
from sprites.paint.fields import ink, noise, ramp
from sprites.paint.light import spot
from sprites.paint.pen import Pen, arc, canvas_size
from sprites.paint.surfaces import put
from sprites.render.canvas import Canvas
from sprites.render.picture import slow_picture

WIDTH, HEIGHT = 1268, 932
PRINT = "#9fd8c4"
HILLS = ((-470, -250, 7), (500, 250, 8), (330, -400, 4), (-330, 400, 5))  # x, y, contours


def draw_mat(canvas: Canvas, vault: FRect) -> None:
    canvas.show(felt(), vault.center, max(vault.width / WIDTH, vault.height / HEIGHT))
    canvas.show(compass(), (vault.right - 100, vault.bottom - 170))


@slow_picture
def felt(zoom: float) -> pg.Surface:
    size = canvas_size((WIDTH + 4, HEIGHT + 4), zoom)
    cloth = ramp(noise(size, (1.3 * zoom, 1.3 * zoom), "felt"), (0, "#0c272b"), (255, "#123338"))
    cloth.blit(ink(noise(size, (170 * zoom, 130 * zoom), "nap", octaves=2), "#1d4f4a", 60))
    put(cloth, spot((size[0] * 1.45, size[1] * 1.5), "#3f8a74", 105), (size[0] * 0.47, size[1] * 0.46))
    for x, y, contours in HILLS:
        put(cloth, _hill(zoom, contours), Vector2(x, y) * zoom + cloth.get_rect().center)
    return cloth


def _hill(zoom: float, contours: int) -> pg.Surface:
    pen = Pen((contours * 125, contours * 95), zoom, PRINT)
    for level in range(1, contours + 1):
        outline = []
        for degrees in range(0, 360, 3):
            turn = math.radians(degrees) + contours
            swell = 1 + 0.15 * math.sin(2 * turn + level * 0.2) + 0.08 * math.sin(5 * turn - level * 0.3)
            point = Vector2(level * 48 * swell, 0).rotate(degrees)
            outline.append((point.x, point.y * 0.74))
        pen.loop(fade(PRINT, 34 - 24 * level / contours), outline, 2.2 if level % 3 == 0 else 1.3)
    return pen.done()


@slow_picture
def compass(zoom: float) -> pg.Surface:
    pen = Pen((140, 140), zoom, PRINT)
    for radius, width in ((47, 1.8), (41, 1)):
        pen.line(fade(PRINT, 46), arc((0, 0), radius, steps=72), width)
    for first, reach in ((45, 36), (0, 64)):
        for degrees in range(first, 360, 90):
            tip = Vector2(0, -reach).rotate(degrees)
            for side, alpha in ((-8, 70), (8, 30)):
                pen.polygon(fade(PRINT, alpha), [(0, 0), tip, Vector2(side, -8).rotate(degrees)])
    return pen.done()
