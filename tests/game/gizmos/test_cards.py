"""Each card is played, and held to tables that were written from the printed cards, not from the YAML."""

from collections import Counter

import pytest

import game
from tests.game.gizmos.plays import box_with, fired, held, legal, me, play, start

H, E, A, B = ENERGIES = ("heat", "electric", "atomic", "battery")


def cards(level, first, values):
    return {f"L{level}-{number:02}": value for number, value in enumerate(values, first)}


ON_FILE = (
    cards(0, 1, ["draw 1"] * 4)
    | cards(1, 1, ["pick 1"] * 4)
    | cards(3, 1, ["draw 3", "draw 3", "gain 1", "gain 1"])
)
ON_PICK = cards(1, 5, [{A}, {E}, {B}, {H}, {B}, {H}, {A}, {E}]) | cards(
    2, 1, [{A, B}, {H, A}, {E, B}, {H, E}]
)
ON_BUILD = (
    cards(1, 13, [(on, "gain 1") for on in ({E}, {A}, {B}, {H})])
    | cards(1, 17, [(on, "pick 1") for on in ({B}, {H}, {E}, {A})])
    | cards(2, 5, [(on, "gain 1") for on in ({E, B}, {H, A}, {H, B}, {E, A})])
    | cards(2, 9, [(on, "pick 1") for on in ({A, B}, {E, A}, {A, B}, {H, B}, {E, B}, {H, E}, {H, A}, {H, E})])
    | cards(2, 17, [({"archive"}, "pick 2")] * 4)
    | cards(3, 5, [({H, B}, "file"), ({E, A}, "file"), ({A, B}, "free"), ({H, E}, "free")])
    | cards(3, 9, [(on, "gain 2") for on in ({E, B}, {H, A}, {"archive"}, {"archive"})])
    | cards(3, 13, [({"level 2"}, "pick 2")] * 2)
    | cards(3, 15, [({A, B}, "research"), ({H, E}, "research")])
)
CONVERTS = (  # which colours, and how many units
    cards(1, 21, [({colour}, 1) for colour in (A, B, A, B, E, H, E, H)])
    | cards(2, 21, [({colour}, 2) for colour in (E, H, B, A)])
    | cards(3, 17, [({H, E, A, B}, 1)] * 2)
)
DOUBLES = cards(2, 25, [{A}, {B}, {A}, {B}, {E}, {H}, {E}, {H}]) | cards(3, 19, [{H, B}, {E, A}])
LIMITS = (
    cards(1, 29, [(6, 2, 3)] * 4 + [(6, 1, 4)] * 4)
    | cards(2, 33, [(7, 2, 5)] * 4)
    | cards(3, 35, [(9, 1, 3)] * 2)
)
CLOSES = cards(3, 21, ["file", "file", "research", "research"])
DISCOUNTS = cards(3, 25, ["archive", "archive", "research", "research", "level 2", "level 2"])
BONUS = cards(3, 31, [7, 7, 3, 3])  # with 7 in tokens and 3 spheres

# Cards that do nothing, to build and file: for example "L2-heat" is of level 2, and costs 2 heat.
BLANKS = box_with(
    {
        f"L{level}-{energy}": {
            "level": level,
            "energy": energy,
            "cost": level,
            "points": 0,
            "trigger": "always",
            "effect": "research +1",
        }
        for level in (1, 2, 3)
        for energy in ENERGIES
    }
)


def test_the_tables_name_each_of_the_112_cards_once():
    tables = (ON_FILE, ON_PICK, ON_BUILD, CONVERTS, DOUBLES, LIMITS, CLOSES, DISCOUNTS, BONUS)
    named = sorted(card for table in tables for card in table)
    assert len(named) == 112
    assert named == list(game.new("gizmos", seed=1).view(0).cards)


@pytest.mark.parametrize(
    ("level", "kinds", "costs", "points"),
    [(1, [4, 8, 8, 8, 8], 36, 36), (2, [0, 4, 16, 12, 4], 92, 92), (3, [4, 0, 12, 4, 16], 186, 172)],
)
def test_each_level_adds_up_as_the_book_says(level, kinds, costs, points):
    deck = [card for card in game.new("gizmos", seed=1).view(0).cards.values() if card.level == level]
    counts = Counter(card.kind for card in deck)
    assert [counts[kind] for kind in ("file", "pick", "build", "converter", "upgrade")] == kinds
    assert (sum(card.cost for card in deck), sum(card.points for card in deck)) == (costs, points)
    assert len({count for energy, count in Counter(c.energy for c in deck).items() if energy != "any"}) == 1


def what_it_does(state, gizmo):
    """Uses a gizmo to the full, and names its effect by what happens."""
    play(state, f"use {gizmo}")
    if held(state):
        return f"draw {held(state)}"
    if me(state).tokens:
        return f"gain {me(state).tokens}"
    verb = str(state.legal_actions()[0]).split()[0]
    while legal(state, "pick"):
        state.apply(state.legal_actions()[0])
    if verb == "pick":
        return f"pick {held(state)}"
    if verb == "build":
        assert legal(state) == {f"build {card}" for card in state.view(0).display[1]} | {"skip"}
    state.apply(state.legal_actions()[0])
    done = {
        "build": len(me(state).gizmos) == 4,
        "file": me(state).archive,
        "research": state.view(0).turn.research,
    }
    assert done[verb]
    return "free" if verb == "build" else verb


@pytest.mark.parametrize(("gizmo", "effect"), ON_FILE.items())
def test_a_file_gizmo_fires_on_filing(gizmo, effect):
    state = start(gizmo, display="L2-01", rival={"gizmos": ["L0-03" if gizmo == "L0-02" else "L0-02"]})
    play(state, "file L2-01")
    assert what_it_does(state, gizmo) == effect


@pytest.mark.parametrize(("gizmo", "colours"), ON_PICK.items())
def test_a_pick_gizmo_draws_one_on_its_colours_only(gizmo, colours):
    for energy in ENERGIES:
        state = start(gizmo)
        play(state, f"pick {energy}")
        assert fired(state) == ({gizmo} if energy in colours else set())
        if energy in colours:
            play(state, f"use {gizmo}")
            assert (held(state), legal(state)) == (2, {"end"})


@pytest.mark.parametrize(("gizmo", "expected"), ON_BUILD.items())
def test_a_build_gizmo_fires_on_its_builds_only(gizmo, expected):
    triggers, effect = expected
    builds = [(energy, 1, "display") for energy in ENERGIES] + [(H, 2, "display"), (A, 1, "archive")]
    for energy, level, place in builds:
        card = f"L{level}-{energy}"
        state = start(gizmo, box=BLANKS, **{place: card, energy: level})
        play(state, f"build {card}" + f" {energy}" * level)
        if triggers & {energy, f"level {level}", place}:
            assert what_it_does(state, gizmo) == effect
        else:
            assert fired(state) == set()


def can_build(card, gizmo, **spheres):
    return bool(legal(start(gizmo, archive=card, box=BLANKS, **spheres), f"build {card}"))


@pytest.mark.parametrize(("gizmo", "expected"), CONVERTS.items())
def test_a_converter_changes_so_many_of_its_colours(gizmo, expected):
    colours, count = expected
    for energy, other in zip(ENERGIES, (E, A, B, H), strict=True):
        most = count if energy in colours else 0
        assert [can_build(f"L{n}-{other}", gizmo, **{energy: 3}) for n in (1, 2, 3)] == [
            n <= most for n in (1, 2, 3)
        ]


@pytest.mark.parametrize(("gizmo", "colours"), DOUBLES.items())
def test_a_doubler_makes_two_of_one(gizmo, colours):
    assert {energy for energy in ENERGIES if can_build(f"L2-{energy}", gizmo, **{energy: 1})} == colours
    assert not any(can_build(f"L3-{energy}", gizmo, **{energy: 1}) for energy in colours)


@pytest.mark.parametrize(("gizmo", "limits"), LIMITS.items())
def test_an_upgrade_raises_its_limits(gizmo, limits):
    storage, archive, research = limits
    filed = ["L1-01", "L1-02"]
    roomy = start(gizmo, " ".join(filed[: archive - 1]), heat=storage - 1)
    full = start(gizmo, " ".join(filed[:archive]), heat=storage)
    assert legal(roomy, "pick") and legal(roomy, "file")
    assert not legal(full, "pick") and not legal(full, "file")
    play(full, "research 2")
    assert len(full.view(0).turn.research.cards) == research


def test_an_action_that_two_upgrades_close_is_named_once():
    assert me(start("L3-21 L3-23 L3-22")).closed == ("file", "research")


@pytest.mark.parametrize(("gizmo", "closed"), CLOSES.items())
def test_a_costly_upgrade_closes_its_action(gizmo, closed):
    state = start(gizmo)
    assert {action.split()[0] for action in legal(state)} == {"file", "pick", "research"} - {closed}
    assert state.scores[0] == {"file": 7, "research": 8}[closed]


@pytest.mark.parametrize(("gizmo", "applies"), DISCOUNTS.items())
def test_a_discount_takes_one_off_its_builds_only(gizmo, applies):
    for level, place, route in [
        (3, "display", ""),
        (3, "archive", "archive"),
        (3, "top", "research"),
        (2, "display", "level 2"),
    ]:
        card = f"L{level}-heat"
        state = start(gizmo, heat=3, box=BLANKS, **{place: card})
        if place == "top":
            play(state, "research 3")
        assert legal(state, f"build {card}") == {f"build {card}" + " heat" * (level - (route == applies))}


@pytest.mark.parametrize(("gizmo", "bonus"), BONUS.items())
def test_an_end_of_game_card_scores_what_it_counts(gizmo, bonus):
    assert start(gizmo, tokens=7, heat=2, atomic=1).scores[0] == 7 + bonus
