"""Painting slow pictures in another process, and keeping them on disk."""

import hashlib
import os
import struct
import zlib
from functools import cache
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import pygame as pg

from game.storage.home import cache_folder
from game.version import VERSION
from game.worker import Worker
from sprites.render import disk_cache, shipped
from sprites.render.picture import Picture

HEADER = struct.Struct("<HHff??")
LARGEST_ZIPPED = 1 << 20  # bytes; unzipping more would hold up a frame
WORTH_CROPPING = 0.9  # the largest share of a picture that is copied out of its margins
SECONDS_BEFORE_CLOSING = 45
REQUESTS_AT_ONCE = 4  # few, so that an urgent picture never waits behind a long queue


class Sprite(NamedTuple):
    """Pixels, and where their top left corner lies from the picture's origin."""

    surface: pg.Surface
    left: float
    top: float

    @classmethod
    def painted(cls, picture: Picture, zoom: float) -> "Sprite":
        whole = picture.paint(zoom)
        used = whole.get_bounding_rect() or pg.Rect(0, 0, 1, 1)
        if used.width * used.height > WORTH_CROPPING * whole.width * whole.height:
            used = whole.get_rect()
        surface = whole if used.size == whole.size else whole.subsurface(used).copy()
        return cls(surface, used.x - whole.width / 2, used.y - whole.height / 2)


class Master(NamedTuple):
    """A slow picture at one of the few zooms that it is painted at."""

    picture: Picture
    zoom: int

    @property
    def file_name(self) -> str:
        return hashlib.sha1(repr(self).encode(errors="replace")).hexdigest()


class SpriteBaker:
    """The painter of slow pictures: a worker process, its queue of requests, and a cache on disk.

    Urgent requests are for the frame being drawn, and lapse unless they are made again. The rest look ahead.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or cache_folder() / "pictures" / edition()
        self._shipped = shipped.FOLDER / edition()
        self._worker, self._busy_at = Worker(), monotonic()
        self._urgent: dict[Master, None] = {}
        self._ahead: dict[Master, None] = {}
        self._on_disk: dict[Master, bool] = {}  # frames ask about the same few, over and over

    @property
    def is_busy(self) -> bool:
        return bool(self._urgent or self._ahead or self._worker.waiting)

    def stored(self, master: Master) -> Sprite | None:
        if not self._is_on_disk(master):
            return None
        if packed := disk_cache.read(self._path(master)):
            return _unpacked(packed)
        if packed := disk_cache.read(self._shipped / master.file_name):
            return Sprite(*shipped.unpacked(packed))
        self._on_disk[master] = False  # it was pruned or damaged, and will be painted again
        return None

    def paint_now(self, master: Master) -> Sprite:
        self._on_disk.pop(master, None)
        return _unpacked(_paint(master, self._path(master)))

    def request(self, master: Master, *, urgent: bool) -> None:
        if master in self._worker.waiting:
            return
        if urgent:
            self._ahead.pop(master, None)
            self._urgent[master] = None
        elif master not in self._ahead and not self._is_on_disk(master):
            self._ahead[master] = None

    def deliveries(self) -> list[tuple[Master, Sprite]]:
        done = []
        for master, packed, failure, _ in self._worker.answers():
            assert isinstance(master, Master)
            self._on_disk.pop(master, None)
            # Painting here is slow, but it survives a dead worker and shows a painter's own error.
            done.append((master, self.paint_now(master) if failure else _unpacked(packed)))
        for queue, room in ((self._urgent, REQUESTS_AT_ONCE), (self._ahead, 2)):
            while queue and len(self._worker.waiting) < room:
                master = next(iter(queue))
                del queue[master]
                self._worker.ask(master, _paint, master, self._path(master))
        if self.is_busy:
            self._busy_at = monotonic()
        elif monotonic() > self._busy_at + SECONDS_BEFORE_CLOSING:
            self._worker.stop()  # to give its memory back; it starts again when asked
        self._urgent.clear()  # what is still wanted is asked for again by the next frame
        return done

    def close(self) -> None:
        self._worker.stop()

    def _is_on_disk(self, master: Master) -> bool:
        if master not in self._on_disk:
            name = master.file_name
            self._on_disk[master] = any(os.access(at / name, os.R_OK) for at in (self._shipped, self._folder))
        return self._on_disk[master]

    def _path(self, master: Master) -> Path:
        return self._folder / master.file_name


@cache
def edition() -> str:
    """A hash that changes whenever a painter, a font or a version does, so that no stale picture is shown.

    An app carries these sources too.
    """
    folder = Path(__file__).parents[1]
    sources = sorted([*folder.rglob("*.py"), *folder.glob("fonts/*.ttf")])
    content = b"".join([f"{VERSION} {pg.version.ver}".encode(), *(source.read_bytes() for source in sources)])
    return f"{zlib.crc32(content):08x}"


def without_a_window() -> None:
    """Painting needs a display to take its pixel format from, if only one that nobody sees."""
    if not pg.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pg.display.init()
        pg.display.set_mode((1, 1))


def _paint(master: Master, path: Path) -> bytes:
    without_a_window()
    surface, left, top = Sprite.painted(*master)
    opaque = pg.mask.from_surface(surface, 254).count() == surface.width * surface.height
    pixels = pg.image.tobytes(surface, "BGRA")
    is_zipped = len(pixels) < LARGEST_ZIPPED
    packed = HEADER.pack(*surface.size, left, top, opaque, is_zipped)
    packed += zlib.compress(pixels, 1) if is_zipped else pixels
    disk_cache.write(path, packed)
    return packed


def _unpacked(packed: bytes | memoryview) -> Sprite:
    width, height, left, top, opaque, is_zipped = HEADER.unpack_from(packed)
    pixels = memoryview(packed)[HEADER.size :]
    surface = pg.image.frombuffer(zlib.decompress(pixels) if is_zipped else pixels, (width, height), "BGRA")
    return Sprite(surface.convert() if opaque else surface.convert_alpha(), left, top)
