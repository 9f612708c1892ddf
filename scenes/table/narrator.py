"""The banners and sounds for what every game has in common: turns and the end."""

from typing import Any

from pygame import Vector2

from game.events import EndTriggered, Event, GameEnded, TurnStarted
from scenes.table.announcements import announcement
from scenes.table.model import TableModel
from scenes.table.story import last_round
from sprites.ui import panels, theme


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
    if turn.seat == 0 and turn.round == last_round(model.client):
        _raise_banner(model, model.ui.words("table.last_round"), panels.RED, 1.4)
    if model.can_act:
        model.timeline.sound("your_turn")
    if model.can_act and len(model.client.people) > 1:
        colours = theme.SEATS[model.seat.colour]
        skin = panels.Skin(*colours.banner, theme.GOLD, colours.on_banner, panels.DARK.edge)
        _raise_banner(model, model.turn_title(turn.seat), skin, 1.1, then=0)


def _raise_banner(
    model: TableModel[Any], words: str, skin: panels.Skin, seconds: float, then: float = 0.85
) -> None:
    banner = announcement(words, skin, lambda: model.anchors.centre + Vector2(0, _lowered(model)))
    model.timeline.add(seconds, banner, then=then)


def _lowered(model: TableModel[Any]) -> float:
    """A banner lies over the prompt, but under a lesson's card."""
    return model.guidance.headroom and model.guidance.headroom + model.anchors.prompt.height + 10
