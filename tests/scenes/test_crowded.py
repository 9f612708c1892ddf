"""The tables with millions of payments or sets: none is listed, and any can be chosen."""

from random import Random

import pygame as pg
import pytest

from benchmarks.crowded_games import sets_of_ten, twenty_converters
from gallery.driver import seated
from game.eletrika.actions import Score
from game.play.match import Match
from scenes.table.model import Guidance
from tests.game.listings import forbid_long_listings
from tests.scenes.gizmos.hands import toggles_for


@pytest.fixture
def sit(start, monkeypatch):
    forbid_long_listings(monkeypatch)
    return lambda make: start(speed=0, auto_end=False).resume(Match(make(1), seated([None, None])))


def test_a_payment_that_is_never_proposed_can_be_put_together(sit):
    ana = sit(twenty_converters)
    view = ana.model.view
    card = next(card for card in view.display[1] if view.cards[card].energy != "electric")
    payment = view.parse(f"build {card} electric L3-18")
    assert payment not in view.best_payments(card)
    ana.drag(f"card:{card}", "ring")
    for key in ("clear", *toggles_for(payment), "gizmo:L2-25"):
        ana.click(key)
    ana.look()
    assert "does not need" in ana.widget("build").why_not
    ana.click("gizmo:L2-25")
    ana.click("build")
    assert ana.moves == [str(payment)]


def ten_towers():
    return Score(tuple((q, 0) for q in Random(1).sample(range(2, 26), 10)))


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_any_set_can_be_picked_on_the_map_and_scored(sit, by_keyboard):
    ana, wanted = sit(sets_of_ten), ten_towers()
    ana.wait(1)
    (offered,) = ana.model.sets
    for cell in sorted({*offered.action.cells} ^ {*wanted.cells}):
        if by_keyboard:
            for _ in ana.scene.widgets():
                if ana.scene.controls.focus != f"member:{cell}":
                    ana.key(pg.K_TAB)
            ana.key(pg.K_RETURN)
        else:
            ana.click(f"member:{cell}")
    ana.look()
    ana.key(pg.K_s) if by_keyboard else ana.click(f"set:{ana.model.picker.chosen}")
    assert ana.moves == [str(wanted)]


def test_a_hinted_set_has_a_button_though_the_shortlist_leaves_it_out(sit):
    ana, wanted = sit(sets_of_ten), ten_towers()
    ana.model.guide(Guidance(plan=(wanted,)))
    ana.click(ana.table.gesture_for(wanted)[0])
    assert ana.moves == [str(wanted)]
