"""While the camera moves, the map is one photograph: moving a hundred pictures would take too long."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame as pg
from pygame import FRect, Vector2

from scenes.eletrika.model.camera import Camera
from sprites.render.canvas import Canvas, Drawing

OVERHANG = 180  # of trees, pylons and shadows, beyond the tiles
SPARE = 0.25  # of the window's size on each side, so that one photograph lasts a while
LEAST_STRETCH, MOST_STRETCH = 0.55, 2.4


class _Photo(NamedTuple):
    surface: pg.Surface
    of: FRect  # in the map's units
    scale: float
    depends_on: Hashable


class MapSnapshot:
    def __init__(self, camera: Camera, draw_map: Drawing) -> None:
        self._camera, self._draw_map = camera, draw_map
        self._photo: _Photo | None = None
        self._scale = camera.scale  # at which the sprite cache has the map's pictures

    def stands_in(self, canvas: Canvas, window: FRect, bounds: FRect, depends_on: Hashable) -> bool:
        """Draw the photograph, unless the map itself can be drawn."""
        camera = self._camera
        if not camera.is_moving and (self._photo is None or canvas.is_ready_for(self._draw_map)):
            self._photo, self._scale = None, camera.scale
            return False
        bounds = bounds.inflate(2 * OVERHANG, 2 * OVERHANG)
        seen = FRect(camera.on_map(window.topleft), Vector2(window.size) / camera.scale)
        if not LEAST_STRETCH < camera.scale / self._scale < MOST_STRETCH:
            self._photo, self._scale = None, camera.scale
        photo = self._photo
        if not (
            photo and photo.depends_on == depends_on and photo.of.contains(seen.clip(bounds).inflate(-2, -2))
        ):
            photo = self._photo = self._taken(canvas, seen.scale_by(1 + 2 * SPARE).clip(bounds), depends_on)
        canvas.show_photo(photo.surface, camera.on_screen(photo.of.topleft), camera.scale / photo.scale)
        return True

    def _taken(self, canvas: Canvas, of: FRect, depends_on: Hashable) -> _Photo:
        with self._camera.over(of.topleft, self._scale):
            surface = canvas.photograph(self._draw_map, Vector2(of.size) * self._scale)
        return _Photo(surface, of, self._scale, depends_on)
