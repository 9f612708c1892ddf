"""The log of an unexpected error, for a bug report."""

import platform
import traceback
from pathlib import Path

from game.core.errors import BadInput
from game.core.words import Phrase
from game.storage.atomic import unique_name, write_atomically
from game.storage.home import logs_folder
from game.version import VERSION


def write_crash_log(error: BaseException) -> Path | None:
    """Where the traceback went, or None if the disk refused it."""
    path = logs_folder() / f"crash-{unique_name()}.txt"
    heading = f"Megawatt {VERSION}, Python {platform.python_version()} on {platform.platform()}\n\n"
    try:
        write_atomically(path, heading + "".join(traceback.format_exception(error)))
    except OSError:
        return None
    return path


def given_up(error: Exception) -> BadInput:
    """What to tell the player of an error that ends the game. Its log is written here."""
    path = write_crash_log(error)
    log = Phrase("desktop.given_up.log", path=path) if path else Phrase("desktop.given_up.no_log")
    summary = traceback.format_exception_only(error)[-1].strip()
    return BadInput(Phrase("desktop.given_up.said", error=summary, log=log))
