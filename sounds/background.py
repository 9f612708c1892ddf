"""Streams one ambience at a time, so that there is nothing to decode beforehand or to keep in memory."""

import os
from contextlib import suppress
from pathlib import Path

import pygame
from pygame.mixer import music

AMBIENCES = ("valley", "workshop", "room")
FADE_OUT_MILLISECONDS, FADE_IN_MILLISECONDS = 500, 1200


def loop_path(name: str) -> Path:
    return Path(__file__).parent / f"{name}.ogg"


class Background:
    def __init__(self) -> None:
        self._current: str | None = None
        self._volume = 0.0

    def follow(self, name: str | None, volume: float) -> None:
        """Take the next step towards playing this: the old fades out, and a later call fades the new in."""
        if volume != self._volume:
            self._volume = volume
            music.set_volume(volume)
        wanted = name if volume > 0 else None
        if wanted == self._current:
            return
        if self._current:
            self._current = None
            music.fadeout(FADE_OUT_MILLISECONDS)
        elif wanted and not music.get_busy():  # loading during a fade would wait for its end
            self._current = wanted
            with suppress(pygame.error, OSError):  # a damaged file is silent, and is not tried again
                # By path: reading a Python file would make the audio thread wait for the interpreter.
                music.load(os.fsencode(loop_path(wanted)))
                music.play(loops=-1, fade_ms=FADE_IN_MILLISECONDS)
