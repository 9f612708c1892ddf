"""How soon an edit shows in the largest boxes, in plain frames: python -m benchmarks.editing

The time runs from the click to a finished frame at 1920×1080, with the new picture painted in it.
"""

import gc
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import pygame as pg

from benchmarks.headless import driver_at_the_title
from benchmarks.stage import SIZE, PlainFrame
from game import catalog
from game.editing import boxes
from scenes.editing.box import BoxScene

EDITS = 15
# By game: how many pieces, and the buttons that are clicked in turn.
CASES = {
    "eletrika": (1000, [f"edge:X{number}:{number % 6}" for number in range(EDITS)]),
    "gizmos": (2000, ["points:more", "cost:more", "effect:0:N:more"]),
}


def edits(home: Path, game: str) -> list[float]:
    (size, keys), key = CASES[game], catalog.find(game).editing.pieces
    draft = boxes.new(game, "Large")
    pieces = {
        f"X{number}": piece
        for number, piece in enumerate(islice(cycle(draft.data["box"][key].values()), size))
    }
    draft.change(draft.data | {"box": draft.data["box"] | {key: pieces}})
    driver = driver_at_the_title(home, SIZE)
    app, window = driver.app, pg.display.set_mode(SIZE)
    gc.freeze()  # as the real window does
    app.push(scene := BoxScene(app, draft))
    driver.look()
    plain, times = PlainFrame(), []
    for button in islice(cycle(keys), EDITS):
        driver.move(button)
        before, at, began = draft.data, app.pointer * app.canvas.zoom, process_time()
        app.clicks.forget()
        app.step(
            [
                pg.Event(kind, pos=at, button=pg.BUTTON_LEFT)
                for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)
            ],
            0,
        )
        app.draw()
        app.canvas.present(window)
        times.append((process_time() - began) / plain.time())
        assert draft.data != before and not scene.form.problems
    app.quit()
    return times


def main() -> None:
    for game, (size, _) in CASES.items():
        with TemporaryDirectory() as home:
            times = edits(Path(home), game)
        print(f"{game}, {size:,} pieces: median {median(times):.1f} plain frames, worst {max(times):.1f}")


if __name__ == "__main__":
    main()
