from itertools import pairwise
from random import Random

import pytest

import game
from game.catalog import shipped_components
from game.eletrika.board import lines
from game.eletrika.board.lines import Wiring
from game.eletrika.board.order import order_of
from game.eletrika.board.pieces import Structure
from game.eletrika.board.power import NO_POWER, power_after_building, power_of
from game.eletrika.components import KINDS, Line
from game.eletrika.events import Energized
from game.eletrika.grid import neighbours, touching_pair

LINE = "plant tower substation pole city"
FIVE = {"1,0", "2,0", "3,0", "4,0", "5,0"}
SHIPPED = shipped_components("eletrika").line


def test_the_shortest_line_energizes_all_five(at):
    assert at(LINE).energized == FIVE


def test_a_second_tower_can_stand_in_for_the_substation_unless_one_is_required(at):
    assert at("plant tower tower pole city").energized == FIVE
    assert at("plant tower tower pole city", rules={"substation_required": True}).energized == set()


def test_the_first_tower_cannot_feed_a_pole(at):
    assert at("plant tower pole city").energized == set()


def test_a_pole_beyond_the_city_is_dark_until_a_second_city_touches_it(at):
    table = at(f"{LINE} pole", tiles={"7,0": ["field"] * 6})
    assert table.energized == FIVE
    assert table.play("build city 7,0")[-1] == Energized(0, ((6, 0), (7, 0)), completes_line=True)


def test_a_tower_that_touches_only_the_lines_tower_is_dark(at):
    bent = {"2,-1": "plant", "1,1": "tower"}
    assert at(". tower substation pole city", bent).energized == FIVE - {"1,0"} | {"2,-1"}


def test_a_ring_that_hangs_from_the_city_by_one_pole_is_dark(at):
    ring = {"7,-1": "substation", "8,-1": "pole", "8,0": "substation", "7,1": "pole", "6,1": "substation"}
    assert at(f"{LINE} pole", ring).energized == FIVE


def test_a_tower_cannot_become_the_second_tower_by_feeding_itself(at):
    assert at(". tower pole city", {"2,-1": "plant", "1,1": "tower"}).energized == set()


def test_a_finished_line_lights_up_from_the_plant_to_the_city(at):
    events = at("city pole . tower plant", tiles={"3,0": ["field"] * 6}).play("build substation 3,0")
    assert events[-1] == Energized(0, ((5, 0), (4, 0), (3, 0), (2, 0), (1, 0)), completes_line=True)


def test_a_second_plant_joins_a_line_without_completing_one(at):
    table = at(". tower substation pole city", {"2,-1": "plant"}, tiles={"1,1": ["field"] * 6})
    assert table.play("build plant 1,1")[-1] == Energized(0, ((1, 1),), completes_line=False)


# The same question, answered by walking every chain.

ONE_WAY_LOOP = Line.model_validate(
    {
        "starts": "plant",
        "ends": "city",
        "steps": [
            {"structure": "plant", "feeds": ["tower", "pole"]},
            {"structure": "tower", "feeds": ["substation", "plant"]},
            {"structure": "substation", "feeds": ["pole"]},
            {"structure": "pole", "feeds": ["tower", "city"]},
            {"structure": "pole", "fed_by": "city", "feeds": ["substation", "pole"]},
            {"structure": "city", "feeds": ["pole"]},
        ],
    }
)


def may_feed(line, substation_required, feeder, kind):
    steps = {(step.structure, step.fed_by): step.feeds for step in line.steps}
    feeds = steps.get((kind, feeder), steps.get((kind, None), ()))
    return [fed for fed in feeds if not (substation_required and (kind, fed) == ("tower", "pole"))]


def every_line(kinds, line, substation_required):
    chains = [[cell] for cell in kinds if kinds[cell] == "plant"]
    for chain in chains:
        feeder = kinds[chain[-2]] if len(chain) > 1 else None
        feeds = may_feed(line, substation_required, feeder, kinds[chain[-1]])
        chains += [[*chain, c] for c in neighbours(chain[-1]) if kinds.get(c) in feeds and c not in chain]
    return [chain for chain in chains if kinds[chain[-1]] == "city"]


def networks_of(chains):
    networks = set()
    for chain in map(frozenset, chains):
        sharing = {network for network in networks if network & chain}
        networks = networks - sharing | {chain.union(*sharing)}
    return networks


def random_map(rng, order):
    """Mostly grown along the order, since lines hardly ever arise by accident."""
    kinds = {(0, 0): "plant"}
    for _ in range(rng.randrange(40, 260)):
        origin = rng.choice(list(kinds))
        cell = rng.choice(neighbours(origin))
        if cell not in kinds and max(map(abs, cell)) <= 3 and not touching_pair(cell, kinds):
            kinds[cell] = rng.choice(KINDS if rng.random() < 0.2 else order.outlets[kinds[origin]])
    return kinds


@pytest.mark.parametrize(
    ("line", "substation_required"),
    [(SHIPPED, False), (SHIPPED, True), (ONE_WAY_LOOP, False)],
    ids=["shipped", "substation required", "one-way loop"],
)
def test_lines_and_networks_are_those_that_brute_force_finds(line, substation_required):
    rng, order, maps_with_lines = Random(1), order_of(line, substation_required), 0
    for _ in range(200):
        kinds = random_map(rng, order)
        chains = every_line(kinds, line, substation_required)
        links = {link for chain in chains for link in pairwise(chain)}
        maps_with_lines += bool(chains)

        structures, step_by_step = {}, NO_POWER
        for cell in rng.sample(list(kinds), len(kinds)):
            structures[cell] = Structure(kinds[cell])
            step_by_step = power_after_building(step_by_step, Wiring(structures, order), cell)

        for power in (step_by_step, power_of(Wiring(structures, order))):
            numbers = set(power.network.values())
            found = {frozenset(cell for cell in power.network if power.network[cell] == n) for n in numbers}
            assert found == networks_of(chains), kinds
            assert set(power.links) <= links, kinds
            assert sorted(map(sorted, power.links)) == sorted(map(sorted, set(map(frozenset, links)))), kinds
    assert maps_with_lines > 50


@pytest.mark.parametrize("city_in_the_far_corner", [False, True])
def test_a_dense_honeycomb_is_settled_without_walking_its_chains(monkeypatch, city_in_the_far_corner):
    cells = [(q, r) for q in range(7, 31) for r in range(24) if (q - r) % 3]
    comb = {f"{q},{r}": "pole" if (q - r) % 3 == 1 else "substation" for q, r in cells}
    row = dict(zip(["2,-1", "3,-1", "4,-1", "5,-1", "6,-1"], LINE.split(), strict=True))
    structures = row | {"7,-2": "pole", "8,-2": "substation", "8,-1": "pole"} | comb
    del structures["7,0"]
    if city_in_the_far_corner:
        structures["28,23"] = "city"

    searches, search = [], lines._ways_on
    monkeypatch.setattr(lines, "_ways_on", lambda *arguments: searches.append(1) or search(*arguments))
    rules = {"supply": dict.fromkeys(KINDS, 500)}
    lit = game.new("eletrika", rules=rules, position={"structures": structures}).view(0).energized

    assert len(lit) > 300 if city_in_the_far_corner else len(lit) == 5
    assert len(searches) == 2
