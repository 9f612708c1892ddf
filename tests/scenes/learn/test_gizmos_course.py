"""What only the table of Gizmos brings to a lesson."""

import pytest

import game
from game import catalog
from game.gizmos.setup.short_game import short_game

pytestmark = pytest.mark.usefixtures("own_lessons")


def at_step(enrol, lesson, number):
    pupil = enrol("gizmos")
    walk = pupil.open(f"gizmos/own/{lesson}").walk
    while walk.number < number:
        pupil.take_step()
    return pupil


def follow_the_hand_on_the_sheet(pupil):
    clicks = []
    while pupil.has("build") and len(clicks) < 5:
        clicks.append(pupil.scene.advised_control)
        pupil.click(clicks[-1])
    return clicks


def test_the_hand_goes_on_into_the_payment_sheet_which_leaves_the_card_in_sight(enrol):
    pupil = at_step(enrol, "lesson-4-converters", 6)
    card = pupil.lesson_card.rect
    pupil.drag("card:L2-02", "ring")
    assert not pupil.scene.rect.colliderect(card)
    assert follow_the_hand_on_the_sheet(pupil) == ["sphere:heat:1", "build"]
    assert pupil.moves[0] == "build L2-02 heat electric L1-26"


def test_the_last_hint_leads_past_a_suggested_payment_that_fails(enrol):
    pupil = enrol("gizmos")
    pupil.open("gizmos/puzzle-04-elbow-room")
    for _ in range(3):
        pupil.click("card:hint")
    pupil.wait(1)
    pupil.drag("card:L2-05", "ring")
    follow_the_hand_on_the_sheet(pupil)
    assert pupil.moves == ["build L2-05 heat heat heat"]


def test_auto_use_gives_up_when_its_move_is_not_played(enrol):
    pupil = at_step(enrol, "lesson-1-pick-and-build", 9)
    pupil.scene.commit = lambda action: None
    pupil.click("run")
    pupil.wait(0.5)
    assert not pupil.model.is_running_chain and pupil.model.choices.harmless


def test_the_closing_game_starts_with_equal_labs_half_built():
    state = game.new("gizmos", **short_game(catalog.shipped_components("gizmos")))
    assert [len(seat.gizmos) for seat in state.view(0).seats] == [8, 8]
    assert abs(state.scores[0] - state.scores[1]) <= 1


def test_a_step_waits_for_the_rival_before_it_asks_for_a_move(enrol):
    pupil = at_step(enrol, "lesson-1-pick-and-build", 7)
    pupil.scene.read_on()
    assert pupil.scene.speech().card.words == "First, your rival takes a turn."
    pupil.settle()
    assert pupil.scene.speech().card.words[0].startswith("A gizmo's top strip")
