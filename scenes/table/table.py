"""A game's model and functions, put to work."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import chain
from typing import Any, Generic

import pygame as pg
from pygame import FRect

from game.core.words import Phrase
from game.play.client import Client
from game.play.messages import Play, Request, SeenStep
from scenes.app.app import App
from scenes.app.dialog import Question
from scenes.table import narrator
from scenes.table.ghost_hand import draw_ghost_hand
from scenes.table.intents import (
    Ask,
    Attempt,
    Drop,
    GoOn,
    Intent,
    Intents,
    Open,
    PutBack,
    Refuse,
    ShowReference,
    Sound,
    Take,
    Tell,
)
from scenes.table.model import Guidance, TableModel
from scenes.table.parts import M, Parts
from scenes.table.story import Storyteller
from scenes.ui.boxes import around
from scenes.ui.memo import Memo
from scenes.ui.widgets import Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme


class Table(Generic[M]):
    """A table on screen. It keeps a game's model up with a client, and carries out the intents of its input.

    It never decides legality: it asks the view, and hands each legal action to `request`.
    A table that is only looked at needs neither that nor `send`.
    """

    def __init__(
        self,
        app: App,
        client: Client,
        parts: Parts[M],
        request: Callable[[Hashable], None] = lambda _: None,
        send: Callable[[Request], None] = lambda _: None,
        automates: bool = False,
    ) -> None:
        self.parts, self.model = parts, parts.model(app, client, automates)
        self._app, self._request, self._send = app, request, send
        self._teller = Storyteller(parts.text.describe, parts.text.summarize)
        self._widgets = Memo[list[Widget]]()
        self.is_waiting = False  # for a distant host to answer a move
        self._unfinished: list[Intents] = []  # what follows that move in its gesture
        self._start_afresh()

    # Following the client.

    def show(self, step: SeenStep) -> None:
        """The match has taken one more step."""
        model, parts, held = self.model, self.parts, self.model.hand.thing
        model.ui.note_activity()
        model.has_gone_back = False
        parts.animation.before_step(model, step)
        model.follow(step)
        model.log.extend(self._teller)
        for event in step.events:
            narrator.announce(model, event)
            parts.animation.event(model, event)
        model.hand.empty()
        if held is not None:
            model.timeline.note_delivery()
        parts.animation.after_step(model, step)
        self.act(parts.input.after_step(model, step, held))

    def jump(self, *, is_back: bool = False) -> None:
        """The match has changed in some other way."""
        self._unfinished = []
        self.model.has_gone_back |= is_back
        self.model.hand.empty()
        self.model.timeline.clear()
        self.model.follow(None)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.model.log.retell(self._teller)
        self.parts.animation.after_jump(self.model)

    def guide(self, guidance: Guidance) -> None:
        self.model.guide(guidance)

    def update(self, seconds: float, attended: Widget | None = None) -> None:
        self.model.hover = attended and (attended.key if attended.subject is None else attended.subject)
        self.model.timeline.update(seconds)
        if not self.is_waiting:
            self.act(self.parts.input.update(self.model, seconds))
        self.animate(seconds)

    def animate(self, seconds: float) -> None:
        """Move the camera and the like, which is all that a table that is only looked at needs."""
        self.parts.animation.update(self.model, seconds)

    # Input.

    def widgets(self) -> list[Widget]:
        model, inputs = self.model, self.parts.input
        still = self._widgets.get(model.render_key, lambda: [*map(self._wired, inputs.widgets(model))])
        return [*still, *map(self._wired, inputs.moving_widgets(model))]

    def _wired(self, widget: Widget) -> Widget:
        if widget.press:
            widget.press = partial(self._press, widget.press)
        return widget

    def _press(self, press: Callable[[], Any]) -> None:
        self.act(press() or ())

    def intercept(self, event: pg.Event) -> bool:
        """The gesture sees every event before the widgets, and keeps from them the keys that it uses."""
        model = self.model
        model.hand.observe(event)
        if (intents := self.parts.input.intercept(model, event)) is None:
            intents = model.hand.respond(event)
        self.act(intents or ())
        return intents is not None and event.type == pg.KEYDOWN

    def handle(self, event: pg.Event) -> bool:
        """An event that no widget took."""
        model = self.model
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            model.hand.press()
        if (intents := self.parts.input.handle(model, event)) is not None:
            self.act(intents)
            return True
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_RIGHT:
            self._put_back()
        return False

    def interrupt(self) -> None:
        self._unfinished = []
        self.model.hand.empty()
        self.parts.input.interrupt(self.model)

    # Intents.

    def act(self, intents: Intents) -> None:
        rest = iter(intents)
        for intent in rest:
            self._carry_out(intent)
            if self.is_waiting:
                self._unfinished.append(rest)
                return

    def finish_gesture(self, *, was_played: bool) -> None:
        """After waiting: go on from the move, or put its piece back."""
        unfinished, self._unfinished = self._unfinished, []
        self.act(chain(*unfinished) if was_played else [PutBack()])

    def _carry_out(self, intent: Intent) -> None:
        app, model = self._app, self.model
        match intent:
            case Attempt(action, beside):
                self._attempt(action, beside)
            case GoOn(action):
                self._send(Play(action, is_automatic=True))
            case Take(thing, home):
                self._take(thing, home)
            case Drop():
                self.act(self.parts.input.drop(model))
            case PutBack():
                self._put_back()
            case Refuse(reason, beside):
                self._refuse(reason, beside)
            case Tell(words, beside):
                app.tell(app.words.say(words), beside)
            case Sound(name):
                app.sounds.play(name)
            case ShowReference():
                app.push(self.parts.reference(app, model))
            case Ask(key, then, values):
                app.push(Question(app, key, partial(self.act, [then]), **values))
            case Open(name):
                if sheet := self.parts.sheet(app, model, name, self.act):
                    app.push(sheet)
            case _:
                self.act(self.parts.input.act(model, intent))

    def _attempt(self, action: Hashable, beside: FRect | None) -> None:
        if not self.model.can_act:
            self._put_back()
        elif reason := self.model.view.why_not(action):
            self._refuse(reason, beside)
        elif self._app.clicks.lets_play():
            self._request(action)
        else:
            self._put_back()

    def _take(self, thing: Hashable, home: FRect) -> None:
        hand, was_held = self.model.hand, thing == self.model.hand.thing
        if reason := self.model.why_idle:
            self._refuse(reason, home)
        elif not (was_held and hand.take_again()):
            self._put_back()
            if not was_held:
                self._app.sounds.play("lift")
                hand.take(thing, home)
        self.act(self.parts.input.taken(self.model))

    def _put_back(self) -> None:
        if self.model.hand.thing is not None:
            self.model.timeline.hurry()
            self.parts.animation.glide_back(self.model)
        self.model.hand.empty()

    def _refuse(self, reason: Phrase, beside: FRect | None) -> None:
        app, model = self._app, self.model
        beside = beside or self.parts.pointing.beside_refusal(model, reason)
        app.refuse(app.words.say(reason), beside or around(model.hand.at, (60, 130)))
        model.refused = app.notice, reason
        self._put_back()

    # Pointing, for lessons and hints.

    def place(self, name: str) -> FRect | None:
        """Where a named thing is on screen now: one of the game's, one that all tables have, or a widget."""
        anchors = self.model.anchors
        shared = {"prompt": anchors.prompt, "log": anchors.log, "undo": anchors.undo, "end": anchors.end}
        shared["help"] = around(anchors.help, (46, 46))
        found = self.parts.pointing.place(self.model, name) or shared.get(name)
        return found or next((each.rect for each in self.widgets() if each.key == name), None)

    def gesture_for(self, action: Hashable) -> tuple[str, str | None]:
        """A person's next gesture towards a legal action: the places to drag from and to, or one to click."""
        return self.parts.pointing.gesture_for(self.model, action)

    def draw_gesture(self, canvas: Canvas, action: Hashable, age: float) -> None:
        """Have the ghost hand show the next gesture towards a legal action."""
        start, end = (self.place(name) if name else None for name in self.gesture_for(action))
        carried = partial(self.parts.draw.carried, canvas, self.model, action)
        draw_ghost_hand(canvas, self.model.ui, start, end, carried, age)

    def draw_target(self, canvas: Canvas, name: str) -> None:
        """Mark the place where a gesture ends."""
        if not self.parts.draw.target(canvas, self.model, name) and (rect := self.place(name)):
            panels.draw_outline(canvas, rect, theme.MINT)


AnyTable = Table[TableModel[Any]]
