"""The whole application with no window and no sound, for scripts that play it."""

import os
from pathlib import Path
from unittest.mock import patch

from gallery.driver import Driver, Size
from game.settings import Settings
from scenes.app import system
from scenes.app.shell import Shell
from sprites.render.baker import SpriteBaker, without_a_window
from sprites.render.cache import SpriteCache

# For whatever clicks at random, which would fill a real desktop with folders.
opening_no_folder = patch.object(system, "show_folder", lambda folder: lambda: False)


def at_the_title(home: Path, pixels: Size = (1024, 640), pictures: Path | None = None) -> Shell:
    return driver_at_the_title(home, pixels, pictures).app


def driver_at_the_title(home: Path, pixels: Size, pictures: Path | None = None) -> Driver:
    os.environ["MEGAWATT_HOME"] = str(home)
    without_a_window()
    return Driver(SpriteCache(SpriteBaker(pictures), synchronous=True), pixels, Settings())
