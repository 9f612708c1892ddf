"""Frames at the fullest tables and on the other screens, in plain frames: python -m benchmarks.frames"""

import argparse
import math
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import cycle, islice

import pygame as pg
from pygame import Vector2
from pygame.typing import Point

from benchmarks.loopback import host
from benchmarks.stage import SIZE, Script, Stage, Timing, played, stage
from gallery.driver import Size
from gallery.shots import SHOTS
from game import bots, catalog
from game.eletrika.actions import Build, PlaceTile
from game.play.match import Match
from main import size
from scenes.coach.review import ReviewScene
from scenes.play.play import PlayScene

FRAMES = 300
FRAMES_BETWEEN_STEPS = 30
LATE = 12  # gizmos in the largest lab
# Scripts give places and sizes as in a window of `SIZE`.
MIDDLE, MAP_REACH, TABLE_REACH = Vector2(900, 540), Vector2(520, 340), Vector2(620, 420)
WHOLE_REACH = Vector2(880, 500)
OTHER_SIZES = (1600, 900), (1800, 1040)
# By the window's size: the median, the 99th percentile and the worst.
TARGETS = {SIZE: (1, 2.5, 12), (3840, 2160): (3, 6, math.inf)}
HELD_ONLY_TO_THE_WORST = ("resizing", "changing scenes")

Case = Callable[[Stage], Script]  # sets the scene, from the title, and gives what is to be timed there


# Input.


def mouse(kind: int, at: Point, held: bool = False) -> pg.Event:
    return pg.Event(kind, pos=at, button=pg.BUTTON_LEFT, buttons=(held, False, False))


def sweeping(reach: Vector2, pressed_at: Point | None = None) -> Script:
    if pressed_at:
        yield [mouse(pg.MOUSEMOTION, pressed_at), mouse(pg.MOUSEBUTTONDOWN, pressed_at)]
    for frame in range(FRAMES):
        offset = Vector2(math.sin(frame / 37), math.sin(frame / 23)).elementwise() * reach
        yield [mouse(pg.MOUSEMOTION, MIDDLE + offset, held=bool(pressed_at))]
    yield [pg.Event(pg.WINDOWFOCUSLOST), pg.Event(pg.WINDOWLEAVE)]


def key(code: int) -> pg.Event:
    return pg.Event(pg.KEYDOWN, key=code, mod=0)


def waiting(frames: int) -> Script:
    return ([] for _ in range(frames))


def browsing(step: Callable[[], list[pg.Event]]) -> Script:
    """A step every half second, while the pointer wanders over the whole window."""
    for frame, events in enumerate(sweeping(WHOLE_REACH)):
        yield [*events, *(step() if frame % FRAMES_BETWEEN_STEPS == 0 else [])]


def pressing(code: int) -> Script:
    return browsing(lambda: [key(code)])


def clicking(bench: Stage, keys: Sequence[str]) -> Script:
    """Each of these widgets in turn, if it is there."""
    turns = cycle(keys)

    def click() -> list[pg.Event]:
        if not bench.has(wanted := next(turns)):
            return []
        at = bench.find(wanted) * bench.app.canvas.zoom / scale(bench)
        return [mouse(kind, at) for kind in (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)]

    return browsing(click)


def zooming() -> Script:
    """In and out, a notch every third of a second."""
    yield [mouse(pg.MOUSEMOTION, MIDDLE)]
    for frame in range(FRAMES):
        yield [pg.Event(pg.MOUSEWHEEL, x=0, y=(-1) ** (frame // 80))] if frame % 20 == 0 else []
    yield [key(pg.K_f), pg.Event(pg.WINDOWLEAVE)]


def scale(bench: Stage) -> float:
    width, height = bench.loop.window.size
    return min(width / SIZE[0], height / SIZE[1])


def scaled(script: Script, factor: float) -> Script:
    def moved(event: pg.Event) -> pg.Event:
        return pg.Event(event.type, event.dict | {"pos": Vector2(event.pos) * factor})

    return ([moved(each) if hasattr(each, "pos") else each for each in events] for events in script)


# The tables.


def is_map_full(match: Match) -> bool:
    """Late, and with both a tile and a structure to drag."""
    view = match.state.view(match.state.current_player)
    is_late = view.last_round and view.last_round <= view.round + 1 and match.steps[-1].ends_turn
    return bool(is_late) and {Build, PlaceTile} <= set(map(type, view.shortlist()))


def are_labs_full(match: Match) -> bool:
    largest = max(len(seat.gizmos) for seat in match.state.view(None).seats)
    return largest >= LATE and match.steps[-1].ends_turn


@cache
def _fullest(game: str) -> Match:
    return played(game, {"eletrika": is_map_full, "gizmos": are_labs_full}[game])


def fullest(game: str) -> Match:
    return _fullest(game).until(len(_fullest(game).steps))


def sit(game: str, bench: Stage) -> PlayScene:
    bench.resume(fullest(game)).settle()
    return bench.play


def at_the_table(script: Callable[[], Script], game: str, bench: Stage) -> Script:
    sit(game, bench)
    return script()


def dragging(prefix: str, reach: Vector2, game: str, bench: Stage) -> Script:
    widgets = reversed(sit(game, bench).widgets())
    grip = next(each for each in widgets if each.key.startswith(prefix) and not each.why_not)
    return sweeping(reach, grip.rect.center)


def moving(game: str, bench: Stage) -> Script:
    """Each move as soon as the last has been shown, so that every frame animates."""
    scene, bot, ahead = sit(game, bench), bots.create("easy", 1), fullest(game).state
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


def watching_bots(game: str, bench: Stage) -> Script:
    scene = sit(game, bench)
    for seat in range(len(scene.client.seats)):
        scene.host.match.hand_over(seat, "hard")
    scene.host.load(scene.host.match)
    scene.exchange()
    return waiting(2 * FRAMES)


def resizing(game: str, bench: Stage) -> Script:
    sit(game, bench)
    sizes = [*(Vector2(each) * scale(bench) for each in OTHER_SIZES), bench.loop.window.size]

    def frames() -> Script:
        for width, height in sizes:
            bench.loop.window.size = round(width), round(height)
            yield from waiting(30)

    return frames()


def changing_scenes(game: str, bench: Stage) -> Script:
    """From the title to the table, its menu, its reference card, the rule book, and back."""
    match = fullest(game)
    bench.settle()

    def frames() -> Script:
        bench.resume(match)
        yield from waiting(40)
        for code in (pg.K_ESCAPE, pg.K_ESCAPE, pg.K_h, pg.K_F1, pg.K_ESCAPE, pg.K_ESCAPE):
            yield [key(code)]
            yield from waiting(20)
        bench.play.leave()
        yield from waiting(40)

    return frames()


# The coach, while its job runs.


def analysing(game: str, bench: Stage) -> Script:
    sit(game, bench).coach.analyse()
    bench.settle()
    return pressing(pg.K_RIGHT)


def review(game: str, bench: Stage) -> ReviewScene:
    bench.app.push(scene := ReviewScene(bench.app, fullest(game)))
    bench.settle()
    return scene


def reviewing(game: str, bench: Stage) -> Script:
    review(game, bench)
    return sweeping(WHOLE_REACH)


def stepping_back(game: str, bench: Stage) -> Script:
    scene = review(game, bench)
    bench.wait_for(lambda: scene.reviewing.answer)
    scene.choose(len(fullest(game).steps))
    scene.open()
    bench.settle()
    return pressing(pg.K_LEFT)


# The other screens.


def on_screen(shot: str, script: Callable[[Stage], Script], game: str, bench: Stage) -> Script:
    SHOTS[shot.format(game)](bench)
    bench.settle()
    return script(bench)


def looking(_: Stage) -> Script:
    return sweeping(WHOLE_REACH)


def in_the_waiting_room(bench: Stage) -> Script:
    host(bench, "gizmos")
    bench.settle()
    return looking(bench)


def at_the_title(bench: Stage) -> Script:
    bench.settle()
    return sweeping(TABLE_REACH)


HANDLING = {
    "eletrika": {
        "dragging a tile": partial(dragging, "tile:", MAP_REACH),
        "dragging a structure": partial(dragging, "supply:", MAP_REACH),
        "panning": partial(at_the_table, partial(sweeping, MAP_REACH / 3, MIDDLE)),
        "zooming": partial(at_the_table, zooming),
    },
    "gizmos": {
        "reading cards": partial(at_the_table, partial(sweeping, TABLE_REACH)),
        "dragging a card": partial(dragging, "card:", TABLE_REACH),
    },
}
EDITS = {"eletrika": ("edge:N01:0", "edge:N02:1", "count:N02:more"), "gizmos": ("points:more", "cost:more")}


def cases() -> Iterator[tuple[str, Case]]:
    yield "the title", at_the_title
    for game in catalog.GAMES:
        read_on, edit = partial(clicking, keys=["card:next"]), partial(clicking, keys=EDITS[game])
        of_a_game = HANDLING[game] | {
            "moves and their animations": moving,
            "hard bots thinking and playing": watching_bots,
            "a running analysis, going on through its lines": analysing,
            "a review filling": reviewing,  # before the next, which could leave it finished on the disk
            "a running analysis, stepping back through the game": stepping_back,
            "a review, stepping along its chart": partial(
                on_screen, "coach-{}-review-of-four", lambda _: pressing(pg.K_RIGHT)
            ),
            "a lesson": partial(on_screen, "learn-{}-lesson-reading", read_on),
            "the challenges' path": partial(on_screen, "solo-{}-challenges", looking),
            "a player's page": partial(on_screen, "solo-{}-player", looking),
            "editing a box": partial(on_screen, "editing-{}-box", edit),
            "editing a position": partial(on_screen, "editing-{}-position", looking),
            "resizing": resizing,
            "changing scenes": changing_scenes,
        }
        yield from ((f"{game.capitalize()}: {name}", partial(case, game)) for name, case in of_a_game.items())
    yield "the lobby, hosting on loopback", in_the_waiting_room


def row(name: str, timing: Timing, pixels: Size) -> str:
    *usual, worst = TARGETS.get(pixels, (math.inf,) * 3)
    targets = (math.inf, math.inf, worst) if name.endswith(HELD_ONLY_TO_THE_WORST) else (*usual, worst)
    figures = (
        f"{figure:.2f}" + " **missed**" * (figure > target)
        for figure, target in zip(timing.figures, targets, strict=True)
    )
    return f"| {name} | {len(timing.frames)} | {' | '.join(figures)} | {timing.plain * 1000:.1f} ms |"


def main(pixels: Size = SIZE, only: Sequence[str] = ("",), frames: int | None = None) -> None:
    """`only` holds parts of the names that are wanted."""
    chosen = [(name, case) for name, case in cases() if any(part in name.lower() for part in only)]
    if not chosen:
        sys.exit("\n".join(["No script has such a name. There are:", *dict(cases())]))
    with stage(pixels) as bench:
        print("| | Frames | Median | 99th percentile | Worst | A plain frame |\n|---|--:|--:|--:|--:|--:|")
        for name, case in chosen:
            bench.go_to_title()
            bench.loop.window.size = pixels  # a script that was cut short may have left another
            script = scaled(islice(case(bench), frames), scale(bench))
            print(row(name, bench.time(script), pixels), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.frames", description=__doc__)
    parser.add_argument("--size", type=size, default=SIZE, metavar="WxH", help="of the window")
    parser.add_argument("--only", nargs="+", type=str.lower, default=[""], metavar="NAME")
    parser.add_argument("--frames", type=int, metavar="N", help="cut each script short")
    options = parser.parse_args()
    main(options.size, options.only, options.frames)
