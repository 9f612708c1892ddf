"""A game's lessons and puzzles: those that are shipped, and then the user's own."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from data import FOLDER
from game import catalog
from game.core.errors import BadInput, reading_from
from game.core.problems import Problem
from game.files.gathering import gathering
from game.files.names import yaml_files
from game.files.shapes import folded
from game.files.yaml_files import read_yaml
from game.lessons.lesson import Lesson, read_lesson
from game.lessons.vetting import vet
from game.storage.home import lessons_folder

SHIPPED = FOLDER / "lessons"


class Chapter(NamedTuple):
    key: str  # for its progress
    lesson: Lesson


class Flawed(NamedTuple):
    """One of the user's files that has problems. A warning alone keeps no lesson out of the course."""

    path: Path
    problems: tuple[Problem, ...]


class Course:
    def __init__(self, game: str) -> None:
        self.game = game
        self.lessons: list[Chapter] = []
        self.puzzles: list[Chapter] = []
        self.flawed: list[Flawed] = []
        self.closing_game = f"{game}/coached game"  # its key
        for path in self._files(SHIPPED / game):
            self._add(f"{game}/{path.stem}", path, _shipped)
        for path in (path for folder in _own_folders(game) for path in self._files(folder)):
            if _game_named_in(path) in (game, None):
                self._add(f"{game}/own/{path.stem}", path, _vetted)

    def following(self, chapter: Chapter) -> Chapter | None:
        """The next of its kind."""
        shelf = self.puzzles if chapter.lesson.script.puzzle else self.lessons
        return next(iter(shelf[shelf.index(chapter) + 1 :]), None)

    def _files(self, folder: Path) -> list[Path]:
        try:
            with reading_from(folder), gathering() as warnings:
                files = yaml_files(folder) if folder.is_dir() else []
        except BadInput as error:
            self.flawed.append(Flawed(folder, error.problems))
            return []
        self.flawed += [Flawed(Path(warning.file), (warning,)) for warning in warnings]
        return files

    def _add(self, key: str, path: Path, read: Callable[[Path], Lesson]) -> None:
        try:
            with reading_from(path), gathering() as warnings:
                lesson = read(path)
        except BadInput as error:
            self.flawed.append(Flawed(path, error.problems))
            return
        (self.puzzles if lesson.script.puzzle else self.lessons).append(Chapter(key, lesson))
        if warnings:
            self.flawed.append(Flawed(path, tuple(warnings)))


def _own_folders(game: str) -> list[Path]:
    with suppress(OSError):
        return [lessons_folder(), *(path for path in lessons_folder().iterdir() if path.name.lower() == game)]
    return [lessons_folder()]


@cache
def _shipped(path: Path) -> Lesson:
    """Playing a lesson through is slow, and the tests have done it for these."""
    return read_lesson(path)


def _vetted(path: Path) -> Lesson:
    vet(lesson := read_lesson(path))
    return lesson


def _game_named_in(path: Path) -> str | None:
    """None for a file that does not say, which every course then lists as flawed."""
    with suppress(BadInput, OSError):
        fields = {folded(key): folded(str(value)) for key, value in read_yaml(path).mapping().items()}
        return fields["game"] if fields.get("game") in catalog.GAMES else None
    return None
