import shutil

import pytest

import game
from data import FOLDER
from game import catalog
from game.core.errors import BadInput
from game.files.documents import joined
from game.files.yaml_files import read_yaml
from game.gizmos.components import Components
from tests.game.gizmos.plays import box_with, legal, play, start

DEAL = {
    "level1": [f"L1-{number:02}" for number in range(1, 37)],
    "level2": [f"L2-{number:02}" for number in range(1, 37)],
    "level3": [f"L3-{number:02}" for number in range(1, 17)],
}


def test_a_deal_gives_the_display_first_and_then_the_deck_from_its_top():
    state = game.new("gizmos", deal=DEAL)
    assert state.view(0).display[3] == ("L3-01", "L3-02")
    play(state, "research 3")
    assert state.view(0).turn.research.cards == ("L3-03", "L3-04", "L3-05")


def test_draws_of_a_colour_that_has_run_out_are_used_up():
    seats = [{"spheres": {"heat": 5}}, {"spheres": {"heat": 5}}]
    draws = ["heat"] * 5 + ["atomic", "heat", "battery", "electric"]
    state = game.new("gizmos", deal=DEAL | {"draws": draws}, position={"seats": seats})
    assert state.view(0).row == ("heat", "heat", "heat", "atomic", "battery", "electric")


def test_a_seeds_deal_passed_back_in_gives_the_same_draws():
    shuffled = game.new("gizmos", seed=5)
    dealt = game.new("gizmos", seed=5, deal=catalog.prepare("gizmos", seed=5).deal)
    for _ in range(60):
        action = shuffled.legal_actions()[0]
        assert shuffled.apply(action) == dealt.apply(action)


def test_a_position_keeps_sixteen_level_3_cards_in_play_and_every_piece_somewhere():
    state = start("L3-35 L3-36", archive="L3-01", heat=9)
    assert state.view(0).deck_sizes[3] == 11
    assert state.census() == dict.fromkeys(state.view(0).cards, 1) | dict.fromkeys(
        state.view(0).seats[0].spheres, 13
    )


def test_a_position_that_has_reached_an_ending_is_in_its_last_round():
    assert start("L3-01 L3-02 L3-03 L3-04", round=12, current_player=1).view(0).last_round == 12


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"rules": {"storage": 9}}, "rules: Gizmos has no options"),
        ({"deal": []}, "deal: found []"),
        ({"deal": {"level1": DEAL["level1"]}}, "deal.level2: this is required"),
        ({"deal": DEAL | {"level3": DEAL["level3"][1:]}}, "level3: found 15 cards, but the game takes 16"),
        ({"deal": DEAL | {"level3": ["L3-01"] * 16}}, "'L3-01' is named twice"),
        ({"deal": DEAL | {"level3": ["L3-99"]}}, "unknown card 'L3-99'"),
        ({"deal": DEAL | {"level1": DEAL["level2"]}}, "'L2-01' is of level 2"),
        ({"deal": DEAL | {"draws": ["heet"]}}, "did you mean 'heat'"),
        ({"position": "start"}, "position: found 'start'"),
        ({"position": {"turn": 1}}, "position.turn: this key is not known"),
        ({"position": {"seats": [{}] * 3}}, "seats: found 3, but the most is 2"),
        ({"position": {"current_player": 2}}, "current_player: found 2, but the most is 1"),
        ({"position": {"passes": 1}}, "passes: found 1, but the most is 0"),
        ({"position": {"round": 101}}, "round: found 101"),
        ({"position": {"row": ["heat"] * 7}}, "row: found 7"),
        ({"position": {"seats": [{"spheres": {"heat": 6}}]}}, "seats.0.spheres: found 6, but the most is 5"),
        ({"position": {"seats": [{"archive": ["L1-01", "L1-02"]}]}}, "seats.0.archive: found 2"),
        ({"position": {"seats": [{"gizmos": ["L1-01"], "archive": ["L1-01"]}]}}, "named twice"),
        ({"position": {"seats": [{"spheres": {"heat": 5}}] * 2, "row": ["heat"] * 4}}, "found 14 heat"),
        ({"position": {"display": {"level3": ["L3-01", "L3-02", "L3-03"]}}}, "display.level3: found 3"),
        ({"position": {"display": {"level1": [None]}}}, "empty only when its deck is"),
        ({"position": {"deck_sizes": {"level1": 33}}}, "deck_sizes.level1: found 33, but the most is 32"),
        ({"position": {"decks": {"level1": ["L1-01"]}, "deck_sizes": {"level1": 0}}}, "found 0, but"),
    ],
)
def test_a_wrong_set_up_is_refused_in_one_line(arguments, message):
    with pytest.raises(BadInput) as refusal:
        game.new("gizmos", seed=1, **arguments)
    assert message in str(refusal.value)
    assert "\n" not in str(refusal.value)


# Components.


def test_the_components_survive_being_written_into_a_record():
    shipped = catalog.shipped_components("gizmos")
    assert Components.model_validate(shipped.model_dump(mode="json", by_alias=True)).cards == shipped.cards


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            "trigger: pick atomic,",
            "trigger: pik atomic,",
            "L1-05.trigger: unknown trigger 'pik' (did you mean 'pick'?)",
        ),
        ("trigger: pick atomic,", "trigger: pick atomik,", "'atomik' (did you mean 'atomic'?)"),
        ("effect: gain 1", "effect: gian 1", "L1-13.effect: unknown effect 'gian' (did you mean 'gain'?)"),
        (
            "from research}",
            "from reserch}",
            "L3-27.effect: unknown effect word 'reserch' (did you mean 'research'?)",
        ),
        ("effect: draw 3", "effect: draw 0", "L3-01.effect: unknown effect 'draw 0'; write 'draw <1-99>'"),
        ("effect: draw 3", "effect: draw 3; gain 1", "L3-01.effect: a gizmo that fires has just one effect"),
        ("effect: draw 3", "effect: storage +1", "'storage +1' needs the trigger 'always'"),
        (
            "effect: cannot file",
            "effect: gain 1",
            "L3-21.effect: the effect 'gain 1' needs a file, pick or build",
        ),
        ("energy: heat,", "energy: hot,", "L1-01.energy: unknown energy 'hot' (did you mean 'heat'?)"),
        ("L1-01:", "heat:", "a card's id is one word that is not an energy"),
    ],
)
def test_a_bad_card_is_refused_naming_the_file_the_card_and_the_nearest_word(tmp_path, right, wrong, message):
    folder = shutil.copytree(FOLDER / "gizmos", tmp_path / "gizmos")
    cards = folder / "cards.yaml"
    cards.write_text(cards.read_text(encoding="utf-8").replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(BadInput) as refusal:
        joined(map(read_yaml, sorted(folder.iterdir())), str(folder)).validate(Components)
    assert str(refusal.value).startswith(f"{cards}, line ")
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"spheres": {"heat": 5}}, "a row of 6 cannot be filled from 5 spheres"),
        ({"cards": {"L0-04": {"level": 1}}}, "needs a level-0 card, but there are 3"),
        ({"cards": {f"L3-{n:02}": {"level": 2} for n in range(1, 16)}}, "level 3 has 21 cards, too few"),
    ],
)
def test_a_box_with_which_no_game_could_start_is_refused(changes, message):
    with pytest.raises(BadInput, match=message):
        box_with(**changes)


def test_changed_cards_and_numbers_are_played_as_written():
    box = box_with(
        {"L1-08": {"trigger": "Pick heat or atomic or battery", "effect": "gain 12"}},
        ending={"gizmos": 2, "level3": 9, "rounds": 5},
    )
    state = start("L1-08", box=box)
    play(state, "pick battery", "use L1-08", "end", "pick heat", "end")
    assert (state.scores, legal(state)) == ((13, 0), set())
