import pytest

from game.eletrika.actions import Score
from game.eletrika.events import DemandMoved, Scored, SetValue
from game.eletrika.rules.scoring import count_sets

CITY_FIRST = ["city", "pole", "plant", "tower", "substation"]
POLE_FIRST = ["pole", "city", "plant", "tower", "substation"]


def forest(colour):
    return [colour] * 6


@pytest.mark.parametrize(
    ("row", "cells", "worth"),
    [
        ("plant:0 tower substation pole:0 city", "1,0 4,0", 1),
        ("plant tower:0 tower:0 pole city", "2,0 3,0", 2),
        ("plant tower:0 tower:0 tower:0 pole city", "2,0 3,0 4,0", 5),
        ("plant:0 tower:0 substation:0 pole:0 city", "1,0 2,0 3,0 4,0", 6),
    ],
)
def test_each_set_has_its_worth(at, row, cells, worth):
    table = at(row, bonus=CITY_FIRST)
    table.play(f"score {cells}")
    assert table.state.scores == (worth, 0)
    assert table.view.bonus == tuple(CITY_FIRST)


@pytest.mark.parametrize("cells", ["1,0 2,0 6,0", "2,0 3,0 4,0 5,0", "2,0 3,0 6,0", "2,0"])
def test_three_different_four_identical_a_mixture_and_a_single_are_not_sets(at, cells):
    table = at("plant:0 tower:0 tower:0 tower:0 tower:0 pole:0 city")
    assert table.refuses(f"score {cells}") == "not_a_set"


def test_two_poles_with_two_yellow_forests_and_high_demand_make_five(at):
    tiles = {"4,1": forest("yellow"), "4,-1": forest("yellow"), "3,1": forest("pink")}
    table = at("plant tower substation pole:0 substation pole:0 city", tiles=tiles, bonus=POLE_FIRST)
    value = SetValue("2 identical", 2, True, 2, 2, 1, 5, (((4, 0), 1), ((4, 0), 4)))
    assert table.play("score 4,0 6,0") == [Scored(0, ((4, 0), (6, 0)), value), DemandMoved(0, "pole")]
    assert table.state.score_parts(0) == {"sets": 2, "forests": 2, "demand": 1, "markers": 0}
    assert table.view.bonus == ("city", "plant", "tower", "substation", "pole")
    assert [cell for cell, structure in table.view.structures.items() if structure.lying] == [(4, 0), (6, 0)]


def test_a_structures_own_forest_counts_only_for_its_neighbour(at):
    table = at("plant tower:0 tower:0 pole city", tiles={"2,0": forest("green")})
    assert table.view.value_of([(2, 0), (3, 0)]).forest_edges == (((3, 0), 3),)


def test_a_set_may_be_written_in_any_order(at):
    state = at().state
    assert state.parse("score 2,-1 1,0") == state.parse("score 1,0 2,-1")
    assert str(state.parse("score 10,0 2,1 2,-1")) == "score 2,-1 2,1 10,0"


def test_a_set_must_lie_in_one_network(at):
    table = at("plant:0 tower substation pole city city pole substation tower plant:0")
    assert len(table.energized) == 10
    assert table.refuses("score 1,0 10,0") == "different_networks"


def test_lines_that_share_only_a_city_are_one_network(at):
    assert at("plant:0 tower substation pole city pole substation tower plant:0").offers("score") == {
        "score 1,0 9,0"
    }


def test_a_house_rule_allows_a_set_before_the_main_action_and_another_after(at):
    table = at("plant:0 tower:0 tower:0 substation:0 pole:0 city:0", rules={"sets_per_turn": 2})
    table.play("score 1,0 2,0", "tile T01 -1,0 0", "score 3,0 4,0")
    assert table.refuses("score 5,0 6,0") == "already_scored"


def test_the_sets_option_replaces_every_set(at):
    table = at("plant:0 tower:0 substation:0 pole city", rules={"sets": {"3 different": 4}}, bonus=CITY_FIRST)
    assert table.offers("score") == {"score 1,0 2,0 3,0"}
    table.play("score 1,0 2,0 3,0")
    assert table.state.scores == (4, 0)


def test_the_worth_of_forests_and_demand_comes_from_the_box(changed_box):
    position = {
        "structures": {"1,0": "pole", "2,0": "pole"},
        "tiles": {"3,0": forest("pink")},
        "bonus": POLE_FIRST,
    }
    view = changed_box({}, {"forest_value": 10, "demand_value": 100}, position=position).view(0)
    assert view.value_of([(1, 0), (2, 0)]).total == 112


def test_of_too_many_sets_the_shortlist_keeps_the_best_of_each_sort(at):
    towers, forest = "tower:0 " * 10, ["pink"] * 6
    rules = {"pawns": 20, "supply": {"plant": 5, "tower": 20, "substation": 7, "pole": 11, "city": 9}}
    tiles = {"8,1": forest, "4,-1": forest}
    table = at(f"plant:0 {towers} substation:0 pole:0 city:0", rules=rules, tiles=tiles)
    view = table.view

    def best_by_kinds(actions):
        sets = [action.cells for action in actions if isinstance(action, Score)]
        worths = [
            (view.value_of(cells).total, sorted(view.structures[at].kind for at in cells)) for cells in sets
        ]
        return {tuple(kinds): total for total, kinds in sorted(worths)}, len(sets)

    every, count = best_by_kinds(view.legal_actions())
    assert count == count_sets(table.state, 0) == 45 + 120 + 46 + 41
    assert best_by_kinds(view.shortlist()) == (every, len(every))
    assert every["tower", "tower", "tower"] >= 5 + 3
