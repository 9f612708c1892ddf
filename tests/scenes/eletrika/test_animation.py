from collections import defaultdict

import pygame as pg

from game.eletrika.actions import End
from sprites.render.display_list import unbundled
from tests.scenes.eletrika.hands import ALMOST_A_LINE, BESIDE_THE_MAP, at, perform

LINE = [(1, 0), (2, 0), (3, 0), (4, 0), (5, 0)]


def test_power_runs_from_the_plant_to_the_city_and_is_soon_over(ana):
    ana.drag("supply:city", at(ana, (5, 0)))
    timeline, lit = ana.model.timeline, []
    for _ in range(50):
        ana.wait(0.05)
        lit.append(tuple(cell for cell in LINE if not timeline.withheld(("power", cell))))
    assert list(dict.fromkeys(lit)) == [tuple(LINE[:count]) for count in range(6)]
    assert not timeline.is_busy


def test_a_surge_starts_at_the_plant_even_if_only_the_last_structure_is_new(ana):
    ana.drag("supply:city", at(ana, (5, 0)))
    assert ana.model.scenery.stages_to([(5, 0)]) == [[cell] for cell in LINE]


def test_a_score_counts_up_as_its_megawatts_land(ana):
    ana.drag("supply:city", at(ana, (5, 0)))
    ana.key(pg.K_s)
    shown = set()
    for _ in range(50):
        shown.add(ana.model.shown_score(0))
        ana.wait(0.05)
    assert shown == set(range(ana.match.state.scores[0] + 1))


def test_the_camera_holds_still_while_the_map_fits(ana):
    before = ana.model.camera.stance
    ana.drag("tile:2", at(ana, (2, 1)))
    ana.wait(1)
    assert ana.moves
    assert ana.model.camera.stance == before


def test_with_reduced_motion_no_effect_travels(start):
    ana = start(size=(1024, 640), auto_end=False, reduce_motion=True).sit("eletrika", position=ALMOST_A_LINE)
    moves = [
        lambda: ana.drag("supply:city", at(ana, (5, 0))),
        lambda: ana.click("set:0"),
        lambda: ana.click("end"),
        lambda: ana.drag("tile:2", at(ana, BESIDE_THE_MAP)),
        lambda: ana.click("marker:0"),
        lambda: perform(ana, End()),
    ]
    for move in moves:
        move()
        frames_at = defaultdict(int)
        for _ in range(60):
            ana.wait(0.05)
            ana.app.canvas.begin()
            ana.model.timeline.draw(ana.app.canvas)
            for area in {blit.area for blit in unbundled(ana.app.canvas.frame)}:
                frames_at[area] += 1
        assert min(frames_at.values(), default=2) >= 2
    assert len(ana.moves) == len(moves)


def test_the_camera_makes_room_only_once_a_tile_has_landed(ana):
    before = ana.model.camera.stance
    ana.drag("tile:2", at(ana, BESIDE_THE_MAP))
    assert ana.model.camera.stance == before
    ana.wait(2)
    assert ana.model.layout.map.collidepoint(at(ana, (7, 0)))


def test_the_map_fits_a_window_that_is_resized_under_a_sheet(ana):
    ana.key(pg.K_h)
    ana.app.resize((2000, 700))
    assert ana.model.layout.map.contains(ana.table.place("map"))
    assert ana.model.camera.on_screen(ana.model.scenery.bounds.center) == ana.model.layout.map.center
