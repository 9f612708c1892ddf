"""Plays the game's sounds by name, or stays silent when it cannot."""

import math
import random
from pathlib import Path
from time import monotonic

import pygame

from sounds.background import AMBIENCES, Background

FOLDER = Path(__file__).parent

# The sounds heard most often have several takes; those of "spark" are its rising steps.
TAKES = {
    "click": 3,
    "lift": 3,
    "turn": 3,
    "refuse": 1,
    "undo": 1,
    "your_turn": 1,
    "tile": 3,
    "wood": 3,
    "pawn": 3,
    "marker": 3,
    "flip": 3,
    "short_circuit": 1,
    "line": 1,
    "score": 1,
    "last_round": 1,
    "win": 1,
    "marble": 3,
    "roll": 3,
    "card": 3,
    "build": 3,
    "spark": 8,
    "token": 3,
    "chain": 1,
    "scene": 1,
}

# Closer than this, a repeat is not heard as a second sound, only as a louder first one.
REPEAT_SECONDS = 0.03
# Enough for the tails of a whole chain of sparks to ring under everything else.
CHANNELS = 16


def take_path(name: str, take: int) -> Path:
    """The file of one take of a sound, counting takes from 0."""
    return FOLDER / (f"{name}.ogg" if TAKES[name] == 1 else f"{name}_{take + 1}.ogg")


class Sounds:
    """The game's effects and its ambience, whose levels `volume` and `ambience` run from 0 to 1."""

    def __init__(self, *, audible: bool = True) -> None:
        self.volume, self.ambience = 0.8, 0.6
        self._background = Background()
        self._loaded: dict[Path, pygame.mixer.Sound | None] = {}
        self._last_take: dict[str, int] = {}
        self._last_time: dict[str, float] = {}
        self._random = random.Random()
        self._is_audible = audible
        if not audible:
            return
        try:
            pygame.mixer.init()
        except pygame.error:
            return  # No audio device: the game goes on in silence.
        pygame.mixer.set_num_channels(CHANNELS)

    def surround(self, name: str | None) -> None:
        """Call on every frame with the ambience to be heard, or None for silence. A change fades."""
        if name is not None and name not in AMBIENCES:
            raise ValueError(f"There is no ambience called {name!r}")
        if self._has_device:
            self._background.follow(name, self.ambience)

    def play(self, name: str, step: int = 0) -> None:
        """Start a sound. For "spark", `step` is the place in the chain, from 0, and raises the pitch."""
        if name not in TAKES:
            raise ValueError(f"There is no sound called {name!r}")
        if self.volume <= 0 or not self._has_device:
            return
        now = monotonic()
        if now - self._last_time.get(name, -math.inf) < REPEAT_SECONDS:
            return
        take = self._choose_take(name, step)
        self._last_time[name] = now
        self._last_take[name] = take
        sound = self._load(take_path(name, take))
        if sound is not None:
            sound.set_volume(min(self.volume, 1.0))
            sound.play()

    def load(self, name: str) -> None:
        """Decode a sound's takes now, and not in the frame that first plays each."""
        for take in range(TAKES[name]) if self._has_device else ():
            self._load(take_path(name, take))

    @property
    def _has_device(self) -> bool:
        return self._is_audible and bool(pygame.mixer.get_init())

    def _choose_take(self, name: str, step: int) -> int:
        if name == "spark":
            return max(0, min(step, TAKES[name] - 1))
        fresh_takes = [take for take in range(TAKES[name]) if take != self._last_take.get(name)]
        return self._random.choice(fresh_takes or [0])

    def _load(self, path: Path) -> pygame.mixer.Sound | None:
        if path not in self._loaded:
            try:
                with path.open("rb") as file:  # SDL cannot open every path that Python can
                    self._loaded[path] = pygame.mixer.Sound(file)
            except (pygame.error, OSError):
                self._loaded[path] = None
        return self._loaded[path]
