import pygame as pg
import pytest

from game import catalog

OWN_POLE = {"kind": "pole", "owner": 0}
DARK_POLE = {"structures": {"2,0": OWN_POLE}}


def ask_for_hint(ana):
    ana.key(pg.K_n)
    ana.wait_for(lambda: ana.model.guidance.plan)


def tip(ana):
    shown = ana.play.coach.tips.shown
    return shown and shown.words.key.rpartition(".")[2]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_hint_shows_a_legal_move_and_goes_when_another_is_made(start, game):
    ana = start().sit(game)
    ask_for_hint(ana)
    ana.look()
    legal = list(ana.match.state.legal_actions())
    legal.remove(ana.model.guidance.plan[0])
    ana.play.commit(legal[0])
    ana.wait(0.1)
    assert ana.model.guidance.plan == () and ana.play.coach.hint.advice is None


def test_a_tip_appears_once_ever_but_again_in_a_coached_game(start):
    ana = start().sit("eletrika", position=DARK_POLE)
    ana.wait(2)
    assert tip(ana) == "dark"

    later = start().sit("eletrika", position=DARK_POLE)
    later.wait(2)
    assert tip(later) != "dark"

    later.sit("eletrika", position=DARK_POLE).play.coached = True
    later.wait(2)
    assert tip(later) == "dark" and not later.play.coach.is_offering
    later.wait(20)
    assert later.play.coach.is_offering


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_tip_lies_clear_of_the_log_with_a_badge_on_its_subject_and_is_dismissed(start, game):
    full_ring = {"seats": [{"spheres": {"heat": 5}}]}
    ana = start().sit(game, position=DARK_POLE if game == "eletrika" else full_ring)
    ana.wait(0.5)
    note, shown, anchors = ana.widget("tip"), ana.play.coach.tips.shown, ana.model.anchors
    key = shown.words.key
    assert (anchors.strip or anchors.coach).inflate(1, 1).contains(note.rect)
    assert not note.rect.colliderect(anchors.log)
    assert note.badge.colliderect(ana.table.place(shown.place))
    ana.click("tip")
    assert not ana.has("tip") and key in ana.app.profile().file.tips and not ana.moves


@pytest.mark.parametrize("auto_end", [True, False])
def test_no_tip_asks_for_a_click_on_a_gizmo_that_goes_off_by_itself(start, auto_end):
    ana = start(auto_end=auto_end).sit("gizmos")
    ana.play.commit(ana.match.state.parse(f"file {ana.model.view.display[1][0]}"))
    shown = set()
    for _ in range(60):
        ana.wait(0.05)
        shown.add(tip(ana))
    assert ("fired" in shown) != auto_end


def test_no_tip_follows_a_hint_in_the_same_turn(start):
    ana = start().sit("eletrika", position=DARK_POLE)
    ana.play.coach.hint.ask = lambda: None
    ana.key(pg.K_n)
    ana.play.commit(next(move for move in ana.match.state.legal_actions() if str(move).startswith("tile")))
    ana.wait(1.2)
    assert not ana.model.timeline.is_busy and tip(ana) is None


def test_without_aids_there_is_no_hint_and_no_tip(start):
    ana = start(aids=False).sit("eletrika", position=DARK_POLE)
    ana.wait(2)
    assert not ana.has("hint") and tip(ana) is None


def test_a_coach_that_fails_says_so_in_one_line(start, damaged_weights):
    ana = start().sit("gizmos")
    ana.click("hint")
    ana.wait(0.2)
    assert ana.said == "The coach could not work that out: ValueError: damaged weights"
    assert not ana.has("advice") and ana.model.can_act
