"""Which supply is fairest? `python -m benchmarks.eletrika_supply --games 600` plays, then reports.

The yardstick plays every seat. Each game adds a line to the results, so a run can be stopped and resumed.
"""

import argparse
from pathlib import Path
from statistics import fmean

from benchmarks.eletrika_balance import (
    PLAYER_COUNTS,
    Fixture,
    Played,
    add_results,
    play,
    rate_of,
    read,
    win_of,
)
from benchmarks.markdown import table_of

RESULTS = Path(__file__).parent / "results" / "eletrika_supply.jsonl"
KEPT = "seats", "seed", "winners", "scores", "rounds", "first_kind_out"
OTHER_KINDS = {"tower": 10, "substation": 7, "pole": 11}
SUPPLIES = {
    f"{plants} plants, {cities} cities": {"plant": plants, **OTHER_KINDS, "city": cities}
    for plants, cities in ((5, 9), (7, 12), (9, 15))
}
SHIPPED = "7 plants, 12 cities"


def play_with(task: tuple[str, Fixture]) -> Played:
    name, fixture = task
    played = play(fixture, {"supply": SUPPLIES[name]})
    return {"supply": name} | {key: played[key] for key in KEPT}


def extend(name: str, games: int, jobs: int) -> None:
    done = {(each["supply"], Fixture(tuple(each["seats"]), each["seed"])) for each in read(RESULTS)}
    fixtures = [Fixture(("hard",) * players, seed) for seed in range(games) for players in PLAYER_COUNTS]
    add_results(RESULTS, play_with, [(name, each) for each in fixtures if (name, each) not in done], jobs)


def _row(name: str, players: int, games: list[Played]) -> list[str]:
    wins = [[win_of(played, seat) for played in games] for seat in range(players)]
    seats = [*map(rate_of, wins), *[""] * (max(PLAYER_COUNTS) - players)]
    worst = max(abs(fmean(won) - 1 / players) for won in wins)
    out = [played["first_kind_out"] for played in games if played["first_kind_out"]]
    runs_out = f"{fmean(out):.1f} of {fmean(played['rounds'] for played in games):.1f}" if out else "never"
    return [name, str(players), str(len(games)), *seats, f"{100 * worst:.1f}", runs_out]


def main() -> None:
    results, rows = read(RESULTS), []
    for name in SUPPLIES:
        for players in PLAYER_COUNTS:
            if games := [each for each in results if (each["supply"], len(each["seats"])) == (name, players)]:
                rows.append(_row(name, players, games))
    seats = [f"Wins from seat {seat + 1}" for seat in range(max(PLAYER_COUNTS))]
    print(table_of(["Players", "Games", *seats, "Furthest from its share", "A kind runs out in round"], rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--supply", choices=SUPPLIES, default=SHIPPED)
    parser.add_argument("--games", type=int, default=0, help="for each number of players")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    extend(arguments.supply, arguments.games, arguments.jobs)
    main()
