"""Frames at the fullest tables, in plain frames: python -m benchmarks.frames"""

import math
from collections.abc import Callable, Iterator

import pygame as pg
from pygame import Vector2
from pygame.typing import Point

from benchmarks.stage import SIZE, Script, Stage, played, stage
from game import bots
from game.play.match import Match
from scenes.coach.review import ReviewScene
from scenes.play.play import PlayScene

FRAMES = 300
LATE = 12  # gizmos in the largest lab
MIDDLE, MAP_REACH, TABLE_REACH = Vector2(900, 540), Vector2(520, 340), Vector2(620, 420)
WHOLE_REACH = Vector2(880, 500)
OTHER_SIZES = (1600, 900), (1800, 1040), SIZE

Scripts = Iterator[tuple[str, Script]]


def mouse(kind: int, at: Point, held: bool = False) -> pg.Event:
    return pg.Event(kind, pos=at, button=pg.BUTTON_LEFT, buttons=(held, False, False))


def sweeping(reach: Vector2, pressed_at: Point | None = None) -> Script:
    if pressed_at:
        yield [mouse(pg.MOUSEMOTION, pressed_at), mouse(pg.MOUSEBUTTONDOWN, pressed_at)]
    for frame in range(FRAMES):
        offset = Vector2(math.sin(frame / 37), math.sin(frame / 23)).elementwise() * reach
        yield [mouse(pg.MOUSEMOTION, MIDDLE + offset, held=bool(pressed_at))]
    yield [pg.Event(pg.WINDOWFOCUSLOST), pg.Event(pg.WINDOWLEAVE)]


def dragging(scene: PlayScene, prefix: str, reach: Vector2) -> Script:
    grip = next(
        each for each in reversed(scene.widgets()) if each.key.startswith(prefix) and not each.why_not
    )
    return sweeping(reach, grip.rect.center)


def zooming() -> Script:
    """In and out, a notch every third of a second."""
    yield [mouse(pg.MOUSEMOTION, MIDDLE)]
    for frame in range(FRAMES):
        yield [pg.Event(pg.MOUSEWHEEL, x=0, y=(-1) ** (frame // 80))] if frame % 20 == 0 else []
    yield [pg.Event(pg.KEYDOWN, key=pg.K_f, mod=0), pg.Event(pg.WINDOWLEAVE)]


def moving(scene: PlayScene) -> Script:
    """Each move as soon as the last has been shown, so that every frame animates."""
    bot, ahead = bots.create("easy", 1), scene.host.match.state.copy()
    actions = []
    while not ahead.is_over:
        actions.append(bot.choose(ahead.view(ahead.current_player)))
        ahead.apply(actions[-1])

    def frames() -> Script:
        for _ in range(2 * FRAMES):
            if actions and not scene.model.timeline.is_busy:
                scene.commit(actions.pop(0))
            yield []

    return frames()


def waiting(frames: int) -> Script:
    return ([] for _ in range(frames))


def resizing(bench: Stage) -> Script:
    for size in OTHER_SIZES:
        bench.loop.window.size = size
        yield from waiting(30)


def changing_scenes(bench: Stage, match: Match) -> Script:
    """From the title to the table, its menu, its reference card, the rule book, and back."""
    scene = PlayScene(bench.app, match)
    bench.app.begin(scene)
    yield from waiting(40)
    for key in (pg.K_ESCAPE, pg.K_ESCAPE, pg.K_h, pg.K_F1, pg.K_ESCAPE, pg.K_ESCAPE):
        yield [pg.Event(pg.KEYDOWN, key=key, mod=0)]
        yield from waiting(20)
    scene.leave()
    yield from waiting(40)


def browsing(key: int) -> Script:
    """A step every half second, while the pointer wanders over the table and the coach's page."""
    for frame, events in enumerate(sweeping(WHOLE_REACH)):
        yield [*events, *([pg.Event(pg.KEYDOWN, key=key, mod=0)] if frame % 30 == 0 else [])]


def coaching(bench: Stage, match: Match) -> Scripts:
    """Each while its job runs."""
    bench.app.begin(scene := PlayScene(bench.app, match))
    scene.coach.analyse()
    bench.settle()
    yield "analysis, going on through its lines", browsing(pg.K_RIGHT)
    bench.app.begin(review := ReviewScene(bench.app, match))
    bench.settle()
    yield "a review filling", sweeping(WHOLE_REACH)
    review.choose(len(match.steps))
    review.open()
    bench.settle()
    yield "analysis, stepping back through the game", browsing(pg.K_LEFT)


def is_map_full(match: Match) -> bool:
    view = match.state.view(None)
    return bool(view.last_round == view.round + 1 and match.steps[-1].ends_turn)


def are_labs_full(match: Match) -> bool:
    largest = max(len(seat.gizmos) for seat in match.state.view(None).seats)
    return largest >= LATE and match.steps[-1].ends_turn


def on_the_map(scene: PlayScene) -> Scripts:
    yield "dragging a tile", dragging(scene, "tile:", MAP_REACH)
    yield "dragging a structure", dragging(scene, "supply:", MAP_REACH)
    yield "panning", sweeping(MAP_REACH / 3, MIDDLE)
    yield "zooming", zooming()


def in_the_lab(scene: PlayScene) -> Scripts:
    yield "reading cards", sweeping(TABLE_REACH)
    yield "dragging a card", dragging(scene, "card:", TABLE_REACH)


TABLES: dict[str, tuple[Callable[[Match], bool], Callable[[PlayScene], Scripts]]] = {
    "eletrika": (is_map_full, on_the_map),
    "gizmos": (are_labs_full, in_the_lab),
}


def scripts(bench: Stage, game: str) -> Scripts:
    is_full, handling = TABLES[game]
    match = played(game, is_full)
    start = len(match.steps)

    def sit() -> PlayScene:
        bench.app.begin(scene := PlayScene(bench.app, match.until(start)))
        bench.settle()
        return scene

    scene = sit()
    yield from handling(scene)
    yield "moves and their animations", moving(scene)
    scene = sit()
    for seat in range(len(match.seats)):
        scene.host.match.hand_over(seat, "hard")
    scene.host.load(scene.host.match)
    scene.exchange()
    yield "hard bots thinking and playing", waiting(2 * FRAMES)
    yield from coaching(bench, match.until(start))
    scene = sit()
    yield "resizing", resizing(bench)
    scene.leave()
    bench.settle()
    yield "changing scenes", changing_scenes(bench, match.until(start))


def main() -> None:
    with stage() as bench:
        print("| | Frames | Median | 99th percentile | Worst | A plain frame |\n|---|--:|--:|--:|--:|--:|")
        bench.settle()
        print(bench.time(sweeping(TABLE_REACH)).row("the title"), flush=True)
        for game in TABLES:
            for name, script in scripts(bench, game):
                print(bench.time(script).row(f"{game.capitalize()}: {name}"), flush=True)


if __name__ == "__main__":
    main()
