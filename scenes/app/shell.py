"""The application as a whole: it opens dropped files, passes on warnings, and survives its own errors.

Like the title, it imports other screens only to open them, which keeps the start quick.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame as pg

from game import catalog
from game.core.errors import BadInput
from game.files.gathering import gathering
from game.storage import component_sets
from game.storage.crashes import given_up, write_crash_log
from game.storage.json_store import Notice
from scenes.app.app import App
from scenes.app.dialog import Message
from scenes.app.preload import Preloader
from scenes.app.problem_sheet import ProblemSheet, show_warnings
from scenes.menu.title import TitleScene

if TYPE_CHECKING:
    from game.editing.drafts import Draft

SECONDS_BEFORE_PRELOADING = 0.8  # the title makes its entrance first
SECONDS_BETWEEN_CRASHES = 0.2  # any sooner, and it is the title itself that fails


class Shell(App):
    """The app that players get, with the rule book, dropped files, preloading, and recovery from errors."""

    _crashed_at = -math.inf

    @cached_property
    def preloader(self) -> Preloader:
        return Preloader(self.sounds, self.settings.language)

    def handle(self, event: pg.Event) -> None:
        if event.type in (pg.MOUSEBUTTONUP, pg.KEYDOWN, pg.DROPFILE, pg.QUIT):
            self.preloader.pause()
        if event.type == pg.DROPFILE:
            self._open(Path(event.file))
        elif event.type == pg.KEYDOWN and event.key == pg.K_F1:
            self.note_activity()
            self._toggle_book()
        else:
            super().handle(event)

    def open_book(self) -> None:
        from scenes.book.sheet import BookSheet

        boxes = (scene.box_in_mind() for scene in reversed(self.stack))
        self.push(BookSheet(self, next(filter(None, boxes), None)))

    def open_editor(self, draft: "Draft") -> None:
        from scenes.editing.workshop import edit

        edit(self, lambda: draft)

    def _toggle_book(self) -> None:
        from scenes.book.sheet import BookSheet

        if isinstance(self.top, BookSheet):
            self.top.leave()
        else:
            self.open_book()

    def _open(self, path: Path) -> None:
        from scenes.library.opening import open_file
        from scenes.menu.setup import SetupScene

        if component_sets.is_set(path):
            from scenes.editing.workshop import take_in

            take_in(self, path)
            return
        if (game := catalog.game_of_map(path)) is None:
            open_file(self, path)
            return
        try:
            with gathering() as warnings:
                catalog.setups_on_map(game, path)
        except BadInput as error:
            self.push(ProblemSheet(self, "library.unreadable", error.problems))
        else:
            self.push(SetupScene(self, game, path))
            show_warnings(self, warnings)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        is_at_title = self.stack and isinstance(self.in_sight[0], TitleScene)
        if is_at_title and self.time > SECONDS_BEFORE_PRELOADING and not self.canvas.sprite_cache.synchronous:
            self.preloader.run()
        if self.stack and (notice := self.preferences.take_notice()):
            self._warn_of_settings(notice)

    def _warn_of_settings(self, notice: Notice) -> None:
        if notice.kind == "unwritable":
            self.warn_of_disk(notice.problems[0].sentence)
        else:
            key = "library.settings_newer" if notice.kind == "newer" else "library.settings_damaged"
            self.push(ProblemSheet(self, key, notice.problems, path=notice.kept_at or self.preferences.path))

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """After an unexpected error, keep the game, write a log, and go back to the title."""
        try:
            yield
        except Exception as error:
            is_repeat = self.time < self._crashed_at + SECONDS_BETWEEN_CRASHES
            self._crashed_at = self.time
            if isinstance(error, BadInput):  # one of the game's own files is broken, and this says which
                if is_repeat:
                    raise
                self._recover("\n".join(self.words.say(problem.sentence) for problem in error.problems))
                return
            if is_repeat:
                raise given_up(error) from error
            log = write_crash_log(error)
            self._recover(self.words("library.crash.log" if log else "library.crash.no_log", path=log))

    def _recover(self, cause: str) -> None:
        scenes = self.stack.copy()
        while self.top:
            with suppress(Exception):  # a broken scene must not keep the player from the title
                self.remove(self.top)
        self.push(TitleScene(self))
        said = [self.words("library.crash.saved", path=path) for each in scenes if (path := each.saved_at())]
        self.push(Message(self, "library.crash", where="\n".join([*said, cause])))
