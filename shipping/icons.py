"""The window's icon in each system's format, and the installer's picture."""

from pathlib import Path

import pygame as pg
from PIL import Image, ImageOps

from sprites.decor.emblem import window_icon
from sprites.decor.tabletop import tabletop
from sprites.render.baker import without_a_window

WINDOWS_SIDES = 16, 20, 24, 32, 40, 48, 64, 256
MAC_MARGIN = 124  # around 1,024 pixels, as the Dock's other icons have
INSTALLER_SIZE = 164, 314  # what NSIS shows on a plain screen; it would shrink a larger one into speckles


def draw(folder: Path) -> None:
    without_a_window()
    folder.mkdir(parents=True, exist_ok=True)
    icon = _as_image(window_icon().paint(8))
    small = icon.resize((256, 256), Image.Resampling.LANCZOS)
    small.save(folder / "megawatt.png")
    icon.save(folder / "megawatt.ico", sizes=[(side, side) for side in WINDOWS_SIDES])
    ImageOps.expand(icon, MAC_MARGIN).save(folder / "megawatt.icns")

    side = _as_image(tabletop(*(2 * length for length in INSTALLER_SIZE)).paint(1)).convert("RGB")
    side.paste(small, ((side.width - small.width) // 2, 96), small)
    side.reduce(2).save(folder / "installer.bmp")


def _as_image(surface: pg.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pg.image.tobytes(surface, "RGBA"))
