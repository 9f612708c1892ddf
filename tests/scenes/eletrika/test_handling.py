import pygame as pg
import pytest
from pygame import Vector2

from game import bots
from game.eletrika.actions import Build, PlaceTile
from scenes.eletrika.text.notes import about_ghost
from scenes.play.results import ResultsSheet
from tests.scenes.eletrika.hands import BESIDE_THE_MAP, at, perform


def notes(driver):
    model = driver.model
    return [getattr(note, "words", note) for note in about_ghost(model.ghost, model.seats, driver.app.words)]


def test_a_whole_game_is_played_by_mouse_from_the_title_to_the_results(start, monkeypatch):
    monkeypatch.setattr("game.catalog.fresh_seed", lambda: 3)
    driver, adviser = start(speed=0), bots.create("easy", seed=1)
    for key in ("eletrika", "player:1:None", "first:0", "start"):
        driver.click(key)
    while not driver.match.is_over:
        action = adviser.choose(driver.model.view)
        perform(driver, action)
        assert driver.moves[-1] == str(action)
        if len(driver.moves) % 25 == 0:
            driver.look()
    driver.wait(1)
    driver.look()
    assert isinstance(driver.scene, ResultsSheet)
    assert {move.split()[0] for move in driver.moves} == {
        "tile",
        "marker",
        "build",
        "abandon",
        "score",
        "end",
    }
    assert {"tile", "wood", "line", "score", "last_round", "win"} <= set(driver.app.sounds.heard)
    driver.click("again")
    driver.wait(1)
    driver.click("start")
    assert driver.moves == []
    assert [seat.name for seat in driver.match.seats] == ["Player 2", "Player 1"]


def test_clicking_twice_does_what_a_drag_does(ana):
    ana.click("supply:city")
    assert ana.moves == []
    ana.click(at(ana, (5, 0)))
    assert ana.moves == ["build city 5,0"]


def test_picking_up_lights_exactly_the_legal_targets(ana):
    ana.press("supply:tower")
    assert set(ana.model.targets()) == {(5, 0), (4, 1)}


@pytest.mark.parametrize(
    "turn",
    [
        lambda ana: ana.wheel(-1),
        lambda ana: ana.key(pg.K_r),
        lambda ana: ana.click(ana.app.pointer, pg.BUTTON_RIGHT),
        lambda ana: ana.click("rotate"),
    ],
)
def test_a_tile_snaps_to_a_fit_and_turns_through_all_the_others(ana, turn):
    ana.click("tile:2")
    ana.move(at(ana, BESIDE_THE_MAP))
    seen = []
    for _ in range(6):
        seen.append(ana.model.ghost.action)
        turn(ana)
    # The lake is edge 0, and rotation 3 would turn it to face the field.
    assert seen == [PlaceTile("T14", BESIDE_THE_MAP, rotation) for rotation in (0, 1, 2, 4, 5, 0)]
    assert ana.moves == []


def test_the_ghost_tells_what_would_follow_and_changes_nothing(ana):
    ana.press("supply:city")
    ana.move(at(ana, (5, 0)))
    ana.look()
    assert ana.model.ghost.action == Build("city", (5, 0))
    assert notes(ana)[0] == "Completes a line!"
    assert {"Short-circuits one tile.", "Forests add 1 MW when it is scored."} <= set(notes(ana))
    assert (5, 0) not in ana.model.view.structures


def test_an_illegal_drop_says_why_marks_the_cause_and_glides_back(ana):
    ana.drag("supply:pole", at(ana, (2, -1)))
    assert ana.moves == []
    assert ana.said == "Three structures that all touch each other would make a short-circuit."
    assert set(ana.model.refusal.values["cells"]) == {(1, 0), (2, 0)}
    assert ana.model.hand.thing is None
    assert ana.app.sounds.heard[-1] == "refuse"


def test_a_disabled_control_says_why(ana):
    ana.click("end")
    assert ana.said == "Add a tile, build or abandon before you end your turn."
    ana.click("marker:0")
    assert ana.said == "A marker can only go on a tile you have just placed."


def test_sets_are_offered_best_first_and_ending_without_one_asks(ana):
    ana.drag("supply:city", at(ana, (5, 0)))
    totals = [int(ana.widget(f"set:{place}").label.split()[0]) for place in range(3)]
    assert totals == sorted(totals, reverse=True)
    assert totals[0] > totals[-1]
    ana.click("end")
    ana.click("no")
    ana.click("set:0")
    assert ana.match.state.scores == (totals[0], 0)


def test_pawns_dragged_home_abandon_their_structure(ana):
    ana.drag("pawn:(3, 0):0", at(ana, (5, 0)))
    assert ana.moves == []
    ana.drag("pawn:(3, 0):0", ana.model.layout.seats[0].center)
    assert ana.moves == ["abandon 3,0"]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda ana: ana.send(pg.WINDOWFOCUSLOST),
        lambda ana: ana.key(pg.K_ESCAPE),
        lambda ana: ana.app.resize((1600, 900)),
    ],
)
def test_an_interrupted_drag_leaves_nothing_stuck(ana, interrupt):
    ana.press("supply:city")
    ana.move(at(ana, (5, 0)))
    interrupt(ana)
    ana.release()
    assert (ana.model.hand.thing, ana.moves, ana.scene) == (None, [], ana.play)


def test_the_map_pans_and_zooms_but_stays_in_view(ana):
    camera, before = ana.model.camera, at(ana, (0, 0))
    ana.drag(at(ana, (2, 2)), at(ana, (2, 2)) + Vector2(100, 0))
    assert at(ana, (0, 0)).distance_to(before + Vector2(100, 0)) < 1
    scale = camera.scale
    ana.wheel(2)
    ana.wait(1)
    assert camera.scale > scale
    for _ in range(20):
        ana.drag((500, 300), (1400, 800))
    assert any(ana.model.layout.map.collidepoint(at(ana, cell)) for cell in ana.model.view.tiles)
    ana.click("fit")
    ana.wait(1)
    assert at(ana, (0, 0)) == before


def test_input_is_taken_in_the_middle_of_an_animation(ana):
    ana.drag("supply:city", at(ana, (5, 0)))
    assert ana.model.timeline.is_busy
    ana.click("set:0")
    assert ana.moves[-1].startswith("score")


def test_hovering_a_log_line_lights_its_place(ana):
    ana.drag("supply:plant", at(ana, (5, 0)))
    ana.wait(3)
    place = [round(length * ana.app.canvas.zoom) for length in at(ana, (5, 0)) - Vector2(100, 100)] + [
        130,
        130,
    ]
    before = pg.image.tobytes(ana.look().subsurface(place), "RGB")
    ana.move(Vector2(ana.model.anchors.log.topleft) + Vector2(100, 60))
    assert pg.image.tobytes(ana.look().subsurface(place), "RGB") != before


def test_a_piece_that_was_clicked_can_be_dragged_or_clicked_back(ana):
    ana.click("supply:city")
    ana.click("supply:city")
    assert ana.model.hand.thing is None
    ana.click("supply:city")
    ana.drag("supply:city", at(ana, (5, 0)))
    assert ana.moves == ["build city 5,0"]
