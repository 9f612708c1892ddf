"""Turns pictures into pixels at the zoom shown, without ever holding up a frame."""

from collections import OrderedDict
from collections.abc import Iterable
from time import perf_counter

import pygame as pg

from sprites.paint.surfaces import scaled, whole
from sprites.picture import Picture
from sprites.workshop import Order, Sprite, Workshop

MASTER_ZOOMS = (1, 2, 4)
SECONDS_A_FRAME = 0.003
BYTES_AT_ZOOM_ONE = 64 << 20

Key = tuple[Picture, float]


class Studio:
    """A slow picture is painted once as a master, and shrunk from that.

    What has no time in this frame is roughly scaled, or left out, until a later one.
    A `patient` studio does everything at once instead, for still pictures and tests.
    """

    def __init__(self, workshop: Workshop, *, patient: bool = False) -> None:
        self.workshop = workshop
        self.patient = patient
        self.missing = 0  # pictures that this frame had to leave out
        self.unfinished = 0  # those, and the ones shown roughly
        self._kept: OrderedDict[Key, Sprite] = OrderedDict()
        self._bytes = 0
        # A size is kept only once two frames running want it: an animation's sizes never repeat.
        self._passing: dict[Key, Sprite | None] = {}
        self._passed: dict[Key, Sprite | None] = {}
        self._seconds_left = SECONDS_A_FRAME

    def begin_frame(self, zoom: float) -> None:
        self._passed, self._passing = self._passing, {}
        self._seconds_left = SECONDS_A_FRAME
        self.missing = self.unfinished = 0
        for order, sprite in self.workshop.deliveries():
            self._keep(order, sprite)
        while self._bytes > BYTES_AT_ZOOM_ONE * max(1, zoom * zoom):
            self._bytes -= _weight(self._kept.popitem(last=False)[1])

    def prepare(self, pictures: Iterable[Picture], zoom: float) -> None:
        """Have slow pictures painted before they are needed."""
        for picture in () if self.patient else pictures:
            if (order := Order(picture, _master_zoom(zoom))) not in self._kept:
                self.workshop.request(order, urgent=False)

    def sprite(self, picture: Picture, zoom: float) -> Sprite | None:
        key = picture, zoom
        if sprite := self._kept.get(key):
            self._kept.move_to_end(key)
            return sprite
        if sprite := self._passed.get(key):
            return self._keep(key, sprite)
        if sprite := self._passing.get(key):
            return sprite
        if not picture.painter.slow:
            sprite = self._passing[key] = Sprite.painted(picture, zoom)
            return sprite
        began = perf_counter()
        sprite = self._from_master(picture, zoom)
        self._seconds_left -= perf_counter() - began
        return sprite

    def _from_master(self, picture: Picture, zoom: float) -> Sprite | None:
        key, wanted = (picture, zoom), _master_zoom(zoom)
        self._passing[key] = None
        at_hand = [master for master in MASTER_ZOOMS if (picture, master) in self._kept]
        source = next((master for master in at_hand if master >= wanted), max(at_hand, default=0))
        is_steady = key in self._passed or not at_hand or self.patient
        if source < wanted and is_steady and self._fetch(Order(picture, wanted)):
            source = wanted
        if not source:
            self.missing += 1
            self.unfinished += 1
            return None
        self._kept.move_to_end((picture, source))
        master, has_time = self._kept[picture, source], self._has_time()
        if source == zoom:
            return master
        ratio = zoom / source
        is_smooth = has_time and source >= wanted
        size = whole((master.surface.width * ratio, master.surface.height * ratio))
        surface = scaled(master.surface, size) if is_smooth else pg.transform.scale(master.surface, size)
        sprite = Sprite(surface, master.left * ratio, master.top * ratio)
        if is_smooth:
            self._passing[key] = sprite
        else:
            self.unfinished += 1
        return sprite

    def _fetch(self, order: Order) -> bool:
        if not self._has_time():
            return False
        sprite = self.workshop.stored(order)
        if sprite is None and self.patient:
            sprite = self.workshop.paint_now(order)
        if sprite is None:
            self.workshop.request(order, urgent=True)
        else:
            self._keep(order, sprite)
        return sprite is not None

    def _has_time(self) -> bool:
        return self.patient or self._seconds_left > 0

    def _keep(self, key: Key, sprite: Sprite) -> Sprite:
        if key not in self._kept:
            self._kept[key] = sprite
            self._bytes += _weight(sprite)
        return sprite


def _master_zoom(zoom: float) -> int:
    return next((master for master in MASTER_ZOOMS if master >= zoom), MASTER_ZOOMS[-1])


def _weight(sprite: Sprite) -> int:
    return sprite.surface.width * sprite.surface.height * 4 + 512
