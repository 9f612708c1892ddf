"""Is our Eletrika a good game? `python -m benchmarks.eletrika_balance --games 400` plays, then reports.

Each game adds a line to the results, so a run can be stopped and resumed. `main()` only reports.
`hard` is the yardstick: that level as first released.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks.eletrika_habits import HABITS, HabitBot
from benchmarks.markdown import table_of
from benchmarks.rivals import released
from game import catalog
from game.arena.estimates import wilson_interval
from game.core.game import Bot
from game.eletrika.actions import Abandon, Action, Build, PlaceMarker, PlaceTile
from game.eletrika.events import Scored
from game.eletrika.state import EletrikaState

RESULTS = Path(__file__).parent / "results" / "eletrika_balance.jsonl"
THINK = 0.03
PLAYER_COUNTS = (2, 3, 4)
STRATEGIES = ("hard", *HABITS)
GAMES_FOR_EACH_PAIR_OF_DUELS = 40

Played = dict[str, Any]  # a line of the results


class Fixture(NamedTuple):
    seats: tuple[str, ...]
    seed: int


def fixtures(games: int) -> Iterator[Fixture]:
    """Interleaved, so that a run cut short has some of everything."""
    for seed in range(games):
        for players in PLAYER_COUNTS:
            yield Fixture(("hard",) * players, seed)
        if (seed + 1) % GAMES_FOR_EACH_PAIR_OF_DUELS == 0:
            for pair in combinations(STRATEGIES, 2):
                yield from (Fixture(pair, seed), Fixture(pair[::-1], seed))


def play(fixture: Fixture, rules: Mapping[str, Any] | None = None) -> Played:
    setup = catalog.prepare("eletrika", len(fixture.seats), fixture.seed, rules=rules)
    state, mirror = catalog.start(setup), released.Mirror(setup)
    assert isinstance(state, EletrikaState)
    bots = [
        _bot(name, fixture.seed * state.players + seat, mirror) for seat, name in enumerate(fixture.seats)
    ]
    turns, sets, points = Counter[str](), Counter[str](), Counter[str]()
    first_line = first_kind_out = supply_out = None
    while not state.is_over:
        seat, now, is_counted, turn = state.current_player, state.round, not state.in_setup, []
        while state.current_player == seat and not state.is_over:
            turn.append(state.parse(str(bots[seat].choose(state.view(seat)))))
            for event in state.apply(turn[-1]):
                if isinstance(event, Scored):
                    sets[event.value.name] += 1
                    points[event.value.name] += event.value.base
            mirror.follow(str(turn[-1]), state)
        turns[_sort_of(turn)] += is_counted
        first_line = first_line or (now if state.power.network else None)
        first_kind_out = first_kind_out or (None if all(state.supply.values()) else now)
        supply_out = supply_out or (None if any(state.supply.values()) else now)
    for gains in state.gains:
        points.update(forests=gains.forests, demand=gains.demand, markers=gains.markers)
    return fixture._asdict() | {
        "winners": state.winners,
        "scores": state.scores,
        "rounds": state.round,
        "first_line": first_line,
        "first_kind_out": first_kind_out,
        "supply_out": supply_out,
        "turns": turns,
        "sets": sets,
        "points": points,
    }


def _bot(name: str, seed: int, mirror: released.Mirror) -> Bot:
    if name in HABITS:
        return HabitBot(HABITS[name], seed)
    return released.ReleasedBot(released.YARDSTICK, seed, THINK, mirror)


def _sort_of(turn: Sequence[Action]) -> str:
    names = {PlaceTile: "tile", PlaceMarker: "marker", Build: "build", Abandon: "abandon"}
    return " and ".join(name for sort, name in names.items() if sort in map(type, turn)) or "pass"


def extend(path: Path, games: int, jobs: int) -> None:
    done = {Fixture(tuple(played["seats"]), played["seed"]) for played in read(path)}
    add_results(path, play, [each for each in fixtures(games) if each not in done], jobs)


def add_results(path: Path, played: Callable[[Any], Played], tasks: Sequence[Any], jobs: int) -> None:
    if not tasks:
        return
    path.parent.mkdir(exist_ok=True)
    released.extract()
    with get_context("spawn").Pool(jobs) as pool, path.open("a", encoding="utf-8") as results:
        for result in pool.imap_unordered(played, tasks):
            print(json.dumps(result), file=results, flush=True)


def read(path: Path) -> list[Played]:
    return [*map(json.loads, path.read_text(encoding="utf-8").splitlines())] if path.exists() else []


def balance_table(results: list[Played]) -> str:
    groups = {count: [p for p in results if p["seats"] == ["hard"] * count] for count in PLAYER_COUNTS}
    columns = {f"{count} players": _figures(games) for count, games in groups.items() if games}
    names = dict.fromkeys(name for figures in reversed(columns.values()) for name in figures)
    rows = [[name, *(figures.get(name, "") for figures in columns.values())] for name in names]
    return table_of([*columns], rows)


def _figures(games: list[Played]) -> dict[str, str]:
    figures = {"Games": str(len(games))}
    for seat in range(len(games[0]["seats"])):
        figures[f"Wins from seat {seat + 1}"] = rate_of([win_of(played, seat) for played in games])
    figures["Games with no line"] = rate_of([played["first_line"] is None for played in games])
    figures["MW a player"] = f"{fmean(fmean(played['scores']) for played in games):.1f}"
    figures["Rounds"] = f"{fmean(played['rounds'] for played in games):.1f}"
    moments = {"first_line": "First line", "first_kind_out": "A kind runs out", "supply_out": "All run out"}
    for key, title in moments.items():
        rounds = [played[key] for played in games if played[key]]
        figures[title] = (
            f"round {fmean(rounds):.1f}, in {len(rounds) / len(games):.0%}" if rounds else "never"
        )
    for key, title in {"points": "MW from", "sets": "Sets that are", "turns": "Turns of"}.items():
        total = sum((Counter(played[key]) for played in games), Counter[str]())
        figures |= {f"{title} {name}": f"{total[name] / total.total():.1%}" for name in sorted(total)}
    return figures


def strategy_table(results: list[Played]) -> str:
    """How often the strategy of each row beats that of each column."""

    def wins(name: str, is_rival: Callable[[str], bool]) -> list[float]:
        duels = [played for played in results if len({*played["seats"]}) == 2 and name in played["seats"]]
        seats = [(played, played["seats"].index(name)) for played in duels]
        return [win_of(played, seat) for played, seat in seats if is_rival(played["seats"][1 - seat])]

    rows = []
    for name in STRATEGIES:
        if overall := wins(name, name.__ne__):
            each = [wins(name, rival.__eq__) for rival in STRATEGIES]
            rows.append([name, *(f"{fmean(won):.0%}" if won else "" for won in each), rate_of(overall)])
    return table_of([*STRATEGIES, "all"], rows)


def win_of(played: Played, seat: int) -> float:
    return (seat in played["winners"]) / len(played["winners"])


def rate_of(outcomes: Sequence[float]) -> str:
    low, high = wilson_interval(sum(outcomes), len(outcomes))
    return f"{fmean(outcomes):.1%} ({low:.1%}–{high:.1%})"


def main(path: Path = RESULTS) -> None:
    if results := read(path):
        print(balance_table(results), strategy_table(results), sep="\n\n")
    else:
        print("No games yet: run python -m benchmarks.eletrika_balance --games 400")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=0, help="for each number of players")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--results", type=Path, default=RESULTS)
    arguments = parser.parse_args()
    extend(arguments.results, arguments.games, arguments.jobs)
    main(arguments.results)
