"""How strong the bots are: python -m benchmarks.strength COMMAND"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import strength_ratings, strength_report
from benchmarks.rivals import released
from benchmarks.strength_games import play_all
from benchmarks.strength_report import Share
from benchmarks.strength_results import RESULTS, fill, read
from benchmarks.strength_rows import ROWS, Row
from game.arena.bouts import Entrant
from game.bots import LEVELS, OPPONENTS, ratings
from game.catalog import GAMES

PLOT = Path(__file__).parents[1] / "docs" / "strength.png"
QUICK_SHARE = 200  # a quick run plays one game in so many, rounded down


def quick(rows: Sequence[Row], jobs: int | None) -> None:
    with TemporaryDirectory() as folder:
        for row in rows:
            fill(Path(folder), row, row.games // QUICK_SHARE, jobs)
        print(strength_report.tables({row: read(Path(folder), row) for row in rows}))


def full(rows: Sequence[Row], most_games: int | None, jobs: int | None) -> None:
    for row in rows:
        fill(RESULTS, row, min(row.games, most_games or row.games), jobs)
        games = read(RESULTS, row)
        print(f"{row.game} {row.key}: {Share.of(games)} of {len(games)}", flush=True)


def report(rows: Sequence[Row]) -> None:
    from benchmarks import strength_plot  # here, or matplotlib would count in every player's memory

    print(strength_report.tables({row: read(RESULTS, row) for row in rows}))
    strength_plot.draw({row: read(RESULTS, row) for row in ROWS}, PLOT)


def rate() -> None:
    fitted = strength_ratings.fit({row: read(RESULTS, row) for row in ROWS})
    strength_ratings.write(fitted, ratings.SHIPPED)
    for game, levels in fitted.levels.items():
        for level in OPPONENTS:
            if found := levels.get(level):
                print(f"{game} {level}: {found.rating}, from {found.games} games")
            else:
                print(f"{game} {level}: no games join it to {fitted.anchor} yet")


def main() -> None:
    quick(ROWS, jobs=None)


def _entrant(text: str) -> Entrant:
    name, _, think = text.partition("@")
    if name not in (known := (*LEVELS, *released.LEVELS)):
        raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(known)}")
    return Entrant(name, float(think) if think else None)


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    jobs, rows = argparse.ArgumentParser(add_help=False), argparse.ArgumentParser(add_help=False)
    jobs.add_argument("--jobs", type=_count, metavar="N", help="processes; one for each core by default")
    rows.add_argument("--game", choices=GAMES)
    rows.add_argument("--row", nargs="+", choices=dict.fromkeys(row.key for row in ROWS))
    rows.add_argument("--rated", action="store_true", help="only the rows that ratings are fitted to")
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_subparsers(dest="command", required=True).add_parser
    add("quick", parents=[rows, jobs], help="plays a few games of the quicker rows, and keeps nothing")
    whole = add("full", parents=[rows, jobs], help="plays the games that benchmarks/results/ lacks")
    whole.add_argument("--games", type=_count, metavar="N", help="only each row's first N")
    add("report", parents=[rows], help="prints the tables of those results, and draws docs/strength.png")
    add("ratings", help="fits the levels' ratings to those results, and writes data/ratings.yaml")
    match = add("match", parents=[jobs], help="plays any bots on paired deals, and keeps nothing")
    match.add_argument("game", choices=GAMES)
    match.add_argument("bots", nargs="+", type=_entrant, help="such as expert@0.1 (seconds) or released-hard")
    match.add_argument("--games", type=_count, default=100, metavar="N")
    match.add_argument("--seed", type=int, default=1)
    return parser


def _chosen(args: argparse.Namespace) -> list[Row]:
    rows = [row for row in ROWS if args.game in (None, row.game) and (row.is_rated or not args.rated)]
    return [row for row in rows if not args.row or row.key in args.row]


def command_line() -> None:
    args = _parser().parse_args()
    match args.command:
        case "quick":
            quick(_chosen(args), args.jobs)
        case "full":
            full(_chosen(args), args.games, args.jobs)
        case "report":
            report(_chosen(args))
        case "ratings":
            rate()
        case "match":
            games = play_all(args.game, tuple(args.bots), args.seed, range(args.games), args.jobs)
            print(strength_report.summary(list(games)))


if __name__ == "__main__":
    try:
        command_line()
    except KeyboardInterrupt:
        sys.exit(130)
