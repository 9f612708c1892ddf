"""The whole application with no window and no sound, for scripts that play it."""

import os
from pathlib import Path

import pygame as pg

from game.settings import Settings
from scenes.shell import Shell
from scenes.title import TitleScene
from sounds.player import Sounds
from sprites.studio import Studio
from sprites.workshop import Workshop


def at_the_title(home: Path, pixels: tuple[int, int] = (1024, 640), pictures: Path | None = None) -> Shell:
    os.environ.update(MEGAWATT_HOME=str(home), SDL_VIDEODRIVER="dummy")
    if not pg.display.get_init():
        pg.display.init()
        pg.display.set_mode((1, 1))
    app = Shell(Studio(Workshop(pictures), patient=True), pixels, Settings(), Sounds(audible=False))
    app.push(TitleScene(app))
    return app
