"""The mix of a busy turn of each game, at full volume over its ambience, as the mixer sends it out."""

import math
import os
import statistics
from array import array
from collections.abc import Hashable
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import NamedTuple
from unittest.mock import patch

import pygame as pg

from benchmarks.headless import at_the_title
from benchmarks.stage import played
from gallery.driver import FRAME
from game.eletrika.events import Energized, Scored
from game.events import Event
from game.gizmos.events import GizmoUsed
from game.play.match import Match
from scenes.play.play import PlayScene
from sounds.background import FADE_IN_MILLISECONDS
from sounds.player import Sounds
from sounds.signals import RATE, Signal, loudness, peak, sample_count

# For each game, its ambience and the events that make a turn busy.
GAMES = {"eletrika": ("valley", (Energized, Scored)), "gizmos": ("workshop", (GizmoUsed,))}
SPEEDS = {"fast animation": 2, "no animation": 0}  # those that crowd the sounds most
PAUSE = 0.25  # between moves, as of the quickest bot
TAIL = 1.0
TOGETHER = 0.1  # effects that start closer than this are heard as one
SHORT_TERM = 0.4
FULL_SCALE = 32767


class Cue(NamedTuple):
    at: float
    name: str
    step: int


class CueSheet(Sounds):
    """Notes what the table asks to be played."""

    def __init__(self) -> None:
        super().__init__(audible=False)
        self.now = 0.0
        self.cues: list[Cue] = []

    def play(self, name: str, step: int = 0) -> None:
        self.cues.append(Cue(self.now, name, step))


def busiest_turn(match: Match, kinds: tuple[type[Event], ...]) -> range:
    """The places of its steps in the match."""
    ends = [0, *(number for number, step in enumerate(match.steps, 1) if step.ends_turn)]
    return max(
        (range(start, end) for start, end in pairwise(ends)),
        key=lambda turn: sum(isinstance(event, kinds) for n in turn for event in match.steps[n].events),
    )


def cues_of(match: Match, actions: list[Hashable], speed: float, home: Path) -> list[Cue]:
    """What the real table plays as it shows these moves."""
    app = at_the_title(home)
    app.change(speed=speed, auto_end=False)
    scene = PlayScene(app, match)
    app.push(scene)
    app.sounds = sheet = CueSheet()
    for action in actions:
        scene.commit(action)
        quiet = 0.0
        while quiet < PAUSE:
            app.update(FRAME)
            sheet.now += FRAME
            quiet = 0 if scene.model.timeline.is_busy else quiet + FRAME
    app.quit()
    return sheet.cues


def record(cues: list[Cue], ambience: str, path: Path) -> tuple[Signal, list[int]]:
    """The mixer's output once the ambience has faded in, and the sample at which each cue was played."""
    pg.mixer.quit()
    with patch.dict(os.environ, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path)):
        pg.mixer.init(RATE, -16, 2, allowedchanges=0)
    sounds = Sounds()
    sounds.volume = sounds.ambience = 1
    sounds.surround(ambience)
    sleep(FADE_IN_MILLISECONDS / 1000)
    began, offsets = perf_counter(), []
    for cue in cues:
        sleep(max(0, began + cue.at - cues[0].at - perf_counter()))
        offsets.append(path.stat().st_size)
        sounds.play(cue.name, cue.step)
    sleep(TAIL)
    pg.mixer.quit()
    left = array("h", path.read_bytes()[offsets[0] :])[::2]  # every sound is mono, so the right is the same
    return [sample / FULL_SCALE for sample in left], [(offset - offsets[0]) // 4 for offset in offsets]


def largest_jump(signal: Signal, cues: list[Cue], starts: list[int]) -> tuple[float, str, str]:
    """In decibels, up or down. An effect's level is that of the mix at its loudest before the next begins."""
    groups: list[tuple[int, list[str]]] = []
    for cue, start in zip(cues, starts, strict=True):
        if not groups or start - groups[-1][0] > sample_count(TOGETHER):
            groups.append((start, []))
        groups[-1][1].append(cue.name)
    levels = [
        (loudness(signal[start:end]), "+".join(dict.fromkeys(names)))
        for (start, names), (end, _) in pairwise([*groups, (len(signal), [])])
    ]
    return max((abs(after - before), first, second) for (before, first), (after, second) in pairwise(levels))


def report(title: str, signal: Signal, cues: list[Cue], starts: list[int]) -> None:
    window = sample_count(SHORT_TERM)
    stretches = [signal[start : start + window] for start in range(0, len(signal) - window, window // 2)]
    median = statistics.median(loudness(stretch, SHORT_TERM) for stretch in stretches)
    jump, first, second = largest_jump(signal, cues, starts)
    print(
        f"{title}: {len(cues)} effects in {len(signal) / RATE:.1f} s; "
        f"peak {20 * math.log10(peak(signal)):.1f} dBFS, {sum(abs(s) >= 1 for s in signal)} samples clipped; "
        f"loudest {loudness(signal, SHORT_TERM):.1f} dB, median {median:.1f} dB; "
        f"largest jump {jump:.1f} dB, from {first} to {second}"
    )


def main() -> None:
    with TemporaryDirectory() as folder:
        for game, (ambience, kinds) in GAMES.items():
            whole = played(game, lambda _: False)
            turn = busiest_turn(whole, kinds)
            actions = [step.action for step in whole.steps[turn.start : turn.stop]]
            for pace, speed in SPEEDS.items():
                cues = cues_of(whole.until(turn.start), actions, speed, Path(folder))
                signal, starts = record(cues, ambience, Path(folder, "mix.raw"))
                report(f"{game}, {pace}", signal, cues, starts)


if __name__ == "__main__":
    main()
