import pygame as pg
import pytest

from game import catalog
from scenes.coach import companion
from tests.scenes.coach.endings import BIA, blunder, by_mouse, last_round

both_games = pytest.mark.parametrize("game", catalog.GAMES)


def watched(start, game, players=("easy", None)):
    bia = start(speed=0, auto_end=False).resume(last_round(game, players))
    bia.click("menu")
    bia.click(f"pupil:{BIA}")
    bia.click("resume")
    return bia


def warned(bia):
    plan = blunder(bia.match)
    for action in plan:
        bia.play.commit(action)
    bia.wait_for(lambda: bia.has("side:again"))
    bia.app.draw()
    assert bia.moves == [*map(str, plan[:-1])] and not any(step.is_final for step in bia.match.steps)
    return plan


@both_games
def test_by_mouse_a_blunder_is_stopped_and_a_better_move_is_shown_and_let_through(start, game):
    bia = watched(start, game)
    warned(bia)
    bia.click("side:show")
    better = bia.model.guidance.plan
    assert bia.moves == [] and bia.model.can_act and better
    by_mouse(bia, better)
    bia.wait_for(lambda: len(bia.moves) == len(better))
    assert not bia.has("side:again") and not bia.match.practice and not bia.match.counts


@both_games
def test_by_keys_it_is_tried_again_and_stands_if_it_is_played_once_more(start, game):
    bia = watched(start, game)
    plan = warned(bia)
    bia.key(pg.K_RETURN)
    assert bia.moves == [] and bia.model.guidance.plan == ()
    for action in plan:
        bia.play.commit(action)
    assert bia.moves == [*map(str, plan)]


def test_it_can_be_played_anyway(start):
    bia = watched(start, "gizmos")
    plan = warned(bia)
    bia.key(pg.K_F6)
    assert bia.moves == [*map(str, plan)] and bia.model.hold is None


def test_a_move_that_was_foreseen_does_not_wait_and_a_very_good_one_is_praised(start):
    bia = watched(start, "gizmos")
    coach = bia.play.coach.companion
    bia.wait_for(lambda: not coach.thinking.job.is_running)
    plan, verdict = next(each for each in coach.thinking.answer.items() if not each[1].is_bad)
    coach.thinking.job.latest = {plan: verdict._replace(is_praised=True)}
    bia.wait(0.1)
    for action in plan:
        bia.play.commit(action)
    assert bia.moves == [*map(str, plan)] and bia.has("praise")


def test_only_the_seats_that_asked_are_watched(start):
    bia = watched(start, "gizmos", (None, None))
    bia.play.coach.companion.pupils = {0}
    by_mouse(bia, blunder(bia.match))
    assert bia.moves == ["pick atomic"] and bia.match.counts


def test_a_move_stands_if_the_coach_is_slow(start):
    bia = watched(start, "gizmos")
    bia.play.coach.companion.thinking.poll = lambda: None
    bia.play.commit(bia.match.state.parse("pick atomic"))
    bia.wait(companion.PATIENCE + 0.1)
    assert bia.moves == ["pick atomic"]


def test_a_held_move_is_dropped_if_the_game_goes_on_without_it(start):
    bia = watched(start, "gizmos")
    bia.play.coach.companion.thinking.poll = lambda: None
    bia.play.commit(bia.match.state.parse("pick atomic"))
    assert bia.play.coach.companion.held
    bia.play.host.play(bia.match.state.parse("research 1"))
    bia.wait(companion.PATIENCE / 2)
    bia.app.draw()
    assert bia.model.guidance.plan == () and bia.model.can_act and bia.moves == ["research 1"]


def test_a_coach_that_fails_says_so_once_and_steps_aside(start, damaged_weights):
    bia = watched(start, "gizmos")
    bia.wait(0.2)
    assert bia.said.endswith("damaged weights") and not bia.play.coach.companion.pupils
