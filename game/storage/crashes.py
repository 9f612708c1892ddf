"""The log of an unexpected error, for a bug report."""

import platform
import traceback
from pathlib import Path

from game.storage.atomic import unique_name, write_atomically
from game.storage.home import home_folder
from game.version import VERSION


def write_crash_log(error: BaseException) -> Path | None:
    """Where the traceback went, or None if the disk refused it."""
    path = home_folder() / "logs" / f"crash-{unique_name()}.txt"
    heading = f"Megawatt {VERSION}, Python {platform.python_version()} on {platform.platform()}\n\n"
    try:
        write_atomically(path, heading + "".join(traceback.format_exception(error)))
    except OSError:
        return None
    return path
