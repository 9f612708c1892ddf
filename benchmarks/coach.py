"""Whether the coach is right, and how quick: python -m benchmarks.coach COMMAND"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.coach_report import table
from benchmarks.coach_results import ROWS, fill, read
from benchmarks.strength_results import RESULTS
from game.catalog import GAMES

QUICK = {"last-turn": 6, "time": 1}  # samples, by row


def main() -> None:
    with TemporaryDirectory() as folder:
        for row in ROWS:
            if row.key in QUICK:
                fill(Path(folder), row, QUICK[row.key], jobs=None)
        print(table({row: read(Path(folder), row) for row in ROWS}, partial=True))


def command_line() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    about = "`full` takes the samples that the folder lacks; `report` only prints its table"
    parser.add_argument("command", choices=("full", "report"), help=about)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--row", nargs="+", choices=dict.fromkeys(row.key for row in ROWS))
    parser.add_argument(
        "--samples", type=int, metavar="N", help="only each row's first N, and report on those"
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="processes; one for each core by default")
    parser.add_argument("--folder", type=Path, default=RESULTS, help="benchmarks/results by default")
    args = parser.parse_args()
    rows = [row for row in ROWS if args.game in (None, row.game)]
    for row in rows if args.command == "full" else ():
        if not args.row or row.key in args.row:
            fill(args.folder, row, args.samples, args.jobs)
    print(table({row: read(args.folder, row) for row in rows}, partial=bool(args.samples)))


if __name__ == "__main__":
    try:
        command_line()
    except KeyboardInterrupt:
        sys.exit(130)
