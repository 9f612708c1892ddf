"""Scenes describe the whole screen each frame; the canvas repaints only what has changed."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import NamedTuple

import pygame as pg
from pygame import FRect, Rect
from pygame.typing import Point

from sprites.paint.surfaces import whole
from sprites.render import display_list
from sprites.render.cache import SECONDS_A_FRAME, SpriteCache
from sprites.render.display_list import OPAQUE, Blit, Bundle, DisplayList
from sprites.render.picture import Picture

DESIGN_SIZE = 1920, 1080
SECONDS_BEFORE_BUSY = 0.003  # into a frame; from then on, a layer that may wait does
SECONDS_TO_CATCH_UP = 0.002  # of each frame, for those that are waiting
MOST_FRAMES_LATE = 12

Drawing = Callable[["Canvas"], object]


class _Layer(NamedTuple):
    depends_on: object  # as last given
    edition: int | None  # None if it is still to be drawn again
    setting: object
    bundle: Bundle
    is_whole: bool  # no picture was left out
    waited: int = 0  # frames


class Canvas:
    """What everything draws on: it records a frame as a display list, and presents its dirty rectangles.

    A frame is `begin`, any number of `show`s and `layer`s, and `present`. Places are in design units,
    in which the window measures at least `DESIGN_SIZE`, whatever its pixels.
    """

    def __init__(self, sprite_cache: SpriteCache, pixels: tuple[int, int]) -> None:
        self.sprite_cache = sprite_cache
        self.text_scale = 1.0
        self.allows_motion = True  # if not, animations fade in place
        self.keep_clear: list[FRect] = []  # words of this frame that a bubble must not cover
        self.edition = 0  # goes up when anything at all may have changed
        self.frame: DisplayList = []
        self._opacity, self._is_deferrable = 1.0, False
        self._busy_from = self._spent_catching_up = 0.0
        self._is_preparing = False  # a whole drawing, unseen
        self._layers: dict[Hashable, _Layer] = {}
        self._last_layers: dict[Hashable, _Layer] = {}
        self.margins = 0, 0  # room beside and under the table, for which everything is drawn smaller
        self.resize(pixels)

    def resize(self, pixels: tuple[int, int]) -> None:
        width, height = max(1, pixels[0]), max(1, pixels[1])
        beside, under = self.margins
        self.zoom = min(width / (DESIGN_SIZE[0] + beside), height / (DESIGN_SIZE[1] + under))
        self.rect = FRect(0, 0, round(width / self.zoom), round(height / self.zoom))
        self.table = FRect(0, 0, self.rect.width - beside, self.rect.height - under)
        self.pixels = width, height
        self._window = self._clip = Rect(0, 0, width, height)
        self.forget()
        self.outdate(at_once=True)

    def forget(self) -> None:
        """The window has lost its pixels, so the next frame repaints them all."""
        self._presented: DisplayList = []

    def outdate(self, *, at_once: bool = False) -> None:
        """Have every layer drawn anew; `at_once`, even the deferrable ones, and overlays start empty."""
        self.edition += 1
        if at_once:
            self._layers = {}

    # Describing a frame.

    def begin(self, spent: float = 0) -> None:
        """That many seconds of this frame have gone already."""
        in_use = [*self.frame, *(layer.bundle for layer in self._layers.values())]  # some are yet to be seen
        self.sprite_cache.begin_frame(self.zoom, (blit.surface for blit in display_list.unbundled(in_use)))
        self.frame, self.keep_clear = [], []
        self._is_deferrable = self._is_preparing = False
        self._busy_from, self._spent_catching_up = perf_counter() - spent + SECONDS_BEFORE_BUSY, 0
        self._opacity, self._clip = 1.0, self._window  # an error may have ended the last frame halfway
        self._last_layers, self._layers = self._layers, {}

    def show(self, picture: Picture, at: Point, scale: float = 1, opacity: float = 1) -> None:
        zoom = self.zoom
        is_visible = opacity * self._opacity > 0 and scale >= 0.01
        if is_visible and (sprite := self.sprite_cache.sprite(picture, zoom * scale)):
            x, y = round(at[0] * zoom + sprite.left), round(at[1] * zoom + sprite.top)
            self._blit(sprite.surface, x, y, opacity)

    def layer(self, name: Hashable, depends_on: object, draw: Drawing) -> None:
        """Draw, or use the last frame's blits again if all that the drawing depends on is the same.

        What a layer must never lag behind, such as a camera or an animation, goes in its name.
        """
        layer = self._last_layers.get(name)
        if layer is None or layer.setting != (self._opacity, self._clip):
            layer = self._drawn(draw, depends_on)
        elif (has_changed := layer.depends_on != depends_on) or layer.edition != self.edition:
            # An input outdates every layer, but seldom changes one that says it has not changed.
            if self._may_wait(layer) and (self._is_deferrable or not has_changed):
                layer = self._in_spare_time(layer, draw, depends_on) or self._deferred(layer, depends_on)
            else:
                layer = self._drawn(draw, depends_on)
        self._layers[name] = layer
        self.frame.append(layer.bundle)

    def overlay(self, name: Hashable, depends_on: object, draw: Drawing) -> None:
        """A deferrable layer that may first appear a few frames late too, such as a close-up."""
        empty = _Layer(depends_on, None, (self._opacity, self._clip), Bundle([]), is_whole=True)
        self._last_layers.setdefault(name, empty)
        with self.deferrable():
            self.layer(name, depends_on, draw)

    def _drawn(self, draw: Drawing, depends_on: object) -> _Layer:
        with self.sprite_cache.checking() as check:
            bundle = Bundle(self._recorded(draw))
        edition = self.edition if check.is_sharp else None
        return _Layer(depends_on, edition, (self._opacity, self._clip), bundle, check.is_whole)

    def _may_wait(self, layer: _Layer) -> bool:
        is_needed_now = self._is_preparing or self.sprite_cache.synchronous
        return layer.is_whole and layer.waited < MOST_FRAMES_LATE and not is_needed_now

    def _in_spare_time(self, old: _Layer, draw: Drawing, depends_on: object) -> _Layer | None:
        """None if this frame has no time for the layer, or for all of its new pictures."""
        began = perf_counter()
        if began > self._busy_from and not (old.waited and self._spent_catching_up < SECONDS_TO_CATCH_UP):
            return None
        with self.sprite_cache.rehearsal(None), self.sprite_cache.checking(is_optional=True) as check:
            layer = self._drawn(draw, depends_on)
        self._spent_catching_up += perf_counter() - began
        return layer if check.is_whole else None

    def _deferred(self, layer: _Layer, depends_on: object) -> _Layer:
        self.sprite_cache.note_stand_in()  # so a layer around it is drawn again too, and no window dozes
        return layer._replace(depends_on=depends_on, edition=None, waited=layer.waited + 1)

    @contextmanager
    def deferrable(self, *, unless: bool = False) -> Iterator[None]:
        """In a busy frame, such as that of a move, these layers may stay as they were until a later one."""
        before, self._is_deferrable = self._is_deferrable, not unless
        yield
        self._is_deferrable = before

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

    # Photographs: many blits as one, to be moved or faded cheaply.

    def photograph(self, draw: Drawing, size: Point) -> pg.Surface:
        """What a drawing puts between the origin and a size, which may be larger than the window."""
        photo = pg.Surface(whole(pg.Vector2(size) * self.zoom), pg.SRCALPHA)
        before, self._clip = self._clip, photo.get_rect()
        display_list.blit_all(photo, self._recorded(draw))
        self._clip = before
        return photo

    def screenshot(self) -> pg.Surface | None:
        """What the window shows, if it shows anything yet."""
        if not self._presented:
            return None
        photo = pg.Surface(self.pixels, pg.SRCALPHA)
        display_list.repaint(photo, self._presented, [self._window])
        return photo

    def show_photo(self, photo: pg.Surface, corner: Point, scale: float = 1, opacity: float = 1) -> None:
        x, y = corner[0] * self.zoom, corner[1] * self.zoom
        if scale != 1:  # only the part that shows is scaled
            seen = FRect(self._clip).move(-x, -y)
            cut = Rect([length / scale for length in seen]).inflate(4, 4).clip(photo.get_rect())
            x, y = x + cut.x * scale, y + cut.y * scale
            photo = pg.transform.scale_by(photo.subsurface(cut), scale) if cut else pg.Surface((0, 0))
        self._blit(photo, round(x), round(y), opacity)

    def is_ready_for(self, draw: Drawing, seconds: float | None = SECONDS_A_FRAME) -> bool:
        """Spend that time on a drawing's pictures, and say whether they are all made."""
        before, self._is_preparing = self._is_preparing, True
        with self.sprite_cache.rehearsal(seconds), self.sprite_cache.checking() as check:
            self._recorded(draw)
        self._is_preparing = before
        return check.is_whole

    def _recorded(self, draw: Drawing) -> list[Blit]:
        outer, self.frame = self.frame, []
        with self.sprite_cache.keeping():
            draw(self)
        inner, self.frame = self.frame, outer
        return list(display_list.unbundled(inner))

    def _blit(self, surface: pg.Surface, x: int, y: int, opacity: float) -> None:
        left, top, width, height = self._clip.clip((x, y), surface.size)
        if width and height:
            opacity *= self._opacity
            alpha = OPAQUE if opacity >= 1 else round(opacity * OPAQUE)
            source = left - x, top - y, width, height
            self.frame.append(Blit(surface, (left, top, width, height), source, alpha))

    # Showing it.

    def present(self, window: pg.Surface) -> list[Rect]:
        """Bring the window up to date, and say where it changed."""
        stale = display_list.changes(self._presented, self.frame) if self._presented else [self._window]
        display_list.repaint(window, self.frame, stale)
        self._presented = self.frame
        return stale
