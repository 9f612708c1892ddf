"""The table whose host is at another computer."""

import pygame as pg

from game.net import limits, requests
from game.net.plan import Plan
from game.play.messages import Resign, TakeBack
from scenes.net import chat
from scenes.net.online_sheets import OnlineResults, TakeBackVote
from scenes.net.online_table import SECONDS_TO_ANSWER, OnlineTableScene
from scenes.net.room import RoomScene
from scenes.play.recall import RecallScene
from tests.game.net.friends import short_plan
from tests.scenes.eletrika.test_insight import SPENT


def test_a_click_is_a_turn_and_the_next_one_comes_with_a_sound_and_a_flash(ana):
    bia = ana.visit(seat=0)
    assert not ana.has("hint")
    ana.click(ana.model.places.in_row(0).center)
    ana.until(lambda: bia.client.can_act and not ana.is_waiting)
    assert [move.split()[0] for move in ana.moves] == ["pick", "end"]
    ana.until(lambda: not ana.link.room.is_my_turn)
    ana.app.wants_attention, ana.app.sounds.heard = False, []
    ana.until(lambda: ana.model.can_act and "your_turn" in ana.app.sounds.heard, plays=True)
    ana.until(lambda: ana.link.room.is_my_turn and ana.app.wants_attention)  # the room follows the table


def test_a_gesture_of_several_moves_and_the_key_after_it_wait_for_each_answer(ana):
    plan = short_plan("eletrika", (None, "Bia"), starts_itself=True)
    bia = ana.visit(Plan.model_validate(dict(plan) | {"position": SPENT}))
    ana.key(pg.K_w)
    ana.until(lambda: len(bia.client.steps) == 3)
    assert sorted(str(step.action) for step in bia.client.steps) == [
        "abandon 3,0",
        "abandon 4,0",
        "abandon 5,0",
    ]
    ana.until(lambda: not ana.is_waiting)
    ana.step([pg.Event(pg.KEYDOWN, key=key, mod=0) for key in (pg.K_z, pg.K_w, pg.K_z)], 0)
    ana.until(lambda: bia.client.latest.revision == 8)
    assert bia.client.steps == []


def test_a_slow_answer_frees_the_controls_and_the_move_is_made_once(ana):
    bia = ana.visit(seat=0)
    post, unsent = ana.link.post, []
    ana.link.post = unsent.append
    ana.key(pg.K_1)
    ana.wait(SECONDS_TO_ANSWER + 0.2)
    assert ana.prompt == "Sending your move…" and ana.model.hand.thing is None
    ana.key(pg.K_2, pg.K_ESCAPE)
    assert ana.has("resume") and not ana.has("resign:1") and len(unsent) == 1
    assert ana.widget("leave").label == "Main menu"
    ana.click("resume")
    ana.link.post = post
    post(unsent[0])
    ana.until(lambda: bia.client.can_act)
    assert len(bia.client.steps) == 2


def test_a_take_back_is_refused_and_then_agreed_to(ana):
    bia = ana.visit()
    ana.until(lambda: ana.model.can_act and not bia.client.can_act, plays=True)
    made = len(ana.moves)
    for answer in ("no", "yes"):
        assert len(bia.client.steps) == made
        bia.client.send(TakeBack())
        ana.until(lambda: ana.is_at(TakeBackVote) and bia.client.latest.consents)
        ana.key(pg.K_RETURN)  # meant for the table
        ana.wait(1)
        ana.click(answer)
        ana.until(lambda: not bia.client.latest.consents and not ana.model.client.latest.consents)
    assert len(ana.moves) < made and ana.model.client.latest.practice


def test_one_who_asks_to_take_back_is_told_of_a_refusal(ana):
    bia = ana.visit()
    ana.until(lambda: ana.model.can_act, plays=True)
    ana.click("undo")
    ana.click("yes")
    ana.until(lambda: bia.client.latest.consents and "to agree" in ana.prompt)
    bia.client.send(TakeBack(False))
    ana.until(lambda: ana.said == "Not everyone agreed, so the move stands.")


def test_the_chats_key_is_not_the_coachs_where_hints_are_allowed(window):
    ana = window(aids=True)
    ana.visit(short_plan("gizmos", (None, "Bia"), starts_itself=True, hints=True))
    assert ana.has("hint")
    ana.key(ana.widget("company").shortcut)
    assert ana.has("mute")


def test_chat_is_text_goes_both_ways_and_can_be_muted(ana):
    bia = ana.visit()
    bia.say("{name} <b>")
    ana.until(lambda: ana.widget("company").has_news)
    ana.key(pg.K_F7)
    ana.type("ze {0}")
    ana.key(pg.K_RETURN)
    ana.until(lambda: [line.text for line in bia.chat] == ["{name} <b>", "ze {0}"])
    ana.click("mute")
    ana.key(pg.K_ESCAPE)
    ana.app.sounds.heard = []
    bia.say("psst")
    ana.until(lambda: len(ana.link.chat) == 3)
    assert not ana.widget("company").has_news and not ana.app.sounds.heard


def test_the_chat_scrolls_only_when_it_is_full_and_no_farther_than_its_first_line(ana, monkeypatch):
    monkeypatch.setattr(limits, "CHAT", (0, 20))
    bia = ana.visit()
    ana.key(pg.K_F7)
    for numbers, can_scroll in ((range(3), False), (range(3, 20), True)):
        for number in numbers:
            bia.say(str(number))
        ana.until(lambda count=numbers.stop: len(ana.link.chat) == count)
        assert ana.has("chat:up") == can_scroll
    drawn = []
    monkeypatch.setattr(chat, "_draw_line", lambda canvas, stay, line, box: drawn.append(line.text))
    ana.wheel(50)
    ana.app.draw()
    assert drawn[-3:] == ["2", "1", "0"]


def test_a_guest_comes_back_in_mid_research_after_its_host_has_stopped(ana, friends):
    ana.visit(seat=0)
    ana.key(pg.K_j)
    ana.until(lambda: ana.model.research.order)
    cards = list(ana.model.research.order)
    friends.quit("bia")
    ana.until(lambda: "No connection" in ana.prompt)
    assert not ana.model.can_act
    ana.links = [friends["bia"].resume(*friends["bia"].games())]
    ana.until(lambda: ana.model.can_act)
    assert ana.model.research.order == cards
    ana.key(pg.K_s)
    ana.until(lambda: ana.links[0].client and ana.links[0].client.can_act)


def test_one_who_returns_is_shown_what_was_missed(ana):
    bia = ana.visit()
    ana.click("menu")
    ana.click("leave")
    ana.until(lambda: bia.room.is_away(1))
    ana.until(lambda: bia.room.turn == 1, plays=True)
    ana.click("library")
    ana.until(lambda: ana.widget("table:0").listing.is_urgent)
    ana.click("return:0")
    ana.until(lambda: ana.is_at(RecallScene))
    assert ana.moves == [] and ana.prompt.startswith("While you were away.")
    ana.wait_for(lambda: len(ana.moves) == len(bia.client.steps) and ana.is_at(RecallScene))
    ana.wait_for(lambda: ana.is_at(OnlineTableScene))
    assert ana.model.can_act


def test_an_idle_seat_is_lent_to_a_bot_and_taken_back(ana, monkeypatch):
    monkeypatch.setattr(limits, "LEND_WHEN_IDLE", 0)
    bia = ana.visit(short_plan(players=("Bia", None, "Caio"), starts_itself=True))
    ana.until(lambda: ana.has("lend"))
    ana.click("lend")
    ana.click("yes")
    ana.until(lambda: bia.room.seats[0].is_lent and bia.room.lendable == 1)
    bia.ask(requests.Lend(seat=1))
    ana.until(lambda: ana.has("reclaim") and ana.link.room.turn == 2 and ana.scene.host.due() is None)
    ana.click("reclaim")
    ana.until(lambda: ana.model.client.own == (1,))
    assert ana.model.seats[1].name == "Ana"


def test_the_end_brings_the_record_a_rematch_and_then_the_waiting_room(ana):
    bia = ana.visit()
    bia.client.send(Resign(0))
    ana.until(lambda: ana.is_at(OnlineResults) and ana.link.game_id)
    assert ana.app.library.latest().is_over and not ana.widget("review").why_not
    bia.ask(requests.Rematch())
    ana.until(lambda: ana.widget("again").note == "Bia wants one")
    ana.click("again")
    ana.until(lambda: ana.is_at(OnlineTableScene) and not bia.client.is_over)
    assert ana.model.client.own == (0,) and len(ana.app.stack) == 3
    bia.client.send(Resign(1))
    ana.until(lambda: ana.is_at(OnlineResults) and bia.game_id)
    ana.links.append(ana.friends["bia"].host(short_plan()))  # so that her server stays
    ana.until(lambda: ana.links[1].room)
    bia.leave()
    ana.until(lambda: "waiting room" in ana.widget("again").note)
    ana.click("again")
    ana.until(lambda: ana.is_at(RoomScene))
