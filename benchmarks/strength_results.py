"""The files that keep a row's games, one to a line. A line counts only while its stamp is today's."""

import json
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from benchmarks.rivals import released
from benchmarks.strength_games import Played, play_all
from benchmarks.strength_rows import Row
from data import FOLDER
from game import bots, catalog
from game.arena.bouts import Entrant
from game.bots.weights import name_for

RESULTS = Path(__file__).parent / "results"
SEED = 7_654_321  # deals that no bot was tuned on


def stamp(row: Row) -> str:
    return stamp_of(row.game, row.entrants, len(row.entrants))


def stamp_of(game: str, entrants: Sequence[Entrant], players: int) -> str:
    """What a result depends on, and no more: each bot's version, weights and time, the box and the deals."""
    identities = ", ".join(_identity(game, entrant, players) for entrant in entrants)
    box = catalog.shipped_components(game).model_dump_json(exclude_unset=True)
    return f"{identities}; box {_checksum(box.encode())}; seed {SEED}"


def read(folder: Path, row: Row) -> list[Played]:
    path, today, games = _path(folder, row), stamp(row), {}
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        with suppress(json.JSONDecodeError):  # a run that was killed may leave half a line
            fields = json.loads(line)
            if fields.pop("stamp") == today:
                games[fields["number"]] = Played(**fields)
    return list(games.values())


def fill(folder: Path, row: Row, games: int, jobs: int | None) -> None:
    """Plays those of the row's first games that the folder lacks, and drops its stale ones."""
    kept, today = read(folder, row), stamp(row)
    if not (missing := sorted(set(range(games)) - {played.number for played in kept})):
        return
    path = _path(folder, row)
    path.write_text("".join(_line(played, today) for played in kept), encoding="utf-8")
    with path.open("a", encoding="utf-8", buffering=1) as file:
        for played in play_all(row.game, row.entrants, SEED, missing, jobs):
            if stamp(row) != today:
                raise RuntimeError(f"{row.game}'s weights or box changed during the match")
            file.write(_line(played, today))


def _line(played: Played, stamp: str) -> str:
    return json.dumps({**played._asdict(), "stamp": stamp}, separators=(",", ":")) + "\n"


def _identity(game: str, entrant: Entrant, players: int) -> str:
    version = released.COMMIT if entrant.name in released.LEVELS else bots.version(game, entrant.name)
    is_ours = entrant.name in bots.OPPONENTS
    weights = f" with {_checksum(_weights(game, entrant.name, players))}" if is_ours else ""
    return f"{entrant.name} {version}{weights}" + (f" at {entrant.think} s" if entrant.think else "")


def _weights(game: str, level: str, players: int) -> bytes:
    """The levels below expert read the frozen files."""
    name = name_for(game if level == "expert" else f"{game}-ladder", players)
    paths = (FOLDER / "weights" / f"{name}{part}.bin" for part in ("-ideas", ""))
    return b"".join(path.read_bytes() for path in paths if path.exists())


def _checksum(contents: bytes) -> str:
    return sha256(contents).hexdigest()[:8]


def _path(folder: Path, row: Row) -> Path:
    return folder / f"{row.game}-{row.key}.jsonl"
