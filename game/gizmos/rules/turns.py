"""Between one turn and the next: passes are counted, the last round is called, and the game ends."""

from game.events import EndTriggered, Event, Passed, TurnStarted
from game.gizmos.actions import End
from game.gizmos.board.board import Board
from game.gizmos.board.lab import Lab


def end_turn(board: Board, seat: int, _: End) -> list[Event]:
    events: list[Event] = []
    if board.stage == "action":
        board.passes += 1
        events.append(Passed(seat))
    board.stage, board.in_use, board.picks_left = "action", None, 0
    board.fired = board.used = board.spent = ()
    if seat + 1 < board.players:
        board.current_player = seat + 1
    elif board.round == board.last_round or board.passes == board.players:
        board.is_over, board.last_round = True, board.round
        return events
    else:
        board.current_player, board.round, board.passes = 0, board.round + 1, 0
        if board.round == board.components.ending.rounds:
            events += call_last_round(board)
    events.append(TurnStarted(board.current_player, board.round))
    return events


def ends_the_game(board: Board, lab: Lab) -> bool:
    ending = board.components.ending
    return len(lab.gizmos) >= ending.gizmos or lab.level3 >= ending.level3


def call_last_round(board: Board) -> list[Event]:
    if board.last_round is not None:
        return []
    board.last_round = board.round
    return [EndTriggered(board.current_player, board.round)]


def call_last_round_if_due(board: Board) -> None:
    """Calls the last round of a game that starts from a position in which it has come already."""
    if board.round == board.components.ending.rounds or any(ends_the_game(board, lab) for lab in board.labs):
        call_last_round(board)
