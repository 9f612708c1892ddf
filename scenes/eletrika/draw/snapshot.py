"""While the camera moves, the map is one photograph: moving a hundred pictures would take too long."""

from collections.abc import Callable, Hashable
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame as pg
from pygame import FRect, Vector2

from scenes.eletrika.model.camera import Camera
from scenes.eletrika.model.model import EletrikaModel
from sprites.render.canvas import Canvas

OVERHANG = 180  # of trees, pylons and shadows, beyond the tiles
SPARE = 0.25  # of the window's size on each side, so that one photograph lasts a while
LEAST_STRETCH, MOST_STRETCH = 0.55, 2.4

MapDrawing = Callable[[Canvas, EletrikaModel], None]


class _Photo(NamedTuple):
    surface: pg.Surface
    of: FRect  # in the map's units
    depends_on: Hashable


@dataclass
class _Snapshot:
    scale: float  # at which the sprite cache has the map's pictures
    photo: _Photo | None = None


# A cache, like the canvas's layers, so it is no part of the model. Each goes when its table does.
_snapshots: WeakKeyDictionary[Camera, _Snapshot] = WeakKeyDictionary()


def draw_snapshot(canvas: Canvas, model: EletrikaModel, draw: MapDrawing, depends_on: Hashable) -> bool:
    """Draw the photograph and say so, unless the map itself can be drawn."""
    camera, window = model.camera, model.layout.vault
    kept = _snapshots.setdefault(camera, _Snapshot(camera.scale))
    if not camera.is_moving and (kept.photo is None or canvas.is_ready_for(lambda _: draw(canvas, model))):
        kept.photo, kept.scale = None, camera.scale
        return False
    bounds = model.scenery.bounds.inflate(2 * OVERHANG, 2 * OVERHANG)
    seen = FRect(camera.on_map(window.topleft), Vector2(window.size) / camera.scale)
    if not LEAST_STRETCH < camera.scale / kept.scale < MOST_STRETCH:
        kept.photo, kept.scale = None, camera.scale
    photo = kept.photo
    if not (
        photo and photo.depends_on == depends_on and photo.of.contains(seen.clip(bounds).inflate(-2, -2))
    ):
        of, posed = seen.scale_by(1 + 2 * SPARE).clip(bounds), copy(model)
        posed.camera = camera.over(of.topleft, kept.scale)
        surface = canvas.photograph(lambda film: draw(film, posed), Vector2(of.size) * kept.scale)
        photo = kept.photo = _Photo(surface, of, depends_on)
    canvas.show_photo(photo.surface, camera.on_screen(photo.of.topleft), camera.scale / kept.scale)
    return True
