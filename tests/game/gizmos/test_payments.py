from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from game.core.chance import Chance
from game.gizmos.board import conversions, flow
from game.gizmos.board.conversions import Converter, whole_bag
from game.gizmos.cards import ENERGIES, Convert
from game.gizmos.rules import thrift
from game.gizmos.rules.payments import payments, search
from tests.game.gizmos.plays import box_with, legal, play, start


def test_a_sphere_can_be_converted_doubled_and_converted_again():
    state = start("L1-25 L2-30 L2-22", display="L2-03", electric=1)
    assert legal(state, "build L2-03") == {"build L2-03 electric L1-25 L2-22 L2-30"}
    view = state.view(0)
    assert view.steps(view.payments("L2-03")[0]) == (
        ("L1-25", (0, "electric"), ((1, "heat"),)),
        ("L2-30", (1, "heat"), ((2, "heat"), (3, "heat"))),
        ("L2-22", (2, "heat"), ((4, "atomic"),)),
        ("L2-22", (3, "heat"), ((5, "atomic"),)),
    )


def test_a_doubler_can_double_what_another_gave():
    assert legal(start("L2-30 L2-32", display="L2-05", heat=1), "build L2-05") == {
        "build L2-05 heat L2-30 L2-32"
    }
    assert not legal(start("L2-30", display="L2-05", heat=1), "build L2-05")


def test_convert_up_to_2_converts_both():
    state = start("L2-21", display="L2-01", electric=2)
    assert legal(state, "build L2-01") == {"build L2-01 electric electric L2-21"}


def test_a_roundabout_payment_is_offered_beside_the_plain_one():
    state = start("L2-25 L1-21 L1-23", display="L2-02", atomic=1, electric=3)
    assert legal(state, "build L2-02") == {
        "build L2-02 electric electric",
        "build L2-02 electric atomic L1-21",
        "build L2-02 electric atomic L1-23",
        "build L2-02 atomic L1-21 L1-23 L2-25",
    }


def test_an_archive_discount_does_not_carry_over_to_a_research():
    state = start("L3-25 L3-16", archive="L2-05", top="L2-17", heat=5)
    play(state, "build L2-05 heat heat", "use L3-16", "research 2")
    assert legal(state, "build L2-17") == {"build L2-17 heat heat heat"}


def test_a_discount_is_not_a_unit():
    assert not legal(start("L3-29 L2-30", display="L2-01"), "build L2-01")


def test_discounts_add_up_down_to_nothing():
    state = start("L3-25 L3-26 L3-29", archive="L2-01", heat=2)
    assert legal(state, "build L2-01") == {"build L2-01"}
    assert state.view(0).cost_of("L2-01") == 0


def test_a_converter_is_spent_with_all_its_parts_until_the_next_turn():
    state = start("L2-21 L3-16", archive="L1-05", display="L1-13", top="L1-06", electric=2)
    play(state, "build L1-05 electric L2-21", "use L3-16", "research 1")
    assert not legal(state, "build L1-06")
    play(state, "skip", "return", "end", "pick heat", "end")
    assert legal(state, "build L1-13") == {"build L1-13 electric L2-21"}


def test_a_converter_works_in_the_turn_it_is_built():
    state = start("L3-16", archive="L1-21", top="L1-07", heat=1, atomic=1)
    play(state, "build L1-21 heat", "use L3-16", "research 1")
    assert legal(state, "build L1-07") == {"build L1-07 atomic L1-21"}


def test_a_payment_may_be_written_in_any_order():
    state = start()
    assert str(state.parse("build L2-03 L1-26 atomic L1-21 heat")) == "build L2-03 heat atomic L1-21 L1-26"


# Against a plain search.

ODD_CONVERTERS = ["convert up to 3 any", "convert 1 heat; double 1 heat", "double 1 atomic; double 1 atomic"]
BOX = box_with(
    {
        f"L3-{energy}-{cost}": {
            "level": 3,
            "energy": energy,
            "cost": cost,
            "points": 0,
            "trigger": "file",
            "effect": "gain 1",
        }
        for energy in (*ENERGIES, "any")
        for cost in range(8)
    }
    | {
        f"L1-odd-{number}": {
            "level": 1,
            "energy": "heat",
            "cost": 1,
            "points": 1,
            "trigger": "paying",
            "effect": effect,
        }
        for number, effect in enumerate(ODD_CONVERTERS)
    },
    limits={"storage": 12, "archive": 1, "research": 3},
)


@cache
def parts_of(converters):
    effects = [effect for converter in converters for effect in BOX.cards[converter].effects]
    parts = (
        part
        for effect in effects
        for part in (
            [("convert", effect.energy)] * effect.count
            if isinstance(effect, Convert)
            else [("double", effect.energy)]
        )
    )
    return tuple(sorted(parts))


@cache
def covers(units, parts, energy, cost):
    if sum(energy in (unit, "any") for unit in units) >= cost:
        return True
    for (does, takes), unit in product(set(parts), set(units)):
        if takes in (unit, "any"):
            for given in [(unit, unit)] if does == "double" else [(other,) for other in ENERGIES]:
                after = tuple(sorted(less(units, unit) + given))
                if covers(after, less(parts, (does, takes)), energy, cost):
                    return True
    return False


def less(things, thing):
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def every_offer(ring, converters):
    for counts in product(*(range(ring[energy] + 1) for energy in ENERGIES)):
        spheres = tuple(energy for energy, count in zip(ENERGIES, counts, strict=True) for _ in range(count))
        for size in range(len(converters) + 1):
            for named in combinations(converters, size):
                yield spheres, named


def is_legal(spheres, named, card):
    def pays(spheres, named):
        return covers(tuple(sorted(spheres)), parts_of(named), card.energy, card.cost)

    return (
        pays(spheres, named)
        and not any(pays(less(spheres, sphere), named) for sphere in spheres)
        and not any(pays(spheres, less(named, converter)) for converter in named)
    )


@cache
def generated(seed):
    chance = Chance(seed)
    converters = [card.id for card in BOX.cards.values() if card.kind == "converter"]
    converters = sorted(chance.shuffled(converters)[: 2 + chance.below(4)])
    ring = Counter(chance.choice(ENERGIES[: 1 + seed % 4]) for _ in range(1 + chance.below(6)))
    card = BOX.cards[
        f"L3-{chance.choice((*ENERGIES, 'any', 'any'))}-{chance.below(min(8, ring.total() + 3))}"
    ]
    return start(" ".join(converters), card.id, box=BOX, **ring), ring, converters, card


@pytest.mark.parametrize("batch", range(5))
def test_payments_agree_with_a_plain_search(batch):
    for seed in range(batch * 50, batch * 50 + 50):
        state, ring, converters, card = generated(seed)
        expected = []
        for spheres, named in every_offer(ring, converters):
            notation = " ".join(("build", card.id, *spheres, *named))
            if should_pay := is_legal(spheres, named, card):
                expected.append(notation)
            assert (state.why_not(state.parse(notation)) is None) == should_pay, notation
        assert sorted(map(str, state.view(0).payments(card.id))) == sorted(expected)


def test_the_steps_of_a_payment_really_pay():
    converted = 0
    for seed in range(250):
        state, _, _, card = generated(seed)
        view = state.view(0)
        for build in view.payments(card.id):
            units, parts = set(enumerate(build.spheres)), {c: [*parts_of((c,))] for c in build.converters}
            for converter, taken, given in view.steps(build):
                does = "double" if len(given) == 2 else "convert"
                assert {unit.energy == taken.energy for unit in given} == {does == "double"}
                own = (does, taken.energy)
                parts[converter].remove(own if own in parts[converter] else (does, "any"))
                units.remove(taken)
                units.update(given)
                converted += 1
            assert sum(card.energy in (energy, "any") for _, energy in units) == card.cost
    assert converted > 500


def test_a_converter_whose_id_is_an_energy_in_other_letters_is_no_sphere():
    converter = BOX.model_dump(mode="json", by_alias=True)["cards"]["L1-odd-0"]
    build = start(box=box_with({"Heat": converter})).parse("build L1-01 HEAT Heat")
    assert (build.spheres, build.converters) == (("heat",), ("Heat",))


def test_the_short_cuts_list_the_same_payments_in_the_same_order_as_the_whole_search(monkeypatch):
    chance, cases = Chance(2), []
    for _ in range(400):
        converters = odd_converters(chance, chance.below(4))
        ring, energy = tuple(chance.below(3) for _ in ENERGIES), chance.choice((*ENERGIES, "any"))
        cases.append((energy, chance.below(4), ring, converters))
    listed = [list(payments(*case)) for case in cases]
    monkeypatch.setattr(conversions, "SHARED_COST", -1)
    for case, found in zip(cases, listed, strict=True):
        whole = search.__wrapped__(*case)
        assert found == [(spheres, tuple(map(str, places))) for spheres, places in whole], case


def odd_converters(chance, count):
    """Each is named by its place."""

    def some(energies):
        return tuple(chance.choice(energies) for _ in range(chance.choice((0, 0, 1, 1, 2))))

    return tuple(Converter(str(n), some((*ENERGIES, "any")), some(ENERGIES)) for n in range(count))


# Without listing them all.


def test_the_formula_gives_the_dearest_cost_that_the_search_can_pay():
    chance = Chance(1)
    for _ in range(400):
        converters = odd_converters(chance, 4)
        ring, energy = tuple(chance.choice((0, 0, 1, 2)) for _ in ENERGIES), chance.choice((*ENERGIES, "any"))
        most = flow.units(energy, ring, sum(map(whole_bag, converters)))
        assert payments(energy, most, ring, converters)
        assert not payments(energy, most + 1, ring, converters)


def test_a_few_payments_are_legal_and_include_a_second_whenever_there_is_one(monkeypatch):
    monkeypatch.setattr(thrift, "is_crowded", lambda ring, converters: True)
    left_out = 0
    for seed in range(250):
        state, _, _, card = generated(seed)
        view = state.view(0)
        every, few = view.payments(card.id), view.best_payments(card.id)
        assert set(few) <= set(every)
        assert min(len(few), 2) == min(len(every), 2)
        left_out += len(every) - len(few)
    assert left_out > 100


def test_one_card_with_two_payments_is_a_choice_in_a_crowded_lab(monkeypatch):
    monkeypatch.setattr(thrift, "is_crowded", lambda ring, converters: True)
    limits = {"storage": 2, "archive": 1, "research": 0}
    box = box_with(limits=limits, levels={f"level{n}": {"display": 0, "removed": 0} for n in (1, 2, 3)})
    two_ways, one_way = (
        start("L1-21", "L1-05", box=box, atomic=1, **{other: 1}) for other in ("heat", "electric")
    )
    assert [len(state.legal_actions()) for state in (two_ways, one_way)] == [2, 1]
    assert len(two_ways.shortlist()) == 1
    assert (two_ways.has_choice(), one_way.has_choice()) == (True, False)
