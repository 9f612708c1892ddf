"""How the library and the reading of components grow, as ratios within one run."""

import timeit
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep

import yaml

from gallery.games import finished
from game import catalog
from game.play import records
from game.play.records import Record
from game.play.seats import COLOURS, Seat
from game.storage import component_sets
from game.storage.library import PAGE_SIZE, Library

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


def fill_with_finished_games(home: Path, games: int) -> None:
    """Copies of a four-player game of each kind, with no index."""
    (home / "games").mkdir(parents=True)
    whole = (finished(game, len(COLOURS)).record() for game in catalog.GAMES)
    samples = [records.to_json(replace(record, played=datetime.now(UTC))) for record in whole]
    for number, sample in zip(range(games), cycle(samples)):
        (home / "games" / f"{number}.json").write_text(sample, encoding="utf-8")


def filling_in(home: Path, games: int) -> tuple[float, float, float]:
    """The seconds until a page is full and until all are known, and the most processor time in a frame."""
    fill_with_finished_games(home, games)
    library, began, first_page, frames = Library(home, synchronous=False), perf_counter(), 0.0, [0.0]
    library.page()
    while library.is_reading:
        sleep(1 / 60)
        spent, revision = process_time(), library.revision
        library.poll()
        if library.revision != revision and library.count() and len(library.page()) == PAGE_SIZE:
            first_page = first_page or perf_counter() - began
        frames.append(process_time() - spent)
    if library.count() != games:
        raise AssertionError(f"{library.count()} of {games} games were listed")
    return first_page, perf_counter() - began, max(frames)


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
        page, whole, frame = filling_in(folder / "unread", 1000)
        print(f"No index: a page in {page:.1f} s, all in {whole:.0f} s; longest poll {frame * 1000:.1f} ms")
        for game, pieces in PIECES.items():
            small, large = loader(folder, game, 1), loader(folder, game, 10)
            time, memory = seconds(large) / seconds(small), peak_bytes(large) / peak_bytes(small)
            print(f"Ten times the {pieces}: {time:.1f}× the time, {memory:.1f}× the memory")


if __name__ == "__main__":
    main()
