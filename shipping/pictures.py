"""Painting the slow pictures that an app ships: all that the gallery's shots show or prepare, at zoom 1.

Only the first screens' fit a download at zoom 2 as well. The app paints the rest while zoom 1 stands in.
"""

import multiprocessing
import shutil
import sys
import zlib
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from pathlib import Path

import pygame as pg
from PIL import Image
from tqdm import tqdm

from gallery.sheets import Conditions, sitting
from gallery.shots import SHOTS
from gallery.sitter import Shot, Sitter
from game import catalog
from shipping import PAINTED
from sprites.render import disk_cache, shipped
from sprites.render.baker import Master, Sprite, SpriteBaker, edition, without_a_window
from sprites.render.cache import SpriteCache
from sprites.render.picture import Picture

SIZES = (1920, 1080), (1690, 950)  # a few pictures follow the window's shape: full screen, and as it opens
FIRST_SHOTS = ("learn-welcome", *(f"menu-{game}-setup" for game in catalog.GAMES))
TITLE_FRAMES = 400
QUALITY = 90


class NotingCache(SpriteCache):
    """Notes the slow pictures that are asked for, and paints none."""

    def __init__(self) -> None:
        super().__init__(SpriteBaker(), synchronous=True)
        self.pictures: set[Picture] = set()

    def prepare(self, pictures: Iterable[Picture], zoom: float) -> None:
        # A painter outside `sprites` draws something of the player's own, such as a saved game.
        ours = (each for each in pictures if each.painter.__module__.startswith("sprites."))
        self.pictures.update(each for each in ours if each.painter.slow)

    def sprite(self, picture: Picture, zoom: float) -> None:
        self.prepare([picture], zoom)


def pictures_in(shots: dict[str, Shot]) -> set[Picture]:
    cache = NotingCache()
    for name, shot in shots.items():
        for size in SIZES:
            try:
                with sitting(cache, Conditions(size), Sitter) as sitter:
                    shot(sitter)
                    sitter.app.draw()
            except Exception as error:
                print(
                    f"The shot {name} failed ({error!r}); the app will paint its pictures.", file=sys.stderr
                )
    return cache.pictures


def lingering_at_the_title(sitter: Sitter) -> None:
    """The boxes' covers move, and a shot would catch only one moment of them."""
    for _ in range(TITLE_FRAMES):
        sitter.wait(0.05)
        sitter.app.draw()


def packed(sprite: Sprite) -> bytes:
    """What `shipped.unpacked` reads."""
    image = Image.frombytes("RGBA", sprite.surface.size, pg.image.tobytes(sprite.surface, "RGBA"))
    colours, alpha = BytesIO(), image.getchannel("A")
    image.convert("RGB").save(colours, "JPEG", quality=QUALITY, subsampling="4:4:4", optimize=True)
    is_opaque = alpha.getextrema() == (255, 255)
    header = shipped.HEADER.pack(sprite.left, sprite.top, colours.tell())
    return header + colours.getvalue() + (b"" if is_opaque else zlib.compress(alpha.tobytes()))


def paint(master: Master, folder: Path) -> None:
    (folder / master.file_name).write_bytes(disk_cache.checksummed(packed(Sprite.painted(*master))))


def paint_all() -> None:
    """Leaves exactly the wanted ones in `PAINTED`. Those of the same edition are not painted again."""
    without_a_window()
    stamp = PAINTED.with_suffix(".edition")
    if not stamp.exists() or stamp.read_text("ascii") != edition():
        shutil.rmtree(PAINTED, ignore_errors=True)
    PAINTED.mkdir(parents=True, exist_ok=True)
    stamp.write_text(edition(), "ascii")

    pictures = pictures_in(SHOTS)
    first = pictures_in({"title": lingering_at_the_title} | {name: SHOTS[name] for name in FIRST_SHOTS})
    masters = [*(Master(each, 1) for each in pictures | first), *(Master(each, 2) for each in first)]
    wanted = {master.file_name: master for master in masters}
    for file in PAINTED.iterdir():
        if file.name not in wanted or disk_cache.read(file) is None:
            file.unlink()
    missing = [master for name, master in wanted.items() if not (PAINTED / name).exists()]
    with ProcessPoolExecutor(None, multiprocessing.get_context("spawn"), without_a_window) as pool:
        painting = pool.map(paint, missing, [PAINTED] * len(missing))
        list(tqdm(painting, "Painting", len(missing), unit=" pictures", disable=None))
