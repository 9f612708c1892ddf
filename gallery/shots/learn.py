"""The courses."""

from gallery.sitter import Sitter
from scenes.learn.course import CourseScene
from scenes.learn.welcome import WelcomeSheet


def _course(sitter: Sitter, game: str) -> CourseScene:
    scene = CourseScene(sitter.app, game)
    sitter.app.push(scene)
    return scene


def welcome(sitter: Sitter) -> None:
    sitter.app.push(WelcomeSheet(sitter.app))
    sitter.settle()


def course(sitter: Sitter, game: str) -> None:
    _course(sitter, game)
    sitter.settle()


def lesson_reading(sitter: Sitter, game: str) -> None:
    scene = _course(sitter, game)
    scene.open(scene.course.lessons[2])
    sitter.settle()


def lesson_doing(sitter: Sitter, game: str) -> None:
    lesson_reading(sitter, game)
    while sitter.has("card:next"):
        sitter.click("card:next")
    sitter.look_away()
    sitter.wait(1.5)


def puzzle(sitter: Sitter, game: str) -> None:
    scene = _course(sitter, game)
    scene.open(scene.course.puzzles[4])
    sitter.settle()


def puzzle_hint(sitter: Sitter, game: str) -> None:
    puzzle(sitter, game)
    sitter.click("card:hint")
    sitter.settle()
