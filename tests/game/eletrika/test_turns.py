import pytest

from game.eletrika.board.pieces import Marker, Structure
from game.eletrika.events import Abandoned, MarkerReturned, ShortCircuited, StructureBuilt, TilePlaced
from game.events import Passed

FIELDS = ["field"] * 6
LINE = "plant:0 tower:0 substation pole city"
PAIR = {"0,1": "tower:1", "1,1": "pole:1"}  # 0,2 touches both


# Adding a tile.


def test_a_rotation_moves_each_edge_clockwise(at):
    events = at().play("tile T07 0,1 2")
    assert events == [
        TilePlaced(0, "T07", (0, 1), 2, ("yellow", "yellow", "river", "field", "field", "river"), 1)
    ]


def test_only_river_may_block_a_river(at):
    table = at()
    assert {offer for offer in table.offers("tile") if " 1,0 " in offer} == {
        "tile T07 1,0 0",
        "tile T07 1,0 3",
    }


def test_forests_of_any_colour_meet_fields_and_each_other(at):
    table = at(tiles={"0,1": ["pink"] * 6})
    assert len(table.offers("tile T01 -1,1")) == 6


def test_a_mismatch_names_the_edges_and_the_tiles_that_they_meet(at):
    reason = at().reason("tile T01 1,0 0")
    assert (reason.key, reason.values) == (
        "eletrika.reason.river_mismatch",
        {"cells": ((0, 0),), "edges": (3,)},
    )


def test_of_rotations_that_look_alike_only_the_lowest_is_offered(changed_box):
    state = changed_box({"T01": ["pink", "field", "field"] * 2}, position={"open": ["T01"]})
    assert {action.rotation for action in state.legal_actions()} == {0, 1, 2}
    assert state.why_not(state.parse("tile T01 0,1 4")).key == "eletrika.reason.same_rotation"


# Bonus actions.


def test_a_bonus_build_takes_two_pawns(at):
    table = at()
    table.play("tile T01 0,1 0", "build city 0,1")
    assert table.view.structures[0, 1] == Structure("city", 0, 2, False)
    assert table.view.pawns == (5, 7)
    assert table.offers() == {"end"}


def test_markers_of_one_value_are_offered_once_and_spent_one_at_a_time(at):
    table = at(rules={"markers": [2, 5, 2]})
    table.play("tile T01 0,1 0")
    assert [str(action) for action in table.state.legal_actions()][:3] == [
        "marker 2",
        "marker 5",
        "build plant 0,1",
    ]
    table.play("marker 2")
    assert table.view.markers == {(0, 1): Marker(0, 2)}
    assert table.view.markers_in_hand == ((2, 5), (2, 2, 5))
    assert table.offers() == {"end"}


def test_a_tile_that_touches_two_touching_structures_has_no_bonus_action(at):
    table = at(also=PAIR)
    assert table.play("tile T01 0,2 0")[-1] == ShortCircuited(0, (0, 2))
    assert table.offers() == {"end"}


def test_scoring_between_the_tile_and_its_bonus_forfeits_the_bonus(at):
    table = at(LINE)
    table.play("tile T01 -1,0 0", "score 1,0 2,0")
    assert table.offers() == {"end"}


def test_scoring_before_the_tile_keeps_the_bonus(at):
    table = at(LINE)
    table.play("score 1,0 2,0", "tile T01 -1,0 0")
    assert {"marker 1", "build pole -1,0"} <= table.offers()


# Building.


@pytest.mark.parametrize(("owner", "scores"), [(1, (0, 3)), (0, (0, 0))])
def test_building_on_a_marker_returns_it_and_pays_only_a_rival(at, owner, scores):
    table = at(markers={"0,1": {"owner": owner, "value": 3}})
    events = table.play("build pole 0,1")
    assert events == [StructureBuilt(0, "pole", (0, 1), 1), MarkerReturned(owner, (0, 1), 3, sum(scores))]
    assert table.state.scores == scores
    assert table.view.markers_in_hand[owner] == (1, 2, 3)


def test_a_marker_whose_tile_is_short_circuited_goes_back_for_nothing(at):
    table = at(also={"0,1": "tower"}, tiles={"1,1": FIELDS}, markers={"0,2": {"owner": 1, "value": 3}})
    assert table.play("build pole 1,1")[1:] == [ShortCircuited(0, (0, 2)), MarkerReturned(1, (0, 2), 3, 0)]
    assert (table.state.scores, table.view.markers, table.view.short_circuits) == ((0, 0), {}, {(0, 2)})


def test_plants_can_be_made_to_need_water(at):
    tiles = {"1,0": "T08", "0,1": FIELDS, "-1,0": "T14 3"}
    assert len(at(tiles=tiles).offers("build plant")) == 3
    table = at(tiles=tiles, rules={"plants_need_water": True})
    assert table.offers("build plant") == {"build plant 1,0", "build plant -1,0"}
    assert table.refuses("build plant 0,1") == "needs_water"


@pytest.mark.parametrize(("standing", "kept_away"), [("city", "tower"), ("tower", "city")])
def test_cities_and_towers_can_be_kept_apart(at, standing, kept_away):
    assert len(at(standing, tiles={"2,0": FIELDS}).offers("build")) == 5
    table = at(standing, tiles={"2,0": FIELDS}, rules={"cities_avoid_towers": True})
    assert len(table.offers("build")) == 4
    assert table.refuses(f"build {kept_away} 2,0") == "city_beside_tower"


# Abandoning and passing.


def test_abandoning_returns_every_pawn_and_only_more_of_it_may_follow(at):
    table = at(
        structures={
            "1,0": {"kind": "pole", "owner": 0, "pawns": 2, "lying": True},
            "2,0": {"kind": "city", "owner": 0},
        }
    )
    assert table.play("abandon 1,0") == [Abandoned(0, "pole", (1, 0), 2)]
    assert table.view.pawns == (6, 7)
    assert table.offers() == {"abandon 2,0", "end"}


def test_an_abandoned_structure_still_carries_power(at):
    table = at(LINE)
    table.play("abandon 2,0")
    assert table.view.structures[2, 0] == Structure("tower", None, 0, False)
    assert len(table.energized) == 5


def test_a_player_with_no_main_action_passes(at):
    table = at(open=[], pile=[])
    assert table.offers() == {"end"}
    assert table.play("end")[0] == Passed(0)


def test_a_player_who_could_only_abandon_may_pass_only_after_scoring(at):
    table = at(LINE, open=[], pile=[])
    assert table.offers() == {"abandon 1,0", "abandon 2,0", "score 1,0 2,0"}
    table.play("score 1,0 2,0")
    assert table.offers() == {"end"}


# Reasons.

ONE_OF_EACH = {"supply": dict.fromkeys(["plant", "tower", "substation", "pole", "city"], 1)}
SITE = {"tiles": {"-1,0": FIELDS}}
TILE = "tile T01 -1,0 0"


@pytest.mark.parametrize(
    ("reason", "position", "actions"),
    [
        ("must_act", {}, ["end"]),
        ("must_act", {"row": LINE}, ["score 1,0 2,0", "end"]),
        ("already_acted", {}, [TILE, "tile T07 1,0 0"]),
        ("already_acted", {}, [TILE, "marker 1", "build pole -1,0"]),
        ("already_acted", {"row": LINE}, [TILE, "abandon 1,0"]),
        ("already_acted", {"row": LINE, **SITE}, ["abandon 1,0", "build pole -1,0"]),
        ("setup_first", {"round": 0}, ["end"]),
        ("not_setup_tile", {"round": 0}, [TILE]),
        ("tile_not_open", {}, ["tile T02 -1,0 0"]),
        ("cell_taken", {}, ["tile T01 0,0 0"]),
        ("not_touching", {}, ["tile T01 3,3 0"]),
        ("lake_mismatch", {}, ["tile T15 -1,0 0"]),
        ("bonus_elsewhere", {"tiles": {"0,1": FIELDS}}, [TILE, "build pole 0,1"]),
        ("no_tile", {}, ["build pole 0,1"]),
        ("source", {}, ["build pole 0,0"]),
        ("site_taken", {"row": "city"}, ["build pole 1,0"]),
        ("short_circuit", {"also": PAIR, "tiles": {"0,2": FIELDS}}, ["build pole 0,2"]),
        ("only_in_reserve", {"rules": ONE_OF_EACH, **SITE}, ["build pole -1,0"]),
        ("none_left", {"row": "pole", "rules": ONE_OF_EACH, "pile": [], **SITE}, ["build pole -1,0"]),
        ("no_pawns", {"row": LINE, "rules": {"pawns": 2}, **SITE}, ["build pole -1,0"]),
        ("no_bonus_pawns", {"rules": {"pawns": 1}}, [TILE, "build pole -1,0"]),
        ("marker_needs_tile", {}, ["marker 1"]),
        ("bonus_closed", {}, [TILE, "marker 1", "marker 2"]),
        ("marker_short_circuit", {"also": PAIR}, ["tile T01 0,2 0", "marker 1"]),
        ("marker_not_held", {}, [TILE, "marker 4"]),
        ("no_structure", {}, ["abandon 1,0"]),
        ("not_yours", {"row": "pole:1"}, ["abandon 1,0"]),
        ("not_yours", {"row": LINE}, ["score 2,0 3,0"]),
        ("abandon_after_scoring", {"row": LINE}, ["score 1,0 2,0", "abandon 1,0"]),
        ("score_after_abandoning", {"row": f"{LINE} city:0"}, ["abandon 6,0", "score 1,0 2,0"]),
        (
            "already_scored",
            {"row": "plant:0 tower:0 substation:0 pole:0 city"},
            ["score 1,0 2,0", "score 3,0 4,0"],
        ),
        ("lying", {"row": "plant:0 tower:0:lying substation pole city"}, ["score 1,0 2,0"]),
        ("not_energized", {"row": "plant:0 tower:0"}, ["score 1,0 2,0"]),
        ("not_a_set", {"row": LINE}, ["score 1,0 1,0"]),
        ("game_over", {"open": [], "round": 9, "last_round": 9, "current_player": 1}, ["end", "end"]),
    ],
)
def test_the_last_action_is_refused_with_its_own_reason(at, reason, position, actions):
    table = at(**position)
    table.play(*actions[:-1])
    assert table.refuses(actions[-1]) == reason


def test_a_short_circuit_points_at_the_two_structures_that_cause_it(at):
    reason = at(also=PAIR, tiles={"0,2": FIELDS}).reason("build pole 0,2")
    assert set(reason.values["cells"]) == {(0, 1), (1, 1)}
