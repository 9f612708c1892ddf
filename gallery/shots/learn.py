"""The courses."""

from collections.abc import Callable

from gallery.sitter import Sitter
from game.lessons.script import matching
from game.lessons.walk import Walk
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


def lesson_opening(sitter: Sitter, game: str) -> None:
    scene = _course(sitter, game)
    scene.open(scene.course.lessons[0])
    sitter.look_away()
    sitter.wait(6)


def _play_on(sitter: Sitter, is_far_enough: Callable[[Walk], bool], choice: int = 0) -> None:
    scene = sitter.scene
    assert isinstance(scene, LessonScene)
    while not is_far_enough(walk := scene.walk):
        if (action := scene.host.due()) is None and walk.is_reading:
            scene.read_on()
        else:
            scene.host.play(action or walk.wanted()[0 if walk.is_finishing else choice])
            scene.exchange()
    scene.model.timeline.clear()
    sitter.look_away()
    sitter.settle()


def lesson_task(sitter: Sitter, game: str) -> None:
    lesson_reading(sitter, game)
    _play_on(sitter, lambda walk: walk.step.task and bool(walk.wanted()))


def lesson_choice(sitter: Sitter, game: str) -> None:
    scene = _course(sitter, game)
    scene.open(scene.course.judgement[0])
    sitter.look_away()
    sitter.settle()


def lesson_outcome(sitter: Sitter, game: str) -> None:
    lesson_choice(sitter, game)
    _play_on(sitter, lambda walk: walk.is_reading and walk.scripted() is None, choice=-1)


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
    _play_on(sitter, lambda walk: walk.is_finished)
    sitter.wait(4)


def lesson_recap(sitter: Sitter, game: str) -> None:
    lesson_choice(sitter, game)
    _play_on(sitter, lambda walk: walk.is_finished)
    sitter.wait(4)


def gizmos_chips(sitter: Sitter) -> None:
    scene = _course(sitter, "gizmos")
    scene.open(scene.course.lessons[1])
    _play_on(sitter, lambda walk: walk.step.task and bool(walk.wanted()))
