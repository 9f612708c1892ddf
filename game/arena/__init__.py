"""Matches between bots, with the seats rotated over paired deals."""

import math
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context
from pathlib import Path

from tqdm import tqdm

from game import catalog
from game.arena.bouts import Bout, Outcome, play
from game.arena.report import Report, summarise
from game.bots.outside import load
from game.chance import fresh_seed
from game.errors import BadInput, quoted

__all__ = ["Report", "run"]


def run(
    game: str,
    bots: list[str],
    games: int,
    seed: int | None = None,
    think: float | None = None,
    jobs: int | None = None,
    records: Path | None = None,
) -> Report:
    """One seat for each bot. A seed gives the same results with any number of jobs."""
    seed = fresh_seed() if seed is None else seed
    _check(game, bots, games, seed, think, jobs)
    paths = _record_paths(records, games)
    bouts = [Bout(game, tuple(bots), seed, number, think, path) for number, path in enumerate(paths)]
    played = _play_all(bouts, min(games, jobs or os.cpu_count() or 1))
    # disable=None shows the bar only on a terminal.
    return summarise(
        game, bots, seed, list(tqdm(played, total=games, unit="game", leave=False, disable=None))
    )


def _check(game: str, bots: list[str], games: int, seed: int, think: float | None, jobs: int | None) -> None:
    catalog.prepare(game, len(bots), seed)
    if games < 1:
        raise BadInput(f"a match needs at least 1 game, not {quoted(games)}")
    if jobs is not None and jobs < 1:
        raise BadInput(f"a match needs at least 1 job, not {quoted(jobs)}")
    if think is not None and not 0 < think < math.inf:
        raise BadInput(f"the time to think is a number of seconds above 0, not {quoted(think)}")
    for name in bots:
        load(name, seed, think)


def _record_paths(folder: Path | None, games: int) -> Sequence[Path | None]:
    if folder is None:
        return [None] * games
    digits = max(3, len(str(games)))
    paths = [folder / f"game-{number:0{digits}}.json" for number in range(1, games + 1)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = [path for path in paths if path.exists()]
    except OSError as error:
        raise BadInput(f"{folder}: cannot be used as a folder for records ({error.strerror})") from None
    if taken:
        raise BadInput(f"{taken[0]} already exists; choose another folder for the records, or empty this one")
    return paths


def _play_all(bouts: Sequence[Bout], jobs: int) -> Iterator[Outcome]:
    if jobs == 1:
        yield from map(play, bouts)
        return
    pool = ProcessPoolExecutor(jobs, mp_context=get_context("spawn"))
    try:
        yield from pool.map(play, bouts)
    except BrokenProcessPool:
        raise BadInput("a process that was playing games stopped without a result") from None
    finally:
        pool.shutdown(cancel_futures=True)
