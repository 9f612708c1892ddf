"""Loading the other screens while the player looks at the title, so that none of them opens with a stall."""

import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from threading import Thread

from game.errors import BadInput
from scenes import catalog

SCREENS = ("scenes.setup", "scenes.learn.course", "scenes.library.shelf", "scenes.book.sheet")
BRIEF_TURN = 0.0003  # seconds; a frame waits that long for the interpreter, dozens of times


@cache
def preload() -> Thread:
    """A thread, as no other process can import for this one. It starts only once."""
    thread = Thread(target=_load_politely, name="preload")
    thread.start()
    return thread


def _load_politely() -> None:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(BRIEF_TURN)
    try:
        _load()
    finally:
        sys.setswitchinterval(usual)


def _load() -> None:
    for module in SCREENS:
        import_module(module)
    from game.lessons.course import Course

    for game in catalog.GAMES:
        catalog.find(game).load_table()
        with suppress(BadInput):  # the screen that needs a broken file will say so
            Course(game)
