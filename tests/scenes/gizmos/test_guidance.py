"""The table offers only what can be done, and does what was meant."""

import pygame as pg
import pytest

from game.play.messages import HandOver
from scenes.gizmos.text.prompt import instruction
from tests.scenes.gizmos.hands import position

CHAIN = position("L1-16 L2-06 L1-18 L1-05", display="L1-01", heat=1)


@pytest.fixture
def sit(start):
    def sit(position, **settings):
        return start(**{"auto_end": False} | settings).sit("gizmos", (None, None), position=position)

    return sit


def test_a_card_dropped_on_the_heading_that_speaks_of_filing_is_filed(sit):
    ana = sit(CHAIN)
    ana.drag("card:L1-01", "column:file")
    assert ana.moves == ["file L1-01"]


def test_the_prompt_leaves_out_what_is_forbidden(sit):
    assert instruction(sit(position()).model) == "Pick a sphere, file a card, or research a deck."
    full = sit(position(archive="L1-02", display="L1-01", heat=5))
    assert instruction(full.model) == "Build a card, or research a deck."


def test_the_prompt_speaks_of_the_gesture_in_use(sit):
    ana = sit(position(display="L2-17"))
    ana.press("card:L2-17")
    assert instruction(ana.model) == "Drop it on your archive to file it."
    ana.release()
    assert instruction(ana.model) == "Click your archive to file it."
    ana.key(pg.K_ESCAPE, pg.K_c)
    assert instruction(ana.model).startswith("F files it.")


def test_a_gizmo_that_goes_off_by_itself_asks_for_no_click_and_scolds_none(sit):
    ana = sit(CHAIN, auto_end=True, speed=0)
    ana.drag("card:L1-01", "lab")
    assert "going off" in instruction(ana.model)
    ana.wait(1.5)
    assert "use L1-16" in ana.moves
    ana.click("gizmo:L1-16")
    assert not ana.app.notice


def test_a_full_ring_says_that_it_has_stopped_the_chain(sit):
    ana = sit(position(display="L1-01", heat=5))
    ana.drag("card:L1-01", "archive")
    assert instruction(ana.model) == "Your energy ring is full. A gizmo that fired cannot work."


def test_neither_a_change_of_player_nor_an_undo_shuffles_the_row(sit):
    ana = sit(position(), speed=0)
    ana.click("row:4")  # the second of two heat spheres; the rules take the first
    shown = ana.model.row
    assert shown != ana.model.view.row
    ana.play.send(HandOver(1, "easy"))
    ana.play.send(HandOver(1, None))
    assert ana.model.row == shown
    ana.click("end")
    ana.wait(1)
    ana.click("row:0")
    assert ana.moves[-1] == "pick heat"
    ana.click("undo")
    ana.click("yes")
    assert ana.model.row == shown


def test_a_click_on_the_rolling_row_never_takes_a_colour_that_is_not_there_yet(sit):
    ana = sit(position("L1-02 L1-03", display="L1-01"))
    ana.drag("card:L1-01", "archive")
    ana.wait(3)
    ana.click("row:0")
    played = list(ana.moves)
    ana.click("row:1")
    assert (ana.moves, ana.app.notice) == (played, None)
    assert not ana.model.timeline.withheld(("closing",))


def test_the_arrows_change_the_card_in_the_hand(sit):
    ana = sit(CHAIN)
    ana.key(pg.K_c, pg.K_RIGHT, pg.K_f)
    assert ana.moves == [f"file {ana.model.places.lab.player.archive[0]}"] != ["file L1-01"]


def test_in_a_chain_tab_stops_only_at_gizmos_that_can_be_used(sit):
    ana = sit(CHAIN)
    ana.key(pg.K_c, pg.K_b, pg.K_u)
    own = {f"gizmo:{gizmo}" for gizmo in ana.model.places.lab.player.gizmos}
    stops = {widget.key for widget in ana.table.widgets() if widget.press} & own
    assert stops == {"gizmo:L2-06", "gizmo:L1-18"}


def test_p_goes_round_the_ways_to_pay(sit):
    ana = sit(position("L2-30 L1-25", display="L2-17", heat=3, electric=1))
    ana.click("card:L2-17", pg.BUTTON_RIGHT)
    ways = ana.model.choices.payments("L2-17")
    for way in [*ways[1:], ways[0]]:
        ana.key(pg.K_p)
        assert ana.scene.purse.payment == way


@pytest.mark.parametrize(("built", "is_last"), [(13, False), (14, True)])
def test_the_build_that_calls_the_last_round_is_known_ahead(sit, built, is_last):
    gizmos = " ".join(f"L1-{number:02}" for number in range(2, built + 2))
    assert sit(position(gizmos, display="L1-01", heat=1)).model.choices.calls_last_round("L1-01") == is_last
