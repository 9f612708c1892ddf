"""The living picture on a game's box."""

import math

from pygame import FRect, Vector2

from scenes import catalog
from scenes.ui.boxes import around
from scenes.ui.context import UiContext
from scenes.ui.diorama import COVER, Diorama
from scenes.ui.waiting import Latecomer
from sprites.render.canvas import Canvas
from sprites.ui import panels
from sprites.ui.panels import draw_panel

PICTURES_A_SECOND = 30  # smooth enough for things so small, at half the cost


class Cover:
    def __init__(self, ui: UiContext, game: str) -> None:
        self._ui, self._draw = ui, catalog.find(game).draw_cover
        self._latecomer = Latecomer(ui)
        self._time = 0.0

    def update(self, seconds: float) -> None:
        self._time += seconds * self._ui.liveliness

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """Draw the cover as large as fits."""
        scale = round(min(room.width / COVER.x, room.height / COVER.y), 3)
        rect = around(room.center, COVER * scale)
        draw_panel(canvas, rect.inflate(6, 6), panels.WELL, 4)
        time = math.floor(self._time * PICTURES_A_SECOND) / PICTURES_A_SECOND
        diorama = Diorama(canvas, Vector2(rect.center), scale, time, self._ui.liveliness)
        with canvas.clipped(rect):
            self._latecomer.draw(canvas, lambda _: canvas.layer(self, diorama, lambda _: self._draw(diorama)))
