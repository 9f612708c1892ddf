"""Telling what every game has in common: the log's lines, and banners for turns and the end."""

from collections.abc import Callable
from typing import Any

from pygame import Vector2

from game.core.words import Phrase
from game.events import EndTriggered, Event, GameEnded, Passed, TurnStarted
from game.play.client import Client
from game.play.messages import SeenStep
from scenes.table.announcements import announcement
from scenes.table.log import Line
from scenes.table.model import TableModel
from sprites.ui import panels, theme

Describe = Callable[[Client, Event], Line | None]


def retell(model: TableModel[Any], describe: Describe) -> None:
    """Write the log again, from the first step."""
    model.log.clear()
    for step in model.client.steps:
        record(model, step, describe)


def record(model: TableModel[Any], step: SeenStep, describe: Describe) -> None:
    for event in step.events:
        if isinstance(event, Passed):
            model.log.add(Line(event.seat, Phrase("table.passed")))
        elif isinstance(event, EndTriggered):
            model.log.add(Line(None, Phrase("table.ends_after", round=event.last_round)))
        elif line := describe(model.client, event):
            model.log.add(line)


def announce(model: TableModel[Any], event: Event) -> None:
    words = model.ui.words
    if isinstance(event, TurnStarted):
        _announce_turn(model, event)
    elif isinstance(event, EndTriggered):
        model.timeline.sound("last_round")
        key = "last_round" if event.last_round == model.view.round else "ends_after"
        _raise_banner(model, words(f"table.{key}", round=event.last_round), panels.RED, 2.2)
    elif isinstance(event, GameEnded):
        _raise_banner(model, words("table.game_over"), panels.GOLD, 1.4)


def _announce_turn(model: TableModel[Any], turn: TurnStarted) -> None:
    if turn.seat == 0 and turn.round == _last_round(model.client):
        _raise_banner(model, model.ui.words("table.last_round"), panels.RED, 1.4)
    if model.can_act:
        model.timeline.sound("your_turn")
    if model.can_act and len(model.client.own) > 1:
        colours = theme.SEATS[model.seat.colour]
        skin = panels.Skin(*colours.banner, theme.GOLD, colours.on_banner, panels.DARK.edge)
        _raise_banner(model, model.turn_title(turn.seat), skin, 1.1, then=0)


def _last_round(client: Client) -> int | None:
    events = (event for step in client.steps for event in step.events)
    return next((event.last_round for event in events if isinstance(event, EndTriggered)), None)


def _raise_banner(
    model: TableModel[Any], words: str, skin: panels.Skin, seconds: float, then: float = 0.85
) -> None:
    banner = announcement(words, skin, lambda: model.anchors.centre + Vector2(0, model.guidance.headroom))
    model.timeline.add(seconds, banner, then=then)
