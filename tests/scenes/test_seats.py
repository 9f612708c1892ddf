"""Friends come and go."""

import pygame as pg
import pytest

from gallery.driver import seated
from gallery.games import in_round, moment
from game import catalog
from game.play.match import Match
from game.play.messages import HandOver
from scenes.play.pause import PauseSheet
from scenes.table.story import Remark, Turn


@pytest.fixture
def against_hard(start):
    """Set up as a player would, so that the names are made up."""
    driver = start()
    clicks(driver, "gizmos", "player:1:hard", "first:0", "start")
    return driver


def clicks(driver, *keys):
    for key in keys:
        driver.click(key)
        driver.wait(0.7)


def table(driver):
    return [(seat.name, seat.bot) for seat in driver.match.seats]


def test_a_seat_is_handed_to_a_bot_and_taken_back_under_the_name_that_was_typed(start):
    ana = start().sit("gizmos")
    clicks(ana, "menu", "seat:0", "player:medium", "done")
    assert (table(ana)[0], ana.model.can_act) == (("Ana", "medium"), False)
    clicks(ana, "seat:0", "player:None", "done", "resume")
    assert (table(ana)[0], ana.model.can_act) == (("Ana", None), True)


def test_hards_seat_is_handed_back_after_a_resume_to_the_level_that_is_chosen(against_hard):
    you = against_hard
    clicks(you, "menu", "seat:1", "player:None", "done", "yes")  # it will not be rated
    assert table(you) == [("You", None), ("Player 2", None)]
    you.play.host.autosave.close()
    clicks(you, "leave", "continue", "menu", "seat:1", "player:medium", "done")
    assert table(you) == [("You", None), ("Caju (medium)", "medium")]


def test_another_person_must_be_named_and_can_be_by_keyboard_alone(start):
    ana = start().sit("gizmos")
    clicks(ana, "menu", "seat:1")
    ana.key(*[pg.K_TAB] * 4, pg.K_SPACE)
    ana.type("Bia")
    ana.key(pg.K_RETURN)
    assert ana.said == "Type the new player's name first."
    ana.key(pg.K_TAB)
    ana.type("Caio")
    ana.key(pg.K_RETURN)
    assert isinstance(ana.scene, PauseSheet)
    assert [str(note.words) for note in ana.play.client.notes] == ["Caio took over from Bia"]


def test_a_seat_is_renamed_with_the_mouse_alone(against_hard):
    clicks(against_hard, "menu", "seat:0", "name:keys", "key:z", "key:é", "done", "done")
    assert table(against_hard)[0] == ("Zé", None)


def test_a_rename_is_no_change_of_player_and_done_or_cancel_alone_change_nothing(against_hard):
    you = against_hard
    clicks(you, "menu", "seat:1", "done", "seat:1", "player:easy", "cancel", "seat:0", "name")
    you.type("Ana")
    clicks(you, "done")
    assert table(you) == [("Ana", None), ("Rajada (hard)", "hard")]
    assert ([each.what for each in you.match.journal], you.match.counts) == (["rename"], True)


def test_asking_for_a_hint_is_recorded_and_the_hint_still_comes(against_hard):
    you = against_hard
    clicks(you, "hint", "yes")
    you.wait_for(lambda: you.play.coach.hint.advice)
    assert ([each.what for each in you.match.journal], you.match.counts) == (["hint"], False)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_log_says_who_took_over_and_older_turns_keep_their_player(start, game):
    match = moment(game, in_round(3), 4).match
    driver, seat = start(size=(1366, 768)).resume(match), (match.state.current_player + 1) % 4
    was = match.seats[seat]
    driver.play.send(HandOver(seat, None, "Eva"))
    log = driver.model.log
    *_, remark = shown = [placed.row for placed in log.shown(driver.model.log_rect)]
    assert str(remark.phrase) == f"Eva took over from {was.name} (easy bot)"
    assert [row.seats[row.seat] for row in shown if isinstance(row, Turn)][-3] == was
    while log.turns[-1].seat != seat or log.turns[-1].first < match.journal[0].at:
        driver.make(match.state.legal_actions()[-1])
    assert isinstance(log.rows[log.rows.index(log.turns[-3]) + 1], Remark)
    assert log.turns[-1].seats[seat].name == "Eva"


def test_a_seat_called_you_is_spoken_to_as_you_among_friends_too(start):
    ana = start().resume(Match(catalog.prepare("gizmos", seed=1), seated([None, None], ["You", "Bia"])))
    assert (ana.model.turn_title(0), ana.model.turn_title(1)) == ("Your turn", "Bia to play")
