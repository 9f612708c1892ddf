"""What the game asks of the desktop around it: the player's language, and a folder to be shown."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pygame.system

import data
from game.storage.preferences import Preferences
from sprites.paint.fonts import FONTS


def preferences() -> Preferences:
    """Started from an icon on macOS or Windows, a program has no `LANG`."""
    return Preferences(system_languages=[each["language"] for each in pygame.system.get_pref_locales()])


def licences_folder() -> Path:
    """An app has those of all that it bundles. A checkout bundles only the font."""
    return data.FOLDER.parent / "licences" if getattr(sys, "frozen", False) else FONTS


def show_folder(folder: Path) -> Callable[[], bool]:
    """Open it in the file manager, or raise OSError. Poll the result to learn that this has failed later."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        os.startfile(folder.absolute())
        return lambda: False
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the file manager must not load the libraries of our app
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    command = "open" if sys.platform == "darwin" else "xdg-open", folder.absolute()
    opener = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, start_new_session=True)
    return lambda: bool(opener.poll())
