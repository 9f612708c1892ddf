"""The base of each game's table: it shows a match, and turns gestures into actions to attempt."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from itertools import dropwhile, takewhile
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import pygame as pg
from pygame import FRect, Vector2
from pygame.typing import Point

from game.core.view import View
from game.core.words import Phrase
from game.events import Event
from game.play.match import Match, Step
from game.play.records import Seat
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.table.hand import Hand, Targets
from scenes.table.log import Line, Log, shortened
from scenes.table.narrator import Narrator
from scenes.table.timeline import Timeline
from scenes.ui.boxes import around
from scenes.ui.bubbles import Notice
from scenes.ui.widgets import Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme

V = TypeVar("V", bound=View[Any])


class Anchors(NamedTuple):
    """Where a table has left room for what every table shows."""

    prompt: FRect
    log: FRect
    undo: FRect
    end: FRect
    hint: tuple[float, float]
    help: tuple[float, float]
    menu: tuple[float, float]
    centre: tuple[float, float]  # for announcements
    aside: FRect | None = None  # for a lesson's card, on a table with no room under the prompt


class Table(ABC, Generic[V]):
    """It never decides legality. With no `play` to hand actions to, it is only watched."""

    view: V
    ambience: ClassVar[str] = Scene.ambience

    def __init__(self, app: App, match: Match, play: Callable[[Hashable], None] | None = None) -> None:
        self.app, self.match, self.play = app, match, play
        self.timeline = Timeline(app)
        self.log = Log(app, self.draw_portrait)
        self._narrator = Narrator(self)
        self.hand = Hand(self.targets, self.drop, self.put_back)
        self.hand.by_keyboard = app.by_keyboard
        self.attention: str | None = None  # the key of the widget that is hovered or focused
        self.may_automate = False  # in a real game; a lesson wants every move made by hand
        self.has_gone_back = False  # so nothing is automatic until the player has moved again
        self.headroom = 0.0  # to keep clear under the prompt, if the table can, for a lesson's card
        self.watched_from: int | None = None  # the seat whose view a watched table shows; None, an onlooker's
        self.plan: tuple[Hashable, ...] = ()  # actions to show as ghosts; the first is legal now
        self.advice: Hashable | None = None  # the move that a lesson is showing, for a sheet to go on with
        self._refusal: tuple[Notice | None, Phrase | None] = None, None
        self._widgets: tuple[Hashable, list[Widget]] = None, []

    # What each game supplies.

    @staticmethod
    @abstractmethod
    def draw_portrait(canvas: Canvas, seat: Seat, centre: Point, height: float) -> None: ...

    @property
    @abstractmethod
    def anchors(self) -> Anchors: ...

    @abstractmethod
    def describe_widgets(self) -> list[Widget]:
        """Asked again only when `render_key` changes."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """The table and all that lies on it."""

    @abstractmethod
    def instruction(self) -> str:
        """What the person to move can do now, in a sentence."""

    @abstractmethod
    def reference(self) -> Scene:
        """The reference card, with the numbers in force."""

    @abstractmethod
    def animate(self, event: Event) -> None:
        """Add one of this game's own events to the timeline."""

    @abstractmethod
    def describe(self, event: Event) -> Line | None:
        """One of this game's own events, for the log."""

    # What a game may supply. The first four are for a table whose pieces are picked up.

    def draw_hand(self, canvas: Canvas) -> None:
        """What is held or hovered, over everything else."""

    def targets(self) -> Targets:
        """Where the thing in the hand may legally go."""
        return {}

    def drop(self) -> None:
        """The thing in the hand was let go at `hand.at`."""

    def glide_back(self) -> None:
        """Animate the thing in the hand returning to its place."""

    def waste(self) -> Phrase | None:
        """What ending the turn now would leave unused."""
        return None

    @property
    def does_waste_keep(self) -> bool:
        """Whether what is left unused can still be used in a later turn."""
        return False

    def moving_widgets(self) -> list[Widget]:
        """Those that follow the pointer or a camera."""
        return []

    def automatic_action(self) -> Hashable | None:
        """An action that needs no decision."""
        actions = self.view.legal_actions()
        return actions[0] if list(actions) == [self.end_action] else None

    def draw_cause(self, canvas: Canvas, reason: Phrase) -> None:
        """Point out on the table what caused a refusal."""

    def handle(self, event: pg.Event) -> bool:
        """An event that no widget took."""
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            self.hand.press()
        elif event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_RIGHT:
            self.put_back()
        return self.log.handle(event, self.anchors.log)

    def update(self, seconds: float) -> None:
        self.timeline.update(seconds)

    def interrupt(self) -> None:
        self.hand.empty()

    # Pointing, for lessons and hints.

    def place(self, name: str) -> FRect | None:
        """Where a named thing is on screen now. Each game adds its own names to these and its widgets'."""
        anchors = self.anchors
        shared = {"prompt": anchors.prompt, "log": anchors.log, "undo": anchors.undo, "end": anchors.end}
        shared["help"] = around(anchors.help, (46, 46))
        return shared.get(name) or next((each.rect for each in self.widgets() if each.key == name), None)

    def gesture_for(self, action: Hashable) -> tuple[str, str | None]:
        """A person's next gesture towards a legal action: the places to drag from and to, or one to click."""
        return "end" if action == self.end_action else "prompt", None

    def key_for(self, action: Hashable) -> int | None:
        """The key for the next gesture towards an action, unless it is just a widget's shortcut."""
        return None

    def draw_target(self, canvas: Canvas, name: str) -> None:
        """Mark the place where a gesture ends."""
        if rect := self.place(name):
            panels.draw_outline(canvas, rect, theme.MINT)

    def draw_carried(self, canvas: Canvas, action: Hashable, at: Vector2) -> None:
        """The piece that is dragged to make an action, for the ghost hand to carry."""

    def widgets(self) -> list[Widget]:
        if self._widgets[0] != (render_key := self.render_key):
            self._widgets = render_key, self.describe_widgets()
        return [*self._widgets[1], *self.moving_widgets()]

    @property
    def render_key(self) -> Hashable:
        """While this stays the same, so does all that lies still on the table."""
        return self.view, self.hand.thing, self.timeline.all_withheld, self.app.canvas.edition

    # Whose turn it is.

    @property
    def seat(self) -> Seat:
        return self.match.seats[self.view.current_player]

    @property
    def can_act(self) -> bool:
        return self.play is not None and self.seat.bot is None and not self.match.is_over

    @property
    def is_automated(self) -> bool:
        """Whether `automatic_action` is played without asking."""
        settings = self.app.settings
        return self.may_automate and settings.auto_end and not settings.confirm

    @property
    def coming_action(self) -> Hashable | None:
        """The one that is about to play itself."""
        is_automatic = self.is_automated and self.can_act and not self.has_gone_back
        return self.automatic_action() if is_automatic else None

    @property
    def why_idle(self) -> str | None:
        """Why no control of the game can be used, if none can."""
        if self.can_act:
            return None
        if self.match.is_over or self.play is None:
            return self.app.words("table.game_over" if self.match.is_over else "table.only_watching")
        return self.app.words("table.wait_for", name=shortened(self.seat.name))

    @property
    def viewer(self) -> int | None:
        """Whose secrets the screen may show: the person to move, or the only person there is."""
        people, mover = self.match.people, self.match.state.current_player
        if self.play is None:
            return self.watched_from
        return mover if mover in people else people[0] if len(people) == 1 else None

    @property
    def end_action(self) -> Hashable:
        action: Hashable = self.match.state.parse("end")
        return action

    def shown_score(self, seat: int) -> int:
        """Without the points that are still on their way."""
        return self.view.scores[seat] - self.timeline.withheld(("score", seat))

    def steps_while_waiting(self) -> Iterator[Step]:
        """What the others did while the player to move waited, newest first."""
        mover = self.view.current_player
        earlier = dropwhile(lambda step: step.seat == mover, reversed(self.match.steps))
        return takewhile(lambda step: step.seat != mover, earlier)

    def turn_title(self, seat: int) -> str:
        if self.match.people == [seat] and self.play:
            return self.app.words("table.your_turn")
        return self.app.words("table.turn_of", name=shortened(self.match.seats[seat].name))

    # Gestures.

    def take(self, thing: Hashable, home: FRect) -> None:
        if self.why_idle:
            self.app.refuse(self.why_idle, home)
            return
        was_held = thing == self.hand.thing
        if was_held and self.hand.take_again():
            return
        self.put_back()
        if not was_held:
            self.app.sounds.play("lift")
            self.hand.take(thing, home)

    def put_back(self) -> None:
        if self.hand.thing is not None:
            self.timeline.hurry()
            self.glide_back()
        self.hand.empty()

    def attempt(self, action: Hashable, beside: FRect | None = None) -> None:
        if not self.can_act or self.play is None:
            self.put_back()
        elif reason := self.match.state.why_not(action):
            self.refuse(reason, beside)
        else:
            self.play(action)

    def refuse(self, reason: Phrase, beside: FRect | None = None) -> None:
        self.app.refuse(self.app.words.say(reason), beside or around(self.hand.at, (60, 130)))
        self._refusal = self.app.notice, reason
        self.put_back()

    @property
    def refusal(self) -> Phrase | None:
        """The reason that is being shown to the player."""
        notice, reason = self._refusal
        return reason if notice is self.app.notice else None

    # Following the match.

    def refresh(self) -> None:
        """Take a new look at the state."""
        self.view = self.match.state.view(self.viewer)  # type: ignore[assignment]
        self.plan = ()

    def jump(self) -> None:
        """The match is somewhere else altogether: it has just opened, or gone back."""
        self.hand.empty()
        self.timeline.clear()
        self.refresh()
        self._narrator.retell()

    def show(self, step: Step) -> None:
        """The match has taken one more step."""
        self.app.note_activity()
        self.has_gone_back = False
        self.refresh()
        self._narrator.record(step)
        for event in step.events:
            self._narrator.announce(event)
            self.animate(event.seen_by(self.viewer))
        self.hand.empty()
