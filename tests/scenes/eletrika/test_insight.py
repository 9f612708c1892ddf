"""What a careful player could count is on show, and scored structures go in one gesture."""

from collections import Counter
from itertools import islice, pairwise, product

import pygame as pg
import pytest

from gallery.games import finished
from game import catalog
from game.core.words import entries as sayings
from game.eletrika.actions import Score
from game.eletrika.grid import rotated
from scenes.coach.advice import card_widgets
from scenes.coach.card import HINTING, WORDS, Card
from scenes.eletrika.model.attention import lit_set
from scenes.library.replay import ReplayScene
from sprites.eletrika.pieces.structures import structure_icon
from sprites.eletrika.pieces.tokens import flash, marker, pawn_icon
from sprites.ui.text import measure
from tests.scenes.eletrika.hands import ALMOST_A_LINE, BESIDE_THE_MAP, at

HERS = {"owner": 0, "lying": True}
SPENT = ALMOST_A_LINE | {
    "structures": {
        "1,0": {"kind": "plant", "owner": 0},
        "2,0": {"kind": "tower", "owner": 1, "lying": True},
        "3,0": {"kind": "substation", **HERS},
        "4,0": {"kind": "pole", **HERS},
        "5,0": {"kind": "city", **HERS},
    }
}


def entries(driver):
    page = driver.widget("unseen:tiles").page
    return [(group.name, entry) for group in page for row in group.rows for entry in row]


def look_of(edges):
    return frozenset(rotated(edges, turn) for turn in range(6))


# What a seat could score.


def test_a_seats_best_set_is_the_best_that_it_can_score_when_its_turn_comes():
    checked, games = 0, [finished("eletrika", players) for players in (2, 3, 4)]
    for step, following in (pair for match in games for pair in pairwise(match.steps)):
        if step.ends_turn and following.before.round:
            before, view = step.before.view(None), following.before.view(following.seat)
            totals = [
                view.value_of(each.cells).total for each in view.legal_actions() if isinstance(each, Score)
            ]
            cells = before.best_set(following.seat)
            assert (cells and before.value_of(cells).total) == max(totals, default=None)
            checked += bool(totals)
    assert checked > 5


@pytest.mark.parametrize("look", [lambda ana: ana.move("threat:1"), lambda ana: ana.tab_to("threat:1")])
def test_a_rivals_card_shows_a_set_once_it_has_power_and_looking_at_it_lights_it(ana, look):
    ana.drag("supply:city", at(ana, (5, 0)))
    assert not ana.has("threat:1")
    ana.wait(4)
    look(ana)
    ana.wait(0.5)
    assert lit_set(ana.model).action == Score(((1, 0), (2, 0)))
    assert "Bia" in ana.widget("threat:1").tip
    assert set(ana.model.see_through.faded) == {(3, 0), (4, 0), (5, 0)}


def test_a_seat_that_can_score_no_more_shows_nothing(start):
    built = ALMOST_A_LINE["structures"] | {"5,0": {"kind": "city", "owner": 0}}
    position = ALMOST_A_LINE | {"structures": built, "round": 9, "last_round": 9}
    ana = start(speed=0, auto_end=False).sit("eletrika", position=position)
    assert ana.has("threat:0") and ana.has("threat:1")
    ana.drag("tile:2", at(ana, BESIDE_THE_MAP))
    ana.make(ana.model.end_action)
    assert ana.has("threat:1") and not ana.has("threat:0")


# The pile.


def test_the_pile_shows_every_unseen_tile_while_it_is_pointed_at(start):
    ana = start().sit("eletrika", position={}, rules={"short_game": True})
    ana.move("unseen")
    assert not ana.has("unseen:tiles")
    ana.wait(0.5)
    view = ana.model.view
    unseen = [edges for name, edges in view.tile_edges.items() if name not in view.open_tiles]
    assert {look_of(entry.edges): entry.alike for _, entry in entries(ana)} == Counter(map(look_of, unseen))
    assert not any(entry.place for _, entry in entries(ana))
    assert f"{view.pile_count} in the pile · 4 in the reserve · " in ana.widget("unseen:tiles").note
    assert "left out" in ana.widget("unseen:tiles").note
    ana.move("end")
    ana.wait(0.1)
    assert not ana.has("unseen:tiles")


@pytest.mark.parametrize(
    ("pin", "close"),
    [
        (lambda ana: ana.click("unseen"), lambda ana: ana.click("unseen")),
        (lambda ana: ana.click("unseen"), lambda ana: ana.click("unseen:close")),
        (lambda ana: ana.click("unseen"), lambda ana: ana.click("tile:2")),
        (lambda ana: ana.key(pg.K_u), lambda ana: ana.key(pg.K_u)),
        (lambda ana: ana.key(pg.K_u), lambda ana: ana.key(pg.K_ESCAPE)),
    ],
)
def test_the_piles_display_stays_open_until_it_is_closed(ana, pin, close):
    pin(ana)
    ana.wait(1)
    assert ana.model.layout.map.contains(ana.widget("unseen:tiles").rect)
    close(ana)
    ana.wait(1)
    assert (ana.has("unseen:tiles"), ana.scene) == (False, ana.play)


def test_a_thousand_tiles_are_counted_on_pages_that_fit(start):
    faces = islice(product(("field", "river", "lake", "yellow", "pink", "green"), repeat=6), 0, 43_000, 43)
    tiles = {f"X{number}": face for number, face in enumerate(faces)}
    box = catalog.shipped_components("eletrika").model_copy(update={"tiles": tiles})
    ana = start(size=(1024, 640)).sit("eletrika", position={}, components=box)
    ana.key(pg.K_u)
    first, count = entries(ana), 0
    for turned in range(30):
        assert ana.model.layout.map.contains(ana.widget("unseen:tiles").rect)
        count += sum(entry.alike for _, entry in entries(ana))
        ana.key(pg.K_PERIOD) if turned % 2 else ana.click("unseen:next")
        if entries(ana) == first:
            break
    assert count == 997


def test_only_a_replay_that_sees_all_has_the_true_order(start):
    driver, whole = start(), finished("eletrika")
    driver.app.push(ReplayScene(driver.app, whole, 30))
    driver.key(pg.K_u)
    assert {name for name, _ in entries(driver)} == {"land", "river", "lake"}
    driver.key(pg.K_F4)
    view = driver.model.view
    later = [event.tile for step in whole.steps[30:] for event in step.events if event.reveals]
    assert [entry.edges for _, entry in entries(driver)][: len(later)] == [
        view.tile_edges[name] for name in later
    ]
    assert Counter(name for name, _ in entries(driver)) == {"pile": view.pile_count, "reserve": 4}


# Seeing through.


@pytest.mark.parametrize("switch", [lambda ana: ana.key(pg.K_t), lambda ana: ana.click("see through")])
def test_all_structures_fade_and_come_back(ana, switch):
    def plant():
        ana.wait(1)
        place = (at(ana, (1, 0)) - (20, 50)) * ana.app.canvas.zoom
        return pg.image.tobytes(ana.look().subsurface(place, (20, 30)), "RGB")

    solid = plant()
    switch(ana)
    assert plant() != solid
    assert set(ana.model.see_through.faded) == set(ana.model.view.structures)
    switch(ana)
    assert plant() == solid


def test_a_resting_hand_fades_only_what_is_in_its_way(ana):
    ana.move(at(ana, (2, -1)))
    ana.wait(0.1)
    assert not ana.model.see_through.faded
    ana.wait(0.6)
    ana.move(at(ana, (2, -1)) + pg.Vector2(3, 0))
    ana.wait(0.2)
    assert ana.model.see_through.faded == {(1, 0): 1, (2, 0): 1}
    ana.click("tile:2")
    ana.move(at(ana, (4, -1)))
    ana.wait(1)
    assert set(ana.model.see_through.faded) == {(3, 0), (4, 0)}


# Abandoning all that has scored.


@pytest.mark.parametrize("sweep", [lambda ana: ana.key(pg.K_w), lambda ana: ana.click("sweep")])
def test_one_gesture_abandons_all_that_has_scored_and_one_undo_brings_it_back(start, sweep):
    ana = start().sit("eletrika", position=SPENT)
    sweep(ana)
    assert sorted(ana.moves) == ["abandon 3,0", "abandon 4,0", "abandon 5,0"]
    ana.key(pg.K_z)
    assert ana.moves == []


def test_with_nothing_scored_the_button_says_so(ana):
    ana.click("sweep")
    assert (ana.moves, ana.said) == (
        [],
        "This abandons all your structures that have scored, and you have none.",
    )


# The log and the coach.


def test_a_turns_line_shows_what_was_built_what_it_cost_and_what_it_earned(start):
    ana = start(auto_end=False).sit(
        "eletrika", position=ALMOST_A_LINE | {"markers": {"5,0": {"owner": 1, "value": 2}}}
    )
    ana.drag("supply:city", at(ana, (5, 0)))
    assert ana.app.words.say(ana.model.log.turns[-1].summary.phrase) == "lit a city"
    ana.key(pg.K_s)
    phrase, icons = ana.model.log.turns[-1].summary
    assert ana.app.words.say(phrase) == "scored"
    assert [(icon.picture, icon.cost + icon.gain) for icon in icons] == [
        (structure_icon("city"), ""),
        (pawn_icon("red"), "−1"),
        (marker("white", 2), "+2"),
        (flash(), f"+{ana.match.state.scores[0]}"),
    ]


@pytest.mark.parametrize(("size", "text_scale"), [((1024, 640), 1), ((1024, 640), 1.5), ((1920, 1080), 1.5)])
def test_the_longest_hint_with_its_first_reason_fits_the_coachs_place(start, size, text_scale):
    ana = start(size=size, language="pt-BR", text_scale=text_scale).sit("eletrika", [None] * 4)
    said = sayings("pt-BR", "eletrika_coach")
    merit, flaw, other = (
        max((text for key, text in said.items() if f".{part}." in key), key=len)
        for part in ("merit", "flaw", "doing")
    )
    move = "Colocar esta peça, construir uma subestação nela, depois pontuar um conjunto"
    card = Card(HINTING, "Dica", f"{move}\n{merit}; {other} {flaw}.")
    face, button = card_widgets("advice", ana.table, [card], [[ana.play.coach.analysis_button(pg.FRect())]])
    words = measure(ana.app.canvas, face.card._run_in, WORDS, button.rect.left - face.rect.left - 80, 106)
    assert words.size >= 20 and words.height <= face.rect.height


def test_a_tooltip_beside_the_log_keeps_off_it(ana):
    log = [round(length * ana.app.canvas.zoom) for length in ana.model.log_rect]
    ana.wait(1)
    ana.move("pocket card")
    before = ana.look().copy()
    ana.wait(1)
    assert pg.image.tobytes(ana.look(), "RGB") != pg.image.tobytes(before, "RGB")
    assert pg.image.tobytes(ana.look().subsurface(log), "RGB") == pg.image.tobytes(
        before.subsurface(log), "RGB"
    )


def test_a_tip_covers_only_the_track_and_moves_nothing(ana):
    before = ana.model.camera.stance
    ana.wait(2)
    layout, tip = ana.model.layout, ana.widget("tip").rect
    assert tip.collidelist([layout.vault, layout.reserve, layout.demand, layout.anchors.log]) < 0
    assert ana.model.camera.stance == before


def test_a_hint_neither_covers_the_map_nor_moves_it(ana):
    before = ana.model.camera.stance
    ana.key(pg.K_n)
    ana.wait_for(lambda: ana.model.guidance.plan)
    ana.wait(1)
    layout, card = ana.model.layout, ana.widget("advice").rect
    assert card.collidelist([layout.vault, layout.demand, layout.anchors.log]) < 0
    assert card.contains(ana.widget("analyse").rect)
    assert ana.model.camera.stance == before
