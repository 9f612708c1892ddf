"""How a game of Gizmos is stored as plain data, and what makes such data impossible."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.errors import require, unknown
from game.core.game import Packed, PlainForm
from game.gizmos import events
from game.gizmos.board.board import HIDDEN, Board
from game.gizmos.board.lab import Lab
from game.gizmos.cards import ENERGIES, LEVELS
from game.gizmos.components import Components
from game.gizmos.state import GizmosState
from game.gizmos.view import GizmosView


def _rebuild(values: dict[str, Any], is_masked: bool) -> GizmosState:
    values["labs"] = [_lab(gizmos, values["components"]) for gizmos in values["labs"]]
    state = GizmosState(**values)
    require("state", _seats_and_spheres(state), _cards(state, is_masked), _turn(state))
    return state


def _lab(gizmos: list[str], components: Components) -> Lab:
    for gizmo in gizmos:
        if gizmo not in components.cards:
            raise unknown("card", gizmo, components.cards)
    return Lab.of((components.cards[gizmo] for gizmo in gizmos), components.limits)


def _seats_and_spheres(board: Board) -> Iterator[tuple[bool, str]]:
    yield FEWEST_PLAYERS <= board.players <= MOST_PLAYERS, "it has too few or too many seats"
    by_seat = board.rings, board.archives, board.tokens, board.head_start
    yield all(len(each) == board.players for each in by_seat), "its seats differ in number"
    heaps = board.dispenser, *board.rings
    yield all(len(heap) == len(ENERGIES) and min(heap) >= 0 for heap in heaps), "a heap is not four counts"
    for energy, *counts in zip(ENERGIES, *heaps, strict=True):
        in_box = board.components.spheres.get(energy, 0)
        yield sum(counts) + board.row.count(energy) == in_box, f"its {energy} spheres are not the box's"
    yield all(board.room(seat) >= 0 for seat in range(board.players)), "a ring is too full"


def _cards(board: Board, is_masked: bool) -> Iterator[tuple[bool, str]]:
    by_level = board.display, board.decks, board.returned_by
    yield all(tuple(each) == LEVELS for each in by_level), "a level is missing"
    yield tuple(board.removed) == (0, *LEVELS), "a level is missing"
    found = Counter(board.every_card())
    yield found.total() == len(board.cards), "its cards are not as many as the box's"
    yield not found.pop(HIDDEN, 0) or is_masked, "a card is hidden, as only a view's can be"
    yield found <= Counter(list(board.cards)), "a card is unknown, or is in two places"
    archived = [card for archive in board.archives for card in archive]
    yield all(card and board.cards[card].level for card in archived), "an archived card cannot be there"
    built = [card for lab in board.labs for card in lab.gizmos]
    for level, removed in board.removed.items():
        pile = [*filter(None, board.display.get(level, ())), *board.decks.get(level, ()), *removed]
        pile += board.researched if level == board.research_level else ()
        pile += [card for card in (*archived, *built) if board.cards[card].level == level]
        ids = board.components.ids(level)
        yield len(pile) == len(ids) and {*pile} <= {*ids, HIDDEN}, f"level {level}'s cards are out of place"
    yield all(len(board.returned_by[n]) <= len(board.decks[n]) for n in LEVELS), "a deck is too short"


def _turn(board: Board) -> Iterator[tuple[bool, str]]:
    yield 0 <= board.passes <= board.players > board.current_player >= 0, "it is nobody's turn"
    yield 1 <= board.round <= (board.last_round or board.components.ending.rounds), "there is no such round"
    lab, in_use = board.lab, [] if board.in_use is None else [board.in_use]
    firing = [gizmo.id for gizmo in (*lab.on_file, *lab.on_pick, *lab.on_build)]
    yield Counter(board.fired + board.used) <= Counter(firing), "a gizmo that has fired is not in the lab"
    yield {*in_use} <= {*board.used}, "the gizmo in use has not been used"
    yield {*board.spent} <= {converter.id for converter in lab.converters}, "a spent card is no converter"
    is_researching = board.stage in ("choose", "return")
    yield is_researching == bool(board.researched), "its stage does not suit the cards in hand"
    yield board.research_level in (LEVELS if is_researching else (0,)), "no such level is being researched"
    yield (board.stage == "free_build") == (board.free_level() is not None), "no gizmo builds for free"


PLAIN = PlainForm(
    GizmosState,
    GizmosView,
    events,
    packed={"labs": Packed(list[list[str]], lambda board: [list(lab.gizmos) for lab in board.labs])},
    rebuild=_rebuild,
)
