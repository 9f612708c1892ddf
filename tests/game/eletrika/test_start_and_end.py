import pytest

import game
from game.eletrika.components import KINDS
from game.eletrika.events import ReserveOpened, TileDiscarded, TileRevealed
from game.events import EndTriggered, GameEnded, TurnStarted

TILES = [f"T{number:02}" for number in range(1, 49)]
LAKE = ["lake"] * 6  # fits nowhere on a map with no lake


def deal(tiles=48):
    return {"tiles": TILES[:tiles], "bonus": list(KINDS)}


def first_action(state):
    return state.apply(state.legal_actions()[0])


def test_a_deal_gives_the_open_tiles_the_reserve_and_then_the_pile():
    view = game.new("eletrika", deal=deal()).view(0)
    assert (view.open_tiles, view.reserve_count, view.setup_tile) == (("T01", "T02", "T03"), 4, "T08")
    assert (view.pile_count, view.bonus, view.reserved) == (40, KINDS, KINDS)
    assert view.supply == {"plant": 6, "tower": 9, "substation": 6, "pole": 10, "city": 11}
    assert {action.tile for action in view.legal_actions()} == {"T08"}


def test_placing_the_set_up_tile_ends_the_turn_and_is_not_a_round():
    state = game.new("eletrika", deal=deal())
    assert first_action(state)[1:] == [TurnStarted(1, 0), TileRevealed(1, "T09", None)]
    assert first_action(state)[1:] == [TurnStarted(0, 1)]
    assert (state.view(0).setup_tile, state.view(0).in_setup) == (None, False)


def test_a_short_game_uses_the_first_thirty_tiles():
    state, revealed = game.new("eletrika", deal=deal(), rules={"short_game": True}), []
    while not state.is_over:
        revealed += [event.tile for event in first_action(state) if isinstance(event, TileRevealed)]
    assert revealed == TILES[8:30] + TILES[3:7]


def test_pawns_and_supply_are_options():
    view = game.new("eletrika", rules={"pawns": 3, "supply": dict.fromkeys(KINDS, 2)}).view(0)
    assert (view.pawns, view.supply) == ((3, 3), dict.fromkeys(KINDS, 1))


def test_a_set_up_tile_that_fits_nowhere_is_replaced_even_from_the_reserve(changed_box):
    state = changed_box({"T09": LAKE, "T10": LAKE}, deal=deal(10))
    assert first_action(state)[2:] == [
        TileRevealed(1, "T09", None),
        TileDiscarded(1, "T09", None),
        TileRevealed(1, "T10", None),
        ReserveOpened(1, KINDS),
        EndTriggered(1, 2),
        TileDiscarded(1, "T10", None),
        TileRevealed(1, "T04", None),
    ]


def test_the_set_up_is_skipped_when_no_tile_is_left_that_fits(changed_box):
    state = changed_box(dict.fromkeys(TILES[3:10], LAKE), deal=deal(10))
    assert (state.round, state.current_player, state.view(0).last_round) == (1, 0, 2)


def test_a_refill_keeps_the_other_open_tiles_in_place(at):
    table = at(pile=["T20", "T21"])
    table.play("tile T07 1,0 0")
    assert table.view.open_tiles == ("T01", None, "T15")
    assert table.play("end") == [TileRevealed(0, "T20", 1), TurnStarted(1, 1)]
    assert table.view.open_tiles == ("T01", "T20", "T15")


@pytest.mark.parametrize(
    ("third", "showing"), [("T20", ("T20", "T02", "T03")), ("T04", ("T05", "T21", None))]
)
def test_open_tiles_are_discarded_only_while_none_of_them_fits(changed_box, third, showing):
    position = {"open": ["T01", "T02", "T03"], "pile": [third, "T05"], "reserve": ["T21"]}
    state = changed_box(dict.fromkeys(TILES[1:5], LAKE), position=position)
    first_action(state)
    state.apply(state.parse("end"))
    assert state.view(1).open_tiles == showing
    assert state.view(1).last_round == (None if third == "T20" else 3)


def test_turning_up_the_last_tile_opens_the_reserve(at):
    table = at(pile=["T20"], reserve=["T21", "T22"], round=20)
    table.play("tile T01 0,1 0")
    assert table.view.last_round is None
    assert table.play("end")[:3] == [TileRevealed(0, "T20", 0), ReserveOpened(0, KINDS), EndTriggered(0, 22)]
    view = table.view
    assert (view.pile_count, view.reserve_count, view.reserved, view.supply["plant"]) == (2, 0, (), 7)


@pytest.mark.parametrize(("seat", "turns"), [(0, 6), (1, 5)])
def test_a_pile_that_runs_out_in_round_20_ends_the_game_after_round_22(at, seat, turns):
    table = at(pile=["T20"], round=20, current_player=seat)
    for _ in range(turns):
        assert table.state.winners == ()
        events = table.add_any_tile()
    assert (table.state.is_over, table.state.round, events[-1]) == (True, 22, GameEnded(1, (0, 1)))


def test_open_tiles_are_not_replaced_once_the_reserve_is_gone(at):
    table = at(pile=[])
    table.play("tile T01 0,1 0", "end")
    assert table.view.open_tiles == (None, "T07", "T15")


@pytest.mark.parametrize(
    ("scores", "pawns", "winners"), [([5, 4], 3, (0,)), ([5, 5], 3, (1,)), ([5, 5], 2, (0, 1))]
)
def test_most_mw_wins_then_most_pawns_on_the_map_then_the_win_is_shared(at, scores, pawns, winners):
    structures = {
        "1,0": {"kind": "pole", "owner": 0},
        "2,0": {"kind": "pole", "owner": 0},
        "3,0": {"kind": "pole", "owner": 1, "pawns": pawns, "lying": True},
    }
    table = at(structures=structures, scores=scores, round=9, last_round=9, current_player=1)
    table.add_any_tile()
    assert table.state.winners == winners
