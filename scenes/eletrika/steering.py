"""Moving the camera by hand: dragging the map, the wheel, and keys."""

from typing import TYPE_CHECKING

import pygame as pg
from pygame import Vector2

from scenes.table.hand import CLICK_SLOP
from scenes.wheel import Wheel

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

PAN_KEYS = {pg.K_j: (1, 0), pg.K_l: (-1, 0), pg.K_i: (0, 1), pg.K_k: (0, -1)}
PAN_STEP = 60
ZOOM_KEYS = {pg.K_PLUS: 1, pg.K_KP_PLUS: 1, pg.K_KP_MINUS: -1}  # besides those of the buttons


class Steering:
    def __init__(self, table: "EletrikaTable") -> None:
        self._table, self._camera = table, table.camera
        self._wheel = Wheel()
        self._grabbed: Vector2 | None = None  # where the map was last held by the pointer
        self._is_panning = False

    def let_go(self) -> None:
        self._grabbed, self._is_panning = None, False

    def handle(self, event: pg.Event) -> bool:
        app = self._table.app
        is_on_map = self._table.layout.open_table.collidepoint(app.pointer)
        if event.type == pg.MOUSEWHEEL and is_on_map:
            if notches := self._wheel.notches(event, app.time):
                self._camera.zoom(notches, app.pointer)
        elif event.type == pg.KEYDOWN and event.key in PAN_KEYS:
            self._camera.pan(Vector2(PAN_KEYS[event.key]) * PAN_STEP)
        elif event.type == pg.KEYDOWN and event.key in ZOOM_KEYS:
            self._camera.zoom(ZOOM_KEYS[event.key])
        else:
            self._follow_drag(event, is_on_map)
            return False
        return True

    def _follow_drag(self, event: pg.Event, is_on_map: bool) -> None:
        if event.type == pg.MOUSEBUTTONDOWN and event.button in (pg.BUTTON_LEFT, pg.BUTTON_MIDDLE):
            self._grabbed = event.pos if is_on_map and not self._table.hand.is_dragging else None
        elif event.type == pg.MOUSEBUTTONUP or (event.type == pg.MOUSEMOTION and not any(event.buttons)):
            self.let_go()
        elif event.type == pg.MOUSEMOTION and self._grabbed is not None:
            self._is_panning |= self._grabbed.distance_to(event.pos) > CLICK_SLOP
            if self._is_panning:
                self._camera.pan(event.pos - self._grabbed)
                self._grabbed = event.pos
