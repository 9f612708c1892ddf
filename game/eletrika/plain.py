"""How a game of Eletrika is stored as plain data, and what makes such data impossible."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.errors import require
from game.core.game import Packed, PlainForm
from game.eletrika import events
from game.eletrika.board.board import Board
from game.eletrika.board.lines import Link
from game.eletrika.board.power import power_along, power_of
from game.eletrika.board.terrain import Terrain
from game.eletrika.components import EDGES, KINDS, Face
from game.eletrika.grid import SIDES, SOURCE, Cell
from game.eletrika.state import EletrikaState
from game.eletrika.view import EletrikaView


def _rebuild(values: dict[str, Any], is_masked: bool) -> EletrikaState:
    """A view's tiles differ from the state's only in their order, so both are read alike."""
    tiles, links = values.pop("terrain"), values.pop("power")
    state = EletrikaState(**values, terrain=Terrain.of(dict(tiles)))
    require("state", _seats(state), _tiles(state), _pieces(state, links))
    state.power = power_along(links, state.wiring)
    return state


def _seats(board: Board) -> Iterator[tuple[bool, str]]:
    yield FEWEST_PLAYERS <= board.players <= MOST_PLAYERS, "it has too few or too many seats"
    by_seat = board.pawns, board.markers_in_hand, board.gains
    yield all(len(each) == board.players for each in by_seat), "its seats differ in number"
    yield board.current_player in range(board.players), "it is nobody's turn"
    yield 0 <= board.round <= (board.last_round or board.round), "there is no such round"


def _tiles(board: Board) -> Iterator[tuple[bool, str]]:
    faces = board.tile_edges.values()
    yield all(len(face) == SIDES and {*face} <= {*EDGES} for face in faces), "a tile is not six edges"
    yield SOURCE in board.terrain.tiles, "the Source is missing"
    showing = [tile for tile in (*board.open_tiles, board.setup_tile) if tile is not None]
    unlaid = Counter([*showing, *board.face_down, *board.discarded])
    yield unlaid <= Counter(list(board.tile_edges)), "a tile is unknown, or is in two places"
    counts = board.pile_count, board.reserve_count
    yield min(counts) >= 0 and sum(counts) <= len(board.face_down), "the pile has no such tiles"


def _pieces(board: Board, links: tuple[Link, ...]) -> Iterator[tuple[bool, str]]:
    seats, structures = range(board.players), board.structures.values()
    yield tuple(board.supply) == KINDS and min(board.supply.values()) >= 0, "the supply is not five counts"
    yield sorted(board.bonus) == sorted(KINDS), "the bonus row is not the five structures"
    yield {*board.reserved, *(each.kind for each in structures)} <= {*KINDS}, "a structure is unknown"
    yield all(each.owner in (None, *seats) for each in structures), "a structure's owner has no seat"
    yield all(marker.owner in seats for marker in board.markers.values()), "a marker's owner has no seat"
    yield board.structures.keys() <= board.terrain.tiles.keys() - {SOURCE}, "a structure has no tile"
    yield board.markers.keys() <= {*board.sites}, "a marker has no site"
    yield board.bonus_cell in (None, *board.sites, *board.short_circuits), "the bonus has no tile"
    lit = {cell for link in links for cell in link}
    yield lit == power_of(board.wiring).network.keys(), "its lines are not those of its structures"


PLAIN = PlainForm(
    EletrikaState,
    EletrikaView,
    events,
    packed={
        "terrain": Packed(list[tuple[Cell, Face]], lambda board: list(board.terrain.tiles.items())),
        # Which way the current runs round a ring depends on the order in which it was built.
        "power": Packed(tuple[Link, ...], lambda board: board.power.links),
    },
    rebuild=_rebuild,
)
