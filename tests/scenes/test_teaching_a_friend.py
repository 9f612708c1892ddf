import pygame as pg

from scenes.library.opening import resume
from scenes.menu.setup import SetupScene


def teach(ana):
    ana.app.push(SetupScene(ana.app, "gizmos"))
    assert not ana.has("learning:0")
    ana.click("player:1:None")
    ana.click("first:1")
    ana.click("learning:1")
    ana.click("start")
    ana.wait(1)


def test_the_learning_seat_alone_has_the_coach_and_the_tips(start):
    teach(ana := start(speed=0))
    coach = ana.play.coach
    assert ana.match.seats[0].colour == "white" and coach.companion.is_watching and coach.tips.shown
    for move in (str(ana.match.state.legal_actions()[0]), "end"):
        ana.play.host.play(ana.match.state.parse(move))
        ana.play.exchange()
    ana.wait(1)
    assert ana.model.view.current_player == 1 and not coach.companion.is_watching and not coach.tips.shown


def test_the_mark_is_kept_with_the_game_until_it_is_switched_off(start):
    teach(ana := start(speed=0))
    ana.play.host.play(ana.match.state.legal_actions()[0])
    ana.app.quit()
    later = start(speed=0)
    resume(later.app, later.app.library.latest_unfinished().id)
    assert later.play.coach.companion.pupils == {0}
    later.key(pg.K_ESCAPE)
    later.click("pupil:0")
    later.key(pg.K_ESCAPE)
    later.wait(0.1)
    assert [each.what for each in later.match.journal] == ["learning", "not_learning"]
