"""Every action that the current player may take. `reasons` says why any other is refused."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from game.gizmos import cards
from game.gizmos.actions import (
    END,
    PICKS,
    RESEARCHES,
    RETURN_ALL,
    SKIP,
    Action,
    Build,
    building,
    filing,
    returning,
    using,
)
from game.gizmos.board.board import Board
from game.gizmos.board.conversions import Converter
from game.gizmos.board.spheres import Heap
from game.gizmos.cards import Energy, EnergyOrAny
from game.gizmos.rules import thrift
from game.gizmos.rules.payments import Payment, most_units, payments

Ways = Callable[[EnergyOrAny, int, Heap, tuple[Converter, ...]], Sequence[Payment]]  # to pay a cost


def shortlist(board: Board) -> list[Action]:
    """The legal actions, but in a crowded lab only one payment for each card."""
    return legal_actions(board, thrift.one_payment if is_crowded(board) else payments)


def is_crowded(board: Board) -> bool:
    return thrift.is_crowded(board.rings[board.current_player], board.ready_converters())


def legal_actions(board: Board, ways: Ways = payments) -> list[Action]:
    if board.is_over:
        return []
    match board.stage:  # the commonest first
        case "chain":
            return [*_uses(board), END] if board.fired else [END]
        case "action":
            displayed = board.displayed()
            found: list[Action] = [] if pick_obstacle(board) else [*_picks_from(board.row)]
            if not file_obstacle(board):
                found += map(filing, displayed)
            found += builds(board, (*displayed, *board.archives[board.current_player]), ways)
            if not research_obstacle(board):
                found += RESEARCHES if all(board.decks.values()) else _researches(board)
            return found or [END]
        case "return":
            return [*map(returning, board.researched), RETURN_ALL]
        case "choose":
            return [*_files(board, board.researched), *builds(board, board.researched, ways), SKIP]
        case "pick":
            return [SKIP] if pick_obstacle(board) else [*_picks_from(board.row), SKIP]
        case "file":
            return [*_files(board, board.displayed()), SKIP]
        case "research":
            return [SKIP] if research_obstacle(board) else [*_researches(board), SKIP]
        case "free_build":
            return [*[building(card, (), ()) for card in _within_reach(board, board.free_level())], SKIP]


def builds(board: Board, offered: Sequence[str], ways: Ways) -> list[Build]:
    """Each of these cards, which are within the player's reach, with each way to pay for it."""
    seat = board.current_player
    lab, ring = board.labs[seat], board.rings[seat]
    converters = board.ready_converters() if board.spent else lab.converters
    box, rebate, found = board.cards, lab.rebate, []
    most = most_units(ring, converters, rebate)
    for card_id in offered:
        if (card := box[card_id]).cost <= most[card.energy]:
            cost = lab.cost_of(card, board.source_of(seat, card)) if rebate else card.cost
            for spheres, named in ways(card.energy, cost, ring, converters):
                found.append(building(card_id, spheres, named))
    return found


def builds_of(board: Board, card: str, ways: Ways) -> list[Build]:
    """The legal builds of one card."""
    source = board.source_of(board.current_player, board.cards[card]) if card in board.cards else None
    if board.is_over or source is None:
        return []
    if board.stage == "free_build":
        return [building(card, (), ())] if board.cards[card].level == board.free_level() else []
    is_on_offer = board.stage == ("choose" if source == "research" else "action")
    return builds(board, [card], ways) if is_on_offer else []


def _uses(board: Board) -> list[Action]:
    return [using(gizmo) for gizmo in board.fired if not use_obstacle(board, gizmo)]


@lru_cache(maxsize=4096)
def _picks_from(row: tuple[Energy, ...]) -> tuple[Action, ...]:
    return tuple([pick for pick in PICKS if pick.energy in row])


def _files(board: Board, offered: Iterable[str]) -> Iterable[Action]:
    return () if file_obstacle(board) else map(filing, offered)


def _researches(board: Board) -> list[Action]:
    return [action for action in RESEARCHES if board.decks[action.level]]


def _within_reach(board: Board, level: int | None) -> list[str]:
    """The cards of one level in the display and the player's archive."""
    offered = (*board.displayed(), *board.archives[board.current_player])
    return [card for card in offered if board.cards[card].level == level]


# An obstacle is the key of a reason that rules out a whole kind of action, or None.


def pick_obstacle(board: Board) -> str | None:
    if not board.room(board.current_player):
        return "ring_full"
    return None if board.row else "row_empty"


def file_obstacle(board: Board) -> str | None:
    lab = board.labs[board.current_player]
    if "file" in lab.closed:
        return "cannot_file"
    return "archive_full" if len(board.archives[board.current_player]) >= lab.archive else None


def research_obstacle(board: Board) -> str | None:
    lab = board.labs[board.current_player]
    if "research" in lab.closed:
        return "cannot_research"
    if not lab.research:
        return "no_research_limit"
    return None if board.decks[1] or board.decks[2] or board.decks[3] else "decks_empty"


def use_obstacle(board: Board, gizmo: str) -> str | None:
    """A fired gizmo can be used only while its effect can do something."""
    effect = board.cards[gizmo].effects[0]
    if type(effect) is cards.DrawSpheres:  # several times as quick as `match`
        if not board.room(board.current_player):
            return "ring_full"
        return None if any(board.dispenser) else "dispenser_empty"
    if type(effect) is cards.PickSpheres:
        return pick_obstacle(board)
    if type(effect) is cards.FileCard:
        return file_obstacle(board) or (None if board.displayed() else "display_empty")
    if type(effect) is cards.ResearchDeck:
        return research_obstacle(board)
    if type(effect) is cards.FreeBuild and not _within_reach(board, effect.level):
        return "nothing_free"
    return None
