"""Frames over a full four-player map of Eletrika."""

import math

import pygame as pg
from pygame import Vector2

from benchmarks.frames import Script, mouse, played, stage
from game.match import Match
from scenes.table.play import PlayScene

FRAMES = 600


def is_full(match: Match) -> bool:
    view = match.state.view(None)
    return bool(view.last_round == view.round + 1 and not view.has_acted)  # type: ignore[attr-defined]


def sweep(start: Vector2, centre: Vector2, reach: Vector2) -> Script:
    yield [mouse(pg.MOUSEMOTION, start), mouse(pg.MOUSEBUTTONDOWN, start)]
    for frame in range(FRAMES):
        offset = Vector2(math.sin(frame / 37), math.sin(frame / 23)).elementwise() * reach
        yield [mouse(pg.MOUSEMOTION, centre + offset, held=True)]
    yield [pg.Event(pg.WINDOWFOCUSLOST)]


def zooming(centre: Vector2) -> Script:
    yield [mouse(pg.MOUSEMOTION, centre)]
    for frame in range(FRAMES):
        yield [pg.Event(pg.MOUSEWHEEL, x=0, y=1 if frame // 120 % 2 == 0 else -1)] if frame % 20 == 0 else []


def main() -> None:
    with stage() as bench:
        scene = PlayScene(bench.app, played("eletrika", 4, is_full))
        bench.app.push(scene)
        bench.settle()
        print(f"{len(scene.table.view.tiles)} tiles, {len(scene.table.view.structures)} structures")
        centre, reach = Vector2(bench.app.canvas.rect.center) - (0, 60), Vector2(520, 340)
        for name, prefix in (("Dragging a tile", "tile:"), ("Dragging a structure", "supply:")):
            grip = next(each for each in scene.widgets() if each.key.startswith(prefix) and not each.why_not)
            bench.report(name, bench.time(sweep(Vector2(grip.rect.center), centre, reach)))
        bench.report("Panning", bench.time(sweep(centre, centre, reach / 3)))
        bench.report("Zooming", bench.time(zooming(centre)))


if __name__ == "__main__":
    main()
