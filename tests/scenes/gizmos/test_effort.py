"""A turn takes a gesture for each decision and no other, with one mouse button or with the keys."""

import pygame as pg
import pytest

from scenes.gizmos.draw.keycaps import keys_on_offer
from scenes.gizmos.sheets.lab import LabSheet
from scenes.gizmos.sheets.payment import PaymentSheet
from scenes.ui.boxes import around
from tests.scenes.gizmos.hands import position

DISPLAY, TOP = "L1-01 L1-02 L1-03 L1-04", "L1-05 L1-13 L1-21"

# The position; the clicks and drags; the keys; and the moves that come of either.
TURNS = {
    "pick": (position("L1-08"), ["row:0"], "1", "pick heat, use L1-08"),
    "file": (position(display=DISPLAY), [("card:L1-01", "archive")], "cf", "file L1-01, use L0-01"),
    "build": (position(display=DISPLAY, atomic=1), [("card:L1-03", "lab")], "cb", "build L1-03 atomic"),
    "convert": (
        position("L1-25 L1-27", display="L1-01 L1-03 L1-04 L1-05", electric=1),
        [("card:L1-01", "lab")],
        "cb",
        "build L1-01 electric L1-25",
    ),
    "research": (
        position(display=DISPLAY, top=TOP, heat=1),
        ["deck:1", ("card:L1-05", "lab")],
        "jcb",
        "research 1, build L1-05 heat, return",
    ),
    "chain": (
        position("L1-16 L2-06 L1-18 L1-08", display=DISPLAY, heat=1),
        [("card:L1-01", "lab"), "row:0"],
        "cb1",
        "build L1-01 heat, use L1-16, use L2-06, use L1-18, pick heat, use L1-08",
    ),
}


@pytest.fixture
def sit(start):
    def sit(position, **settings):
        return start(speed=0, **settings).sit("gizmos", (None, "easy"), position=position)

    return sit


def let_it_run(driver):
    """Until the turn is over, or has long been waiting."""
    for _ in range(60):
        if "end" not in driver.moves:
            driver.wait(0.05)


@pytest.mark.parametrize("by_keys", [False, True])
@pytest.mark.parametrize("turn", TURNS)
def test_a_turn_takes_only_its_decisions(sit, turn, by_keys):
    table, gestures, keys, moves = TURNS[turn]
    ana = sit(table)
    for gesture in keys if by_keys else gestures:
        if by_keys:
            assert ord(gesture) in dict(keys_on_offer(ana.model)), "the key is not shown"
            ana.key(ord(gesture))
        else:
            ana.click(gesture) if isinstance(gesture, str) else ana.drag(*gesture)
        let_it_run(ana)
    assert ", ".join(ana.moves) == f"{moves}, end"


def test_unlike_gizmos_wait_for_their_order_and_reaching_for_a_sphere_uses_the_pick(sit):
    ana = sit(position("L1-18 L3-05", display=DISPLAY, heat=1))
    ana.drag("card:L1-01", "lab")
    let_it_run(ana)
    assert ana.moves == ["build L1-01 heat"]
    ana.click("row:2")
    assert ana.moves[1:] == ["use L1-18", "pick atomic"]


def test_the_choice_of_converter_is_asked_for_if_another_build_may_need_one(sit):
    ana = sit(position("L1-25 L3-17 L3-16", display=DISPLAY, electric=1))
    ana.drag("card:L1-01", "lab")
    assert isinstance(ana.scene, PaymentSheet)


@pytest.mark.parametrize("by_keys", [False, True])
def test_researched_cards_wait_to_be_ordered_when_that_is_asked_for(sit, by_keys):
    ana = sit(position(display=DISPLAY, top=TOP))
    if by_keys:
        ana.key(pg.K_j, pg.K_o, pg.K_s)
        let_it_run(ana)
        ana.key(pg.K_c, pg.K_DOWN, pg.K_RETURN, pg.K_r)
    else:
        for key in ("deck:1", "order", "skip"):
            ana.click(key)
        let_it_run(ana)
        for key in ("card:L1-05", "card:L1-21", "return"):
            ana.click(key)
    assert ana.model.view.decks[1][-3:] == ("L1-13", "L1-21", "L1-05")


def test_researched_cards_wait_to_be_ordered_under_a_thin_deck(sit):
    ana = sit(position(display=DISPLAY, top=TOP) | {"deck_sizes": {"level1": 4}})
    ana.key(pg.K_j, pg.K_s)
    let_it_run(ana)
    assert ana.moves == ["research 1", "skip"]


def test_plain_clicks_choose_a_payment(sit):
    ana = sit(position("L1-25", display=DISPLAY, heat=1, electric=1))
    for key in ("card:L1-01", "ring", "sphere:electric:1", "build"):
        ana.click(key)
    assert ana.moves == ["build L1-01 electric L1-25"]


@pytest.mark.parametrize("by_keys", [False, True])
def test_every_card_can_be_read_even_in_a_rivals_crowded_lab(start, monkeypatch, by_keys):
    read, crowd = set(), [f"L2-{number:02}" for number in range(1, 14)]
    monkeypatch.setattr("scenes.gizmos.draw.reading.draw_closeup", lambda _, card, *a, **k: read.add(card.id))
    table = position("L1-16", "L2-22", rivals=[{"gizmos": crowd, "archive": ["L3-01"]}])
    ana = start(size=(1024, 640), speed=0).sit("gizmos", [None] * 4, position=table)

    def look_at_everything():
        for key in [widget.key for widget in ana.scene.widgets() if widget.press]:
            ana.key(pg.K_TAB) if by_keys else ana.move(key)
            ana.wait(0.05)  # the table learns what is hovered a frame late
            if (ana.scene.controls.attention or "").startswith(("card:", "gizmo:")):
                ana.app.draw()

    look_at_everything()
    assert {"L1-16", "L2-22", *(slot.card.id for slot in ana.model.places.display)} <= read
    ana.key(pg.K_v) if by_keys else ana.click("group:1:build")
    assert isinstance(ana.scene, LabSheet)
    look_at_everything()
    assert {*crowd, "L3-01"} <= read


@pytest.mark.parametrize("speed", [0, 1])
def test_however_busy_the_frames_a_sphere_is_in_the_ring_as_soon_as_it_lands(start, monkeypatch, speed):
    ana = start(auto_end=False, speed=speed).sit("gizmos", (None, None), position=position())
    canvas, rect = ana.app.canvas, around(ana.model.places.lab.ring.center, (40, 30))

    def count_in_the_ring():
        return pg.image.tobytes(ana.look().subsurface([side * canvas.zoom for side in rect]), "RGB")

    before = count_in_the_ring()
    monkeypatch.setattr(canvas.sprite_cache, "synchronous", False)
    monkeypatch.setattr("sprites.render.canvas.SECONDS_BEFORE_BUSY", -1)
    monkeypatch.setattr("sprites.render.canvas.SECONDS_TO_CATCH_UP", -1)
    ana.app.step([pg.Event(pg.KEYDOWN, key=pg.K_1, mod=0)], 0.05)
    while ana.model.timeline.awaited("sphere"):
        ana.look()
        ana.app.step([], 0.05)
    assert count_in_the_ring() != before
