"""How the library and the reading of components grow, as ratios within one run."""

import timeit
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from game import catalog
from game.play import records
from game.play.records import Record
from game.play.seats import COLOURS, Seat
from game.storage import component_sets
from game.storage.library import Library

PIECES = {"eletrika": "tiles", "gizmos": "cards"}


def seconds(job: Callable[[], object]) -> float:
    return min(timeit.repeat(job, number=1, repeat=15))


def peak_bytes(job: Callable[[], object]) -> int:
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def library_seconds(home: Path, games: int) -> float:
    """To show the first page and find the game for Continue, once the index exists."""
    seats = [Seat(name="Ada", colour=colour) for colour in COLOURS]
    (home / "games").mkdir(parents=True)
    sample = records.to_json(Record(catalog.prepare("gizmos", len(seats), seed=1), seats))
    for number in range(games):
        (home / "games" / f"{number}.json").write_text(sample, encoding="utf-8")

    def open_library() -> object:
        library = Library(home)
        return library.count(), library.page(), library.latest_unfinished()

    return seconds(open_library)


def loader(folder: Path, game: str, copies: int) -> Callable[[], object]:
    key = PIECES[game]
    shipped = catalog.shipped_components(game).model_dump_json(by_alias=True)
    pieces = {
        f"{name}-{n}": piece for n in range(copies) for name, piece in yaml.safe_load(shipped)[key].items()
    }
    path = folder / f"{game}-{copies}.yaml"
    path.write_text(yaml.safe_dump({"game": game, "replace": [key], key: pieces}), encoding="utf-8")
    return partial(component_sets.load, path, game)


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        few, many = (library_seconds(folder / str(games), games) for games in (10, 1000))
        print(f"Library, 1,000 games against 10: {many / few:.2f}× the time ({many * 1000:.1f} ms)")
        for game, pieces in PIECES.items():
            small, large = loader(folder, game, 1), loader(folder, game, 10)
            time, memory = seconds(large) / seconds(small), peak_bytes(large) / peak_bytes(small)
            print(f"Ten times the {pieces}: {time:.1f}× the time, {memory:.1f}× the memory")


if __name__ == "__main__":
    main()
