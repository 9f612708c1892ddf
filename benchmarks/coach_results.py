"""The coach's rows, and the files that keep their samples. A line counts only while its stamp is today's."""

import json
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from benchmarks import coach_samples, strength_results
from benchmarks.coach_samples import Sample
from game.arena.bouts import Entrant
from game.bots import OPPONENTS
from game.catalog import GAMES
from game.coach.grades import METHOD

GAMES_A_LEVEL = 12
MISTAKES = 100


class Row(NamedTuple):
    game: str
    key: str
    take: Callable[[str, int], Sample]
    size: int  # in samples
    levels: tuple[str, ...] = ()  # that play in it, besides the coach
    errors: int = 0  # it goes on until so many have been played out
    players: tuple[int, ...] = (2,)

    def is_full(self, samples: list[Sample]) -> bool:
        return (
            len(samples) >= self.size and sum(len(each.get("errors", ())) for each in samples) >= self.errors
        )


def _rows(game: str) -> Iterator[Row]:
    yield Row(game, "last-turn", coach_samples.last_turn, 100, ("novice", "casual"), players=(2, 3, 4))
    yield Row(game, "time", coach_samples.times, 3, ("easy", "casual"))
    for level in OPPONENTS:
        yield Row(game, level, partial(coach_samples.review, level), GAMES_A_LEVEL, (level,))
    yield Row(game, "errors", coach_samples.errors, 1, ("medium",), MISTAKES)
    yield Row(game, "chances", coach_samples.chances, 300)


ROWS = [row for game in GAMES for row in _rows(game)]


def stamp(row: Row) -> str:
    """The coach thinks with expert's weights."""
    entrants = tuple(map(Entrant, dict.fromkeys(("expert", *row.levels))))
    bots = (strength_results.stamp_of(row.game, entrants, players) for players in row.players)
    return "; ".join([f"coach {METHOD}", *bots])


def read(folder: Path, row: Row) -> list[Sample]:
    path, today, samples = _path(folder, row), stamp(row), []
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        with suppress(json.JSONDecodeError):  # a run that was killed may leave half a line
            samples.append(json.loads(line))
    return [sample for sample in samples if sample["stamp"] == today]


def fill(folder: Path, row: Row, most: int | None, jobs: int | None) -> None:
    """Takes the samples that the folder lacks, in order, and drops its stale ones."""
    samples, today = read(folder, row), stamp(row)
    numbers = range(len(samples), most or row.size + 10 * row.errors)
    if row.is_full(samples) or not numbers:
        return
    with (
        _path(folder, row).open("w", encoding="utf-8", buffering=1) as file,
        get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool,
    ):
        file.writelines(map(_line, samples))
        taken = pool.imap(partial(row.take, row.game), numbers)
        for sample in tqdm(
            taken, f"{row.game}: {row.key}", row.size, initial=len(samples), leave=False, disable=None
        ):
            if stamp(row) != today:
                raise RuntimeError(f"{row.game}'s weights or box changed during the run")
            samples.append(sample | {"stamp": today})
            file.write(_line(samples[-1]))
            if row.is_full(samples):
                return


def _line(sample: Sample) -> str:
    return json.dumps(sample, separators=(",", ":")) + "\n"


def _path(folder: Path, row: Row) -> Path:
    return folder / f"{row.game}-coach-{row.key}.jsonl"
