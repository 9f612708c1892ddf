import pickle
from random import Random

import pytest

import game
import game.bots
from game.core.words import Words
from game.eletrika.components import KINDS
from game.eletrika.events import TilePlaced

FIELDS = ["field"] * 6
TILES = [f"T{number:02}" for number in range(1, 49)]


def test_a_view_and_its_samples_are_the_same_whatever_is_face_down():
    other = [*TILES[:3], *TILES[40:44], TILES[7], *TILES[8:40][::-1], *TILES[3:7], *TILES[44:]]
    views = [
        game.new("eletrika", deal={"tiles": tiles, "bonus": KINDS}, rules={"short_game": True}).view(0)
        for tiles in (TILES, other)
    ]
    assert pickle.dumps(views[0]) == pickle.dumps(views[1])
    assert views[0].sample(Random(1)).face_down == views[1].sample(Random(1)).face_down
    assert views[0].sample(Random(1)).face_down != views[0].sample(Random(2)).face_down


def test_nothing_done_to_a_view_reaches_the_game(at):
    table = at("pole")
    for field in ("tiles", "tile_edges", "structures", "markers", "supply", "networks"):
        with pytest.raises(TypeError):
            getattr(table.view, field)["anything"] = None
    table.view.rules.supply.clear()
    assert table.view.rules.supply["pole"] == 11


def test_a_preview_shows_the_consequences_and_leaves_the_game_alone(at):
    table = at("plant tower substation pole", tiles={"5,0": FIELDS})
    view = table.view
    after, events = view.preview(table.state.parse("build city 5,0"))
    assert (len(after.energized), view.energized, table.energized) == (5, set(), set())
    assert events == table.play("build city 5,0")


def test_previewing_the_set_up_tile_does_not_turn_up_the_next():
    view = game.new("eletrika", seed=1).view(0)
    after, events = view.preview(view.legal_actions()[0])
    assert [type(event) for event in events] == [TilePlaced]
    assert (after.setup_tile, after.pile_count) == (None, view.pile_count)


def test_neither_the_end_of_a_turn_nor_a_rivals_action_can_be_previewed(at):
    table = at()
    table.play("tile T01 0,1 0")
    with pytest.raises(ValueError, match="cannot be previewed"):
        table.view.preview(table.state.parse("end"))
    with pytest.raises(game.IllegalAction, match="not your turn"):
        table.state.view(1).preview(table.state.parse("marker 1"))


def test_cables_run_once_between_each_pair_and_along_the_current(at):
    assert sorted(at("plant pole city pole substation tower plant").view.cables()) == [
        ((2, 0), (3, 0), False),
        ((4, 0), (3, 0), True),
        ((5, 0), (4, 0), True),
        ((6, 0), (5, 0), True),
        ((7, 0), (6, 0), True),
    ]


def test_forests_can_be_counted_for_a_space_with_no_tile(at):
    assert at(tiles={"0,1": ["pink"] * 6, "1,1": ["pink"] * 6}).view.forest_at((0, 2)) == (2, (4, 5))


@pytest.mark.parametrize(
    ("row", "english"),
    [
        ("pole", "Needs a tower, a substation or a city beside it to feed it"),
        ("plant", "Needs a tower beside it to carry its power on"),
        ("tower plant", "Needs a substation or a tower beside it to carry its power on"),
        ("plant tower", "Its power does not get as far as a city yet"),
        ("substation tower", "No power from a plant reaches it yet"),
        ("pole tower plant", "Power cannot go straight from the tower to a pole this early in a line"),
        ("pole substation tower plant", "Needs another substation or a city beside it to carry its power on"),
    ],
)
def test_a_dark_structure_says_what_it_lacks(at, row, english):
    lack = at(row).view.lacks((1, 0))
    assert str(lack) == english
    assert Words("pt-BR").say(lack) != english


def test_a_powered_structure_with_an_outlet_lacks_only_a_city(at):
    view = at("plant tower substation pole substation").view
    assert view.lacks((2, 0)).key == view.lacks((4, 0)).key == "eletrika.lacks.city"


def test_an_energized_structure_lacks_nothing(at):
    assert at("plant tower substation pole city").view.lacks((3, 0)) is None


def test_a_structure_is_hopeless_once_it_is_walled_in_by_the_wrong_neighbours(at):
    assert not at(". pole plant").view.hopeless((2, 0))
    assert at("plant pole plant").view.hopeless((2, 0))


def test_no_structure_called_hopeless_is_ever_energized():
    verdicts = 0
    for seed in range(8):
        state, given_up, judged = game.new("eletrika", 3, seed), set(), None
        bots = [game.bots.create(level, seed) for level in ("easy", "random", "easy")]
        while not state.is_over:
            view = state.view(state.current_player)
            table = len(view.structures), len(view.tiles), view.pile_count
            if table != judged:  # nothing else can change a verdict
                judged = table
                given_up |= {cell for cell in view.structures.keys() - given_up if view.hopeless(cell)}
            state.apply(bots[view.seat].choose(view))
        assert not given_up & state.view(0).energized
        verdicts += len(given_up)
    assert verdicts > 0
