import pygame as pg
import pytest

from game import bots
from game.gizmos import events
from game.gizmos.actions import Return
from scenes.app.dialog import Question
from scenes.play.results import ResultsSheet
from scenes.table.intents import Take
from tests.scenes.gizmos.hands import perform, perform_by_keys, position

# Building the heat card L1-01 fires two gains and a pick.
CHAIN = position("L1-16 L2-06 L1-18", display="L1-01 L1-03 L2-17", heat=1)


@pytest.fixture
def sit(start):
    def sit(position, players=(None, None), **settings):
        return start(**{"auto_end": False} | settings).sit("gizmos", players, position=position)

    return sit


def play_out(driver, hands):
    adviser = bots.create("easy", seed=1)
    while not driver.match.is_over:
        action, played = adviser.choose(driver.model.view), len(driver.moves)
        action = Return() if isinstance(action, Return) else action
        hands(driver, action)
        assert driver.moves[played:] == [str(action)]
    driver.wait(1)
    assert isinstance(driver.scene, ResultsSheet)
    happened = [event for step in driver.match.steps for event in step.events]
    assert any(isinstance(event, events.ResearchBegun) for event in happened)
    assert any(isinstance(event, events.Paid) and event.converters for event in happened)
    assert any(isinstance(event, events.GizmoFired) and event.cause for event in happened)


def test_a_whole_game_is_played_by_mouse_from_the_title_to_the_results(start, monkeypatch):
    monkeypatch.setattr("game.catalog.fresh_seed", lambda: 3)
    driver = start(speed=0, auto_end=False)
    for key in ("gizmos", "player:1:None", "first:0", "start"):
        driver.click(key)
    play_out(driver, perform)
    assert {"marble", "roll", "card", "build", "spark", "last_round", "win"} <= set(driver.app.sounds.heard)


def test_a_whole_game_is_played_by_keyboard(start):
    play_out(start(speed=0, auto_end=False).sit("gizmos", seed=3), perform_by_keys)


def test_a_click_on_a_sphere_is_a_whole_turn(sit):
    ana = sit(position(), auto_end=True)
    ana.click("row:2")
    ana.wait(3)
    assert ana.moves == ["pick atomic", "end"]


def test_clicking_twice_does_what_a_drag_does(sit):
    ana = sit(CHAIN)
    ana.click("card:L1-01")
    assert list(ana.model.targets()) == ["lab", "archive"]
    ana.click("gizmo:L1-16")
    assert ana.moves == ["build L1-01 heat"]


def test_tab_aims_a_held_card_and_enter_drops_it(sit):
    ana = sit(CHAIN)
    ana.key(pg.K_c)
    card = ana.model.hand.thing.card
    ana.key(pg.K_TAB, pg.K_RETURN)
    assert ana.moves == [f"file {card}"]


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("lab", "You need 2 more Heat spheres."),
        ("archive", "Your archive is full."),
        ("dispenser", "Drop a card on your lab to build it, or on your archive to file it."),
    ],
)
def test_an_illegal_drop_changes_nothing_and_says_why(sit, target, reason):
    ana = sit(position(archive="L1-02", display="L2-17", heat=1))
    ana.drag("card:L2-17", target)
    assert (ana.moves, ana.said, ana.model.hand.thing) == ([], reason, None)


def test_losing_focus_lets_go_of_a_sphere_without_picking_it(sit):
    ana = sit(position())
    ana.press("row:0")
    ana.send(pg.WINDOWFOCUSLOST)
    ana.release()
    assert (ana.moves, ana.model.hand.thing) == ([], None)


def test_one_click_uses_the_harmless_gizmos_and_leaves_the_rest(sit):
    ana = sit(CHAIN)
    ana.drag("card:L1-01", "lab")
    ana.click("run")
    ana.wait(6)
    assert ana.moves[1:] == ["use L1-16", "use L2-06"]
    assert ana.model.shown_score(0) == 8


def test_ending_or_skipping_asks_before_wasting_a_gizmo(sit):
    ana = sit(CHAIN)
    ana.drag("card:L1-01", "lab")
    for keys in (["end"], ["gizmo:L1-18", "skip"]):
        for key in keys:
            ana.click(key)
        assert isinstance(ana.scene, Question)
        ana.click("no")
    assert ana.moves[1:] == ["use L1-18"]


def test_a_draw_that_would_crowd_out_a_pick_asks_first(sit):
    ana = sit(position("L3-01 L1-02", display="L1-01", heat=4))
    ana.drag("card:L1-01", "archive")
    ana.click("gizmo:L3-01")
    assert ana.moves == ["file L1-01"]
    ana.click("yes")
    assert ana.moves[-1] == "use L3-01"


def test_undo_lands_in_the_middle_of_an_effect_with_the_chain_intact(sit):
    ana = sit(CHAIN, speed=0)
    ana.drag("card:L1-01", "lab")
    ana.click("gizmo:L1-18")
    ana.move((0, 0))
    before = pg.image.tobytes(ana.look(), "RGB")
    for key in ("skip", "yes", "undo"):
        ana.click(key)
    ana.move((0, 0))
    assert pg.image.tobytes(ana.look(), "RGB") == before


def test_a_lone_person_keeps_the_large_lab_and_friends_pass_it_on(sit):
    for players, owner in (((None, "easy"), 0), ((None, None), 1)):
        ana = sit(position(), players)
        ana.key(pg.K_1, pg.K_e)
        assert ana.model.places.lab.seat == owner


def test_of_two_alike_spheres_the_one_that_is_clicked_leaves_the_row(start):
    row = ["heat", "atomic", "heat", "battery", "electric", "atomic"]
    ana = start().sit("gizmos", position={"row": row, "draws": ["battery"]})
    ana.click("row:2")
    assert ana.model.row == ("heat", "atomic", "battery", "electric", "atomic", "battery")
    assert sorted(ana.model.row) == sorted(ana.model.view.row)


def test_nothing_can_be_picked_up_in_a_bots_turn(start):
    ana = start().sit(
        "gizmos", ["easy", None], position={"seats": [{"archive": ["L2-07"]}, {"archive": ["L2-08"]}]}
    )
    ana.table.act([Take("anything", pg.FRect(0, 0, 9, 9))])
    assert (ana.model.hand.thing, ana.said) == (None, "Wait for Ana to play.")


def test_a_take_back_skips_the_gizmos_that_went_off_by_themselves(sit):
    ana = sit(position("L1-16 L2-06", display="L1-01", heat=1), auto_end=True)
    ana.click("card:L1-01")
    ana.click("gizmo:L1-16")
    ana.wait(12)
    assert [move.split()[0] for move in ana.moves] == ["build", "use", "use", "end"]
    ana.click("undo")
    ana.click("yes")
    assert ana.moves == []


def test_a_mouse_left_lying_on_a_card_does_not_enlarge_it_for_a_player_at_the_keys(sit):
    ana = sit(CHAIN)
    watched = []
    for gesture in (lambda: ana.move("card:L1-03"), lambda: ana.key(pg.K_1)):
        gesture()
        ana.app.draw()
        ana.app.draw()
        watched.append(ana.model.watched_card)
    assert watched == ["L1-03", None]


def test_an_arrow_after_a_stray_press_takes_another_card_and_begins_no_drag(sit):
    ana = sit(CHAIN)
    ana.key(pg.K_c)
    first = ana.model.hand.thing
    ana.send(pg.MOUSEBUTTONDOWN, pos=(5, 5), button=pg.BUTTON_MIDDLE)
    ana.key(pg.K_DOWN, pg.K_RIGHT)
    assert ana.model.hand.thing not in (None, first) and not ana.model.hand.is_dragging
