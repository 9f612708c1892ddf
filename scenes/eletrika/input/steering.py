"""Moving the camera by hand: dragging the map, the wheel, and keys."""

from typing import TYPE_CHECKING

import pygame as pg
from pygame import Vector2

from game.eletrika.grid import Cell
from scenes.table.hand import CLICK_SLOP
from scenes.ui.wheel import Wheel
from sprites.eletrika.hexagon import centre_of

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
        self._is_panning = self._was_empty_handed = False
        self._followed: Cell | None = None

    @property
    def _aim(self) -> Cell | None:
        """Where the keyboard is holding something."""
        table, held = self._table, self._table.gestures.held
        is_aiming = table.hand.by_keyboard and held and table.choices.cells(held)
        return table.gestures.cell_under(table.hand.at) if is_aiming else None

    def follow_the_keys(self) -> None:
        """Only a new aim moves the camera, so that panning and zooming are not undone."""
        if (aim := self._aim) and aim != self._followed:
            self._camera.follow(centre_of(aim))
        self._followed = aim

    def zoom(self, steps: int) -> None:
        self._camera.zoom(steps, self._table.hand.at if self._aim else None)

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
            self.zoom(ZOOM_KEYS[event.key])
        else:
            self._follow_drag(event, is_on_map)
            return False
        return True

    def _follow_drag(self, event: pg.Event, is_on_map: bool) -> None:
        if event.type == pg.MOUSEBUTTONDOWN and event.button in (pg.BUTTON_LEFT, pg.BUTTON_MIDDLE):
            self._grabbed = event.pos if is_on_map and not self._table.hand.is_dragging else None
            self._was_empty_handed = self._table.hand.thing is None
        elif event.type == pg.MOUSEBUTTONUP or (event.type == pg.MOUSEMOTION and not any(event.buttons)):
            is_click = event.type == pg.MOUSEBUTTONUP and self._grabbed is not None and not self._is_panning
            if is_click and self._was_empty_handed:
                self._table.gestures.click_map()
            self.let_go()
        elif event.type == pg.MOUSEMOTION and self._grabbed is not None:
            self._is_panning |= self._grabbed.distance_to(event.pos) > CLICK_SLOP
            if self._is_panning:
                self._camera.pan(event.pos - self._grabbed)
                self._grabbed = event.pos
