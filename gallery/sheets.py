"""Drawing shots, and laying them out on contact sheets."""

import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

import pygame as pg
from PIL import Image, ImageDraw, ImageFont

import sprites
from gallery.driver import Size
from gallery.sitter import Shot, Sitter, new_home
from gallery.vision import simulated
from game.settings import Settings
from sprites.render.cache import SpriteCache
from sprites.ui import theme

COLUMNS, ROWS = 2, 3
SHOT_WIDTH, GAP, LABEL = 1182, 12, 40
FONT = Path(sprites.__file__).parent / "fonts" / "Nunito-Bold.ttf"

S = TypeVar("S", bound=Sitter)


class Conditions(NamedTuple):
    size: Size
    language: str = "en"
    text_scale: float = 1
    vision: str | None = None

    def __str__(self) -> str:
        text = f"text{self.text_scale:g}" if self.text_scale != 1 else None
        return "-".join(filter(None, ("{}x{}".format(*self.size), self.language, text, self.vision)))

    @property
    def settings(self) -> Settings:
        chosen = {"language": self.language, "text_scale": self.text_scale, "auto_end": False}
        return Settings.model_validate(chosen)


@contextmanager
def sitting(sprite_cache: SpriteCache, conditions: Conditions, kind: type[S]) -> Iterator[S]:
    with new_home():
        sitter = kind(sprite_cache, conditions.size, conditions.settings)
        try:
            yield sitter
        finally:
            sitter.app.quit()


def as_image(surface: pg.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pg.image.tobytes(surface, "RGB"))


def take(shot: Shot, sprite_cache: SpriteCache, conditions: Conditions) -> Image.Image:
    with sitting(sprite_cache, conditions, Sitter) as sitter:
        shot(sitter)
        image = as_image(sitter.look())
    return simulated(image, conditions.vision) if conditions.vision else image


def draw_all(
    shots: Mapping[str, Shot], sprite_cache: SpriteCache, conditions: Conditions, out: Path
) -> list[str]:
    """Returns the names of the shots that failed."""
    folder, failed = out / str(conditions), []
    folder.mkdir(parents=True, exist_ok=True)
    families: dict[str, list[tuple[str, Image.Image]]] = {}
    for name, shot in shots.items():
        path = folder / f"{name}.png"
        try:
            image = take(shot, sprite_cache, conditions)
        except Exception:
            print(f"{name} failed at {conditions}:\n{traceback.format_exc()}", file=sys.stderr)
            path.unlink(missing_ok=True)
            failed.append(name)
            continue
        image.save(path, compress_level=1)
        small = image.resize((SHOT_WIDTH, image.height * SHOT_WIDTH // image.width), reducing_gap=2)
        families.setdefault(name.partition("-")[0], []).append((f"{name}  ·  {conditions}", small))
    for family, labelled in families.items():
        _save_sheets(labelled, folder, family)
    return failed


def _save_sheets(labelled: list[tuple[str, Image.Image]], folder: Path, family: str) -> None:
    for stale in folder.glob(f"sheet-{family}-*.png"):
        stale.unlink()
    for number, start in enumerate(range(0, len(labelled), COLUMNS * ROWS), 1):
        path = folder / f"sheet-{family}-{number}.png"
        _contact_sheet(labelled[start : start + COLUMNS * ROWS]).save(path, compress_level=1)
        print(path, flush=True)


def _contact_sheet(labelled: list[tuple[str, Image.Image]]) -> Image.Image:
    across, down = SHOT_WIDTH + GAP, labelled[0][1].height + LABEL
    rows = -(-len(labelled) // COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * across + GAP, rows * down + GAP), theme.SHADOW)
    pen, font = ImageDraw.Draw(sheet), ImageFont.truetype(FONT, 24)
    for place, (label, image) in enumerate(labelled):
        left, top = GAP + place % COLUMNS * across, LABEL + place // COLUMNS * down
        pen.text((left, top - 8), label, theme.CREAM, font, anchor="ls")
        sheet.paste(image, (left, top))
    return sheet
