"""Between one turn and the next: tiles are turned up, the pile runs out, and the game ends."""

from game.core.tuples import replaced
from game.eletrika.board.board import Board
from game.eletrika.events import ReserveOpened, TileDiscarded, TileRevealed
from game.events import EndTriggered, Event, Passed, TurnStarted


def end_turn(board: Board) -> list[Event]:
    events: list[Event] = [Passed(board.current_player)] if board.main is None else []
    board.main = board.bonus_cell = None
    board.sets_scored = 0

    ends_round = board.current_player == board.players - 1
    if ends_round or not board.in_setup:
        events += _refill(board)
    if ends_round and board.round == board.last_round:
        board.is_over = True
        return events
    board.current_player = (board.current_player + 1) % board.players
    board.round += ends_round
    events.append(TurnStarted(board.current_player, board.round))
    return events + draw_setup_tile(board) if board.in_setup else events


def draw_setup_tile(board: Board) -> list[Event]:
    """Hand the current player the first tile that fits. If there is none at all, they go without."""
    events: list[Event] = []
    while board.pile_count:
        tile = _turn_up(board, None, events)
        if _fits(board, tile):
            board.setup_tile = tile
            return events
        events.append(_discard(board, tile, None))
    return events + end_turn(board)


def open_reserve(board: Board) -> None:
    board.pile_count, board.reserve_count = board.pile_count + board.reserve_count, 0
    board.supply = {kind: count + board.reserved.count(kind) for kind, count in board.supply.items()}
    board.reserved = ()


def _refill(board: Board) -> list[Event]:
    events: list[Event] = []
    while True:
        for slot, tile in enumerate(board.open_tiles):
            if tile is None and board.pile_count:
                board.open_tiles = replaced(board.open_tiles, slot, _turn_up(board, slot, events))
        for tile in filter(None, board.open_tiles):
            if _fits(board, tile):
                return events
        if not any(board.open_tiles):
            return events
        events += [_discard(board, tile, slot) for slot, tile in enumerate(board.open_tiles) if tile]
        board.open_tiles = (None,) * len(board.open_tiles)


def _turn_up(board: Board, slot: int | None, events: list[Event]) -> str:
    seat, tile = board.current_player, board.face_down[0]
    board.face_down = board.face_down[1:]
    board.pile_count -= 1
    board.placements = None
    events.append(TileRevealed(seat, tile, slot))
    if board.pile_count == 0 and board.last_round is None:
        board.last_round = board.round + board.rules.final_rounds
        events += [ReserveOpened(seat, board.reserved), EndTriggered(seat, board.last_round)]
        open_reserve(board)
    return tile


def _fits(board: Board, tile: str) -> bool:
    return board.terrain.has_room_for(board.tile_edges[tile])


def _discard(board: Board, tile: str, slot: int | None) -> Event:
    board.discarded += (tile,)
    return TileDiscarded(board.current_player, tile, slot)
