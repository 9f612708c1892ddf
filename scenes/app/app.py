"""The scene stack, and what all scenes share. It needs no window, so tests and `render` can drive it."""

from collections.abc import Callable, Hashable, Iterable
from datetime import date
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING

import pygame as pg
from pygame import Vector2

from game.career.profiles import Profiles
from game.core.words import Phrase
from game.settings import Settings
from game.storage.home import JOINED, home_folder
from game.storage.library import Library
from game.storage.preferences import Preferences
from game.storage.progress import Progress
from scenes.app import garbage
from scenes.app.dialog import Message, Question, UnsavedQuestion
from scenes.app.scene import Scene
from scenes.app.transition import Transition
from scenes.ui import keys
from scenes.ui.context import NOWHERE, UiContext
from scenes.ui.controls import ARROWS
from sounds.player import Sounds
from sprites.render.cache import SpriteCache
from sprites.render.canvas import Canvas

if TYPE_CHECKING:
    from game.editing.drafts import Draft
    from game.net.network import Network
    from game.net.tickets import Ticket

INTERRUPTIONS = (pg.WINDOWFOCUSLOST, pg.WINDOWMINIMIZED)
CHOOSING_KEYS = {*ARROWS, pg.K_TAB, pg.K_RETURN, *range(pg.K_1, pg.K_9 + 1)}
WHEEL_BUTTONS = (pg.BUTTON_WHEELUP, pg.BUTTON_WHEELDOWN)  # pygame repeats each notch as a click of one
SCENE_FADE, RESIZE_FADE = 0.3, 0.06


class App(UiContext):
    """The stack of scenes, with the settings and the library that they share.

    A frame is `step`, which gives the events and the time to the top scene, and then `draw`.
    """

    is_reachable = False  # by other computers, once the player hosts or looks; or else it keeps to loopback
    wants_attention = False  # from a player who may be in another window

    def __init__(
        self, sprite_cache: SpriteCache, pixels: tuple[int, int], settings: Settings, sounds: Sounds
    ) -> None:
        super().__init__(Canvas(sprite_cache, pixels), settings, sounds)
        self.stack: list[Scene] = []
        self.library = Library(synchronous=sprite_cache.synchronous)
        self.today: Callable[[], date] = date.today  # by the player's own calendar
        self._has_litter = False
        self._seconds_stepping = 0.0  # in this frame
        self._transition: Transition | None = None

    # Settings.

    @cached_property
    def preferences(self) -> Preferences:
        return Preferences()

    def change(self, **settings: object) -> None:
        """Only what is changed is remembered, so a language given on the command line is not."""
        self._adopt(self.settings.model_copy(update=settings))
        self.preferences.save_settings(self.preferences.settings.model_copy(update=settings))

    def profile(self) -> Progress:
        """The one in use, as it now is on the disk."""
        return Profiles().chosen(self.settings.profile)

    # Other computers. None of their code is imported until it is needed.

    @cached_property
    def network(self) -> "Network":
        from game.net.invitation import EVERYWHERE, LOOPBACK
        from game.net.network import Network

        return Network(EVERYWHERE if self.is_reachable else LOOPBACK)

    def games_elsewhere(self) -> list["Ticket"]:
        """As they last stood on the disk."""
        if not (home_folder() / JOINED).is_dir():
            return []
        from game.net.tickets import Tickets

        return Tickets(home_folder()).games()

    # The stack.

    @property
    def top(self) -> Scene | None:
        return self.stack[-1] if self.stack else None

    @property
    def in_sight(self) -> list[Scene]:
        """The top opaque scene, and those over it."""
        return self.stack[max((depth for depth, scene in enumerate(self.stack) if scene.opaque), default=0) :]

    def push(self, scene: Scene) -> None:
        if self.top:
            self.top.interrupt()
        self.stack.append(scene)
        self._changed(scene)

    def remove(self, scene: Scene) -> None:
        if scene in self.stack:
            self.stack.remove(scene)
            scene.close()
            self._has_litter |= scene.opaque
            self._changed(scene)
            if self.top:
                self.top.uncover()

    def begin(self, scene: Scene) -> None:
        """Leave all but the title for this scene."""

        def replace() -> None:
            for other in self.stack[:0:-1]:
                self.remove(other)
            self.push(scene)

        self.ask_if_unsaved("library.unsaved.begin", replace)

    def open_book(self) -> None:
        """Show the rule book. Only the shell, which knows every screen, can."""

    def open_editor(self, draft: "Draft") -> None:
        """The shell does this too."""

    def quit(self) -> None:
        while self.stack:
            self.stack.pop().close()
        if "network" in vars(self):
            self.network.close()
        self.library.close()

    def ask_if_unsaved(self, key: str, go_on: Callable[[], object]) -> None:
        """Go on at once, or, if that would lose moves or stop friends, when the player has agreed to it."""
        parting = next(filter(None, (scene.parting_question() for scene in self.stack)), None)
        if parting and not (isinstance(self.top, Question) and self.top.key == parting):
            self.push(Question(self, parting, go_on))
        elif all(scene.finish_saving() for scene in self.stack):
            go_on()
        elif not (isinstance(self.top, UnsavedQuestion) and self.top.key == key):
            self.push(UnsavedQuestion(self, key, go_on))

    def _changed(self, scene: Scene) -> None:
        self.notice = None
        self.canvas.outdate(at_once=True)
        if scene.opaque:
            self.sounds.play("scene")
            self._begin_transition(SCENE_FADE)
        if self.stack and (margins := self.in_sight[0].margins) != self.canvas.margins:
            zoom, self.canvas.margins = self.canvas.zoom, margins
            self.canvas.resize(self.canvas.pixels)
            if self.pointer != Vector2(NOWHERE):
                self.pointer *= zoom / self.canvas.zoom

    @property
    def is_waiting_for_pictures(self) -> bool:
        """Whether a new screen is still hidden behind the old one."""
        return self._transition is not None and self._transition.is_waiting

    def _begin_transition(self, fade: float) -> None:
        if not (self.canvas.sprite_cache.synchronous or self.is_waiting_for_pictures):
            self._transition = Transition(self, fade)

    def warn_of_disk(self, cause: Phrase | str) -> None:
        """Of settings or progress. A game that cannot be saved has given its own warning."""
        if all(scene.finish_saving() for scene in self.stack):
            self.push(Message(self, "library.disk", cause=cause))

    # A frame.

    def resize(self, pixels: tuple[int, int]) -> None:
        self._begin_transition(RESIZE_FADE)
        self.canvas.resize(pixels)
        self.notice = None
        for scene in self.stack:  # those under a sheet are drawn again too, though they are not updated
            scene.interrupt()

    def step(self, events: Iterable[pg.Event], seconds: float) -> None:
        """Take a frame's events, with positions in the canvas's pixels, and move time on."""
        began = perf_counter()
        for given in events:
            if self.settings.full_screen and keys.is_mac_full_screen(given):
                self.change(full_screen=False)
            elif (event := keys.translated(given)) is not None:
                self.handle(event)
        self.update(seconds)
        self._seconds_stepping = perf_counter() - began

    def update(self, seconds: float) -> None:
        self.time += seconds
        self.library.poll()
        if self.notice:
            self.notice.age += seconds
            self.notice = self.notice if self.notice.seconds_left > 0 else None
        for scene in self.stack.copy():
            scene.keep_up()
        if self.top:
            self.top.update(seconds)

    def draw(self) -> None:
        self.canvas.begin(self._seconds_stepping)
        if self._transition:
            self._transition.draw(self.canvas, self._draw_scenes)
            self._transition = None if self._transition.is_over else self._transition
        else:
            self._clear_litter()
            self._draw_scenes(self.canvas)

    def _clear_litter(self) -> None:
        if self._has_litter and not self.canvas.sprite_cache.synchronous:
            self._has_litter = False
            garbage.collect_closed_scenes(is_at_title=len(self.stack) == 1)

    def _draw_scenes(self, canvas: Canvas) -> None:
        for scene in self.in_sight:
            if scene is self.top:
                scene.draw(canvas)
            else:  # time stands still under a sheet
                canvas.layer(scene, None, scene.draw)
        if self.notice:
            self.notice.draw(canvas)

    def handle(self, event: pg.Event) -> None:
        self.note_activity()
        self._route(event)
        if event.type != pg.MOUSEMOTION:
            self.canvas.outdate()

    def _route(self, event: pg.Event) -> None:
        if hasattr(event, "pos"):
            self.pointer, self.by_keyboard = Vector2(event.pos) / self.canvas.zoom, False
            event = pg.Event(event.type, event.dict | {"pos": self.pointer.copy()})
        if getattr(event, "button", None) in WHEEL_BUTTONS:
            return
        if event.type == pg.MOUSEBUTTONUP:
            self._clicked_at = self.pointer.copy()
        if event.type == pg.KEYDOWN and event.key in CHOOSING_KEYS:
            self.pointer = Vector2(NOWHERE)  # a mouse that has been left lying points at nothing
        if event.type == pg.KEYDOWN and event.key not in keys.MODIFIERS and self.top:
            self.by_keyboard |= not self.top.is_carrying
        if event.type == pg.QUIT:
            self.ask_if_unsaved("library.unsaved.quit", self.quit)
        elif event.type in INTERRUPTIONS and self.top:
            self.top.interrupt()
        elif event.type == pg.WINDOWLEAVE:
            self.pointer = Vector2(NOWHERE)
        elif event.type == pg.KEYDOWN and event.key == pg.K_F11:
            self.change(full_screen=not self.settings.full_screen)
        else:
            with self.clicks.judging(event, self.time, self._under_pointer) as is_meant:
                if is_meant:
                    self._deliver(event)

    def _under_pointer(self) -> Hashable:
        widget = self.top.controls.widget_at(self.pointer) if self.top else None
        return id(self.top), widget.identity if widget else None  # holding a closed scene would keep its art

    def _deliver(self, event: pg.Event) -> None:
        if event.type in (pg.MOUSEBUTTONDOWN, pg.KEYDOWN):
            self.notice = None
        for scene in reversed(self.stack.copy()):
            if scene.handle(event) or scene.opaque:
                break
