import pygame as pg
import pytest

from gallery.games import finished
from game import catalog
from game.play.sandbox import Sandbox
from game.storage.library import Library
from scenes.app.dialog import Message
from scenes.coach.analysis import AnalysisScene
from scenes.coach.review import ReviewScene
from scenes.library.shelf import LibraryScene
from tests.scenes.coach.endings import BIA, blunder, by_mouse, last_round, thrown_away

both_games = pytest.mark.parametrize("game", catalog.GAMES)


def reviewed(driver, match):
    driver.app.push(scene := ReviewScene(driver.app, match))
    driver.wait_for(lambda: not scene.reviewing.job.is_running)
    driver.app.draw()
    return scene


def judged(driver):
    driver.wait_for(lambda: driver.scene.verdict)
    driver.app.draw()
    return driver.scene.verdict


@both_games
def test_by_mouse_a_mistake_is_made_again_then_put_right_and_continue_is_untouched(start, game):
    bia = start(speed=0, auto_end=False)
    review = reviewed(bia, match := thrown_away(game))
    assert bia.widget(f"worst:{BIA}").mark == "blunder"
    bia.click(f"learn:{BIA}")
    scene = bia.scene
    bia.wait(0.1)
    assert bia.model.guidance.is_faulted and list(bia.model.guidance.plan) == blunder(match)
    by_mouse(bia, blunder(match))
    assert judged(bia).grade == "blunder" and not bia.model.can_act
    bia.click("again")
    by_mouse(bia, scene.error.better.plan)
    assert judged(bia).grade == "best"
    bia.click("onwards")
    assert isinstance(bia.scene, Message) and "in 1 of 1" in bia.scene.say("text")
    bia.click("close")
    assert bia.scene is review and Library().count() == 0


def test_by_keys_another_try_is_judged_and_the_answer_is_shown_but_not_counted(start):
    bia = start(speed=0)
    reviewed(bia, thrown_away("gizmos"))
    bia.tab_to(f"learn:{BIA}")
    bia.key(pg.K_RETURN, pg.K_2)
    scene = bia.scene
    assert judged(bia).is_error and str(scene.verdict.played.plan[0]) == "pick electric"
    bia.key(pg.K_n)
    assert bia.model.guidance.plan == scene.error.better.plan and not scene.host.is_trying
    scene.play_out(scene.error.better.plan)
    assert judged(bia).grade == "best" and not scene.solved
    bia.key(pg.K_RETURN)
    assert "in 0 of 1" in bia.scene.say("text")


def test_it_is_readable_as_it_fills_and_a_click_or_keys_go_to_a_turn(start):
    ana = start()
    ana.app.push(scene := ReviewScene(ana.app, finished("gizmos").until(20)))
    ana.wait(0.15)
    ana.app.draw()
    review, chart = scene.review, ana.widget("chart").rect
    assert 0 < len(review.turns) < len(review.chart) - 1
    ana.key(pg.K_HOME, pg.K_RIGHT, pg.K_RETURN)
    assert isinstance(ana.scene, AnalysisScene) and ana.scene.host.move == review.chart[1].move
    ana.key(pg.K_ESCAPE)
    ana.click((chart.right - 2, chart.top + 2))
    assert ana.scene.host.move >= review.chart[-2].move


def test_a_finished_game_is_reviewed_from_the_library_and_at_once_the_next_time(start):
    ana, saving = start(), Library().start()
    saving.save(thrown_away("gizmos"))
    saving.close()
    ana.app.push(LibraryScene(ana.app))
    ana.click("review:0")
    first = ana.scene.reviewing
    assert first.job.is_running
    ana.wait_for(lambda: not first.job.is_running)
    ana.key(pg.K_ESCAPE)
    ana.click("review:0")
    assert ana.scene.reviewing.question is None and ana.scene.review == first.answer


def test_an_unfinished_game_keeps_its_researched_cards_hidden(start):
    match = last_round("gizmos").until(0)
    match.play(match.state.parse("research 1"))
    match.play(match.state.parse("skip"))
    scene = reviewed(start(), match)
    assert scene.reviewing.line.starts == [0]
    secret = scene.review.turns[0]._replace(at=1)
    assert secret.verdict and scene.reviewing.verdict_on(secret) is None


@both_games
@pytest.mark.parametrize("moves", [0, 1])
def test_a_record_of_no_move_or_one_gets_what_can_be_said(start, game, moves):
    ana = start()
    reviewed(ana, finished(game).until(moves))
    assert [ana.has("chart"), ana.has("close")] == [bool(moves), True]


def test_a_failure_is_one_line(start, damaged_weights):
    ana = start()
    scene = reviewed(ana, thrown_away("gizmos"))
    assert scene.reviewing.failure(ana.app.words).endswith("damaged weights") and not ana.has("chart")


@pytest.mark.parametrize(("played_it", "mistakes"), [(True, 1), (False, 0)])
def test_a_seat_that_was_handed_to_a_bot_keeps_its_person_and_only_their_mistakes(start, played_it, mistakes):
    match = last_round("eletrika")
    moves = blunder(match)
    for action in moves if played_it else []:
        match.play(action)
    match.hand_over(BIA, "hard")
    for action in [] if played_it else moves:
        match.play(action)
    scene = reviewed(start(speed=0), match)
    assert scene.seats[BIA].bot is None and len(scene.reviewing.errors(BIA)) == mistakes
    player, last = None if played_it else "hard", len(match.steps) - 1
    assert scene.reviewing.line.player(BIA, last).bot == player
    sandbox = Sandbox(scene.reviewing.line, len(match.steps))
    assert sandbox.connect(sandbox.access).seats_at(last)[BIA].bot == player
