"""The matches that measure our bots, and the files that keep their games."""

import json
from pathlib import Path
from typing import NamedTuple, Self

from game.arena.bouts import Entrant
from game.catalog import GAMES

RANDOM, EASY, MEDIUM = Entrant("random"), Entrant("easy"), Entrant("medium")
GREEDY = Entrant("benchmarks.rivals.greedy:Greedy")
ISMCTS = Entrant("benchmarks.rivals.ismcts:Ismcts", think=0.05)
OWN_PACE = "pace"


class Row(NamedTuple):
    game: str
    key: str
    title: str
    entrants: tuple[Entrant, ...]  # the first is the one measured
    target: float | None  # its win rate
    quick_games: int
    games: int = 200


def hard(think: float | None = None) -> Entrant:
    return Entrant("hard", think)


def _rows(game: str) -> list[Row]:
    """The cheapest first."""
    at_own_pace, close = (50, 600) if game == "gizmos" else (2, 200)  # a close match needs more games
    return [
        Row(game, "easy-random", "easy against random", (EASY, RANDOM), 0.95, 20),
        Row(game, "medium-easy", "medium against easy", (MEDIUM, EASY), 0.7, 10),
        Row(game, "medium-greedy", "medium against greedy", (MEDIUM, GREEDY), 0.7, 6),
        Row(game, "hard-ismcts", "hard against ISMCTS, 0.05 s each", (hard(ISMCTS.think), ISMCTS), 0.9, 4),
        Row(game, "hard-medium", "hard (0.1 s) against medium", (hard(0.1), MEDIUM), 0.7, 4),
        Row(game, "four", "hard (0.1 s) against three mediums", (hard(0.1), MEDIUM, MEDIUM, MEDIUM), 0.4, 4),
        Row(game, "thinking", "hard (0.3 s) against hard (0.03 s)", (hard(0.3), hard(0.03)), 0.58, 2, close),
        Row(game, OWN_PACE, "hard against hard at its own pace", (hard(), hard()), None, 1, at_own_pace),
    ]


ROWS = [row for same_match in zip(*map(_rows, GAMES), strict=True) for row in same_match]


class Played(NamedTuple):
    """One game of a row. The lists are by entrant."""

    number: int
    win: float  # of the first entrant
    rounds: int
    scores: list[int]
    turns: list[int]
    seconds: list[float]
    megabytes: int  # the peak of the process so far
    simulations: int  # by ISMCTS, if it played

    def to_line(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":")) + "\n"

    @classmethod
    def from_line(cls, line: str) -> Self:
        return cls(**json.loads(line))


def read(folder: Path, row: Row) -> list[Played]:
    path = _path(folder, row)
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [Played.from_line(line) for line in lines]


def append(folder: Path, row: Row, played: Played) -> None:
    folder.mkdir(exist_ok=True)
    with _path(folder, row).open("a", encoding="utf-8") as file:
        file.write(played.to_line())


def _path(folder: Path, row: Row) -> Path:
    return folder / f"{row.game}-{row.key}.jsonl"
