"""Turning pictures into pixels at the zoom shown, without ever holding up a frame."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from time import perf_counter

import pygame as pg

from sprites.paint.surfaces import scaled, whole
from sprites.render.baker import Master, Sprite, SpriteBaker
from sprites.render.picture import Picture

MASTER_ZOOMS = (1, 2, 4)
SECONDS_A_FRAME = 0.002
BYTES_AT_ZOOM_ONE = 64 << 20
LEFT_AFTER_TIDYING = 0.85

Key = tuple[Picture, float]


@dataclass(slots=True)
class _Kept:
    sprite: Sprite
    used: int  # in which frame, last
    is_sharp: bool = True  # or enlarged from a smaller master, until its own is painted


class _Quality(IntEnum):
    """How well the cache served a picture."""

    MISSING = 0
    ROUGH = 1
    SHARP = 2


class Check:
    """What became of the pictures that were asked for, in a frame or in a part of one."""

    def __init__(self) -> None:
        self._worst = _Quality.SHARP

    @property
    def is_whole(self) -> bool:
        """Whether none was left out."""
        return self._worst > _Quality.MISSING

    @property
    def is_sharp(self) -> bool:
        """Whether, besides, none was roughly scaled or out of date."""
        return self._worst > _Quality.ROUGH

    def _note(self, quality: _Quality) -> None:
        self._worst = min(self._worst, quality)


class SpriteCache:
    """The pixels of recent pictures, by zoom, in a least-recently-used cache with a time budget per frame.

    A slow picture is painted once by the baker, as a master, and shrunk from that.
    What has no time in this frame is roughly scaled, or left out, until a later one: `checking` tells.
    A `synchronous` cache does everything at once instead, for still pictures and tests.
    """

    def __init__(self, baker: SpriteBaker, *, synchronous: bool = False) -> None:
        self.baker = baker
        self.synchronous = synchronous
        self._check = Check()
        self._kept: dict[Key, _Kept] = {}
        self._bytes = self._frame = 0
        # Unless `keeping`, a size is kept only once two frames running want it: an animation's never repeat.
        self._passing: dict[Key, _Kept | None] = {}
        self._passed: dict[Key, _Kept | None] = {}
        self._seconds_left = SECONDS_A_FRAME
        self._is_rehearsing = self._is_keeping = False

    def begin_frame(self, zoom: float, in_use: Iterable[pg.Surface] = ()) -> None:
        """What is `in_use` is never thrown away, though a layer may not have asked for it in a while."""
        self._frame += 1
        self._passed, self._passing = self._passing, {}
        self._seconds_left = SECONDS_A_FRAME
        self._check = Check()
        for master, sprite in self.baker.deliveries():
            self._keep(master, _Kept(sprite, self._frame))
        if self._bytes > (room := BYTES_AT_ZOOM_ONE * max(1, zoom * zoom)):
            self._tidy(room * LEFT_AFTER_TIDYING, set(in_use))

    def prepare(self, pictures: Iterable[Picture], zoom: float) -> None:
        """Have slow pictures painted before they are needed."""
        for picture in () if self.synchronous else pictures:
            if not self._has_master(master := Master(picture, _master_zoom(zoom))):
                self.baker.request(master, urgent=False)

    @property
    def frame_check(self) -> Check:
        """The check of the frame that was last drawn."""
        return self._check

    @contextmanager
    def checking(self, *, is_optional: bool = False) -> Iterator[Check]:
        """Check the pictures asked for in this block. Checks around it are whole without optional ones."""
        outer, inner = self._check, Check()
        self._check = inner
        try:
            yield inner
        finally:
            self._check = outer
            outer._note(max(inner._worst, _Quality.ROUGH) if is_optional else inner._worst)

    def note_stand_in(self) -> None:
        """Something older is shown in the place of what was asked for."""
        self._check._note(_Quality.ROUGH)

    @contextmanager
    def rehearsal(self, seconds: float | None) -> Iterator[None]:
        """Nothing will be shown, so whatever is not made in that time is left for the next frame."""
        before, self._is_rehearsing = self._is_rehearsing, True
        self._seconds_left = self._seconds_left if before or seconds is None else seconds
        try:
            yield
        finally:
            self._is_rehearsing = before

    @contextmanager
    def keeping(self) -> Iterator[None]:
        """For what lies still, and may not be asked for again in the next frame."""
        before, self._is_keeping = self._is_keeping, True
        try:
            yield
        finally:
            self._is_keeping = before

    def sprite(self, picture: Picture, zoom: float) -> Sprite | None:
        key = picture, zoom
        if (kept := self._kept.get(key)) and kept.is_sharp:
            kept.used = self._frame
            return kept.sprite
        began, made = perf_counter(), kept or self._made_lately(key)
        sprite = self._from_master(key, made) if picture.painter.slow else self._painted(key, made)
        if self._is_keeping and (made := self._passing.get(key)):
            self._keep(key, made)
        self._seconds_left -= perf_counter() - began
        return sprite

    def _painted(self, key: Key, made: _Kept | None) -> Sprite | None:
        if not made and self._is_rehearsing and not self._has_time:
            self._check._note(_Quality.MISSING)
            return None
        if not made:
            made = self._passing[key] = _Kept(Sprite.painted(*key), self._frame)
        return made.sprite

    def _made_lately(self, key: Key) -> _Kept | None:
        if made := self._passed.get(key):
            self._keep(key, made)
        return made or self._passing.get(key)

    def _from_master(self, key: Key, made: _Kept | None) -> Sprite | None:
        if made and made.is_sharp:
            return made.sprite
        (picture, zoom), wanted = key, _master_zoom(key[1])
        is_steady = self._is_keeping or made is not None or key in self._passed
        source = self._best_master(key, wanted, is_steady=is_steady)
        self._passing.setdefault(key, None)
        master = self._kept[picture, source] if source else None
        if master and source == zoom:
            return master.sprite
        if master and self._has_time and (source >= wanted or not made):
            master.used = self._frame
            made = _Kept(_resized(master.sprite, zoom / source, smoothly=True), self._frame, source >= wanted)
            self._passing[key] = made
            self._drop(key)
        if made:
            made.used = self._frame
            self._check._note(_Quality.SHARP if made.is_sharp else _Quality.ROUGH)
            return made.sprite
        self._check._note(_Quality.ROUGH)
        if master and not self._is_rehearsing:
            return _resized(master.sprite, zoom / source, smoothly=False)
        self._check._note(_Quality.MISSING)
        return None

    def _best_master(self, key: Key, wanted: int, *, is_steady: bool) -> int:
        """The zoom of the master to use, or 0. A larger one is fetched only for a size that stays."""
        at_hand = [zoom for zoom in MASTER_ZOOMS if self._has_master(Master(key[0], zoom))]
        best = next((zoom for zoom in at_hand if zoom >= wanted), max(at_hand, default=0))
        is_worth_it = best < wanted and (is_steady or not at_hand or self.synchronous)
        if is_worth_it and self._fetch(Master(key[0], wanted)):
            return wanted
        return best or self._stand_in(key[0], wanted)

    def _stand_in(self, picture: Picture, wanted: int) -> int:
        """The zoom of a smaller master from the disk, to show while the wanted one is painted, or 0."""
        for master in (Master(picture, zoom) for zoom in reversed(MASTER_ZOOMS) if zoom < wanted):
            if self._has_time and (sprite := self.baker.stored(master)):
                self._keep(master, _Kept(sprite, self._frame))
                return master.zoom
        return 0

    def _has_master(self, master: Master) -> bool:
        return (kept := self._kept.get(master)) is not None and kept.is_sharp

    def _fetch(self, master: Master) -> bool:
        if not self._has_time:
            return False
        sprite = self.baker.stored(master)
        if sprite is None and self.synchronous:
            sprite = self.baker.paint_now(master)
        if sprite is None:
            self.baker.request(master, urgent=True)
        else:
            self._keep(master, _Kept(sprite, self._frame))
        return sprite is not None

    @property
    def _has_time(self) -> bool:
        return self.synchronous or self._seconds_left > 0

    def _keep(self, key: Key, kept: _Kept) -> None:
        self._drop(key)
        self._kept[key], kept.used = kept, self._frame
        self._passed.pop(key, None)
        self._bytes += _weight(kept.sprite)

    def _drop(self, key: Key) -> None:
        if kept := self._kept.pop(key, None):
            self._bytes -= _weight(kept.sprite)

    def _tidy(self, room: float, spared: set[pg.Surface]) -> None:
        for key, kept in sorted(self._kept.items(), key=lambda item: item[1].used):
            if self._bytes <= room:
                break
            if kept.sprite.surface not in spared and kept.used < self._frame - 1:
                self._drop(key)


def _master_zoom(zoom: float) -> int:
    return next((master for master in MASTER_ZOOMS if master >= zoom), MASTER_ZOOMS[-1])


def _resized(sprite: Sprite, ratio: float, *, smoothly: bool) -> Sprite:
    size = whole((sprite.surface.width * ratio, sprite.surface.height * ratio))
    surface = scaled(sprite.surface, size) if smoothly else pg.transform.scale(sprite.surface, size)
    return Sprite(surface, sprite.left * ratio, sprite.top * ratio)


def _weight(sprite: Sprite) -> int:
    return sprite.surface.width * sprite.surface.height * 4 + 512
