"""From a board between two turns to the position that lays it out again."""

from typing import Any

from game.gizmos.board.board import Board
from game.gizmos.cards import ENERGIES, LEVELS
from game.gizmos.components import Components


def position_of(board: Board, box: Components) -> dict[str, Any]:
    """It holds only what everyone can see, and leaves out what goes without saying."""
    return _non_empty(
        seats=[_seat(board, box, seat) for seat in range(board.players)],
        current_player=board.current_player,
        round=board.round,
        passes=board.passes,
        display={f"level{level}": [*board.display[level]] for level in LEVELS},
        deck_sizes={f"level{level}": len(board.decks[level]) for level in LEVELS},
        row=[*board.row],
    )


def _seat(board: Board, box: Components, seat: int) -> dict[str, Any]:
    first, *others = gizmos = board.labs[seat].gizmos
    return _non_empty(
        spheres=_non_empty(**dict(zip(ENERGIES, board.rings[seat], strict=True))),
        gizmos=others if first == box.ids(0)[seat] else [*gizmos],
        archive=[*board.archives[seat]],
        tokens=board.tokens[seat],
    )


def _non_empty(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
