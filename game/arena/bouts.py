"""One game of a match."""

from pathlib import Path
from typing import NamedTuple

from game import catalog, records
from game.bots.outside import load, summary
from game.chance import stream
from game.errors import BadInput, quoted
from game.records import COLOURS, Record, Seat

SEEDS = 10**9  # short enough to type


class Bout(NamedTuple):
    game: str
    bots: tuple[str, ...]
    seed: int  # of the whole match
    number: int  # from 0
    think: float | None
    record: Path | None


class Outcome(NamedTuple):
    """By bot, not by seat."""

    wins: tuple[float, ...]  # a shared win is split
    scores: tuple[int, ...]
    rounds: int


def play(bout: Bout) -> Outcome:
    players = len(bout.bots)
    # Each deal is played once for each bot, with everyone moved on by one seat.
    deal, shift = divmod(bout.number, players)
    seats = [(entrant + shift) % players for entrant in range(players)]
    names = [bout.bots[seats.index(seat)] for seat in range(players)]
    setup = catalog.prepare(bout.game, players, stream(bout.seed, f"deal {deal}") % SEEDS)
    bots = [
        load(name, stream(bout.seed, f"game {bout.number} seat {seat}") % SEEDS, bout.think)
        for seat, name in enumerate(names)
    ]

    state, actions = catalog.start(setup), []
    while not state.is_over:
        seat = state.current_player
        view = state.view(seat)
        try:
            action = bots[seat].choose(view)
        except Exception as error:
            raise _fault(bout, names[seat], f"failed ({summary(error)})") from error
        if (reason := state.why_not(action)) is not None:
            raise _fault(bout, names[seat], f"chose {quoted(str(action))}, which is illegal: {reason}")
        state.perform(action)
        actions.append(str(action))

    if bout.record is not None:
        table = [Seat(name=name, colour=COLOURS[seat], bot=name) for seat, name in enumerate(names)]
        _write(Record(setup, table, actions), bout.record)
    wins = tuple((seat in state.winners) / len(state.winners) for seat in seats)
    return Outcome(wins, tuple(state.scores[seat] for seat in seats), state.round)


def _fault(bout: Bout, name: str, what: str) -> BadInput:
    return BadInput(f"in game {bout.number + 1}, the bot {quoted(name)} {what}")


def _write(record: Record, path: Path) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(records.to_json(record))
    except OSError as error:
        raise BadInput(f"{path}: cannot be written ({error.strerror})") from None
