"""Filming the application, with a hand where the pointer is."""

from pathlib import Path

import pygame as pg
from PIL import Image
from pygame import Vector2

from gallery.driver import FRAME, Place
from gallery.sheets import as_image
from gallery.sitter import Sitter
from scenes.ui import easing
from sprites.ui.pointing import pointing_hand

FRAMES_A_SECOND = 20
WIDTH = 960
QUALITY = 82
ARC = 0.12  # how far a hand strays from the straight line, as a share of its length


class Actor(Sitter):
    hand = Vector2()
    _take: list[Image.Image] | None = None
    _unfilmed = 0.0  # seconds since the last frame

    def roll(self, hand: Vector2) -> list[Image.Image]:
        """Start filming into the list that is returned."""
        self.hand, self._take = hand, []
        return self._take

    def step(self, events: list[pg.Event], seconds: float) -> None:
        super().step(events, seconds)
        if self._take is not None:
            self._unfilmed += seconds
            while self._unfilmed >= 1 / FRAMES_A_SECOND:
                self._unfilmed -= 1 / FRAMES_A_SECOND
                self._take.append(self._frame())

    def glide(self, place: Place, seconds: float) -> None:
        """An empty hand points at nothing on its way, so that no tooltip flashes by."""
        start, end, steps = self.hand, self.find(place), round(seconds / FRAME)
        for step in range(1, steps + 1):
            share = easing.in_out(step / steps)
            self.hand = start.lerp(end, share) + (end - start).rotate(90) * ARC * easing.there_and_back(share)
            if self.is_pressing:
                self.move(self.hand)
            else:
                self.look_away()

    def _frame(self) -> Image.Image:
        surface, zoom = self.look(), self.app.canvas.zoom
        glove = pointing_hand(from_above=False).paint(zoom * (0.8 if self.is_pressing else 0.9))
        surface.blit(glove, self.hand * zoom - Vector2(glove.size) / 2)
        return as_image(surface).resize(
            (WIDTH, surface.height * WIDTH // surface.width), Image.Resampling.LANCZOS
        )


def save_loop(frames: list[Image.Image], path: Path) -> None:
    # With no key frames after the first, only what moves is stored.
    options = {"duration": 1000 // FRAMES_A_SECOND, "loop": 0, "quality": QUALITY, "kmin": 0, "kmax": 0}
    frames[0].save(path, "WEBP", save_all=True, append_images=frames[1:], **options)
