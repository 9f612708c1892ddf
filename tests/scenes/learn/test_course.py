import pygame as pg
import pytest

from game.storage.progress import Progress
from scenes.learn.course import CourseScene
from scenes.learn.welcome import offer_courses_once
from scenes.library.opening import resume
from scenes.menu.title import TitleScene
from tests.game.lessons.shipped import GAMES


def test_the_courses_are_offered_once(start):
    first, second = start(), start()
    offer_courses_once(first.app)
    first.click("learn:eletrika")
    offer_courses_once(second.app)
    assert isinstance(first.scene, CourseScene) and isinstance(second.scene, TitleScene)


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_lesson_is_ticked_and_the_next_is_up(enrol, game):
    pupil = enrol(game)
    first, second = (chapter.key for chapter in pupil.scene.course.lessons[:2])
    pupil.click("continue")
    pupil.settle()
    while not pupil.scene.walk.is_finished:
        pupil.take_step()
    pupil.key(pg.K_ESCAPE)
    assert pupil.widget(first).is_done and not pupil.widget(first).is_next and pupil.widget(second).is_next


def test_the_course_closes_with_a_short_coached_game_against_easy(enrol):
    pupil = enrol("eletrika")
    pupil.click("eletrika/coached game")
    scene, match = pupil.scene, pupil.scene.host.match
    assert scene.coached and match.setup.rules == {"short_game": True}
    assert [seat.bot for seat in match.seats] == [None, "easy"]
    while not match.is_over:
        match.play(match.state.legal_actions()[-1])
    scene.host.load(match)
    scene.exchange()
    scene.leave()
    assert pupil.widget("eletrika/coached game").is_done


def test_the_coached_game_is_still_coached_and_is_ticked_in_a_later_sitting(enrol, start):
    pupil = enrol("eletrika")
    pupil.click("eletrika/coached game")
    pupil.scene.commit(pupil.scene.host.match.state.legal_actions()[0])
    pupil.app.quit()
    later = start()
    resume(later.app, later.app.library.latest_unfinished().id)
    assert later.play.coached and not Progress()["eletrika/coached game"].done
    while not later.match.is_over:
        later.match.play(later.match.state.legal_actions()[-1])
    later.play.host.load(later.match)
    later.play.exchange()
    assert Progress()["eletrika/coached game"].done and not later.sit("eletrika").play.coached


def test_a_broken_lesson_shows_its_error(enrol, home):
    (home / "lessons").mkdir(parents=True)
    (home / "lessons" / "mine.yaml").write_text("format: megawatt-lesson\nversion: 1\ngame: eletrika\n")
    pupil = enrol("eletrika")
    assert pupil.widget("broken:mine.yaml").note == "line 1: title: this is required, but missing"
    pupil.click("broken:mine.yaml")
    assert "mine.yaml" in str(pupil.scene.problems[0])


def test_the_welcome_can_be_read_in_the_other_language(start):
    ana = start()
    offer_courses_once(ana.app)
    ana.click("language")
    assert ana.scene.title == "Boas-vindas ao Megawatt!"


def test_the_button_after_a_lesson_says_what_comes_next(enrol):
    pupil = enrol("gizmos")
    course = pupil.scene
    labels = []
    for chapter in (course.course.lessons[0], course.course.lessons[-1], course.course.puzzles[0]):
        course.open(chapter)
        labels.append(pupil.scene.onward_button().label)
    assert labels == ["Next lesson", "Finish", "Next puzzle"]
