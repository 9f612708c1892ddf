"""What a game draws its living pictures on: its cover, and the path of its challenges."""

import math
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from pygame import Vector2
from pygame.typing import Point

from sprites.render.canvas import Canvas
from sprites.render.picture import Picture

COVER = Vector2(640, 440)


class Diorama(NamedTuple):
    """A canvas and a clock for a cover. Places count from the middle of `COVER`, at whatever size it is."""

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


Light = Literal["dark", "open", "lit"]  # a challenge is closed, can be played, or has been won


class TrailArt(NamedTuple):
    """A picture of 1290 by 640, with a landmark for each of twelve challenges."""

    feet: Sequence[Point]  # of the landmarks, from its middle
    draw: Callable[[Diorama, Sequence[Light]], None]
