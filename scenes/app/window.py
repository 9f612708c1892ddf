"""The real window and its loop."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame as pg
from pygame import Vector2

from game.core.errors import BadInput
from game.core.words import Phrase
from game.settings import Settings
from game.storage.preferences import Placement
from scenes.app import garbage
from scenes.app.flip import X11, flip
from scenes.app.placement import SMALLEST, STATE_EVENTS, PlacementWatch, first_size, in_sight, monitors
from scenes.app.shell import Shell
from scenes.ui.controls import ARROWS
from scenes.ui.keys import latin_key
from sounds.player import Sounds
from sprites.decor.emblem import window_icon
from sprites.render.baker import SpriteBaker
from sprites.render.cache import SpriteCache

FRAMES_A_SECOND = 60
LONGEST_STEP = 0.1  # after a stall, animations go on from where they were
STILL_FRAMES_BEFORE_DOZING = 30
DOZE_MILLISECONDS, MINIMIZED_MILLISECONDS = 90, 150
SECONDS_BEFORE_SLOWING = 3  # by then only endless animations run, and half the frames will do
SLOW_MILLISECONDS = 30
NAP_MILLISECONDS = 15
REPEATING_KEYS = {*ARROWS, pg.K_TAB, pg.K_BACKSPACE, pg.K_PAGEUP, pg.K_PAGEDOWN, pg.K_MINUS, pg.K_EQUALS}
REPEATING_KEYS |= {pg.K_i, pg.K_j, pg.K_k, pg.K_l}
ERASING_EVENTS = (pg.WINDOWEXPOSED, pg.WINDOWSIZECHANGED, pg.WINDOWRESTORED)
DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


@contextmanager
def opened(
    settings: Settings, size: tuple[int, int] | None = None, last: Placement | None = None
) -> Iterator["Loop"]:
    """A window of that size, or else where the last one was."""
    _start_display()
    last = None if size else last
    window = _open(size, last)
    watch = PlacementWatch(window, maximized=bool(last and last.maximized))
    if watch.placement.maximized:
        window.maximize()
    baker = SpriteBaker()
    app = Shell(SpriteCache(baker), window.get_surface().size, settings, Sounds())
    garbage.begin()
    try:
        yield Loop(app, window, watch)
    finally:
        app.quit()
        baker.close()
        pg.display.quit()


class Loop:
    """The main loop: it passes the window's events to the app and shows its frames, as seldom as it can."""

    def __init__(self, app: Shell, window: pg.Window, watch: PlacementWatch | None = None) -> None:
        self.app = app
        self.window = window
        self.watch = watch
        self._clock = pg.Clock()
        self._pixels = window.get_surface().size
        self._is_full_screen = False
        self._is_minimized = False
        self._still_frames = 0
        self._keys_down: set[int] = set()

    def run(self) -> None:
        while self.app.stack:
            self.frame()

    def frame(self) -> None:
        events = self._rest() + pg.event.get()
        seconds = self._clock.tick(FRAMES_A_SECOND) / 1000
        with self.app.guarded():
            self.advance(events, min(seconds, LONGEST_STEP))

    def _rest(self) -> list[pg.Event]:
        """Wait for as long as what is on screen allows. Returns the events that cut it short."""
        is_dozing = self._still_frames > STILL_FRAMES_BEFORE_DOZING
        if is_dozing:
            garbage.collect_if_due()  # it takes a frame or two, which nobody sees now
        if self._is_minimized:
            pg.time.wait(MINIMIZED_MILLISECONDS)
            return []
        if is_dozing:
            return _events_within(DOZE_MILLISECONDS)
        return _events_within(SLOW_MILLISECONDS) if self.app.idle > SECONDS_BEFORE_SLOWING else []

    def advance(self, events: list[pg.Event], seconds: float) -> None:
        surface = self._follow_window(events)
        if self.watch:
            self.watch.follow(events, seconds, full_screen=self._is_full_screen)
        released = {event.key for event in events if event.type == pg.KEYUP}
        self.app.step(
            [self._in_pixels(each) for each in events if not self._is_echo(each, released)], seconds
        )
        if any(event.type in ERASING_EVENTS for event in events):
            self.app.canvas.forget()  # only now, since a transition begins from what the window showed
        self._still_frames = 0 if events else self._still_frames + 1
        self._call_player()
        is_seen = bool(self.app.stack) and not self._is_minimized
        self.app.sounds.surround(self.app.in_sight[0].ambience if is_seen else None)
        if is_seen:
            self.app.draw()
            if changed := self.app.canvas.present(surface):
                flip(self.window, changed)
            if changed or not self.app.canvas.sprite_cache.frame_check.is_sharp:
                self._still_frames = 0

    def _call_player(self) -> None:
        if self.app.wants_attention and not self.window.focused:
            with suppress(pg.error):  # not every desktop can
                self.window.flash(pg.FLASH_UNTIL_FOCUSED)
        self.app.wants_attention = False

    def _follow_window(self, events: list[pg.Event]) -> pg.Surface:
        if self.app.settings.full_screen != self._is_full_screen:
            self._is_full_screen = self.app.settings.full_screen
            if self._is_full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        for event in events:
            if event.type in STATE_EVENTS:
                self._is_minimized = event.type == pg.WINDOWMINIMIZED
        surface = self.window.get_surface()
        if surface.size != self._pixels:
            self._pixels = surface.size
            self.app.resize(surface.size)
        return surface

    def _is_echo(self, event: pg.Event, released: set[int]) -> bool:
        """A key that is held down acts once, unless all it does is move or erase."""
        if event.type == pg.KEYDOWN and latin_key(event) not in REPEATING_KEYS:
            was_down = event.key in self._keys_down
            self._keys_down.add(event.key)
            # A release may have been missed; and after a slow frame, echoes arrive along with the release.
            return was_down and (event.key in released or pg.key.get_pressed()[event.key])
        if event.type == pg.KEYUP:
            self._keys_down.discard(event.key)
        return False

    def _in_pixels(self, event: pg.Event) -> pg.Event:
        """On a dense screen, the system counts the pointer in points of several pixels."""
        if not hasattr(event, "pos"):
            return event
        density = self._pixels[0] / max(1, self.window.size[0])
        return pg.Event(event.type, event.dict | {"pos": Vector2(event.pos) * density})


def _events_within(milliseconds: int) -> list[pg.Event]:
    """`pg.event.wait` would look a thousand times a second, which is most of an idle window's work."""
    for _ in range(milliseconds // NAP_MILLISECONDS):
        if events := pg.event.get():
            return events
        pg.time.wait(NAP_MILLISECONDS)
    return []


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    if sys.platform == "linux" and not any(map(os.environ.get, DISPLAY_VARIABLES)):
        os.environ["SDL_VIDEODRIVER"] = "kmsdrm"  # only a bare console is left; looking for more prints noise
    try:
        pg.display.init()
    except pg.error as error:
        raise BadInput(Phrase("desktop.no_display", cause=error)) from None
    if pg.display.get_driver() in INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput(Phrase("desktop.no_display", cause=pg.display.get_driver()))
    if pg.display.get_driver() == X11:  # OpenGL is large, and slow to load
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pg.display.set_allow_screensaver(True)  # a board game may lie open all night


def _open(size: tuple[int, int] | None, last: Placement | None) -> pg.Window:
    rect = in_sight(pg.Rect(last.x, last.y, last.width, last.height), monitors()) if last else None
    width, height = rect.size if rect else size or first_size()
    window = pg.Window(
        "Megawatt",
        (max(width, SMALLEST[0]), max(height, SMALLEST[1])),
        rect.topleft if rect else pg.WINDOWPOS_UNDEFINED,
        resizable=True,
        allow_high_dpi=True,
    )
    if rect:
        window.position = rect.topleft  # X11 has put the frame there, so it would creep down at each start
    window.minimum_size = SMALLEST
    window.get_surface()  # painting converts to its format
    window.set_icon(window_icon().paint(1))
    pg.key.set_repeat(400, 60)
    return window
