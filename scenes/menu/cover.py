"""The living picture on a game's box."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from scenes import catalog
from scenes.app.app import App
from scenes.ui.boxes import around
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel

COVER = Vector2(640, 440)
BOX_BOARD = panels.DARK._replace(rim=theme.BRASS)
PICTURES_A_SECOND = 30  # smooth enough for things so small, at half the cost
FADE_SECONDS = 0.5
FAINT = 0.001  # unseen, but enough for the sprite cache to be asked


class Diorama(NamedTuple):
    """What a game draws its cover on. Places count from the middle of `COVER`, at whatever size it is."""

    canvas: Canvas
    centre: Vector2
    scale: float
    time: float  # slows to a stop when nobody is there
    liveliness: float

    def show(self, picture: Picture, at: Point = (0, 0), scale: float = 1, opacity: float = 1) -> None:
        self.canvas.show(picture, self.centre + Vector2(at) * self.scale, scale * self.scale, opacity)

    def flash(self, picture: Picture, at: Point, scale: float = 1, opacity: float = 1) -> None:
        """Show something that a cover at rest does without."""
        self.show(picture, at, scale, opacity * self.liveliness)

    def cycle(self, seconds: float, head_start: float = 0) -> float:
        """A share that runs from 0 to 1 in that time, again and again."""
        return (self.time / seconds + head_start) % 1

    def wave(self, seconds: float, head_start: float = 0) -> float:
        return math.sin(math.tau * self.cycle(seconds, head_start))


class Latecomer:
    """Decoration that no screen waits for: it fades in when its pictures have been painted."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._last_missed = -math.inf
        self._has_arrived = False

    @contextmanager
    def arriving(self, canvas: Canvas) -> Iterator[None]:
        missing = canvas.sprite_cache.missing
        share = self._app.progress(self._app.time - self._last_missed, FADE_SECONDS)
        with canvas.faded(max(FAINT, share)):
            yield
        if canvas.sprite_cache.missing > missing and not self._has_arrived:
            canvas.sprite_cache.missing, self._last_missed = missing, self._app.time
        elif share >= 1:
            self._has_arrived = True


class Cover:
    def __init__(self, app: App, game: str) -> None:
        self._app, self._draw = app, catalog.find(game).draw_cover
        self._latecomer = Latecomer(app)
        self._time = 0.0

    def update(self, seconds: float) -> None:
        self._time += seconds * self._app.liveliness

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """As large as fits."""
        scale = round(min(room.width / COVER.x, room.height / COVER.y), 3)
        rect = around(room.center, COVER * scale)
        draw_panel(canvas, rect.inflate(6, 6), panels.WELL, 4)
        with canvas.clipped(rect), self._latecomer.arriving(canvas):
            time = math.floor(self._time * PICTURES_A_SECOND) / PICTURES_A_SECOND
            diorama = Diorama(canvas, Vector2(rect.center), scale, time, self._app.liveliness)
            canvas.layer(self, diorama, lambda _: self._draw(diorama))
