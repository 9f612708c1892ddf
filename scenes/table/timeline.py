"""Animations in the order of their events.

The table always draws the present state. An effect `withholds` the things that it is still
bringing, so that they do not show twice; nothing ever waits for an effect, except a bot.
"""

import math
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

from scenes.ui import easing
from scenes.ui.context import UiContext
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture

Animation = Callable[[Canvas, float], None]  # given the share of its time that has passed


class Pose(NamedTuple):
    at: Vector2
    scale: float = 1


Place = Callable[[], Pose]  # asked each frame, as the map and the window may move


@dataclass
class _Effect:
    start: float
    end: float
    draw: Animation | None
    withholds: Mapping[Hashable, int]
    waits: bool  # shown at its beginning until its time comes


class Timeline:
    """The queue of a table's animations and sounds, and the count of what they still withhold."""

    def __init__(self, ui: UiContext) -> None:
        self._ui = ui
        self._now = self._cursor = 0.0
        self._effects: list[_Effect] = []
        self._sounds: list[tuple[float, str, int]] = []
        self._withheld: Counter[Hashable] = Counter()
        self._updates_since_delivery = math.inf

    @property
    def is_busy(self) -> bool:
        return self._now < self._cursor

    @property
    def has_just_delivered(self) -> bool:
        """Whether the table must show a thing in this very frame, since nothing else now does."""
        return self._updates_since_delivery <= 1  # an input comes before its frame's update

    def note_delivery(self) -> None:
        self._updates_since_delivery = 0

    @property
    def all_withheld(self) -> frozenset[tuple[Hashable, int]]:
        return frozenset(self._withheld.items())

    def awaited(
        self, *kinds: str, about: Collection[Hashable] | None = None
    ) -> frozenset[tuple[Hashable, int]]:
        """What is withheld, of the things that are named by a kind and then by what they are about."""
        return frozenset(
            (thing, count)
            for thing, count in self._withheld.items()
            if isinstance(thing, tuple) and thing[0] in kinds and (about is None or thing[1] in about)
        )

    def withheld(self, thing: Hashable) -> int:
        return self._withheld[thing]

    def add(
        self,
        seconds: float,
        draw: Animation | None = None,
        *,
        withholds: Mapping[Hashable, int] | None = None,
        then: float = 1,
        waits: bool = False,
    ) -> None:
        """Play after what is already here. The next effect starts a share `then` of the way through."""
        if self._ui.settings.speed:
            start = max(self._now, self._cursor)
            self._effects.append(_Effect(start, start + seconds, draw, withholds or {}, waits))
            self._withheld.update(withholds or {})
            self._cursor = start + seconds * then
        elif withholds:
            self.note_delivery()

    def sound(self, name: str, step: int = 0) -> None:
        self._sounds.append((max(self._now, self._cursor), name, step))

    def hurry(self) -> None:
        """A person has acted: what follows does not queue behind the last move's animation."""
        self._cursor = self._now
        for effect in self._effects:
            if effect.start > self._now or effect.withholds:
                effect.end = self._now
        self._sounds.clear()
        self.update(0)

    def clear(self) -> None:
        if self._withheld:
            self.note_delivery()
        self._effects.clear()
        self._withheld.clear()
        self.hurry()

    def update(self, seconds: float) -> None:
        speed = self._ui.settings.speed
        self._updates_since_delivery += seconds > 0
        self._now = (
            self._now + seconds * speed if speed else max([self._cursor, *(e.end for e in self._effects)])
        )
        for _, name, step in (sound for sound in self._sounds if sound[0] <= self._now):
            self._ui.sounds.play(name, step)
        self._sounds = [sound for sound in self._sounds if sound[0] > self._now]
        for effect in self._effects:
            if effect.end <= self._now and effect.withholds:
                self._withheld -= Counter(effect.withholds)
                self.note_delivery()
        self._effects = [effect for effect in self._effects if effect.end > self._now]

    def draw(self, canvas: Canvas) -> None:
        for effect in self._effects:
            if effect.draw and (effect.waits or effect.start <= self._now):
                effect.draw(canvas, max(0, (self._now - effect.start) / (effect.end - effect.start)))


def flight(picture: Picture, start: Place, end: Place, *, fades: bool = False) -> Animation:
    """A piece carried from one place to another, lifted on the way."""

    def draw(canvas: Canvas, share: float) -> None:
        here, there, eased = start(), end(), easing.in_out(share)
        if not canvas.allows_motion:
            canvas.show(picture, *here, 1 - eased)
            canvas.show(picture, *there, 0 if fades else eased)
            return
        lift = easing.there_and_back(eased) * min(1, here.at.distance_to(there.at) / 300)
        scale = here.scale + (there.scale - here.scale) * eased + 0.1 * lift
        opacity = min(1, 3 * (1 - share)) if fades else 1
        canvas.show(picture, here.at.lerp(there.at, eased) - (0, 36 * lift), scale, opacity)

    return draw


def pop(picture: Picture, place: Place) -> Animation:
    """A piece that springs up where it belongs."""

    def draw(canvas: Canvas, share: float) -> None:
        at, scale = place()
        if canvas.allows_motion:
            canvas.show(picture, at, scale * easing.overshoot(share))
        else:
            canvas.show(picture, at, scale, share)

    return draw
