"""Scenes describe the whole screen each frame; the canvas repaints only what has changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame as pg
from pygame import FRect, Rect
from pygame.typing import Point

from sprites.picture import Picture
from sprites.studio import Studio

DESIGN_SIZE = 1920, 1080
OPAQUE = 255


class Stamp(NamedTuple):
    surface: pg.Surface
    x: int
    y: int
    alpha: int
    area: tuple[int, int, int, int]  # the part of the window that it may touch


class Canvas:
    """Takes design units: the window measures at least `DESIGN_SIZE` in them, whatever its pixels."""

    def __init__(self, studio: Studio, pixels: tuple[int, int]) -> None:
        self.studio = studio
        self.text_scale = 1.0
        self._stamps: list[Stamp] = []
        self._opacity = 1.0
        self.keep_clear: list[FRect] = []  # words of this frame that a bubble must not cover
        self.resize(pixels)

    def resize(self, pixels: tuple[int, int]) -> None:
        width, height = max(1, pixels[0]), max(1, pixels[1])
        self.zoom = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
        self.rect = FRect(0, 0, round(width / self.zoom), round(height / self.zoom))
        self.pixels = width, height
        self._window = self._clip = Rect(0, 0, width, height)
        self.forget()

    def forget(self) -> None:
        """The window has lost its pixels, so the next frame repaints them all."""
        self._presented: list[Stamp] = []

    def begin(self) -> None:
        self._stamps = []
        self.keep_clear = []
        self.studio.begin_frame(self.zoom)

    def show(self, picture: Picture, at: Point, scale: float = 1, opacity: float = 1) -> None:
        alpha = min(OPAQUE, round(opacity * self._opacity * OPAQUE))
        if alpha <= 0 or scale < 0.01:
            return
        sprite = self.studio.sprite(picture, self.zoom * scale)
        if sprite is not None:
            x, y = round(at[0] * self.zoom + sprite.left), round(at[1] * self.zoom + sprite.top)
            if area := self._clip.clip(x, y, *sprite.surface.size):
                self._stamps.append(Stamp(sprite.surface, x, y, alpha, (area.x, area.y, area.w, area.h)))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self._clip
        self._clip = before.clip([round(length * self.zoom) for length in rect])
        yield
        self._clip = before

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before = self._opacity
        self._opacity *= opacity
        yield
        self._opacity = before

    def present(self, window: pg.Surface) -> bool:
        """Bring the window up to date, and say whether anything changed."""
        stale = _merged(self._changes())
        areas = [stamp.area for stamp in self._stamps]
        for region in stale:
            touching = [self._stamps[index] for index in region.collidelistall(areas)]
            if not touching or not _covers(touching[0], region):
                window.set_clip(region)
                window.fill("black")
            for stamp in touching:
                window.set_clip(region.clip(stamp.area))
                _press(window, stamp)
        window.set_clip(None)
        self._presented = self._stamps
        return bool(stale)

    def _changes(self) -> list[Rect]:
        if not self._presented:
            return [self._window]
        before, after = set(self._presented), set(self._stamps)
        changed = before ^ after
        stayed_before = [stamp for stamp in self._presented if stamp in after]
        stayed_after = [stamp for stamp in self._stamps if stamp in before]
        if len(stayed_before) != len(stayed_after):  # a stamp was doubled, or no longer is
            return [self._window]
        changed.update(new for old, new in zip(stayed_before, stayed_after, strict=True) if old != new)
        return [Rect(stamp.area) for stamp in changed]


def _covers(stamp: Stamp, region: Rect) -> bool:
    is_solid = stamp.alpha == OPAQUE and not stamp.surface.get_masks()[3]
    return is_solid and Rect(stamp.area).contains(region)


def _press(window: pg.Surface, stamp: Stamp) -> None:
    surface = stamp.surface
    if stamp.alpha == OPAQUE:
        window.blit(surface, (stamp.x, stamp.y))
    else:
        surface.set_alpha(stamp.alpha)
        window.blit(surface, (stamp.x, stamp.y))
        surface.set_alpha(OPAQUE if surface.get_masks()[3] else None)


def _merged(rects: list[Rect]) -> list[Rect]:
    """The same ground, with no pixel in two rectangles."""
    apart: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        apart.append(rect)
    return apart
