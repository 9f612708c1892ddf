"""The courses."""

from gallery.sitter import Sitter
from game.lessons.script import matching
from scenes.learn.course import CourseScene
from scenes.learn.lesson import LessonScene
from scenes.learn.puzzle import PuzzleScene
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


def puzzle_lost(sitter: Sitter, game: str) -> None:
    puzzle(sitter, game)
    scene = sitter.scene
    assert isinstance(scene, PuzzleScene)
    scene.commit(matching(scene.client.view.legal_actions(), scene.puzzle.obvious[:1])[0])
    sitter.wait(4)


def lesson_finished(sitter: Sitter, game: str) -> None:
    lesson_reading(sitter, game)
    scene = sitter.scene
    assert isinstance(scene, LessonScene)
    while not scene.walk.is_finished:
        if scene.walk.is_reading:
            scene.read_on()
        else:
            scene.host.play(scene.host.due() or scene.shown_move())
            scene.exchange()
    scene.model.timeline.clear()
    sitter.settle()
