"""Matches between bots, with the seats rotated over paired deals."""

import math
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from game import catalog
from game.arena.bouts import Bout, Entrant, Outcome
from game.arena.lanes import play_all
from game.arena.report import Report, summarise
from game.bots import create
from game.bots.outside import is_outside
from game.core.chance import fresh_seed
from game.core.errors import BadInput, quoted, writing_to
from game.files.gathering import gathering
from game.play.records import Record, to_json
from game.storage import component_sets
from game.storage.atomic import write_new

__all__ = ["Interrupted", "Report", "run"]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the report of the games that were finished."""

    def __init__(self, report: Report) -> None:
        self.report = report


def run(
    game: str,
    bots: list[str],
    games: int,
    seed: int | None = None,
    think: float | None = None,
    jobs: int | None = None,
    records: Path | None = None,
    components: Path | None = None,
    map_file: Path | None = None,
) -> Report:
    """One seat for each bot. Without `think`, a seed gives the same games with any number of jobs."""
    game, seed = catalog.known(game), fresh_seed() if seed is None else seed
    with gathering() as warnings:
        box = component_sets.load(components, game) if components else None
        setup = catalog.prepare(game, len(bots), seed, components=box)
        _check(bots, games, think, jobs)
        position = catalog.on_map(setup, map_file).position if map_file else None
    for warning in warnings:
        print(warning, file=sys.stderr)
    paths = _record_paths(records, games)
    entrants = tuple(Entrant(name, think) for name in bots)
    bouts = [Bout(game, entrants, seed, number, box, position) for number in range(games)]
    outcomes: list[Outcome] = []
    try:
        with (
            closing(play_all(bouts, min(games, jobs or os.cpu_count() or 1))) as played,
            tqdm(total=games, unit="game", leave=False, disable=None) as bar,  # only on a terminal
        ):
            for outcome in played:
                if paths:
                    _write(bouts[outcome.number].record(outcome), paths[outcome.number])
                outcomes.append(outcome)
                if outcome.forfeit:
                    bar.write(str(outcome.forfeit), file=sys.stderr)
                bar.update()
    except KeyboardInterrupt:
        raise Interrupted(summarise(game, bots, seed, games, outcomes)) from None
    return summarise(game, bots, seed, games, outcomes)


def _write(record: Record, path: Path) -> None:
    try:
        text = to_json(record)
    except BadInput as error:  # its result still counts
        tqdm.write(f"{path} is not written: {error}", file=sys.stderr)
        return
    with writing_to(path):
        write_new(path, text)


def _check(bots: list[str], games: int, think: float | None, jobs: int | None) -> None:
    if games < 1:
        raise BadInput(f"a match needs at least 1 game, not {quoted(games)}")
    if jobs is not None and jobs < 1:
        raise BadInput(f"a match needs at least 1 job, not {quoted(jobs)}")
    if think is not None and not 0 < think < math.inf:
        raise BadInput(f"the time to think is a number of seconds above 0, not {quoted(think)}")
    for name in bots:
        if not is_outside(name):  # someone else's code never runs in this process
            create(name)


def _record_paths(folder: Path | None, games: int) -> Sequence[Path]:
    if folder is None:
        return []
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
