"""Playing the games of a match between bots, today's or released."""

import signal
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import get_context
from typing import Any, NamedTuple

import psutil
from tqdm import tqdm

from benchmarks.rivals import released
from game.arena.bouts import Bout, Entrant
from game.arena.referee import Referee


class Played(NamedTuple):
    """One game. The lists are by entrant."""

    number: int
    win: float  # of the first entrant
    rounds: int
    last_round_points: int  # of all seats
    scores: list[int]
    turns: list[int]
    seconds: list[float]
    megabytes: int  # the peak of the process so far


class _Referee(Referee):
    """It also seats released bots, and notes the scores as each round begins."""

    def __init__(self, bout: Bout) -> None:
        super().__init__(bout)
        self.points_before_round = 0
        self._mirror = released.Mirror(bout.setup()) if _has_released(bout.entrants) else None
        for seat, (name, think) in zip(bout.seats, bout.entrants, strict=True):
            if self._mirror and name in released.LEVELS:
                self.bots[seat] = released.ReleasedBot(name, bout.bot_seed(seat), think, self._mirror)

    def perform(self, action: Any) -> None:
        round_before = self.state.round
        super().perform(action)
        if self.state.round != round_before:
            self.points_before_round = sum(self.state.scores)
        if self._mirror:
            self._mirror.follow(str(action), self.state)


def play(game: str, entrants: tuple[Entrant, ...], seed: int, number: int) -> Played:
    referee = _Referee(Bout(game, entrants, seed, number))
    outcome = referee.play()
    if outcome.forfeit:  # a fault to mend, and no measure of strength
        raise RuntimeError(f"{game}: {outcome.forfeit}")
    return Played(
        number=number,
        win=round(outcome.showings[0].win, 3),
        rounds=outcome.rounds,
        last_round_points=sum(referee.state.scores) - referee.points_before_round,
        scores=[showing.score for showing in outcome.showings],
        turns=[showing.turns for showing in outcome.showings],
        seconds=[round(showing.seconds, 3) for showing in outcome.showings],
        megabytes=round(_peak_bytes() / 1e6),
    )


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def play_all(
    game: str, entrants: tuple[Entrant, ...], seed: int, numbers: Sequence[int], jobs: int | None
) -> Iterator[Played]:
    """In the order that they finish."""
    if _has_released(entrants):
        released.extract()
    title = f"{game}: {', '.join(entrant.name for entrant in entrants)}"
    # New processes, forked from a bare one, so that their peak memory is this match's alone.
    with get_context("forkserver").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        finishing = pool.imap_unordered(partial(play, game, entrants, seed), numbers)
        yield from tqdm(finishing, title, len(numbers), leave=False, disable=None)


def _has_released(entrants: Sequence[Entrant]) -> bool:
    return any(entrant.name in released.LEVELS for entrant in entrants)
