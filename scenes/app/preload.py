"""Loading the other screens while the player looks at the title, so that none of them opens with a stall."""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from threading import Thread, main_thread

from data import FOLDER
from game.core.errors import BadInput
from game.core.words import entries
from scenes import catalog
from scenes.app import garbage
from sounds.player import TAKES, Sounds

SCREENS = (
    "scenes.menu.setup",
    "scenes.learn.course",
    "scenes.library.shelf",
    "scenes.book.sheet",
    "scenes.solo.today",
)
BRIEF_TURN = 0.0003  # seconds; a frame waits that long for the interpreter, dozens of times


class Preloader:
    """A thread that imports the screens and reads their files: no other process can import for this one."""

    def __init__(self, sounds: Sounds, language: str) -> None:
        self.steps: deque[Callable[[], object]] = deque(partial(import_module, name) for name in SCREENS)
        self.steps += (
            partial(load, game) for load in (_table, _course, _book, _solo) for game in catalog.GAMES
        )
        # Each in a step of its own, since a click waits for the step in hand.
        self.steps += (partial(sounds.load, name) for name in TAKES)
        self.steps += (
            partial(entries, language, path.stem) for path in FOLDER.glob(f"languages/{language}/*.yaml")
        )
        self.steps += (partial(_puzzles, path) for path in sorted(FOLDER.glob("puzzles/*/*.yaml")))
        self._thread: Thread | None = None
        self._is_wanted = False

    def run(self) -> None:
        if self.steps and self._thread is None:
            self._thread = Thread(target=self._work, name="preload")
            self._is_wanted = True
            self._thread.start()

    def pause(self) -> None:
        """Before any input, which may open a screen: two threads must not load the same thing."""
        if self._thread:
            self._is_wanted = False
            self._thread.join()
            self._thread = None

    def _work(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(BRIEF_TURN)
        try:
            while self.steps and self._is_wanted and main_thread().is_alive():
                garbage.keep_all()
                with suppress(BadInput):  # the screen that needs a broken file will say so
                    self.steps.popleft()()
        finally:
            garbage.keep_all()
            sys.setswitchinterval(usual)


def _table(game: str) -> None:
    catalog.find(game).load_table()


def _course(game: str) -> None:
    from game.lessons.course import Course

    Course(game)


def _solo(game: str) -> None:
    from game.career.trail import Trail

    Trail(game)


def _puzzles(path: Path) -> None:
    from game.puzzles import bank

    bank.puzzles_in(path)


def _book(game: str) -> None:
    from game.catalog import prepare

    catalog.find(game).book(prepare(game))
