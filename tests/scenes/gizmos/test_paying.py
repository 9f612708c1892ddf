import pygame as pg
import pytest

from game.gizmos.actions import Build
from tests.scenes.gizmos.hands import position, toggles_for

# L2-17 costs three heat.
CONVERTERS = "L1-21 L1-25 L2-21 L2-25 L2-30 L3-17"


@pytest.fixture
def sit(start):
    def sit(gizmos, **spheres):
        table = position(gizmos, display="L2-17", **spheres)
        return start(speed=0, auto_end=False).sit("gizmos", position=table)

    return sit


def test_every_legal_payment_can_be_put_together(sit):
    ana = sit(CONVERTERS, heat=2, electric=2, atomic=1)
    legal = [a for a in ana.match.state.legal_actions() if isinstance(a, Build) and a.card == "L2-17"]
    assert len(legal) > 30
    ana.drag("card:L2-17", "ring")
    for payment in legal:
        for key in ("clear", *toggles_for(payment)):
            ana.click(key)
        assert ana.scene.purse.payment == payment


def test_a_payment_without_converters_is_one_drag_and_the_others_a_right_click_away(sit):
    ana = sit("L1-25", heat=3, electric=1)
    ana.click("card:L2-17", pg.BUTTON_RIGHT)
    ana.click("gizmo:L1-25")  # what it needs comes in, and a heat sphere makes way
    assert str(ana.scene.purse.payment) == "build L2-17 heat heat electric L1-25"
    ana.key(pg.K_ESCAPE)
    ana.drag("card:L2-17", "lab")
    assert ana.moves == ["build L2-17 heat heat heat"]


def test_the_only_payment_is_one_drag_even_through_a_converter(sit):
    ana = sit("L2-30", heat=2)
    ana.drag("card:L2-17", "lab")
    assert ana.moves == ["build L2-17 heat heat L2-30"]


def test_a_proposal_with_converters_is_shown_first_and_takes_one_click(sit):
    ana = sit("L2-30 L1-25", heat=2, electric=1)
    ana.drag("card:L2-17", "lab")
    assert ana.moves == []
    ana.click("build")
    assert ana.moves == ["build L2-17 heat heat L2-30"]


def test_what_leads_to_no_payment_is_refused_with_a_reason(sit):
    ana = sit("L2-30 L1-25 L1-22", heat=2, electric=1, atomic=1)
    ana.drag("card:L2-17", "ring")
    ana.click("sphere:heat:2")
    for key, reason in {
        "sphere:atomic:1": "No way of paying uses this colour.",
        "gizmo:L1-22": "No way of paying needs this converter.",
        "build": "Not enough yet. Add a glowing sphere or converter.",
    }.items():
        ana.click(key)
        assert ana.said == reason
    assert ana.moves == []
