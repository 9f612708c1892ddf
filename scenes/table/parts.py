"""What a game supplies for its table: a model, and functions over it, room by room."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import pygame as pg
from pygame import FRect, Vector2

from game.core.words import Phrase
from game.events import Event
from game.play.client import Client
from game.play.messages import SeenStep
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.table.intents import Act, Intent, Intents
from scenes.table.log import Portrait
from scenes.table.model import TableModel
from scenes.table.story import Describe, Summarize
from scenes.ui.context import UiContext
from scenes.ui.widgets import Widget
from sprites.render.canvas import Canvas
from sprites.ui.text import Inline

M = TypeVar("M", bound=TableModel[Any])


def _nothing(*_: object) -> None:
    return None


def _empty(*_: object) -> list[Any]:
    return []


@dataclass(frozen=True, kw_only=True)
class Input(Generic[M]):
    """From events to intents. A widget's `press` gives intents too, and None means "not mine"."""

    widgets: Callable[[M], list[Widget]]  # asked again only when `render_key` changes
    moving_widgets: Callable[[M], list[Widget]] = _empty  # those that follow the pointer or a camera
    intercept: Callable[[M, pg.Event], Intents | None] = _nothing  # before the hand and the widgets
    handle: Callable[[M, pg.Event], Intents | None]  # an event that none of them took
    drop: Callable[[M], Intents]
    taken: Callable[[M], Intents] = _empty  # after a `Take`
    after_step: Callable[[M, SeenStep, Hashable], Intents] = _empty  # with what was in the hand
    update: Callable[[M, float], Intents] = _empty  # in each frame
    interrupt: Callable[[M], None] = _nothing
    act: Callable[[M, Intent], Intents] = _empty  # carries out the game's own kinds of intent


@dataclass(frozen=True, kw_only=True)
class Drawing(Generic[M]):
    """The functions that draw the model. None changes it."""

    table: Callable[[Canvas, M], None]
    hand: Callable[[Canvas, M], None]  # what is held or hovered, over everything else
    cause: Callable[[Canvas, M, Phrase], None]  # of a refusal
    carried: Callable[[Canvas, M, Hashable, Vector2], None]  # an action's piece, in the ghost hand
    portrait: Portrait
    target: Callable[[Canvas, M, str], bool | None] = _nothing  # marks a gesture's end, if not by an outline


@dataclass(frozen=True, kw_only=True)
class Animation(Generic[M]):
    """The functions that add effects to the model's timeline."""

    event: Callable[[M, Event], None]
    glide_back: Callable[[M], None]
    before_step: Callable[[M, SeenStep], None] = _nothing  # while the model still has the old view
    after_step: Callable[[M, SeenStep], None] = _nothing
    after_jump: Callable[[M], None] = _nothing  # and when the table opens
    update: Callable[[M, float], None] = _nothing


@dataclass(frozen=True, kw_only=True)
class Text(Generic[M]):
    instruction: Callable[[M], str]  # what the person to move can do now, in a sentence
    describe: Describe  # one of the game's own events, for the log
    pictures: Callable[[M], Mapping[str, Inline]] = lambda model: {}  # that a lesson can put in a sentence
    summarize: Summarize = _nothing  # a turn so far; with None, the log shows its first line


@dataclass(frozen=True, kw_only=True)
class Pointing(Generic[M]):
    """Places and gestures, for lessons and hints. A place is named by a lesson's file or a widget's key."""

    place: Callable[[M, str], FRect | None]
    gesture_for: Callable[[M, Hashable], tuple[str, str | None]]  # the next one towards a legal action
    key_for: Callable[[M, Hashable], int | None]  # its key, unless that is just a widget's shortcut
    beside_refusal: Callable[[M, Phrase], FRect | None] = _nothing  # for the words that refuse a drop


@dataclass(frozen=True, kw_only=True)
class Parts(Generic[M]):
    ambience: str
    model: Callable[[UiContext, Client, bool], M]
    input: Input[M]
    draw: Drawing[M]
    animation: Animation[M]
    text: Text[M]
    pointing: Pointing[M]
    reference: Callable[[App, M], Scene]
    sheet: Callable[[App, M, Hashable, Act], Scene | None] = _nothing  # the one that an `Open` names
