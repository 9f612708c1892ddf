"""Panning and zooming the map, which keeps itself in view."""

import math
from copy import copy

import pygame as pg
from pygame import FRect, Vector2
from pygame.typing import Point

from scenes.table.timeline import Pose
from scenes.ui import easing
from scenes.ui.boxes import around

CLOSEST_FIT, CLOSEST, FARTHEST = 1.4, 2.0, 0.3
PAN_PAUSE = 0.2  # a hand that has rested this long has stopped
TILE_ROOM = 220
SCALE_STEP = 0.04  # a fit that changes less often leaves its pictures in use for longer


class Camera:
    """The pan and zoom between the map's units and the screen's. It glides towards its goal."""

    def __init__(self) -> None:
        self.is_free = False  # the player has moved it
        self.scale = self._goal_scale = 1.0
        self._focus, self._goal = Vector2(), Vector2()
        self._area, self._bounds = FRect(), FRect(0, 0, 1, 1)
        self._since_pan = PAN_PAUSE

    @property
    def stance(self) -> tuple[float, ...]:
        return *self._focus, self.scale, *self._area.center

    @property
    def is_moving(self) -> bool:
        return self._since_pan < PAN_PAUSE or (self._focus, self.scale) != (self._goal, self._goal_scale)

    def over(self, corner: Point, scale: float) -> "Camera":
        """Another camera, with this point of the map at the origin."""
        other = copy(self)
        other._focus, other.scale = corner + Vector2(self._area.center) / scale, scale
        return other

    def shows(self, bounds: FRect) -> bool:
        return self._area.contains(self.on_screen(bounds.topleft), Vector2(bounds.size) * self.scale)

    def on_screen(self, point: Point) -> Vector2:
        return (point - self._focus) * self.scale + self._area.center

    def on_map(self, point: Point) -> Vector2:
        return (Vector2(point) - self._area.center) / self.scale + self._focus

    def pose(self, point: Point, scale: float = 1) -> Pose:
        return Pose(self.on_screen(point), scale * self.scale)

    def frame(self, area: FRect, bounds: FRect, *, may_rest: bool) -> None:
        """The part of the window that is the map's, and the part of the map that matters.

        A camera that may rest keeps the bounds that it has, unless the player or the window has moved it.
        """
        has_jumped = area != self._area
        if has_jumped or self.is_free or not may_rest:
            self._area, self._bounds = area, bounds
        if not self.is_free:
            self.fit()
        if has_jumped:
            self.update(0, 0)

    def fit(self) -> None:
        self.is_free = False
        self._goal_scale = self._fitting_scale()
        self._goal = Vector2(self._bounds.center)

    def reveal(self, point: Point) -> None:
        if not self._area.inflate(-80, -80).collidepoint(self.on_screen(point)):
            self.fit()

    def follow(self, point: Point) -> None:
        """Bring a point into view, at the zoom that the player has chosen."""
        if self.is_free:
            seen = around(self._goal, (Vector2(self._area.size) / self._goal_scale - Vector2(TILE_ROOM)))
            self._goal += point - Vector2(FRect(point, (0, 0)).clamp(seen).topleft)

    def pan(self, by: Point) -> None:
        self.is_free, self._since_pan = True, 0
        self._goal = self._kept_in_view(self._focus - Vector2(by) / self.scale)
        self._focus, self._goal_scale = self._goal.copy(), self.scale

    def zoom(self, steps: float, about: Point | None = None) -> None:
        self.is_free = True
        lever = Vector2(about or self._area.center) - self._area.center
        anchor = self._goal + lever / self._goal_scale
        farthest = min(FARTHEST, self._fitting_scale())
        self._goal_scale = pg.math.clamp(
            self._goal_scale * 1.2 ** pg.math.clamp(steps, -9, 9), farthest, CLOSEST
        )
        self._goal = self._kept_in_view(anchor - lever / self._goal_scale)

    def update(self, seconds: float, speed: float) -> None:
        self._since_pan += seconds
        share = easing.catch_up(seconds, speed)
        self._focus += (self._goal - self._focus) * share
        self.scale += (self._goal_scale - self.scale) * share
        if abs(self._goal_scale / self.scale - 1) < 0.002 and self._focus.distance_to(self._goal) < 1:
            self._focus, self.scale = self._goal.copy(), self._goal_scale

    def _fitting_scale(self) -> float:
        scale = min(
            self._area.width / self._bounds.width, self._area.height / self._bounds.height, CLOSEST_FIT
        )
        return round(math.floor(scale / SCALE_STEP) * SCALE_STEP, 2) if scale > FARTHEST else max(scale, 0.02)

    def _kept_in_view(self, focus: Vector2) -> Vector2:
        inner = self._bounds.inflate(-min(360, self._bounds.width), -min(260, self._bounds.height))
        return Vector2(
            pg.math.clamp(focus.x, inner.left, inner.right), pg.math.clamp(focus.y, inner.top, inner.bottom)
        )
