"""Makes the bank of puzzles: python -m training.puzzles mine|write GAME

`mine` adds to `training/runs/<game>/finds.jsonl`. `write` chooses among the finds, keeps those that are
expert's turn too, and rewrites `data/puzzles/<game>/`. Both go on where they were stopped.
"""

import argparse
import json
from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial
from itertools import count, groupby, islice, zip_longest
from multiprocessing import get_context
from pathlib import Path
from time import monotonic

import yaml

from game import bots, catalog
from game.catalog import GAMES
from game.files.versions import heading
from game.puzzles import bank
from game.puzzles.bank import RatedPuzzle
from training.mining import MOST_MOVES, Find, composed, mine, solves, turns
from training.trainer import RUNS, replace_file

SIZE, A_FILE, A_LOT = 300, 50, 20
MOST_ALIKE = 3
MIDDLING = "casual", "medium", "sharp"  # a plain puzzle suits a beginner, and hard ones are too few to spare


def _log(game: str) -> Path:
    return RUNS / game / "finds.jsonl"


def _finds_by_lot(game: str) -> list[list[Find]]:
    lines = _log(game).read_text("utf-8").split("\n")[:-1] if _log(game).exists() else []
    return [[Find(*find) for find in json.loads(line)] for line in lines]


def go_on_mining(game: str, minutes: float, jobs: int) -> None:
    began, lots = monotonic(), _finds_by_lot(game)
    _log(game).parent.mkdir(parents=True, exist_ok=True)
    with get_context("spawn").Pool(jobs) as pool:
        for lot in count(len(lots)):
            if monotonic() > began + 60 * minutes:
                break
            games = pool.map(partial(mine, game), range(lot * A_LOT + 1, (lot + 1) * A_LOT + 1))
            lots.append([find for finds in games for find in finds])
            with _log(game).open("a", encoding="utf-8") as log:
                print(json.dumps(lots[-1], separators=(",", ":")), file=log)
    print(f"{len(lots) * A_LOT} games:", _tally([find for lot in lots for find in lot]))


def _tally(finds: list[Find]) -> str:
    levels, themes = Counter(find.level for find in finds), Counter(find.theme for find in finds)
    by_level = ", ".join(f"{level} {levels[level]}" for level in bots.OPPONENTS)
    return f"{len(finds)} puzzles; {by_level}; " + ", ".join(
        f"{theme} {n}" for theme, n in themes.most_common()
    )


def _in_turn(finds: list[Find]) -> Iterator[Find]:
    """One of each level and theme, then another, and so on: the rare ones all come early."""

    def sort_of(find: Find) -> tuple[str, str]:
        return find.level, find.theme

    sorts = [list(group) for _, group in groupby(sorted(finds, key=sort_of), sort_of)]
    return (find for each in zip_longest(*sorts) for find in each if find)


class _Vetting:
    """The last check of each find. Asking expert is dear, so its answers are kept as they come."""

    def __init__(self, game: str) -> None:
        self._game, self._path = game, RUNS / game / f"expert-{bots.version(game, 'expert')}.json"
        self._solved: dict[str, bool] = json.loads(self._path.read_bytes()) if self._path.exists() else {}

    def puzzle(self, find: Find) -> RatedPuzzle | None:
        """The find as a puzzle, if it is not dull and today's rules and today's expert agree with it."""
        game, key = self._game, str(find.id)
        if self._solved.get(key) is False:
            return None
        state = next((state for at, state in turns(game, find.id // MOST_MOVES) if at == find.id), None)
        if not state or (find.level in MIDDLING and catalog.find(game).puzzling.is_plain(state)):
            return None
        proved = composed(find.id, find.aim, state)
        if not proved or "; ".join(proved[0].solution) != find.solution:
            return None
        if key not in self._solved:
            self._solved[key] = solves("expert", 0, game, proved[0])
            replace_file(self._path, json.dumps(self._solved, separators=(",", ":")).encode())
        return proved[0].model_copy(update={"rating": find.rating}) if self._solved[key] else None


def _adds_variety(find: Find, chosen: Collection[Find]) -> bool:
    return (
        sum(each.theme == find.theme for each in chosen) < SIZE // 3
        and sum(each.shape == find.shape for each in chosen) < MOST_ALIKE
    )


def write(game: str) -> None:
    finds, vetting = [find for lot in _finds_by_lot(game) for find in lot], _Vetting(game)
    chosen: dict[Find, RatedPuzzle] = {}
    # Expert turns down nearly all that hard does, so those come last.
    hard = sorted(_in_turn([find for find in finds if find.is_hard]), key=lambda find: find.level == "expert")
    for among, wanted in (hard, SIZE // 5), (_in_turn([find for find in finds if not find.is_hard]), SIZE):
        for find in among:
            if len(chosen) < wanted and _adds_variety(find, chosen) and (puzzle := vetting.puzzle(find)):
                chosen[find] = puzzle
        if len(chosen) < wanted:
            print(f"Only {len(chosen)} of {wanted}: mine more.")
    _write_files(game, sorted(chosen.values(), key=lambda puzzle: (puzzle.rating, puzzle.id)))
    print(_tally([*chosen]))


def _write_files(game: str, puzzles: list[RatedPuzzle]) -> None:
    (folder := bank.SHIPPED / game).mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.yaml"):
        old.unlink()
    remaining = (puzzle.model_dump(exclude_defaults=True) for puzzle in puzzles)
    for number, some in enumerate(iter(lambda: [*islice(remaining, A_FILE)], []), 1):
        data = heading(bank.FORMAT, ()) | {"game": game, "puzzles": some}
        text = yaml.safe_dump(data, default_flow_style=None, sort_keys=False, width=110)
        (folder / f"{number}.yaml").write_text(f"# Written by `python -m training.puzzles`.\n{text}", "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=("mine", "write"))
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    go_on_mining(asked.game, asked.minutes, asked.jobs) if asked.command == "mine" else write(asked.game)
