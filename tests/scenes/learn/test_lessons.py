from random import Random
from unittest.mock import patch

import pygame as pg
import pytest

from game.storage.progress import Progress
from tests.game.lessons.shipped import LESSONS, each, key_of
from tests.scenes.learn.pupil import Pupil
from tests.scenes.test_layers import blits

KEYS = [pg.K_RETURN, pg.K_TAB, pg.K_LEFT, pg.K_DOWN, pg.K_BACKSPACE, *map(ord, "1245amsezrfuc")]
WINDOWS = [(1024, 640), (1280, 1024), (2560, 1080)]


def assert_nothing_is_hidden(pupil):
    scene, move = pupil.scene, pupil.scene.shown_move()
    assert not (scene.lit_places() and pupil.model.timeline.is_busy), (
        "a banner or a piece is still on its way"
    )
    for name in filter(None, [*scene.pointed(), *(() if move is None else pupil.table.gesture_for(move))]):
        place = pupil.table.place(name)
        assert place, f"step {scene.walk.number} points at {name}, which is not there"
        assert not place.colliderect(pupil.lesson_card.rect), f"{name} is covered in step {scene.walk.number}"
        assert scene.window.collidepoint(place.center)


def try_a_wrong_move(pupil, chance):
    walk = pupil.scene.walk
    wanted, offered = walk.wanted(), {widget.key for widget in pupil.scene.widgets()}
    wrong = [action for action in pupil.match.state.legal_actions() if action not in wanted]
    if walk.hidden:
        wrong = [action for action in wrong if pupil.table.gesture_for(action)[0] in offered]
    if wrong and pupil.model.can_act:
        before = walk.number, pupil.moves
        pupil.attempt(chance.choice(wrong))
        assert pupil.said and (walk.number, pupil.moves) == before
        with patch.object(pupil.app.canvas, "show", lambda *_, **__: None):  # placing needs no painting
            pupil.app.draw()
        for place in [pupil.lesson_card.rect, *pupil.play.places(pupil.play.pointed())]:
            is_about_it = place.collidepoint(pupil.app.notice.beside.center)
            assert is_about_it or not place.colliderect(pupil.app.notice.rect), f"in step {walk.number}"
        pupil.send(pg.WINDOWFOCUSLOST)


@each(LESSONS)
def test_a_lesson_is_finished_with_the_mouse_despite_wrong_moves(enrol, path):
    pupil, chance = enrol(path.parent.name), Random(1)
    walk = pupil.open(key_of(path)).walk
    while not walk.is_finished:
        assert not Progress()[key_of(path)].done
        assert_nothing_is_hidden(pupil)
        try_a_wrong_move(pupil, chance)
        pupil.take_step()
    assert Progress()[key_of(path)].done and not pupil.app.library.page(0, 1)


@each(LESSONS)
@pytest.mark.parametrize("size", [WINDOWS[0], WINDOWS[2]])
def test_the_card_hides_nothing_in_other_windows_with_large_text(enrol, path, size):
    pupil = enrol(path.parent.name, size=size, language="pt-BR", text_scale=1.5)
    chance = Random(3)
    walk = pupil.open(key_of(path)).walk
    while not walk.is_finished:
        assert_nothing_is_hidden(pupil)
        try_a_wrong_move(pupil, chance)
        pupil.take_step()


@each(LESSONS)
def test_random_input_cannot_strand_a_lesson(enrol, path):
    pupil, chance = enrol(path.parent.name, speed=4), Random(2)
    scene = pupil.open(key_of(path))
    for _ in range(25):
        widgets = [each.rect.center for each in scene.widgets() if each.key not in ("menu", "card:go_on")]
        anywhere = chance.uniform(300, 1600), chance.uniform(280, 900)
        match chance.randrange(6):
            case 0:
                pupil.click(chance.choice(widgets))
            case 1:
                pupil.drag(chance.choice(widgets), anywhere)
            case 2:
                pupil.key(*chance.choices(KEYS, k=3))
            case 3:
                pupil.app.resize(chance.choice(WINDOWS))
            case _ if not scene.walk.is_finished:  # so that every step gets its share
                pupil.recover()
                pupil.take_step()
        while pupil.scene is not scene and scene in pupil.app.stack:
            pupil.key(pg.K_ESCAPE)
        if scene.walk.is_finished:
            break
    while not scene.walk.is_finished:
        pupil.recover()
        pupil.take_step()
    assert Progress()[key_of(path)].done


@each(LESSONS)
@pytest.mark.parametrize("follow", [Pupil.press_the_named_key, Pupil.click_under_the_hand])
def test_a_lesson_is_finished_by_the_keys_that_it_names_or_by_plain_clicks(enrol, path, follow):
    pupil = enrol(path.parent.name)
    walk = pupil.open(key_of(path)).walk
    for _ in range(150):
        if not walk.is_finished:
            follow(pupil)
    assert walk.is_finished, f"stuck in step {walk.number}: {pupil.said}"


@pytest.fixture
def building(enrol, own_lessons):
    pupil = enrol("eletrika")
    pupil.open("eletrika/own/lesson-2-building")
    return pupil


def test_the_rules_explain_an_illegal_move_and_the_step_a_legal_one(building):
    building.drag("supply:plant", "cell:0,0")
    assert building.said == "Nothing can be built on the Source."
    building.drag("supply:city", "cell:1,0")
    assert building.said.startswith("Take the blue plant")


def test_a_turn_does_not_end_while_the_learner_reads(building):
    building.take_step()
    building.wait(5)
    assert building.moves == ["build plant 1,0"]


def test_a_lesson_is_resumed_where_it_was_left_and_can_still_go_back(building):
    for _ in range(3):
        building.take_step()
    words, moves = building.card.words, building.moves
    building.key(pg.K_ESCAPE)
    assert building.widget("eletrika/own/lesson-2-building").note == "You stopped at step 4 of 7."
    building.open("eletrika/own/lesson-2-building")
    assert (building.card.words, building.moves) == (words, moves)
    for _ in range(3):
        building.click("card:back")
    assert (building.scene.walk.number, building.moves) == (0, [])


def test_the_keyboard_alone_finishes_a_lesson(building):
    walk = building.scene.walk
    building.key(pg.K_4)
    for _ in range(12):
        if building.model.ghost.cell != (1, 0):
            building.key(pg.K_TAB)
    building.key(*[pg.K_RETURN] * 5, pg.K_7, pg.K_RETURN, pg.K_RETURN)
    assert walk.is_finished


def test_with_reduced_motion_the_hand_holds_one_pose_inside_the_window(enrol, own_lessons):
    pupil = enrol("eletrika", speed=1, reduce_motion=True)
    pupil.open("eletrika/own/lesson-2-building")
    canvas = pupil.app.canvas

    def hand(move, age):
        canvas.begin()
        pupil.table.draw_gesture(canvas, move, age)
        return [blit.area for blit in canvas.frame]

    for move in (pupil.scene.shown_move(), pupil.model.end_action):
        assert hand(move, 0.2) == hand(move, 1.1) != []
        assert pg.Rect(hand(move, 0)[-1]).bottom < canvas.pixels[1]


@pytest.mark.parametrize(
    "lesson",
    [
        "eletrika/own/lesson-2-building",
        "gizmos/own/lesson-2-file",
        "eletrika/first-3-pawns",
        "gizmos/first-3-bigger-cards",
    ],
)
def test_a_lesson_drawn_from_kept_layers_is_the_same_as_one_drawn_anew(enrol, own_lessons, lesson):
    pupil = enrol(lesson.partition("/")[0], size=WINDOWS[0])
    walk = pupil.open(lesson).walk
    while walk.number < 4 and not walk.step.task:
        pupil.key(pupil.lesson_card.next_key or pg.K_RETURN)
        blits(pupil.app)
        pupil.settle()
        kept = blits(pupil.app)
        pupil.app.canvas.outdate()
        assert [blit[1:] for blit in kept] == [blit[1:] for blit in blits(pupil.app)]
