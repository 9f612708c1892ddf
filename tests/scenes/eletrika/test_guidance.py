"""What the table suggests is legal and of use, and hides nothing that matters."""

import pygame as pg
import pytest

from game.eletrika.actions import Build, PlaceTile
from scenes.eletrika.draw import hand
from scenes.eletrika.model.attention import is_set_examined, lit_set
from scenes.eletrika.model.choices import EmptyHand
from scenes.eletrika.text.prompt import instruction
from scenes.table.model import Guidance
from tests.scenes.eletrika.hands import ALMOST_A_LINE, BESIDE_THE_MAP, at

LAST_TURN = {"round": 9, "last_round": 9}


@pytest.mark.parametrize(
    ("pawns", "position", "prompt", "reason"),
    [
        (7, {}, "Drag an open tile or a structure onto the map.", "Add a tile, build or abandon"),
        (2, {}, "Drag an open tile onto the map, or abandon to get pawns back.", "Add a tile or abandon"),
        (2, LAST_TURN, "Drag an open tile onto the map.", "Add a tile"),
    ],
)
def test_only_moves_of_some_use_are_suggested(start, pawns, position, prompt, reason):
    ana = start().sit("eletrika", position=ALMOST_A_LINE | position, rules={"pawns": pawns})
    assert instruction(ana.model) == prompt
    ana.click("end")
    assert ana.said == f"{reason} before you end your turn."
    ana.key(pg.K_TAB)
    assert instruction(ana.model).startswith("Take a tile (1–3)")


def test_one_pawn_is_offered_no_bonus_build(start):
    ana = start().sit("eletrika", position=ALMOST_A_LINE, rules={"pawns": 3})
    ana.drag("tile:2", at(ana, BESIDE_THE_MAP))
    assert instruction(ana.model) == "Click a marker for the new tile, or end your turn."


def test_d_lights_each_set_in_turn_and_s_scores_the_lit_one(ana):
    ana.key(pg.K_8, pg.K_UP, pg.K_RETURN)
    ana.wait(4)
    sets = ana.model.choices.sets
    assert not is_set_examined(ana.model)
    for each in [*sets[1:], *sets]:
        ana.key(pg.K_d)
        assert lit_set(ana.model) == each
    ana.key(pg.K_s)
    assert ana.moves[-1] == str(sets[-1][0])


@pytest.mark.parametrize(
    ("key", "action"), [(pg.K_3, PlaceTile("T14", BESIDE_THE_MAP, 4)), (pg.K_8, Build("city", (5, 0)))]
)
def test_a_hinted_piece_starts_where_the_hint_puts_it(ana, key, action):
    ana.table.guide(Guidance((action,)))
    ana.app.handle(pg.Event(pg.KEYDOWN, key=key, mod=0))
    assert ana.model.ghost.action == action
    assert len(ana.model.targets()) > 1


def test_a_hint_moves_a_tile_that_the_keyboard_already_holds_but_only_once(ana):
    hinted = PlaceTile("T14", BESIDE_THE_MAP, 4)
    ana.key(pg.K_3)
    assert ana.model.ghost.cell != hinted.cell
    ana.table.guide(Guidance((hinted,)))
    ana.table.update(0)
    assert ana.model.ghost.action == hinted
    ana.app.handle(pg.Event(pg.KEYDOWN, key=pg.K_TAB, mod=0))
    ana.table.update(0)
    assert ana.model.guidance.plan == (hinted,)
    assert ana.model.ghost.cell != hinted.cell


def test_enter_lays_the_set_up_tile_where_the_hint_says(start):
    ana = start().sit("eletrika", [None, None])
    ana.key(pg.K_TAB)
    ana.wait_for(lambda: ana.model.held)
    ana.key(pg.K_n)
    ana.wait_for(lambda: ana.model.guidance.plan)
    hinted = ana.model.guidance.plan[0]
    ana.wait(0.1)
    ana.key(pg.K_RETURN)
    assert ana.moves == [str(hinted)]


def test_zooming_keeps_a_held_tile_in_view_and_the_aim_keeps_the_zoom(ana):
    table = ana.model
    ana.key(pg.K_3, *[pg.K_EQUALS] * 4)
    ana.wait(1)
    scale = table.camera.scale
    for _ in range(8):
        ana.key(pg.K_TAB)
        ana.wait(1)
        assert table.layout.map.collidepoint(table.hand.at)
    assert table.camera.is_free
    assert table.camera.scale == scale


def test_every_lit_space_and_its_notes_lie_within_the_map(ana, monkeypatch):
    bubbles, draw = [], hand.draw_bubble
    monkeypatch.setattr(hand, "draw_bubble", lambda *given: bubbles.append(draw(*given)))
    area = ana.model.layout.map
    ana.key(pg.K_3)
    for q, r in ana.model.targets():
        assert area.contains(ana.table.place(f"cell:{q},{r}"))
        hand._draw_notes(ana.app.canvas, ana.model, ["A note " * 9] * 2, (q, r), hand.NIGHT)
        assert area.contains(bubbles[-1])


def test_clicking_ones_own_structure_says_how_to_abandon_it(ana):
    ana.click(at(ana, (3, 0)) - pg.Vector2(0, 30))
    assert ana.said == "To take these pawns back, click Abandon and then this structure."
    assert ana.moves == []


def test_a_double_click_leaves_abandon_on_and_a_later_click_switches_it_off(ana):
    ana.click("abandon")
    ana.click_hastily("abandon")
    assert ana.model.held == EmptyHand()
    ana.wait(1)
    ana.click("abandon")
    assert ana.model.held is None


def test_a_tips_badge_keeps_off_the_unseen_tiles(ana):
    def pixels():
        area = [round(length * ana.app.canvas.zoom) for length in badge]
        return pg.image.tobytes(ana.look().subsurface(area), "RGB")

    ana.wait(1)
    ana.key(pg.K_u)
    ana.wait(1)
    badge = ana.widget("tip").badge
    assert ana.widget("unseen:tiles").rect.contains(badge)
    with_tip = pixels()
    ana.key(pg.K_x)
    assert not ana.has("tip")
    assert pixels() == with_tip
