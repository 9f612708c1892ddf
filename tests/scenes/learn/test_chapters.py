"""What the courses add to a lesson: parts that appear, pictures, tasks, choices and recaps."""

import pygame as pg
import pytest

from game.lessons.course import Course
from game.lessons.script import spoken
from sprites.ui.text import Inline
from tests.game.lessons.shipped import GAMES
from tests.game.lessons.test_courses import sayings


def test_a_hidden_part_cannot_be_reached_until_its_step(enrol):
    pupil = enrol("eletrika")
    pupil.open("eletrika/first-1-valley")
    assert not any(map(pupil.has, ["supply:tower", "abandon", "demand", "tile:0"]))
    pupil.take_step()
    assert pupil.has("supply:tower") and not pupil.has("tile:0")


@pytest.mark.parametrize("game", GAMES)
def test_every_picture_that_a_shipped_lesson_names_is_drawn(enrol, game):
    pupil, course = enrol(game), Course(game)
    scene = pupil.open(course.lessons[0].key)
    for chapter in course.lessons + course.judgement:
        for said in sayings(chapter.lesson.script.model_dump()):
            pictures = sum(isinstance(piece, Inline) for piece in scene.illustrate(said))
            assert pictures == spoken(said, "en").count("{"), said
        assert not any(
            "{" in str(step.otherwise and step.otherwise["en"]) for step in chapter.lesson.script.steps
        )


def test_braces_round_anything_else_stay_text(enrol):
    scene = enrol("gizmos").open("gizmos/first-1-spheres")
    assert "".join(scene.illustrate({"en": "a {b} {} {0.x} {"})) == "a {b} {} {0.x} {"


def test_a_task_has_no_hand_until_it_is_asked_for_and_the_recap_follows(enrol):
    pupil = enrol("gizmos")
    scene = pupil.open("gizmos/first-1-spheres")
    while not scene.walk.step.task:
        pupil.take_step()
    assert scene.shown_move() is None and not scene.lit_places()
    pupil.key(pg.K_n)
    assert scene.shown_move() in scene.walk.wanted()
    pupil.perform(scene.walk.wanted()[-1])
    pupil.wait(4)
    assert len(pupil.widget("recap").lines) == 2
    pupil.key(pg.K_RETURN)
    assert pupil.card.heading.startswith("Lesson 2") and "build L1-35 atomic" in pupil.moves


@pytest.mark.parametrize("auto_end", [True, False])
def test_a_fired_gizmo_goes_off_by_itself_only_if_it_would_in_a_real_game(enrol, auto_end):
    pupil = enrol("gizmos", auto_end=auto_end)
    scene = pupil.open("gizmos/first-2-chains")
    pupil.take_step()
    assert ("use L1-06" in pupil.moves) == auto_end
    assert auto_end or str(scene.shown_move()) == "use L1-06"


def test_a_poor_choice_is_played_out_and_then_offered_again(enrol):
    pupil = enrol("eletrika")
    scene = pupil.open("eletrika/well-1-trees")
    pupil.perform(scene.walk.wanted()[-1])
    assert pupil.match.state.scores[1] > 0 and not pupil.has("card:next")
    pupil.click("card:other")
    assert pupil.moves == [] and scene.shown_move() is None


def test_a_click_or_a_key_meant_for_the_last_step_does_not_skip_the_recap(enrol):
    pupil = enrol("gizmos", auto_end=False)
    scene = pupil.open("gizmos/first-1-spheres")
    while not scene.walk.step.task:
        pupil.take_step()
    button = pupil.find("card:show")
    while not scene.walk.is_finished:
        pupil.take_step()
    pupil.click(button)
    pupil.key(pg.K_RETURN)
    assert pupil.scene is scene and pupil.has("recap")
    pupil.wait(1.5)
    pupil.click(button)
    assert pupil.card.heading.startswith("Lesson 2")
