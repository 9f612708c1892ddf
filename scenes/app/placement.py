"""Where the window opens: where it was last closed, as far as today's monitors allow."""

from collections.abc import Iterable, Sequence

import pygame as pg
from pygame import Rect

from game.storage.preferences import Placement

SMALLEST = 1024, 640
SHARE_OF_SCREEN = 0.88
TITLE_BAR = 40  # above the window's own rectangle, on any system
SECONDS_TO_SETTLE = 0.5
STATE_EVENTS = (pg.WINDOWMINIMIZED, pg.WINDOWMAXIMIZED, pg.WINDOWRESTORED)


def first_size() -> tuple[int, int]:
    desktop = pg.Vector2(pg.display.get_desktop_sizes()[0])
    width = SHARE_OF_SCREEN * min(desktop.x, desktop.y * 16 / 9)
    return round(width), round(width * 9 / 16)


def monitors() -> list[Rect]:
    """pygame gives only their sizes, but SDL centres a window on the one whose number is in its position."""
    found = []
    for number, size in enumerate(pg.display.get_desktop_sizes()):
        centred = pg.WINDOWPOS_CENTERED | number
        probe = pg.Window(size=(200, 200), position=(centred, centred), hidden=True, borderless=True)
        found.append(Rect((0, 0), size).move_to(center=Rect(probe.position, probe.size).center))
        probe.destroy()
    return found


def in_sight(window: Rect, screens: Sequence[Rect]) -> Rect:
    """The same if the screens show all of it; else moved onto the one that shows most, or the first."""

    def area_on(screen: Rect) -> int:
        return window.clip(screen).width * window.clip(screen).height

    window = Rect(window.topleft, (max(window.width, SMALLEST[0]), max(window.height, SMALLEST[1])))
    if sum(map(area_on, screens)) >= window.width * window.height:
        return window
    screen = max(screens, key=area_on)
    room = Rect(screen.left, screen.top + TITLE_BAR, screen.width, screen.height - TITLE_BAR)
    size = max(min(window.width, room.width), SMALLEST[0]), max(min(window.height, room.height), SMALLEST[1])
    fitted = Rect(window.topleft, size).move_to(center=window.center if area_on(screen) else room.center)
    fitted.clamp_ip(room)
    return fitted.move_to(top=max(fitted.top, room.top))


class PlacementWatch:
    """Follows a window's ordinary size and place, which it loses while maximized, minimized or full screen.

    The news of such a change may come frames after the new size, so a size counts only once it has lasted.
    """

    def __init__(self, window: pg.Window, *, maximized: bool) -> None:
        self._window = window
        self._state = pg.WINDOWMAXIMIZED if maximized else pg.WINDOWRESTORED
        self._is_maximized = maximized
        self._settled = self._latest = Rect(window.position, window.size)
        self._age = 0.0

    @property
    def placement(self) -> Placement:
        x, y, width, height = self._latest
        return Placement(x=x, y=y, width=width, height=height, maximized=self._is_maximized)

    def follow(self, events: Iterable[pg.Event], seconds: float, *, full_screen: bool) -> None:
        for event in events:
            if event.type in STATE_EVENTS and not full_screen:
                self._state = event.type
        if self._state != pg.WINDOWMINIMIZED:
            self._is_maximized = self._state == pg.WINDOWMAXIMIZED
        is_ordinary = self._state == pg.WINDOWRESTORED and not full_screen
        now = Rect(self._window.position, self._window.size) if is_ordinary else self._settled
        self._age = self._age + seconds if now == self._latest else 0
        self._latest = now
        if self._age > SECONDS_TO_SETTLE:
            self._settled = now
