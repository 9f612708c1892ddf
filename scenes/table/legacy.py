"""A table whose functions are still methods of its model, until each game's are taken apart."""

from collections.abc import Callable, Hashable
from typing import Any, ClassVar, cast

import pygame as pg
from pygame import FRect

from game.core.words import Phrase
from game.play.messages import SeenStep
from scenes.app.app import App
from scenes.table.intents import Attempt, Intents, PutBack, Refuse, Take
from scenes.table.model import TableModel, V
from scenes.table.parts import Animation, Drawing, Input, Parts, Pointing, Text


class Table(TableModel[V]):
    ambience: ClassVar[str]
    runner: Any = None
    attention: str | None = None

    @property
    def app(self) -> App:
        return cast(App, self.ui)

    @property
    def plan(self) -> tuple[Hashable, ...]:
        return self.guidance.plan

    def take(self, thing: Hashable, home: FRect) -> None:
        self.runner.act([Take(thing, home)])

    def put_back(self) -> None:
        self.runner.act([PutBack()])

    def attempt(self, action: Hashable, beside: FRect | None = None) -> None:
        self.runner.act([Attempt(action, beside)])

    def refuse(self, reason: Phrase, beside: FRect | None = None) -> None:
        self.runner.act([Refuse(reason, beside)])

    def place(self, name: str) -> FRect | None:
        rect: FRect | None = self.runner.place(name)
        return rect


def parts_of(kind: Any, pointing: Any, describe: Any, **more: Any) -> Parts[Any]:
    def call(name: str) -> Callable[..., Any]:
        def method(model: Any, *args: Any) -> Any:
            if hasattr(model, name):
                getattr(model, name)(*args)
            return ()

        return method

    def handler(name: str) -> Callable[[Any, pg.Event], Intents | None]:
        return lambda model, event: () if hasattr(model, name) and getattr(model, name)(event) else None

    def go_on(model: Any, step: SeenStep, held: Hashable) -> Intents:
        call("go_on")(model, step, held)
        return ()

    return Parts(
        ambience=kind.ambience,
        model=kind,
        input=Input(
            widgets=kind.describe_widgets,
            moving_widgets=getattr(kind, "moving_widgets", lambda _: []),
            intercept=handler("intercept"),
            handle=handler("handle"),
            drop=call("drop"),
            taken=call("taken"),
            after_step=go_on,
            update=call("update"),
            interrupt=kind.interrupt,
        ),
        draw=Drawing(
            table=lambda canvas, model: model.draw(canvas),
            hand=lambda canvas, model: model.draw_hand(canvas),
            cause=lambda canvas, model, reason: model.draw_cause(canvas, reason),
            carried=pointing.draw_carried,
            portrait=kind.draw_portrait,
            target=lambda canvas, model, name: hasattr(model, "mark") and model.mark(canvas, name),
        ),
        animation=Animation(
            event=kind.animate,
            glide_back=kind.glide_back,
            before_step=call("before_step"),
            after_step=kind.after_step,
            after_jump=kind.after_jump,
        ),
        text=Text(instruction=kind.instruction, describe=describe),
        pointing=Pointing(
            place=pointing.place, gesture_for=pointing.gesture_for, key_for=kind.key_for, **more
        ),
        reference=lambda app, model: model.reference(),
    )
