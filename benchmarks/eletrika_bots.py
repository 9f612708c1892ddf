"""How well Eletrika's easy bot plays. From the project's root: python -m benchmarks.eletrika_bots"""

from collections import Counter
from statistics import fmean
from time import process_time
from typing import NamedTuple

import game
import game.bots
from game import arena
from game.eletrika.events import Energized


class Played(NamedTuple):
    first_line: int | None  # the round
    rounds: int
    scores: tuple[int, ...]
    events: Counter[str]
    seconds_a_decision: float


def play_among_easy_bots(players: int, seed: int) -> Played:
    state = game.new("eletrika", players, seed)
    bots = [game.bots.create("easy", seed * players + seat) for seat in range(players)]
    first_line, events, decisions, started = None, Counter[str](), 0, process_time()
    while not state.is_over:
        seat = state.current_player
        decisions += 1
        for event in state.apply(bots[seat].choose(state.view(seat))):
            events[type(event).__name__] += 1
            if first_line is None and isinstance(event, Energized):
                first_line = state.round
    return Played(first_line, state.round, state.scores, events, (process_time() - started) / decisions)


def describe(players: int, games: list[Played]) -> str:
    early = fmean(
        played.first_line is not None and played.first_line <= played.rounds / 2 for played in games
    )
    counts = ", ".join(
        f"{fmean(played.events[name] for played in games):.1f} {name}"
        for name in ("StructureBuilt", "MarkerPlaced", "Scored", "Abandoned")
    )
    return (
        f"{players} easy bots: a line by mid-game in {early:.1%} of {len(games)} games; "
        f"{fmean(played.rounds for played in games):.1f} rounds, "
        f"{fmean(fmean(played.scores) for played in games):.1f} MW each, "
        f"{1000 * fmean(played.seconds_a_decision for played in games):.1f} ms a decision\n"
        f"  a game has {counts}"
    )


def main(games: int = 30) -> None:
    print(arena.run("eletrika", ["easy", "random"], games, seed=1, jobs=1).table(), end="\n\n")
    for players in (2, 3, 4):
        print(describe(players, [play_among_easy_bots(players, seed) for seed in range(games)]))


if __name__ == "__main__":
    main(200)
