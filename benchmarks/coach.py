"""How long a hint and a review take, in turns of the hard bot: python -m benchmarks.coach"""

from collections.abc import Callable
from functools import partial
from statistics import fmean
from time import process_time
from typing import Any

from benchmarks.stage import played
from game import bots, catalog
from game.coach.plans import SEED, advise
from game.coach.review import reviewing
from game.core.box import MOST_PLAYERS
from game.core.state import State

POSITIONS = 8


def hard_turn(start: State[Any]) -> None:
    state, bot = start.copy(), bots.create("hard", SEED)
    while not state.is_over and state.current_player == start.current_player:
        state.apply(bot.choose(state.view(state.current_player)))


def seconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def measure(game: str) -> None:
    # The most work that a review can be given: a full table of people who often err.
    match = played(game, lambda _: False)
    ends = [move for move, step in enumerate(match.steps, 1) if step.ends_turn and step.before.round > 0]
    starts = [match.until(ends[len(ends) * number // POSITIONS]).state for number in range(POSITIONS)]
    advise(starts[0].view(starts[0].current_player), think=0)  # reads the weights
    # In pairs, so that a change in the machine's load meets both alike.
    pairs = [
        (seconds(partial(hard_turn, state)), seconds(partial(advise, state.view(state.current_player))))
        for state in starts
    ]
    turn, hint = map(fmean, zip(*pairs, strict=True))
    review = seconds(lambda: list(reviewing(match)))
    print(f"| {game} | {turn:.2f} s | {hint / turn:.2f} | {review / turn:.1f} |", flush=True)


def main() -> None:
    print(f"Processor time, over {POSITIONS} turns of one game of {MOST_PLAYERS} people.\n")
    print("| Game | A hard turn | A hint, in hard turns (aim: 1) | A review (aim: 20) |\n|---|---|---|---|")
    for game in catalog.GAMES:
        measure(game)


if __name__ == "__main__":
    main()
