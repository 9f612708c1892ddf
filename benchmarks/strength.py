"""How strong the bots are: python -m benchmarks.strength {quick,full,report}

quick   plays a few games of each row, prints the tables, and keeps nothing
full    plays the games that benchmarks/results/ lacks; delete a row's file to measure it again
report  prints the tables of benchmarks/results/, and draws docs/strength.png
"""

import argparse
import resource
import signal
import sys
from collections.abc import Sequence
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from benchmarks import strength_report
from benchmarks.strength_rows import ROWS, Played, Row, append, read
from game.arena.bouts import Bout
from game.arena.referee import Referee
from game.catalog import GAMES

RESULTS = Path(__file__).parent / "results"
PLOT = Path(__file__).parents[1] / "docs" / "strength.png"
SEED = 7_654_321  # deals that no bot was tuned on
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


def play(row: Row, number: int) -> Played:
    referee = Referee(Bout(row.game, row.entrants, SEED, number))
    outcome = referee.play()
    if outcome.forfeit:  # a fault to mend, and no measure of strength
        raise RuntimeError(f"{row.game} {row.key}: {outcome.forfeit}")
    return Played(
        number=number,
        win=round(outcome.showings[0].win, 3),
        rounds=outcome.rounds,
        scores=[showing.score for showing in outcome.showings],
        turns=[showing.turns for showing in outcome.showings],
        seconds=[round(showing.seconds, 3) for showing in outcome.showings],
        megabytes=round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * MAXRSS_BYTES / 1e6),
        simulations=sum(getattr(bot, "simulations", 0) for bot in referee.bots.values()),
    )


def fill(folder: Path, row: Row, games: int, jobs: int | None) -> None:
    """Plays those of the row's first games that the folder lacks."""
    missing = sorted(set(range(games)) - {played.number for played in read(folder, row)})
    if not missing:
        return
    # New processes, forked from a bare one, so that their peak memory is this row's alone.
    with get_context("forkserver").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        finishing = pool.imap_unordered(partial(play, row), missing)
        for played in tqdm(finishing, f"{row.game} {row.key}", len(missing), leave=False, disable=None):
            append(folder, row, played)


def quick(rows: Sequence[Row], jobs: int | None) -> None:
    with TemporaryDirectory() as folder:
        for row in rows:
            fill(Path(folder), row, row.quick_games, jobs)
        print(strength_report.tables({row: read(Path(folder), row) for row in rows}))


def full(rows: Sequence[Row], jobs: int | None) -> None:
    for row in rows:
        fill(RESULTS, row, row.games, jobs)
        print(f"{row.game} {row.key}: {strength_report.win_rate(read(RESULTS, row))}", flush=True)


def report(rows: Sequence[Row]) -> None:
    from benchmarks import strength_plot  # here, or matplotlib would count in every player's memory

    print(strength_report.tables({row: read(RESULTS, row) for row in rows}))
    strength_plot.draw({row: read(RESULTS, row) for row in ROWS}, PLOT)


def main() -> None:
    quick(ROWS, jobs=None)


def command_line() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["quick", "full", "report"])
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--row", choices=dict.fromkeys(row.key for row in ROWS))
    parser.add_argument("--jobs", type=int, metavar="N", help="processes; one for each core by default")
    args = parser.parse_args()
    rows = [row for row in ROWS if args.game in (None, row.game) and args.row in (None, row.key)]
    match args.command:
        case "quick":
            quick(rows, args.jobs)
        case "full":
            full(rows, args.jobs)
        case "report":
            report(rows)


if __name__ == "__main__":
    try:
        command_line()
    except KeyboardInterrupt:
        sys.exit(130)
