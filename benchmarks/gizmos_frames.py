"""Frames in the last rounds of a four-player game of Gizmos."""

import math

import pygame as pg
from pygame import Vector2

from benchmarks.frames import Script, mouse, played, stage
from game import bots
from game.match import Match
from scenes.table.play import PlayScene

FRAMES = 600
LATE = 12  # gizmos in the largest lab


def is_late(match: Match) -> bool:
    view = match.state.view(None)
    largest = max(len(seat.gizmos) for seat in view.seats)  # type: ignore[attr-defined]
    return largest >= LATE and match.steps[-1].ends_turn


def wandering(scene: PlayScene, *, held: bool) -> Script:
    """Over the display and the lab, with a card in hand or enlarging each in turn."""
    if held:
        card = next(widget for widget in reversed(scene.widgets()) if widget.key.startswith("card:"))
        yield [mouse(pg.MOUSEMOTION, card.rect.center), mouse(pg.MOUSEBUTTONDOWN, card.rect.center)]
    for frame in range(FRAMES):
        at = Vector2(860 + 620 * math.sin(frame / 37), 600 + 420 * math.sin(frame / 23))
        yield [mouse(pg.MOUSEMOTION, at, held)]
    yield [pg.Event(pg.WINDOWFOCUSLOST), pg.Event(pg.WINDOWLEAVE)]


def playing(scene: PlayScene) -> Script:
    """Each move as soon as the last has been shown, so that every frame animates."""
    bot = bots.create("easy", 1)
    for _ in range(3 * FRAMES):
        if scene.match.is_over:
            return
        yield (
            []
            if scene.table.timeline.is_busy
            else [pg.Event(pg.USEREVENT, action=bot.choose(scene.table.view))]
        )


class ScriptedScene(PlayScene):
    """Takes its moves as events, so that making them is timed with the frame."""

    def handle(self, event: pg.Event) -> bool:
        if event.type != pg.USEREVENT:
            return super().handle(event)
        self.commit(event.action)
        return True


def main() -> None:
    with stage() as bench:
        scene = ScriptedScene(bench.app, played("gizmos", 4, is_late))
        bench.app.push(scene)
        bench.settle()
        print("Gizmos in each lab:", *(len(seat.gizmos) for seat in scene.table.view.seats))
        bench.report("Reading cards", bench.time(wandering(scene, held=False)))
        bench.report("Dragging a card", bench.time(wandering(scene, held=True)))
        bench.report("Moves and chains", bench.time(playing(scene)))


if __name__ == "__main__":
    main()
