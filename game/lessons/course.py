"""A game's lessons and puzzles: those that are shipped, and then the user's own."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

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
from game.storage.progress import Progress

T = TypeVar("T")

SHIPPED = FOLDER / "lessons"


class Chapter(NamedTuple):
    key: str  # for its progress
    lesson: Lesson

    @property
    def key_before(self) -> str | None:
        """Of the chapter that it follows."""
        follows = self.lesson.script.follows
        return follows and f"{self.key.rpartition('/')[0]}/{Path(follows).stem}"

    def is_done(self, progress: Progress) -> bool:
        """Or all of the older lessons that it covers are."""
        script = self.lesson.script
        older = [progress[f"{script.game}/{name}"].done for name in script.covers]
        return progress[self.key].done or (bool(older) and all(older))


class Flawed(NamedTuple):
    """One of the user's files that has problems. A warning alone keeps no lesson out of the course."""

    path: Path
    problems: tuple[Problem, ...]


class Course:
    def __init__(self, game: str) -> None:
        self.game = game
        self.lessons: list[Chapter] = []
        self.judgement: list[Chapter] = []  # the second course
        self.puzzles: list[Chapter] = []
        self.flawed: list[Flawed] = []
        self.closing_game = f"{game}/coached game"  # its key
        for path in files_in(SHIPPED / game, self.flawed):
            self._add(f"{game}/{path.stem}", read_or_note(path, _shipped, self.flawed))
        for path in own_files(lessons_folder(), game, self.flawed):
            self._add(f"{game}/own/{path.stem}", read_or_note(path, _vetted, self.flawed))

    def following(self, chapter: Chapter) -> Chapter | None:
        """The next of its kind."""
        shelf = self.shelf_of(chapter.lesson)
        return next(iter(shelf[shelf.index(chapter) + 1 :]), None)

    def _add(self, key: str, lesson: Lesson | None) -> None:
        if lesson:
            self.shelf_of(lesson).append(Chapter(key, lesson))

    def shelf_of(self, lesson: Lesson) -> list[Chapter]:
        script = lesson.script
        return self.puzzles if script.puzzle else self.lessons if script.course == "rules" else self.judgement


def files_in(folder: Path, flawed: list[Flawed]) -> list[Path]:
    try:
        with reading_from(folder), gathering() as warnings:
            files = yaml_files(folder) if folder.is_dir() else []
    except BadInput as error:
        flawed.append(Flawed(folder, error.problems))
        return []
    flawed += [Flawed(Path(warning.file), (warning,)) for warning in warnings]
    return files


def own_files(folder: Path, game: str, flawed: list[Flawed]) -> list[Path]:
    """A game's files in a folder of the user's, and in one inside it that has the game's name."""
    folders = [folder]
    with suppress(OSError):
        folders += [path for path in folder.iterdir() if path.name.lower() == game]
    return [
        path for each in folders for path in files_in(each, flawed) if _game_named_in(path) in (game, None)
    ]


def read_or_note(path: Path, read: Callable[[Path], T], flawed: list[Flawed]) -> T | None:
    try:
        with reading_from(path), gathering() as warnings:
            found = read(path)
    except BadInput as error:
        flawed.append(Flawed(path, error.problems))
        return None
    flawed += [Flawed(path, tuple(warnings))] if warnings else []
    return found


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
