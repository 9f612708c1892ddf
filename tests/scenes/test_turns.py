"""What every table shares, tried on Eletrika's."""

import multiprocessing

import pygame as pg
import pytest

from scenes.app.dialog import Question
from scenes.eletrika.model.attention import last_moves
from scenes.play.results import ResultsSheet
from tests.scenes.eletrika.hands import ALMOST_A_LINE, BESIDE_THE_MAP, at
from tests.waiting import wait_for


@pytest.fixture
def sit(start):
    return lambda players, **settings: start(**settings).sit("eletrika", players, position=ALMOST_A_LINE)


def lay_a_tile_and_end(driver):
    driver.drag("tile:0", at(driver, BESIDE_THE_MAP))
    driver.click("end")


def test_undo_restores_the_turn_exactly(sit):
    ana = sit([None, None])
    before = ana.match.state.copy()
    ana.drag("supply:city", at(ana, (5, 0)))
    ana.click("set:0")
    ana.key(pg.K_z, pg.K_z)
    assert ana.match.state.legal_actions() == before.legal_actions()
    assert (ana.match.state.scores, ana.model.view.bonus) == (before.scores, before.view(0).bonus)
    assert (ana.model.log.lines, ana.match.practice) == ([], False)


def test_going_back_past_a_reveal_needs_the_friends_to_agree_and_marks_practice(sit):
    ana = sit([None, None])
    lay_a_tile_and_end(ana)
    assert ana.widget("undo").label == "Take back"
    ana.click("undo")
    assert ana.scene.title == "Does everyone agree?"
    ana.click("no")
    assert (len(ana.moves), ana.match.practice) == (2, False)
    ana.click("undo")
    ana.click("yes")
    assert (len(ana.moves), ana.match.practice) == (1, True)


def test_a_turn_with_nothing_left_ends_by_itself_after_time_to_undo(sit):
    ana = sit([None, None])
    ana.drag("supply:plant", at(ana, (5, 0)))
    ana.wait(1)
    assert ana.moves == ["build plant 5,0"]
    ana.wait(2)
    assert ana.moves[-1] == "end"


def test_a_setting_asks_before_a_move_that_cannot_be_undone(sit):
    ana = sit([None, None], confirm=True)
    lay_a_tile_and_end(ana)
    assert isinstance(ana.scene, Question)
    assert len(ana.moves) == 1
    ana.click("yes")
    assert ana.moves[-1] == "end"


def test_a_bot_plays_in_another_process_and_its_move_stays_marked(sit):
    ana = sit([None, "easy"], speed=0)
    lay_a_tile_and_end(ana)
    ana.click("supply:city")
    assert ana.said == "Wait for Bia to play."
    ana.wait_for(lambda: ana.model.can_act)
    assert [seat for seat, _ in last_moves(ana.model)][:1] == [1]


def test_a_bots_answer_never_lands_after_a_take_back(sit):
    ana = sit([None, "easy"], speed=0)
    lay_a_tile_and_end(ana)
    ana.click("undo")
    ana.click("yes")
    ana.wait(3)
    assert len(ana.moves) == 1
    assert ana.model.can_act


def test_a_dead_worker_is_replaced(sit):
    others = set(multiprocessing.active_children())
    ana = sit([None, "easy"], speed=0)
    lay_a_tile_and_end(ana)
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    ana.wait_for(lambda: ana.model.can_act)
    assert ana.match.seats[1].bot == "easy"
    assert ana.match.steps[-1].seat == 1


def test_quitting_stops_a_bot_that_is_thinking(sit):
    others = set(multiprocessing.active_children())
    ana = sit(["easy", None])
    ana.wait(0.1)
    assert set(multiprocessing.active_children()) - others
    ana.send(pg.QUIT)
    wait_for(lambda: not set(multiprocessing.active_children()) - others)


def test_giving_up_against_one_rival_ends_the_game(sit):
    ana = sit([None, "easy"])
    for key in ("menu", "resign:0", "yes"):
        ana.click(key)
    ana.wait(1)
    ana.look()
    assert isinstance(ana.scene, ResultsSheet)
    assert (ana.match.winners, str(ana.match.verdict())) == ([1], "Ana gave the game up.")


def test_when_one_of_three_friends_gives_up_a_bot_plays_on_for_them(sit):
    ana = sit([None, None, None])
    for key in ("menu", "resign:1", "yes"):
        ana.click(key)
    assert not ana.match.is_over
    assert (ana.match.people, ana.match.ranking()[-1]) == ([0, 2], 1)


def test_a_turn_does_not_end_by_itself_while_a_refusal_is_being_read(sit):
    ana = sit([None, None])
    ana.drag("supply:plant", at(ana, (5, 0)))
    ana.click("supply:city")
    ana.wait(2.5)
    assert ana.said and ana.moves == ["build plant 5,0"]


def test_a_click_on_end_turn_just_after_it_ended_by_itself_is_not_scolded(sit):
    ana = sit([None, None])
    ana.drag("supply:plant", at(ana, (5, 0)))
    ana.wait_for(lambda: ana.moves[-1] == "end")
    ana.click("end")
    assert (ana.said, len(ana.moves)) == (None, 2)


def test_a_player_who_saves_a_set_for_later_is_asked_only_once(sit):
    ana, asked = sit([None, None]), []
    ana.drag("supply:city", at(ana, (5, 0)))
    for _ in range(3):
        assert ana.model.waste()
        ana.click("end")
        asked.append(ana.scene is not ana.play)
        if asked[-1]:
            ana.click("yes")
        ana.play.commit(
            next(each for each in ana.match.state.legal_actions() if str(each).startswith("tile"))
        )
    assert asked == [True, True, False]


def test_escape_takes_the_focus_away_before_it_pauses(sit):
    ana = sit([None, None])
    ana.key(pg.K_TAB, pg.K_ESCAPE)
    assert ana.scene is ana.play and ana.play.controls.attention is None
    ana.key(pg.K_ESCAPE)
    assert ana.scene is not ana.play
